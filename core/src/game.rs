//! What the three games have in common.

use core::fmt::{self, Debug, Display};
use core::str::FromStr;

use crate::NotationError;

/// A game of turns, with seats counted from 0.
pub trait Game {
    /// A move. It is written and read in the game's notation.
    type Move: Copy + Eq + Debug + Display + FromStr<Err = NotationError>;
    /// What a move did.
    type Outcome: Debug;
    /// Why a move was refused.
    type IllegalMove: core::error::Error;

    /// The number of seats.
    fn players(&self) -> usize;

    /// The seat to move, or `None` when the game is over.
    fn player(&self) -> Option<usize>;

    /// The moves on offer, in a fixed order.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Makes a move for the seat whose turn it is. A refused move changes nothing.
    fn play(&mut self, choice: Self::Move) -> Result<Self::Outcome, Self::IllegalMove>;

    /// The seats that won: none until the game is over, and none after some ties.
    fn winners(&self) -> Seats;

    /// Whether the game has ended.
    fn is_over(&self) -> bool {
        self.player().is_none()
    }
}

/// A set of seats.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(pub(crate) u8);

impl Seats {
    /// No seat.
    pub const NONE: Self = Self(0);

    #[doc(hidden)]
    pub const fn only(seat: usize) -> Self {
        Self(1 << seat)
    }

    #[doc(hidden)]
    pub fn matching(players: usize, test: impl Fn(usize) -> bool) -> Self {
        Self((0..players).fold(0, |bits, seat| bits | u8::from(test(seat)) << seat))
    }

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: usize) -> bool {
        seat < 8 && self.0 >> seat & 1 == 1
    }

    /// The number of seats in the set.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set is empty.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seats, lowest first.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..8).filter(move |&seat| self.contains(seat))
    }
}

impl Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
