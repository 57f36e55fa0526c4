//! How a hand is settled: who won it, and what that is worth.

use crate::Seats;
use crate::dominoes::position::Position;
use crate::dominoes::{BlockedTie, Ending, Rules, Scoring, TileSet};

/// A whole win, in units that 2, 3 or 4 sides can split evenly.
pub const WHOLE_WIN: u32 = 12;

impl Position {
    #[inline]
    pub fn pips_of(&self, seats: Seats) -> u16 {
        let held = |seat: usize| self.hands[seat].0 * u64::from(seats.contains(seat));
        TileSet(held(0) | held(1) | held(2) | held(3)).pips()
    }

    #[inline]
    pub fn winners(&self, ending: Ending, rules: &Rules) -> Seats {
        if ending == Ending::WentOut {
            // The turn has moved on by one.
            let after = self.layout.turn();
            return rules.side(if after == 0 { rules.seats() } else { after } - 1);
        }
        let (mut winners, mut lowest, mut tied) = (Seats::NONE, u16::MAX, false);
        for side in (0..rules.sides()).map(|seat| rules.side(seat)) {
            let pips = self.pips_of(side);
            if pips < lowest {
                (winners, lowest, tied) = (side, pips, false);
            } else if pips == lowest {
                (winners, tied) = (Seats(winners.0 | side.0), true);
            }
        }
        if tied && rules.blocked_tie == BlockedTie::Nobody { Seats::NONE } else { winners }
    }

    /// What each of `winners` scores.
    #[inline]
    pub fn prize(&self, winners: Seats, rules: &Rules) -> i16 {
        let losers = || self.pips_of(Seats(!winners.0)) as i16;
        match rules.scoring {
            Scoring::Losers => losers(),
            Scoring::All => self.held().pips() as i16,
            Scoring::Net => losers() - self.pips_of(winners) as i16,
        }
    }
}

/// The part of a [`WHOLE_WIN`] that goes to the side of `seat`. A tie is split.
#[inline]
pub fn share(winners: Seats, seat: usize, rules: &Rules) -> u32 {
    let sharing = if winners.is_empty() { u8::MAX } else { winners.0 };
    // Each side has exactly one seat below `sides()`.
    let sides = (sharing & ((1 << rules.sides()) - 1)).count_ones();
    u32::from(Seats(sharing).contains(seat)) * (WHOLE_WIN / sides)
}
