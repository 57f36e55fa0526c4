//! Sticks (palitos): two players take sticks from a pile, and whoever takes the last one loses
//! or, by a house rule, wins.
//!
//! ```
//! use sobremesa::Game as _;
//! use sobremesa::sticks::{Game, Move, best_move};
//!
//! let mut game = Game::new(10, 3)?;
//! assert_eq!(best_move(&game), Some(Move(1)));
//! assert_eq!(game.play("3".parse()?)?.remaining, 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod hats;
mod perfect;

pub use game::{Game, IllegalMove, Move, Outcome, SetupError};
pub use hats::{Hats, HatsError};
pub use perfect::{best_move, is_winning};
