//! `sobremesa.sticks`.

pub mod game;
pub mod hats;

pub use game::{Game, refused};
pub use hats::Hats;
