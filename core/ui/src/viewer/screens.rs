//! The screen of each mode.

use sobremesa::host::{Seen, SeenGame};

use super::lessons::Lessons;
use super::state::{Mode, Viewer};
use crate::action::Action;
use crate::pictures::scene::Scene;
use crate::screen::{Labels, Panel, Screen, Slider, button, main_button};
use crate::table::rack::Choices;
use crate::{say, table};

impl Viewer {
    pub fn screen(&self) -> Screen {
        let words = self.settings.words;
        let mut screen = match &self.mode {
            Mode::Reviewing(lessons) => Screen { is_review: true, ..self.review_screen(lessons) },
            Mode::Retrying { viewer, .. } => {
                let mut screen = viewer.screen();
                screen.buttons.push(button(say!(words, back_to_the_review), Action::Back, true));
                screen
            }
            Mode::AtAnEarlierHand { hand, viewer } => {
                let mut screen = viewer.screen();
                if matches!(viewer.mode, Mode::Playing) {
                    screen.buttons.extend(self.buttons_between_hands(*hand));
                }
                screen
            }
            _ => self.game_screen(),
        };
        screen.is_guarded |= self.moment.is_guarded;
        Screen { serial: self.serial, labels: Labels::new(words), ..screen }
    }

    fn game_screen(&self) -> Screen {
        let (words, steps) = (self.settings.words, self.seen.game.movers().len());
        let step = if let Mode::LookingBack(step) = self.mode { step } else { steps };
        let counted = self.view().filter(|_| matches!(self.mode, Mode::CountingTiles));
        let covered = self.seen.player.filter(|_| matches!(self.mode, Mode::Covered));
        let cover = covered.map(|seat| say!(words, reveal, name = self.narrator.name(seat)));
        let card = table::card(&self.seen, &self.narrator, self.settings.seats);
        let card = card.filter(|_| !self.is_looking_back());
        let (note, chances) = self.narrator.folded(&self.moment.note);
        Screen {
            frames: self.frames(step),
            board: match &self.seen.game {
                SeenGame::Snakes(game) => Some(table::snakes::board(&game.record)),
                _ => None,
            },
            score: table::score(&self.seen, &self.narrator),
            status: card.as_ref().map_or_else(|| self.status(steps), |card| card.title.clone()),
            note,
            panel: counted.map(|view| self.narrator.shown(view)).or(chances),
            card,
            cover: cover.map(|label| main_button(label, Action::Reveal)),
            moves: self.moves(),
            buttons: self.buttons(),
            tools: self.tools(),
            history: Some(Slider { step, steps }),
            forced: self.forced(),
            is_waiting: self.settings.is_paced
                && !self.is_looking_back()
                && self.is_the_computers_turn(),
            ..Screen::default()
        }
    }

    /// An undo goes on through the moves that were no choice.
    fn forced(&self) -> Option<Action> {
        let only = self.only_move().filter(|_| matches!(self.mode, Mode::Playing))?;
        let goes_further_back = self.moment.is_undone && self.may_undo().is_some();
        Some(if goes_further_back { Action::Undo } else { Action::play(only) })
    }

    fn status(&self, steps: usize) -> String {
        let (words, seen, narrator) = (self.settings.words, &self.seen, &self.narrator);
        match (&self.mode, &self.challenge, seen.player) {
            (Mode::LookingBack(0), ..) => say!(words, looking_at_the_start),
            (&Mode::LookingBack(step), ..) => say!(words, looking_back, step, steps),
            (Mode::Covered, _, Some(seat)) => say!(words, hand_over, name = narrator.name(seat)),
            (Mode::ChoosingAnEnd(_), ..) => say!(words, choose_an_end),
            (_, Some(challenge), ..) if challenge.step() == steps => challenge.task.clone(),
            _ if self.only_move().is_some() => say!(words, nothing_fits),
            _ => narrator.standing(seen.player, seen.winners),
        }
    }

    fn review_screen(&self, lessons: &Lessons) -> Screen {
        let (narrator, words) = (&self.narrator, self.settings.words);
        let (tally, buttons) = (narrator.review(&lessons.review), self.review_buttons(lessons));
        let Some((choice, position)) = lessons.choice().zip(lessons.position()) else {
            return Screen {
                frames: self.frames(self.seen.game.movers().len()),
                score: table::score(&self.seen, narrator),
                status: say!(words, review_title),
                summary: tally,
                buttons,
                ..Screen::default()
            };
        };
        let (scene, idle) = (Scene::of_view(choice.view()), say!(words, use_try_again));
        Screen {
            frames: vec![table::dominoes::frame(&scene, &Choices::default(), &idle, narrator)],
            score: table::score(&Seen::of(&position, &[], None), narrator),
            status: say!(words, review_page, page = lessons.page + 1, pages = lessons.pages()),
            summary: narrator.decision(choice),
            panel: Some(Panel {
                title: say!(words, all_choices),
                lines: tally,
                ..Panel::default()
            }),
            moves: self.buttons_between_pages(lessons),
            buttons,
            ..Screen::default()
        }
    }
}
