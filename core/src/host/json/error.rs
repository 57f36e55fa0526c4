//! Why a JSON save is refused.

use alloc::boxed::Box;
use alloc::string::{String, ToString};

use super::Document;
use super::causes::{Breach, Damage};

/// Why a text could not be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JsonError {
    /// It is not a Sobremesa save.
    #[error("this is not a Sobremesa save")]
    Foreign,
    /// It holds this kind of game, which is not one of ours.
    #[error("the save holds an unknown kind of game, {0}")]
    UnknownKind(String),
    /// It holds another kind of game than was asked for.
    #[error("the save holds another kind of game")]
    OtherGame,
    /// It is in this later version of the format.
    #[error("the save has format version {0}, which needs a newer Sobremesa")]
    Newer(u64),
    /// It was cut short or altered, as this says.
    #[error("the save is damaged: {0}")]
    Damaged(String),
    /// It is beyond [`Document::MAX_BYTES`], or would be too large to read back.
    #[error("a save can have at most {} MiB and 1,000,000 moves", Document::MAX_BYTES >> 20)]
    TooLarge,
    /// Its history is beyond [`Document::MAX_MOVES`].
    #[error("the save has more than 1,000,000 moves")]
    TooLong,
    /// It is well formed, but breaks the rules as this says.
    #[error("the save describes an impossible game: {0}")]
    Impossible(String),
    /// [`Self::Damaged`], with its cause as data. No public function returns it.
    #[doc(hidden)]
    #[error("the save is damaged: {0}")]
    Damage(Box<Damage>),
    /// The same for [`Self::Impossible`].
    #[doc(hidden)]
    #[error("the save describes an impossible game: {0}")]
    Breach(Box<Breach>),
}

impl JsonError {
    /// A short code for the cause, the same as for a byte save: `foreign`, `other_game`, `newer`,
    /// `damaged`, `too_large` or `impossible`.
    pub const fn reason(&self) -> &'static str {
        match self {
            Self::Foreign | Self::UnknownKind(_) => "foreign",
            Self::OtherGame => "other_game",
            Self::Newer(_) => "newer",
            Self::Damaged(_) | Self::Damage(_) => "damaged",
            Self::TooLarge | Self::TooLong => "too_large",
            Self::Impossible(_) | Self::Breach(_) => "impossible",
        }
    }

    pub(super) fn damaged(why: Damage) -> Self {
        Self::Damage(why.into())
    }

    pub(super) fn impossible(why: impl Into<Breach>) -> Self {
        Self::Breach(why.into().into())
    }

    /// As the public functions give it, with its cause as a text.
    pub(super) fn in_english(self) -> Self {
        match self {
            Self::Damage(why) => Self::Damaged(why.to_string()),
            Self::Breach(why) => Self::Impossible(why.to_string()),
            other => other,
        }
    }
}
