//! Moves as the engine handles them: one byte each, and one bit each in a set.

use rand_core::Rng;

use super::{MAX_TILES, Side, Tile, TileSet};
use crate::below;

/// A tile's index, plus 64 on the right or as the opening; or one of the three constants. What
/// it means can depend on the ends, which is why it is not public. Saves hold these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Action(pub u8);

const RIGHT: u8 = 64;

impl Action {
    pub const TWO_DOUBLES: Self = Self(120);
    pub const PASS: Self = Self(121);
    pub const DRAW: Self = Self(122);

    #[inline]
    pub const fn place(tile: Tile, side: Side) -> Self {
        Self(tile.0 + if matches!(side, Side::Right) { RIGHT } else { 0 })
    }

    #[inline]
    pub const fn tile(self) -> Option<Tile> {
        Tile::from_index((self.0 % RIGHT) as usize)
    }

    /// [`Self::tile`] as a set, without a branch.
    #[inline]
    pub const fn tile_set(self) -> TileSet {
        TileSet(1 << (self.0 % RIGHT) & TileSet::ALL.0)
    }

    #[inline]
    pub const fn side(self) -> Side {
        if self.0 < RIGHT { Side::Left } else { Side::Right }
    }

    /// What to XOR with the ends, left in the low byte: the covered half turns into the other.
    #[inline]
    pub const fn end_change(self) -> u16 {
        const CHANGES: [u16; 128] = {
            let mut changes = [0; 128];
            let mut index = 0;
            while index < MAX_TILES {
                let tile = Tile(index as u8);
                changes[index] = (tile.low() ^ tile.high()) as u16;
                changes[index + RIGHT as usize] = changes[index] << 8;
                index += 1;
            }
            changes
        };
        CHANGES[self.0 as usize % 128]
    }
}

/// A set of actions: bit `n` stands for `Action(n)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Actions(u128);

impl Actions {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn placing(left: TileSet, right: TileSet) -> Self {
        Self(left.0 as u128 | (right.0 as u128) << RIGHT)
    }

    #[inline]
    pub const fn with_if(self, condition: bool, action: Action) -> Self {
        Self(self.0 | (condition as u128) << action.0)
    }

    #[inline]
    pub const fn contains(self, action: Action) -> bool {
        action.0 < 128 && self.0 >> action.0 & 1 == 1
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The tiles that can be placed on their own.
    #[inline]
    pub const fn tiles(self) -> TileSet {
        TileSet((self.0 | self.0 >> RIGHT) as u64 & TileSet::ALL.0)
    }

    /// The ways to place `tile`.
    #[inline]
    pub fn only(self, tile: Tile) -> Self {
        Self(self.0 & Self::placing(tile.into(), tile.into()).0)
    }

    /// The lowest action of a set that is not empty.
    #[inline]
    pub const fn first(self) -> Action {
        Action(self.0.trailing_zeros() as u8)
    }

    #[inline]
    const fn rest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// Whether there is more than one action.
    #[inline]
    pub const fn is_choice(self) -> bool {
        self.rest().0 != 0
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Action> + Clone {
        core::iter::from_fn(move || {
            let action = (self.0 != 0).then(|| self.first());
            self = self.rest();
            action
        })
    }

    /// A uniform choice from a set that is not empty.
    #[inline(always)]
    pub fn pick(self, rng: &mut impl Rng) -> Action {
        let skip = below(rng, self.len() as u32) as usize;
        // Nearly every choice is among the first four, and a lookup cannot be mispredicted.
        let near = [self, self.rest(), self.rest().rest(), self.rest().rest().rest()];
        (3..skip).fold(near[skip.min(3)], |set, _| set.rest()).first()
    }
}
