//! `sobremesa.snakes`.

pub mod analysis;
pub mod board;
pub mod game;
pub mod moves;
pub mod rules;
pub mod simulation;

pub use board::Board;
pub use game::{Game, refused};
