//! An earlier hand of a match, to replay and review at a table of its own.

use super::screen::button;
use super::{Action, Button, Poll, Screen, Table};
use crate::Play;
use crate::say;
use sobremesa::host::RecordedMatch;

#[derive(Clone, Debug)]
pub(super) struct Visit {
    /// The number of hands before it.
    hand: usize,
    table: Table,
}

impl Table {
    /// Only a hand that is over can be left for another. The last hand is the game itself.
    pub(super) fn visit(&mut self, hand: usize) {
        let Play::Match(series) = &self.play else { return };
        let earlier = series.earlier().get(hand).filter(|_| self.can_review());
        self.visit = earlier.map(|earlier| {
            let play = Play::Match(RecordedMatch::new(earlier.clone()).into());
            let people: Vec<_> = self.people.iter().collect();
            let table = Self { bottom: self.bottom, ..self.beside(play, &people).fixed() };
            Visit { hand, table }.into()
        });
    }

    /// The game, or the earlier hand that is being looked at.
    pub fn play_on_the_screen(&self) -> &Play {
        self.visit.as_ref().map_or(&self.play, |visit| &visit.table.play)
    }

    /// It does nothing unless an earlier hand is on the screen.
    pub(super) fn act_in_the_visit(&mut self, action: Action<'_>, poll: Poll) {
        match &mut self.visit {
            Some(visit) if action != Action::Back || visit.table.is_in_a_review() => {
                visit.table.act(action, poll);
            }
            _ => self.visit = None,
        }
    }

    pub(super) fn button_to_the_hand_before(&self, hand: usize) -> Button {
        let label = say!(self.narrator.words, previous_hand);
        button(label, Action::Visit(hand.saturating_sub(1)), hand > 0)
    }

    pub(super) fn visit_screen(&self, Visit { hand, table }: &Visit) -> Screen {
        let (words, mut screen) = (self.narrator.words, table.screen());
        if !table.is_in_a_review() && table.moment.past.is_none() {
            screen.buttons.extend([
                self.button_to_the_hand_before(*hand),
                button(say!(words, following_hand), Action::Visit(hand + 1), true),
                button(say!(words, back_to_the_game), Action::Back, true),
            ]);
        }
        Screen { serial: self.serial, ..screen }
    }
}
