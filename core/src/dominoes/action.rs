//! Moves as the engine handles them: one byte each, and one bit each in a set.

use core::hint::select_unpredictable;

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

    /// The bits on either side, and on both. At most one tile fits two different ends.
    #[inline]
    const fn folded(self) -> (u64, u64) {
        let (left, right) = (self.0 as u64, (self.0 >> RIGHT) as u64);
        (left | right, left & right)
    }

    #[inline]
    pub const fn len(self) -> usize {
        let (either, both) = self.folded();
        either.count_ones() as usize + (both != 0) as usize
    }

    /// The tiles that can be placed on their own.
    #[inline]
    pub const fn tiles(self) -> TileSet {
        TileSet(self.folded().0 & TileSet::ALL.0)
    }

    /// The tiles that can be placed on `side`.
    #[inline]
    pub const fn tiles_on(self, side: Side) -> TileSet {
        let shift = if matches!(side, Side::Right) { RIGHT } else { 0 };
        TileSet((self.0 >> shift) as u64 & TileSet::ALL.0)
    }

    /// The ways to place `tile`.
    #[inline]
    pub fn only(self, tile: Tile) -> Self {
        Self(self.0 & Self::placing(tile.into(), tile.into()).0)
    }

    /// All but the ways to place `tile`.
    pub fn without(self, tile: Tile) -> Self {
        Self(self.0 ^ self.only(tile).0)
    }

    #[inline]
    pub const fn except(self, action: Action) -> Self {
        Self(self.0 & !(1 << action.0))
    }

    /// It keeps a pass only if there is nothing else.
    #[inline]
    pub const fn less_a_free_pass(self) -> Self {
        Self(self.0 & !Self::NONE.with_if(self.is_choice(), Action::PASS).0)
    }

    /// The lowest action of a set that is not empty.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline)]
    pub const fn first(self) -> Action {
        Action(self.0.trailing_zeros() as u8)
    }

    /// Tapicú, a pass or a draw. If it has none, the answer is one that it does not contain.
    #[inline]
    pub const fn first_with_no_tile(self) -> Action {
        let others = (self.0 >> Action::TWO_DOUBLES.0) as u8 | 0x80;
        Action(Action::TWO_DOUBLES.0 + others.trailing_zeros() as u8)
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
        let (either, both) = self.folded();
        let rest = |bits: u64| bits & bits.wrapping_sub(1);
        let later = [rest(either), rest(rest(either)), rest(rest(rest(either)))];
        let skip = below(rng, self.len() as u32);
        // Nearly every choice is among four tiles or fewer. That case needs no branch, but a board
        // has no flash for it.
        let chosen = if !cfg!(target_os = "none") && rest(later[2]) == 0 {
            let steps = (1..).zip(later.into_iter().chain([0]));
            steps.fold(either, |bits, (step, next)| select_unpredictable(skip >= step, next, bits))
        } else {
            (0..skip).fold(either, |bits, _| rest(bits))
        };
        // One past the last stands for the tile that fits both ends, on the left.
        let index = select_unpredictable(chosen == 0, both, chosen).trailing_zeros() as u8;
        let is_right = (chosen & (self.0 >> RIGHT) as u64) >> (index % RIGHT) & 1;
        Action(index + RIGHT * is_right as u8)
    }
}
