//! A move in one byte, as searches and saves hold it.

use super::Tile;
use super::ends::ARMS;

/// A tile's index times four, plus its arm. The opening tile has arm 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action(pub u8);

impl Action {
    pub const PASS: Self = Self(121);
    pub const DRAW: Self = Self(122);

    #[inline]
    pub const fn place(tile: Tile, arm: usize) -> Self {
        Self((tile.index() * ARMS + arm) as u8)
    }

    #[inline]
    pub const fn tile(self) -> Option<Tile> {
        if self.0 < Self::PASS.0 { Some(Tile(self.0 / ARMS as u8)) } else { None }
    }

    #[inline]
    pub const fn arm(self) -> usize {
        self.0 as usize % ARMS
    }
}
