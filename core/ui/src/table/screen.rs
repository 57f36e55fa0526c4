//! What the table shows. A screen never holds a tile that its viewer may not see.

use serde::Serialize;

use super::{Action, Table};
use crate::pictures::{self, Offer, Room, Scene, Setting};
use crate::say;
use crate::{Panel, Play, Score};
use sobremesa::Game as _;
use sobremesa::dominoes::{self, Move, View};

/// The most moves shown one by one, and retold, after an action.
const MOST_RECENT: usize = 12;
/// The time to take in a move before the next is shown.
const REST_MILLISECONDS: u32 = 320;
const MOST_TAKES: u32 = 100;

/// `page/table.js` shows it, as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Screen {
    pub serial: u64,
    pub language: &'static str,
    /// The room that the pictures were laid out for.
    pub room: Room,
    /// One for each move just made, or else just one. The last stays.
    pub frames: Vec<Frame>,
    pub score: Option<Score>,
    /// Whose turn it is, who won, or that this is the past.
    pub status: String,
    /// How the game or the hand ended.
    pub summary: Vec<String>,
    /// The answer to the last action, such as a hint or a refusal.
    pub note: String,
    /// What the table has shown, or the summary of a review.
    pub panel: Option<Panel>,
    pub buttons: Vec<Button>,
    /// A review has none.
    pub history: Option<Slider>,
    /// Whether to ignore the second click of a double click.
    pub is_guarded: bool,
    /// Whether the page is to send [`Action::GoOn`], once the last frame has had its time.
    pub is_waiting: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Frame {
    pub picture: String,
    /// The moves that led here, in words.
    pub news: Vec<String>,
    /// How long it is shown before the next.
    pub milliseconds: u32,
}

