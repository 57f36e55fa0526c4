//! Sticks in words.

use super::Narrator;
use crate::language::unworded;
use sobremesa::Game as _;
use sobremesa::host::RecordedSticks;
use sobremesa::sticks::{Game, IllegalMove, Outcome, best_move, is_winning};

impl Narrator {
    pub(super) fn tell_take(&self, outcome: Outcome) -> String {
        self.words.takes(self.name(outcome.seat), self.words.sticks(outcome.played.0))
    }

    pub(super) fn sum_up_sticks(&self, game: &RecordedSticks) -> Option<String> {
        let last = game.outcomes().next_back().filter(|_| game.is_over())?;
        Some(self.words.took_the_last(self.name(last.seat)))
    }

    pub(super) fn hint_take(&self, game: &Game) -> Option<String> {
        let take = best_move(game)?;
        Some(if is_winning(game) {
            self.words.winning_take(take)
        } else {
            self.words.losing_take(take)
        })
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn refuse_take(&self, why: IllegalMove) -> String {
        match why {
            IllegalMove::GameOver => self.words.game_over(),
            IllegalMove::TooFew => self.words.take_at_least(),
            IllegalMove::TooMany(most) => self.words.take_at_most(self.words.sticks(most)),
            other => unworded(other),
        }
    }
}
