#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs, missing_debug_implementations)]

mod game;
mod notation;
mod random;
mod save;

pub mod dominoes;
pub mod snakes;
pub mod sticks;

pub use game::{Game, Seats};
pub use notation::NotationError;
pub use rand_core;
pub use random::{Purpose, Stream, below, shuffle};
pub use save::{BufferTooSmall, Kind, LoadError, Save};
