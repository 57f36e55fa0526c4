//! Snakes and ladders (serpientes y escaleras).
//!
//! ```
//! use sobremesa::snakes::{Board, BoardPreset, Game, Move, Rules};
//! use sobremesa::{Game as _, Purpose, Stream};
//!
//! let board: Board = Board::preset(BoardPreset::Classic);
//! let mut game = Game::new(board, Rules::CLASSIC, 2, Stream::new(1, Purpose::Chance))?;
//! let outcome = game.play(Move::Rolled(3))?;
//! assert_eq!((outcome.landed, outcome.square), (4, 14));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod error;
mod game;
mod moves;
mod random_board;
mod rules;
mod saves;
mod simulator;
mod states;
mod throw;
mod token;
mod version_1;
mod version_2;

pub use analysis::{Analysis, Distribution, DistributionError, Edge, Passing, win_chances};
pub use board::{Board, BoardError, BoardPreset, Jump, MAX_JUMPS, MAX_SQUARES};
pub use error::{IllegalMove, SetupError};
pub use game::{Game, MAX_PLAYERS, Outcome, Player, Position};
pub use moves::Move;
pub use random_board::RandomBoardError;
pub use rules::{Overshoot, RuleFields, Rules};
pub use simulator::{SimulationError, Simulator};
pub use token::{Event, Token};

crate::frozen::saved_rules! { least: |_| Version::One, One: version_1, Two: version_2, }
