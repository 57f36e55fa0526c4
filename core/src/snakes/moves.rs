//! Moves and their notation.

use core::fmt;
use core::str::FromStr;

use crate::{NotationError, notation};

/// A move in snakes and ladders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// `roll`: throws the game's die.
    Roll,
    /// `roll 4`: enters the throw of a real die.
    Rolled(u32),
    /// `pass`: ends the turn.
    Pass,
    /// `advance 4`: moves without a throw, and ends the turn.
    Advance(u32),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::Rolled(face) => write!(f, "roll {face}"),
            Self::Pass => f.write_str("pass"),
            Self::Advance(squares) => write!(f, "advance {squares}"),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = notation::tidy(text)?;
        let after = |word| text.strip_prefix(word).map(|rest| notation::count(rest.trim_ascii()));
        match text.as_str() {
            "roll" => Ok(Self::Roll),
            "pass" => Ok(Self::Pass),
            _ => (after("roll").map(|face| face.map(Self::Rolled)))
                .or_else(|| after("advance").map(|squares| squares.map(Self::Advance)))
                .unwrap_or(Err(NotationError::UnknownWord)),
        }
    }
}
