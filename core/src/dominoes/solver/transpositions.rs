//! What searches remember about positions.

use super::search::Finding;
use crate::dominoes::Rules;
use crate::dominoes::action::Action;
use crate::dominoes::position::Position;
use crate::hashing::{self, mix};

/// One place, of 16 bytes, in a [`Solver`](super::Solver)'s table.
#[derive(Clone, Copy, Debug, Default)]
pub struct SolverEntry {
    key: u64,
    lower: i16,
    upper: i16,
    /// Entries from earlier searches count as empty, so the table is never cleared.
    search: u16,
    best: u8,
}

pub struct Transpositions<'a> {
    pub entries: &'a mut [SolverEntry],
    /// The number of this search.
    pub search: u16,
}

/// What is known about a position, and where that is kept.
pub struct Slot {
    place: usize,
    entry: SolverEntry,
}

/// It stands for no action.
const NO_BEST: u8 = u8::MAX;

impl Transpositions<'_> {
    #[inline(always)]
    pub fn slot(&self, position: &Position, rules: &Rules) -> Slot {
        let (key, search) = (key(position, rules), self.search);
        let len = self.entries.len().min(room_for(position, rules));
        let place = hashing::place(key, len);
        let found = self.entries[place];
        let blank = SolverEntry { key, lower: i16::MIN, upper: i16::MAX, search, best: NO_BEST };
        let is_known = (found.key == key) & (found.search == search);
        Slot { place, entry: if is_known { found } else { blank } }
    }

    #[inline(always)]
    pub fn put(&mut self, slot: Slot) {
        self.entries[slot.place] = slot.entry;
    }
}

impl Slot {
    /// A bound that settles whether the value reaches `target`.
    #[inline(always)]
    pub fn bound(&self, target: i16) -> Option<i16> {
        let SolverEntry { lower, upper, .. } = self.entry;
        ((lower >= target) | (upper < target)).then_some(if lower >= target {
            lower
        } else {
            upper
        })
    }

    #[inline(always)]
    pub fn best(&self) -> Option<Action> {
        (self.entry.best != NO_BEST).then_some(Action(self.entry.best))
    }

    #[inline(always)]
    pub fn note(&mut self, Finding { bound, action }: Finding, target: i16) {
        let entry = &mut self.entry;
        entry.lower = if bound >= target { bound } else { entry.lower };
        entry.upper = if bound < target { bound } else { entry.upper };
        entry.best = action.0;
    }
}

/// The entries, from the first on, that a position may use. Most positions are near the end and
/// quick to search again, so they keep to what a cache holds.
#[inline(always)]
fn room_for(position: &Position, rules: &Rules) -> usize {
    let may_go_on_long = rules.free_pass || position.layout.can_draw(rules);
    match position.held().len() {
        _ if may_go_on_long => usize::MAX,
        0..=14 => 1 << 10,
        15..=20 => 1 << 14,
        _ => usize::MAX,
    }
}

/// Positions that differ only in which end is which have the same value, but not the same moves.
#[inline(always)]
fn key(position: &Position, rules: &Rules) -> u64 {
    let ([a, b, c, d], layout) = (position.hands.map(|hand| hand.0), position.layout);
    let [left, right] = layout.ends();
    // Where no pass is free, a choice is among tiles. The passes before it then matter only to
    // `first_pass`, and with one tile down the hands and the turn tell how many they were.
    let passes = layout.passes * u8::from(rules.free_pass);
    let table =
        [left.min(right), left.max(right), layout.turn() as u8, passes, layout.stock, 0, 0, 0];
    let hands = mix(a, b) ^ mix(c, d).rotate_left(32);
    mix(hands, u64::from_le_bytes(table))
}
