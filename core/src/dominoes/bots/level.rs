//! The levels of play.

use rand_core::Rng;

use super::styles;
use crate::dominoes::action::{Action, Actions};

/// How well a [`Bot`](super::Bot) plays. [`Self::LADDER`] has them in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "alloc", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "alloc", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Level {
    /// See [`random`](super::random).
    Random,
    /// See [`easy`](super::easy).
    Easy,
    /// See [`medium`](super::medium).
    Medium,
    /// See [`expert`](super::expert).
    Expert,
    /// See [`casual`](super::casual).
    Casual,
    /// See [`hard`](super::hard).
    Hard,
    /// See [`veteran`](super::veteran).
    Veteran,
}

impl Level {
    /// The levels, weakest first.
    pub const LADDER: &[Self] = &[
        Self::Random,
        Self::Easy,
        Self::Casual,
        Self::Medium,
        Self::Hard,
        Self::Veteran,
        Self::Expert,
    ];

    /// Whether it simulates moves, and so has a budget.
    pub const fn searches(self) -> bool {
        self.default_budget() > 0
    }

    /// The simulated moves that this level spends on a decision, unless told otherwise.
    pub const fn default_budget(self) -> u32 {
        match self {
            Self::Random | Self::Easy | Self::Casual | Self::Hard | Self::Veteran => 0,
            Self::Medium => 2_000,
            Self::Expert => 150_000,
        }
    }

    /// Whether it looks at nothing but its own plays.
    pub(in crate::dominoes) const fn is_habit(self) -> bool {
        matches!(self, Self::Random | Self::Easy)
    }

    /// The move of such a level.
    #[inline(always)]
    pub(in crate::dominoes) fn habit(self, plays: Actions, rng: &mut impl Rng) -> Action {
        if self == Self::Random { plays.pick(rng) } else { styles::doubles_first(plays) }
    }
}
