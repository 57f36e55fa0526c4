//! What an attentive player keeps track of, and how a move looks in that light.

use crate::dominoes::action::Action;
use crate::dominoes::layout::Layout;
use crate::dominoes::{MAX_PLAYERS, MAX_TILES, Rules, Side, Tile, TileSet};

/// A small number for each suit, four bits apiece, so that one addition updates them all.
#[derive(Clone, Copy, Debug, Default)]
pub struct BySuit(u64);

impl BySuit {
    #[inline]
    fn get(self, suit: u8) -> usize {
        (self.0 >> (4 * suit) & 15) as usize
    }

    /// For each suit, the number of `tiles` in it.
    #[inline]
    pub fn count(tiles: TileSet) -> Self {
        Self(tiles.iter().map(|tile| Self::of(tile.0).0).sum())
    }

    /// The count for the tile that an action places: all 0 for any other action.
    #[inline]
    fn of(code: u8) -> Self {
        const SUITS: [u64; 64] = {
            let mut suits = [0; 64];
            let mut index = 0;
            while index < MAX_TILES {
                let tile = Tile(index as u8);
                suits[index] = 1 << (4 * tile.low()) | 1 << (4 * tile.high());
                index += 1;
            }
            suits
        };
        Self(SUITS[code as usize % 64])
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline]
    pub fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// The public facts that the policy looks at.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    unplayed: BySuit,
    /// For each suit, a bit for each seat that has passed on it.
    lacks: BySuit,
    /// For each suit, a bit for each seat that has left it as an end, which suggests more of it.
    shown: BySuit,
    counts: [u8; MAX_PLAYERS],
}

/// Features of the table, and features of one move. Each is the number of a row of weights.
pub const TABLE_FEATURES: usize = 5;
pub const MOVE_FEATURES: usize = 10;
/// The number of values of each feature: those of the table, then those of a move.
const VALUES: [usize; TABLE_FEATURES + MOVE_FEATURES] =
    [8, 8, 8, 8, 6, 26, 48, 72, 24, 8, 8, 8, 8, 8, 8];
const FIRST_ROW: [usize; VALUES.len() + 1] = {
    let mut first = [0; VALUES.len() + 1];
    let mut feature = 0;
    while feature < VALUES.len() {
        first[feature + 1] = first[feature] + VALUES[feature];
        feature += 1;
    }
    first
};
pub const ROWS: usize = FIRST_ROW[VALUES.len()];

impl Reading {
    pub fn new(rules: &Rules) -> Self {
        let (lacks, shown) = Default::default();
        let counts = [rules.hand_size; MAX_PLAYERS];
        Self { unplayed: BySuit::count(rules.tiles()), lacks, shown, counts }
    }

    /// Takes note of `action`, made on `layout`, and returns the suits of the tiles put down.
    #[inline(always)]
    pub fn note(&mut self, layout: Layout, action: Action) -> BySuit {
        let seat = layout.turn();
        let [left, right] = layout.ends().map(|end| 1u64 << (4 * end));
        let mut placed = BySuit::of(action.0);
        if action == Action::DRAW {
            self.lacks.0 &= !(0x1111_1111_1111_1111 << seat);
            self.counts[seat] += 1;
        } else if action == Action::TWO_DOUBLES {
            placed = BySuit(left | right);
            self.counts[seat] -= 2;
        }
        let denies = action == Action::PASS || action == Action::DRAW;
        let covered = if action.side() == Side::Left { left } else { right };
        self.lacks.0 |= ((left | right) * u64::from(denies)) << seat;
        self.shown.0 |= (placed.0 & !covered) << seat;
        self.counts[seat] -= u8::from(action.tile().is_some());
        self.unplayed = self.unplayed.minus(placed);
        placed
    }

    #[inline(always)]
    pub fn table_features(&self, layout: Layout, rules: &Rules) -> [usize; TABLE_FEATURES] {
        let (seat, seats) = (layout.turn(), rules.seats());
        let count = |ahead: usize| {
            let other = seat + ahead - if seat + ahead >= seats { seats } else { 0 };
            if ahead < seats { usize::from(self.counts[other % MAX_PLAYERS]).min(7) } else { 0 }
        };
        let stock = usize::from(layout.stock > 0) + usize::from(layout.can_draw(rules));
        let values =
            [count(0), count(1), count(2), count(3), 2 * stock + usize::from(rules.two_doubles)];
        core::array::from_fn(|feature| FIRST_ROW[feature] + values[feature])
    }

    /// For placing `tile` on `side` from `hand`, whose count by suit is `suits`.
    #[inline(always)]
    pub fn move_features(
        &self,
        (hand, suits): (TileSet, BySuit),
        (tile, side): (Tile, Side),
        layout: Layout,
        rules: &Rules,
    ) -> [usize; MOVE_FEATURES] {
        let [left, right] = if layout.is_open() { layout.ends() } else { [tile.low(); 2] };
        let (covered, other) = if side == Side::Left { (left, right) } else { (right, left) };
        let exposed = tile.pips() - covered;
        let (kept, unseen) = (suits.minus(BySuit::of(tile.0)), self.unplayed.minus(suits));
        let strength = |suit| 6 * kept.get(suit).min(3) + unseen.get(suit).min(5);
        let rest = hand - tile.into();
        let has_double = |suit| Tile::new(suit, suit).is_some_and(|double| rest.contains(double));
        // The seats' bits, turned so that the next to play is the lowest.
        let others = |seats: BySuit, suit| {
            let bits = seats.get(suit);
            (bits | bits << rules.seats()) >> (layout.turn() + 1) & ((1 << (rules.seats() - 1)) - 1)
        };
        let pips = usize::from(tile.pips());
        let values = [
            2 * if rules.max_pips > 6 { pips * 2 / 3 } else { pips }
                + usize::from(tile.is_double()),
            strength(exposed) + 24 * usize::from(has_double(exposed)),
            strength(other)
                + 24 * if other == exposed { 2 } else { usize::from(has_double(other)) },
            strength(covered),
            others(self.lacks, exposed),
            others(self.lacks, other),
            others(self.lacks, covered),
            others(self.shown, exposed),
            others(self.shown, other),
            others(self.shown, covered),
        ];
        core::array::from_fn(|feature| FIRST_ROW[TABLE_FEATURES + feature] + values[feature])
    }
}
