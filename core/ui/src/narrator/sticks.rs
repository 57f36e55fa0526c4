//! Sticks in words.

use super::Narrator;
use crate::say;
use crate::texts::unworded;
use sobremesa::Game as _;
use sobremesa::host::RecordedSticks;
use sobremesa::sticks::{Game, IllegalMove, Outcome, best_move, is_winning};

impl Narrator {
    pub(super) fn tell_take(&self, outcome: Outcome) -> String {
        say!(
            self.words,
            takes,
            name = self.name(outcome.seat),
            sticks = say!(self.words, sticks, count = outcome.played.0)
        )
    }

    pub(super) fn sum_up_sticks(&self, game: &RecordedSticks) -> Option<String> {
        let last = game.outcomes().next_back().filter(|_| game.is_over())?;
        Some(say!(self.words, took_the_last, name = self.name(last.seat)))
    }

    pub(super) fn hint_take(&self, game: &Game) -> Option<String> {
        let take = best_move(game)?;
        Some(if is_winning(game) {
            say!(self.words, winning_take, count = take.0)
        } else {
            say!(self.words, losing_take, count = take.0)
        })
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn refuse_take(&self, why: IllegalMove) -> String {
        match why {
            IllegalMove::GameOver => say!(self.words, game_over),
            IllegalMove::TooFew => say!(self.words, take_at_least),
            IllegalMove::TooMany(most) => {
                say!(self.words, take_at_most, sticks = say!(self.words, sticks, count = most))
            }
            other => unworded(other),
        }
    }
}
