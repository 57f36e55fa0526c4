//! The rule fields.

use core::ops::Deref;

use serde::{Deserialize, Serialize};

use super::SetupError;
use crate::rule_fields::rule_fields;

/// What a throw does when it would pass the last square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Overshoot {
    /// The token stays where it is.
    #[serde(alias = "stay")]
    Stay,
    /// The token goes back from the last square by what is left over.
    #[serde(alias = "bounce")]
    Bounce,
    /// The token wins.
    #[serde(alias = "win")]
    Win,
}

rule_fields! {
    /// The fields of [`Rules`], unchecked. A "six" is the die's highest face.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[non_exhaustive]
    pub struct RuleFields {
        /// The number of faces on the die, from 2 to [`Rules::MAX_DIE`].
        pub die: u8,
        /// What a throw does when it would pass the last square.
        pub overshoot: Overshoot,
        /// Whether a six earns another throw.
        pub six_repeats: bool,
        /// Whether a third six in one turn sends the token to the start and locks it.
        pub three_sixes: bool,
    }
}

/// A valid set of rules.
///
/// ```
/// use sobremesa::snakes::{Overshoot, Rules};
///
/// let rules = Rules::PLAIN.with(|rules| rules.overshoot = Overshoot::Bounce)?;
/// assert_eq!(rules.die, 6);
/// # Ok::<(), sobremesa::snakes::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "RuleFields")]
pub struct Rules(RuleFields);

impl Rules {
    /// The most faces on a die.
    pub const MAX_DIE: u8 = 100;
    /// The rules of the course assignment.
    pub const CLASSIC: Self = Self(RuleFields {
        die: 6,
        overshoot: Overshoot::Stay,
        six_repeats: true,
        three_sixes: true,
    });
    /// One throw a turn.
    pub const PLAIN: Self =
        Self(RuleFields { six_repeats: false, three_sixes: false, ..Self::CLASSIC.0 });
    /// The presets and their names.
    pub const PRESETS: &[(&str, Self)] = &[("classic", Self::CLASSIC), ("plain", Self::PLAIN)];

    /// These rules with some fields changed.
    pub fn with(mut self, change: impl FnOnce(&mut RuleFields)) -> Result<Self, SetupError> {
        change(&mut self.0);
        self.0.try_into()
    }

    /// Whether a third six can happen and is punished.
    pub(super) const fn counts_sixes(&self) -> bool {
        self.0.six_repeats && self.0.three_sixes
    }
}

impl TryFrom<RuleFields> for Rules {
    type Error = SetupError;

    fn try_from(fields: RuleFields) -> Result<Self, SetupError> {
        (2..=Self::MAX_DIE).contains(&fields.die).then_some(Self(fields)).ok_or(SetupError::Die)
    }
}

impl Deref for Rules {
    type Target = RuleFields;

    #[inline]
    fn deref(&self) -> &RuleFields {
        &self.0
    }
}
