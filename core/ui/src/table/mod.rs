//! Sets the table for a screen: each game's frames, the score, and the card at its end.

mod card;
pub(crate) mod dominoes;
pub(crate) mod pointing;
pub(crate) mod rack;
mod seats;
pub(crate) mod snakes;
pub(crate) mod sticks;

pub use card::{card, score};
