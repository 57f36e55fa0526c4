//! What each tap does to the notes.

use sobremesa::dominoes::{Move, Tile};
use sobremesa::host::Question;

use super::state::{Moment, RealTable, SEED};
use crate::action::Action;
use crate::poll::never_stop;
use crate::say;
use crate::viewer::{Settings, Viewer};

impl RealTable {
    /// `serial` is that of the screen on which the action was taken.
    pub fn act(&mut self, action: Action, serial: u32) {
        if serial != self.serial {
            return;
        }
        self.serial = serial.wrapping_add(1);
        if let Some(review) = &mut self.review {
            review.act(action, review.serial(), &mut never_stop);
            self.review.take_if(|viewer| !viewer.is_reviewing());
            return;
        }
        match action {
            Action::Pick(tile) => self.pick(tile),
            Action::TilesSeen => self.moment.is_told = !self.moment.is_told,
            Action::NextHand => self.moment.is_dealing = self.notes.question() == Question::Tiles,
            Action::Review | Action::ReviewMatch => self.review(action),
            Action::Undo => self.undo(),
            Action::Play(ref line) | Action::Note(ref line) if self.is_on_offer(&action) => {
                self.enter(line)
            }
            _ => {}
        }
    }

    fn pick(&mut self, tile: Tile) {
        let Moment { chosen, picked, refusal, .. } = &mut self.moment;
        refusal.clear();
        match self.notes.question() {
            Question::Move(_) => *picked = Some(tile).filter(|_| *picked != Some(tile)),
            _ if chosen.contains(tile) => *chosen -= tile.into(),
            _ => *chosen |= tile.into(),
        }
    }

    fn is_on_offer(&self, action: &Action) -> bool {
        // The ends of a tile that has been picked are in the picture.
        let is_a_move = |line: &str| line.parse::<Move>().is_ok_and(|it| it.to_string() == line);
        matches!((self.notes.question(), action), (Question::Move(_), Action::Play(it)) if is_a_move(it))
            || self
                .offer()
                .is_some_and(|it| it.tiles.iter().any(|it| it.action.as_ref() == Some(action)))
            || self.buttons().iter().any(|it| it.is_enabled && it.action == *action)
    }

    fn enter(&mut self, line: &str) {
        match self.notes.take_in(line) {
            Ok(_) => {
                self.entries.push(line.into());
                self.take_stock();
            }
            Err(why) => {
                let words = self.narrator.words;
                self.moment.refusal = say!(words, not_noted, why);
                self.moment.picked = None;
            }
        }
    }

    fn undo(&mut self) {
        if self.moment.is_dealing {
            self.moment = Moment::default();
        } else if let [earlier @ .., _] = self.entries.as_slice()
            && !earlier.is_empty()
            && let Ok(before) = Self::new(earlier.to_vec(), self.narrator.words)
        {
            *self = Self { serial: self.serial, ..before };
        }
    }

    fn review(&mut self, action: Action) {
        let Some(seen) = self.seen().filter(|_| self.notes.counted().is_some()) else { return };
        let settings = Settings::new(self.narrator.words, &[self.notes.seat()], SEED);
        let mut viewer = Viewer::new(seen, Settings { is_paced: true, ..settings });
        viewer.act(action, viewer.serial(), &mut never_stop);
        self.review = Some(viewer).filter(Viewer::is_reviewing);
    }
}
