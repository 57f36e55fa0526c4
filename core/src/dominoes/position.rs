//! A hand with every tile face up: how it goes on, how it ends and what it scores.

use super::action::{Action, Actions};
use super::layout::Layout;
use super::{BlockedTie, MAX_PLAYERS, Rules, Scoring, Tile, TileSet};
use crate::Seats;

/// How a hand ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[cfg_attr(feature = "alloc", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "alloc", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// A seat played its last tile.
    WentOut,
    /// No seat holds a tile that fits, and nothing can be drawn.
    Blocked,
}

/// A whole win, in units that 2, 3 or 4 sides can split evenly.
pub(super) const WHOLE_WIN: u32 = 12;

/// The state that searches copy. The rules and the order of the stock are kept beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub hands: [TileSet; MAX_PLAYERS],
    pub layout: Layout,
}

impl Position {
    /// The hand of the seat to move.
    #[inline(always)]
    pub fn hand(&self) -> TileSet {
        self.hands[self.layout.turn()]
    }

    #[inline(always)]
    pub fn plays(&self, rules: &Rules) -> Actions {
        self.layout.plays(self.hand(), rules)
    }

    #[inline(always)]
    pub fn held(&self) -> TileSet {
        let [a, b, c, d] = self.hands;
        a | b | c | d
    }

    /// The tile that a draw would take from `stock`, whose last tiles are those still in it.
    #[inline]
    pub fn next_drawn(&self, stock: &[Tile]) -> Tile {
        stock[stock.len() - usize::from(self.layout.stock)]
    }

    /// Makes a legal move, and tells whether it ended the hand.
    #[inline(always)]
    pub fn apply(&mut self, action: Action, rules: &Rules, stock: &[Tile]) -> Option<Ending> {
        let mut hand = self.hand() - self.layout.tiles_of(action);
        if action == Action::DRAW {
            hand |= self.next_drawn(stock).into();
        }
        self.hands[self.layout.turn()] = hand;
        self.layout.apply(action, rules);
        if hand.is_empty() {
            Some(Ending::WentOut)
        } else {
            self.is_blocked(rules).then_some(Ending::Blocked)
        }
    }

    /// Whether play has stopped, in a hand that has been opened.
    #[inline(always)]
    pub fn is_blocked(&self, rules: &Rules) -> bool {
        (self.held() & self.layout.fitting()).is_empty() && !self.layout.can_draw(rules)
    }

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
pub(super) fn share(winners: Seats, seat: usize, rules: &Rules) -> u32 {
    let sharing = if winners.is_empty() { u8::MAX } else { winners.0 };
    // Each side has exactly one seat below `sides()`.
    let sides = (sharing & ((1 << rules.sides()) - 1)).count_ones();
    u32::from(Seats(sharing).contains(seat)) * (WHOLE_WIN / sides)
}
