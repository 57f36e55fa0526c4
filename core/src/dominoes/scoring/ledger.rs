//! The bonuses of a hand, kept move by move, for searches that hold no history.

use super::{MadeMove, Settled};
use crate::Seats;
use crate::dominoes::position::Position;
use crate::dominoes::record::Turn;
use crate::dominoes::{Ending, MAX_PLAYERS, Rules, TileSet, View};

#[derive(Clone, Copy, Debug)]
pub struct Ledger {
    pub off_table: TileSet,
    /// The bonuses so far. Nobody has won yet.
    earned: Settled,
}

impl Ledger {
    pub fn of(view: View<'_>) -> Self {
        let earned = Settled { winners: Seats::NONE, points: [0; MAX_PLAYERS] };
        let mut ledger = Self { off_table: view.rules.tiles(), earned };
        view.turns().for_each(|turn| ledger.note(turn, None, view.rules));
        ledger
    }

    /// Takes note of a move, which may have ended the hand.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn note(&mut self, turn: Turn, ending: Option<Ending>, rules: &Rules) {
        self.off_table -= turn.tiles();
        let goes_out = ending == Some(Ending::WentOut);
        if rules.has_bonuses() && MadeMove::may_earn(turn, goes_out) {
            let made = MadeMove { turn, goes_out, off_table: self.off_table };
            made.bonuses(rules).for_each(|bonus| self.earned.add(bonus, rules));
        }
    }

    /// Settles the hand, which has ended in `position`.
    #[inline]
    pub fn settle(&self, position: &Position, ending: Ending, rules: &Rules) -> Settled {
        let mut settled = position.settle(ending, rules);
        for (points, earned) in settled.points.iter_mut().zip(self.earned.points) {
            *points += earned;
        }
        settled
    }
}
