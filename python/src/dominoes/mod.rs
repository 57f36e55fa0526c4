//! `sobremesa.dominoes`.

pub mod advice;
pub mod arena;
pub mod batch;
pub mod bot;
pub mod encoder;
pub mod engine;
pub mod fixture;
pub mod game;
pub mod moves;
pub mod notes;
pub mod pad;
pub mod reason;
pub mod review;
pub mod rules;
pub mod score;
pub mod search;
pub mod series;
pub mod snapshot;
pub mod solution;
pub mod tile;
pub mod view;

pub use bot::Bot;
pub use game::Game;
pub use moves::refused;
pub use review::Judged;
pub use series::Match;
pub use tile::Tile;
pub use view::View;
