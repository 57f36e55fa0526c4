//! What a search may remember, so that it does not ask the policy the same thing twice. Its result
//! is the same with any memory or none.

use super::inference::Weighed;
use crate::dominoes::TileSet;
use crate::dominoes::action::Action;

pub trait Memory {
    /// Whether a step may be a whole playout, or the whole weighing of a deal.
    const TAKES_LONG_STEPS: bool;

    fn for_budget(budget: u32) -> Self;

    /// What the moves of `seat` came to, if it was dealt `hand`.
    fn recall(&self, seat: usize, hand: TileSet) -> Option<Weighed>;

    fn keep(&mut self, seat: usize, hand: TileSet, weighed: Weighed);

    /// The move for the situation with this `hash`. Unless it is remembered, `choose` gives it.
    fn choice(&mut self, hash: u64, choose: impl FnOnce() -> Action) -> Action;
}

/// The best that this build has.
#[cfg(feature = "std")]
pub type BestMemory = super::heap_memory::HeapMemory;
#[cfg(not(feature = "std"))]
pub type BestMemory = NoMemory;

/// For a board, and for a search in slices.
pub struct NoMemory;

impl Memory for NoMemory {
    const TAKES_LONG_STEPS: bool = false;

    fn for_budget(_: u32) -> Self {
        Self
    }

    fn recall(&self, _: usize, _: TileSet) -> Option<Weighed> {
        None
    }

    fn keep(&mut self, _: usize, _: TileSet, _: Weighed) {}

    #[inline(always)]
    fn choice(&mut self, _: u64, choose: impl FnOnce() -> Action) -> Action {
        choose()
    }
}