impl Frame {
    pub const fn still(picture: String, news: Vec<String>) -> Self {
        Self { picture, news, milliseconds: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Button {
    pub label: String,
    pub action: String,
    pub is_enabled: bool,
    /// Whether it is the one way to go on.
    pub is_main: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Slider {
    pub label: String,
    /// The labels of the buttons for one step back, and one on.
    pub step_labels: [String; 2],
    pub step: usize,
    pub steps: usize,
}

pub fn button(label: String, action: impl ToString, is_enabled: bool) -> Button {
    Button { label, action: action.to_string(), is_enabled, is_main: false }
}

pub fn main_button(label: String, action: impl ToString) -> Button {
    Button { is_main: true, ..button(label, action, true) }
}

impl Table {
    pub fn screen(&self) -> Screen {
        match (&self.visit, &self.reviewed) {
            (Some(visit), _) => self.visit_screen(visit),
            (None, Some(reviewed)) => self.review_screen(reviewed, self.game_screen()),
            (None, None) => self.game_screen(),
        }
    }

    pub(super) fn score_of(&self, play: &Play) -> Option<Score> {
        let Play::Match(series) = play else { return None };
        Some(self.narrator.score(series.standing()))
    }

    fn game_screen(&self) -> Screen {
        let (words, steps) = (self.narrator.words, self.play.steps());
        let step = self.moment.past.unwrap_or(steps);
        let first = self
            .moment
            .moved_from
            .map_or(step, |from| (from + 1).max(steps.saturating_sub(MOST_RECENT - 1)));
        let is_now = self.moment.past.is_none();
        Screen {
            serial: self.serial,
            language: words.code(),
            room: self.room,
            frames: (first..=step).map(|step| self.frame(step)).collect(),
            score: self.score_of(&self.play),
            status: self.status(),
            summary: if is_now { self.narrator.summary(&self.play) } else { Vec::new() },
            note: match self.person_to_move().filter(|_| is_now && self.is_covered()) {
                Some(seat) => say!(words, hand_over, name = self.narrator.name(seat)),
                None => self.moment.note.clone(),
            },
            panel: self.told().map(|view| self.narrator.shown(view)),
            buttons: self.buttons(),
            history: Some(Slider {
                label: say!(words, history_label),
                step_labels: [say!(words, step_back), say!(words, step_on)],
                step,
                steps,
            }),
            is_guarded: self.moment.is_guarded,
            is_waiting: self.is_paced && is_now && self.is_the_computers_turn(),
        }
    }

    /// The view of the person who has asked what the table has shown.
    fn told(&self) -> Option<View<'_>> {
        self.play.view_to_move().filter(|_| self.moment.is_told && self.is_playable())
    }

    fn status(&self) -> String {
        match (self.moment.past, &self.play) {
            (Some(0), _) => say!(self.narrator.words, looking_at_the_start),
            (Some(step), _) => {
                say!(self.narrator.words, looking_back, step, steps = self.play.steps())
            }
            (None, Play::Match(series)) if series.standing().is_over() => {
                self.narrator.standing(None, series.standing().winners())
            }
            (None, play) => {
                self.task().unwrap_or_else(|| self.narrator.standing(play.player(), play.winners()))
            }
        }
    }

    fn is_playable(&self) -> bool {
        self.moment.past.is_none() && self.person_to_move().is_some() && !self.is_covered()
    }

    fn frame(&self, step: usize) -> Frame {
        let is_playable = self.is_playable() && step == self.play.steps();
        let setting = Setting {
            narrator: &self.narrator,
            room: self.room,
            caption: &[],
            is_playable,
            is_moving: self.moment.moved_from.is_some(),
        };
        let then = self.play.at(step);
        let picture = pictures::draw(&then, |game| self.scene(game, is_playable), setting);
        let news = self.narrator.account(&then, self.first_news(&then), self.viewer());
        Frame { picture: picture.svg, news, milliseconds: picture.milliseconds + REST_MILLISECONDS }
    }

    /// The news goes back to the last turn of the person who is looking, so they miss nothing.
    fn first_news(&self, then: &Play) -> usize {
        let movers = then.movers();
        let reader = self.person_to_move().unwrap_or(self.bottom);
        let last_turn = movers.iter().rposition(|&seat| seat == reader).unwrap_or(0);
        let same_turn =
            movers[..last_turn].iter().rev().take_while(|&&seat| seat == reader).count();
        // One who moves again at once has already read of the earlier moves.
        let first = if last_turn + 1 == movers.len() { last_turn } else { last_turn - same_turn };
        first.max(movers.len().saturating_sub(MOST_RECENT))
    }

    /// The one place that decides which tiles are seen.
    fn scene(&self, game: &dominoes::Game, is_playable: bool) -> Scene {
        let looks_back_on_an_ended_hand =
            self.moment.past.is_some() && self.play.player().is_none();
        if game.is_over() || looks_back_on_an_ended_hand {
            return Scene::face_up(game, self.bottom);
        }
        let Some(view) = self.viewer().and_then(|seat| game.view(seat)) else {
            return Scene::public(
                game.view(self.bottom).expect("that seat is at the table"),
                self.bottom,
            );
        };
        let mut scene = Scene::seen_by(view, self.bottom);
        if is_playable {
            let moves: Vec<_> = view.legal_moves().collect();
            scene.offer = Offer::of_moves(&moves, self.moment.picked);
        }
        scene
    }

    fn buttons(&self) -> Vec<Button> {
        let (words, is_now) = (self.narrator.words, self.moment.past.is_none());
        let mut buttons = match (&self.play, self.person_to_move()) {
            _ if !is_now => {
                vec![main_button(say!(words, back_to_the_game), Action::Look(self.play.steps()))]
            }
            (_, Some(seat)) if self.is_covered() => {
                vec![main_button(
                    say!(words, reveal, name = self.narrator.name(seat)),
                    Action::Reveal,
                )]
            }
            _ if self.can_review() => self.buttons_after_a_hand(),
            _ => self.move_buttons(),
        };
        if self.is_fixed {
            return buttons;
        }
        if !(is_now && self.can_review()) {
            buttons.push(button(say!(words, hint), Action::Hint, self.is_playable()));
            let shown = button(say!(words, shown_button), Action::Shown, self.is_playable());
            buttons.extend(self.play.hand().map(|_| shown));
        }
        buttons.push(button(
            say!(words, undo),
            Action::Undo,
            is_now && self.step_to_undo().is_some(),
        ));
        buttons
    }

    fn buttons_after_a_hand(&self) -> Vec<Button> {
        let words = self.narrator.words;
        let mut buttons = vec![button(say!(words, review_the_hand), Action::Review, true)];
        if let Play::Match(series) = &self.play {
            let hands_before = series.earlier().len();
            if !series.standing().is_over() && !self.is_fixed {
                buttons.insert(0, main_button(say!(words, next_hand), Action::NextHand));
            } else if hands_before > 0 {
                buttons.push(button(say!(words, review_the_match), Action::ReviewMatch, true));
            }
            buttons
                .extend((hands_before > 0).then(|| self.button_to_the_hand_before(hands_before)));
        }
        buttons
    }

    fn move_buttons(&self) -> Vec<Button> {
        let (words, is_playable) = (self.narrator.words, self.is_playable());
        match &self.play {
            Play::Sticks(game) => {
                let takes = 1..=game.game().max_take().min(game.game().pile()).min(MOST_TAKES);
                let is_legal = |take| is_playable && take <= game.game().remaining();
                takes
                    .map(|take| button(say!(words, take, count = take), take, is_legal(take)))
                    .collect()
            }
            Play::Snakes(_) => vec![
                button(say!(words, roll), "roll", is_playable),
                button(say!(words, end_the_turn), "pass", is_playable),
            ],
            Play::Hand(game) => self.domino_buttons(game),
            Play::Match(series) => self.domino_buttons(series.game()),
        }
    }

    fn domino_buttons(&self, game: &dominoes::Game) -> Vec<Button> {
        let words = self.narrator.words;
        let legal: Vec<_> = game.legal_moves().filter(|_| self.is_playable()).collect();
        let both_doubles = legal.iter().find(|choice| matches!(choice, Move::TwoDoubles(_)));
        let mut buttons: Vec<_> =
            both_doubles.map(|it| button(say!(words, two_doubles), it, true)).into_iter().collect();
        if game.rules().draw {
            buttons.push(button(say!(words, draw_button), Move::Draw, legal.contains(&Move::Draw)));
        }
        buttons.push(button(say!(words, pass_button), Move::Pass, legal.contains(&Move::Pass)));
        if let [only @ (Move::Pass | Move::Draw)] = legal[..] {
            buttons
                .iter_mut()
                .for_each(|button| button.is_main = button.action == only.to_string());
        }
        buttons
    }
}
