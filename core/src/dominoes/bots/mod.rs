//! Computer players. Each is given a seat's [`View`], and returns `None` if it is not that seat's
//! turn. None of them passes by choice.
//!
//! Firmware that calls one of the functions here, rather than [`Bot`], links only that player.

mod equity;
mod flat;
mod inference;
mod network;
mod playout;
mod reading;
mod search;
mod stakes;
mod styles;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

use core::ops::ControlFlow;

use heapless::Vec;
use rand_core::Rng;

use super::action::{Action, Actions};
use super::{MAX_TILES, Move, View};

/// The most legal moves at once: a free lead from half of the largest set.
pub const MAX_CHOICES: usize = MAX_TILES / 2;

/// How well a [`Bot`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "alloc", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "alloc", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Level {
    /// See [`random`].
    Random,
    /// See [`easy`].
    Easy,
    /// See [`medium`].
    Medium,
    /// See [`expert`].
    Expert,
}

impl Level {
    /// Whether it simulates moves, and so has a budget.
    pub const fn searches(self) -> bool {
        self.default_budget() > 0
    }

    /// The move of a level that does not search.
    #[inline(always)]
    pub(super) fn habit(self, plays: Actions, rng: &mut impl Rng) -> Action {
        if self == Self::Random { plays.pick(rng) } else { styles::doubles_first(plays) }
    }

    /// The simulated moves that this level spends on a decision, unless told otherwise.
    pub const fn default_budget(self) -> u32 {
        match self {
            Self::Random | Self::Easy => 0,
            Self::Medium => 2_000,
            Self::Expert => 800_000,
        }
    }
}

/// A level and a budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bot {
    /// How it plays.
    pub level: Level,
    /// The moves that a search may simulate for one decision.
    pub budget: u32,
}

impl From<Level> for Bot {
    fn from(level: Level) -> Self {
        Self { level, budget: level.default_budget() }
    }
}

impl Bot {
    /// Its move.
    pub fn choose(self, view: View<'_>, rng: &mut impl Rng) -> Option<Move> {
        self.choose_until(view, rng, &mut || ControlFlow::Continue(()))
    }

    /// Its move. A search calls `poll` every few thousand moves, and stops early if that breaks.
    pub fn choose_until(
        self,
        view: View<'_>,
        rng: &mut impl Rng,
        poll: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Option<Move> {
        on_turn(view, || self.act(view, rng, poll))
    }

    #[inline(always)]
    pub(super) fn act(
        self,
        view: View<'_>,
        rng: &mut impl Rng,
        poll: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Action {
        match self.level {
            Level::Random | Level::Easy => self.level.habit(view.plays(), rng),
            Level::Medium => flat::choose(view, self.budget, rng, poll),
            Level::Expert => search::choose(view, self.budget, rng, poll),
        }
    }
}

fn on_turn(view: View<'_>, act: impl FnOnce() -> Action) -> Option<Move> {
    view.is_to_move().then(|| view.layout.describe(act()))
}

/// Any move, all equally likely.
pub fn random(view: View<'_>, rng: &mut impl Rng) -> Option<Move> {
    on_turn(view, || view.plays().pick(rng))
}

/// Tapicú, else the highest double, else the heaviest tile.
pub fn easy(view: View<'_>) -> Option<Move> {
    on_turn(view, || styles::doubles_first(view.plays()))
}

/// The move that does best in a few dozen sampled deals. It is small enough for a Cortex-M0.
pub fn medium(view: View<'_>, rng: &mut impl Rng) -> Option<Move> {
    let budget = Level::Medium.default_budget();
    on_turn(view, || flat::choose(view, budget, rng, &mut || ControlFlow::Continue(())))
}

/// The move that does best in thousands of deals, weighted by how the others have played.
pub fn expert(view: View<'_>, rng: &mut impl Rng) -> Option<Move> {
    Bot::from(Level::Expert).choose(view, rng)
}

/// A move and its chance of winning the hand. A tie counts as a part of a win.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "alloc", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub choice: Move,
    /// The expert's estimate, from 0 to 1.
    pub win_chance: f64,
}

/// The expert's opinion of every legal move, best first. `budget` and `poll` are as for a [`Bot`].
pub fn advise(
    view: View<'_>,
    budget: u32,
    rng: &mut impl Rng,
    poll: &mut dyn FnMut() -> ControlFlow<()>,
) -> Vec<Advice, MAX_CHOICES> {
    if !view.is_to_move() {
        return Vec::new();
    }
    let ranked = search::rank_all(view, budget, rng, poll);
    ranked
        .map(|(action, win_chance)| Advice { choice: view.layout.describe(action), win_chance })
        .collect()
}
