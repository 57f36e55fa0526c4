//! The screen of each mode.

use sobremesa::host::Seen;

use super::lessons::Lessons;
use super::state::{Mode, Viewer};
use crate::action::Action;
use crate::pictures::{self, Offer, Scene, Setting};
use crate::say;
use crate::screen::{Frame, Panel, Screen, Slider, button};

/// The most moves shown one by one, and retold, after an action.
const MOST_RECENT: usize = 12;
/// The time to take in a move before the next is shown.
const REST_MILLISECONDS: u32 = 320;

impl Viewer {
    pub fn screen(&self) -> Screen {
        let words = self.settings.words;
        let mut screen = match &self.mode {
            Mode::Reviewing(lessons) => self.review_screen(lessons),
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
        Screen { serial: self.serial, language: words.code(), size: self.settings.size, ..screen }
    }

    fn game_screen(&self) -> Screen {
        let (words, movers) = (self.settings.words, self.seen.game.movers());
        let (steps, is_now) = (movers.len(), !matches!(self.mode, Mode::LookingBack(_)));
        let step = if let Mode::LookingBack(step) = self.mode { step } else { steps };
        let first = step.saturating_sub(self.moment.new_moves.clamp(1, MOST_RECENT) - 1);
        let counted = self.view().filter(|_| matches!(self.mode, Mode::CountingTiles));
        Screen {
            frames: (first..=step).map(|step| self.frame(&movers, step)).collect(),
            score: self.narrator.score(&self.seen),
            status: self.status(steps),
            summary: if is_now { self.narrator.summary(&self.seen) } else { Vec::new() },
            note: match (&self.mode, self.seen.player) {
                (Mode::Covered, Some(seat)) => {
                    say!(words, hand_over, name = self.narrator.name(seat))
                }
                _ => self.moment.note.clone(),
            },
            panel: counted.map(|view| self.narrator.shown(view)),
            buttons: self.buttons(),
            history: Some(Slider {
                label: say!(words, history_label),
                step_labels: [say!(words, step_back), say!(words, step_on)],
                step,
                steps,
            }),
            is_waiting: self.settings.is_paced && is_now && self.is_the_computers_turn(),
            ..Screen::default()
        }
    }

    fn status(&self, steps: usize) -> String {
        let (words, seen) = (self.settings.words, &self.seen);
        match (&self.mode, &self.challenge, self.result()) {
            (Mode::LookingBack(0), ..) => say!(words, looking_at_the_start),
            (&Mode::LookingBack(step), ..) => say!(words, looking_back, step, steps),
            (_, Some(challenge), _) if challenge.step() == steps => challenge.task.clone(),
            (_, _, Some(hand)) if !seen.is_over => self.narrator.standing(None, hand.winners),
            _ => self.narrator.standing(seen.player, seen.winners),
        }
    }

    fn frame(&self, movers: &[usize], step: usize) -> Frame {
        let setting = Setting {
            is_playable: self.is_playable() && step == movers.len(),
            is_moving: self.moment.new_moves > 0,
            ..Setting::still(&self.narrator, self.settings.size)
        };
        let picture =
            pictures::of_game(&self.seen, step, |scene| self.dress(scene, setting), setting);
        let news = self.narrator.account(&self.seen, self.first_news(&movers[..step])..step);
        Frame { picture: picture.svg, news, milliseconds: picture.milliseconds + REST_MILLISECONDS }
    }

    /// Turns a hand of dominoes towards this screen's people.
    fn dress(&self, scene: &mut Scene, setting: Setting<'_>) {
        scene.bottom = self.settings.bottom;
        let is_past_or_over = scene.is_over || matches!(self.mode, Mode::LookingBack(_));
        if let Some(result) = self.result().filter(|_| is_past_or_over) {
            scene.turn_face_up(&result.hands);
        }
        if let Some(view) = self.view().filter(|_| setting.is_playable) {
            let picked = if let Mode::ChoosingAnEnd(tile) = self.mode { Some(tile) } else { None };
            scene.offer = Offer::of_moves(&Vec::from_iter(view.legal_moves()), picked);
        }
    }

    /// The news goes back to the last turn of the person who is looking, so they miss nothing.
    fn first_news(&self, movers: &[usize]) -> usize {
        let reader = self.own_player().unwrap_or(self.settings.bottom);
        let last_turn = movers.iter().rposition(|&seat| seat == reader).unwrap_or(0);
        let same_turn =
            movers[..last_turn].iter().rev().take_while(|&&seat| seat == reader).count();
        // One who moves again at once has already read of the earlier moves.
        let first = if last_turn + 1 == movers.len() { last_turn } else { last_turn - same_turn };
        first.max(movers.len().saturating_sub(MOST_RECENT))
    }

    fn review_screen(&self, lessons: &Lessons) -> Screen {
        let (narrator, words) = (&self.narrator, self.settings.words);
        let (title, lines) = (say!(words, review_title), narrator.review(&lessons.review));
        let panel = Some(Panel { title, lines, ..Panel::default() });
        let buttons = self.review_buttons(lessons);
        let Some((choice, position)) = lessons.choice().zip(lessons.position()) else {
            return Screen { panel, buttons, ..self.game_screen() };
        };
        let setting = Setting::still(narrator, self.settings.size);
        let picture = pictures::of_position(choice.view(), Offer::default(), setting);
        Screen {
            frames: vec![Frame::still(picture, Vec::new())],
            score: narrator.score(&Seen::of(&position, &[], None)),
            status: say!(words, review_page, page = lessons.page + 1, pages = lessons.pages()),
            summary: narrator.decision(choice),
            panel,
            buttons,
            ..Screen::default()
        }
    }
}
