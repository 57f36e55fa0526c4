//! All Fives, Muggins, and Fives and Threes: dominoes in which the open ends score during play.
//!
//! ```
//! use sobremesa::Game as _;
//! use sobremesa::fives::{Deal, Game, Rules};
//!
//! let rules = Rules::ALL_FIVES.with(|rules| rules.hand_size = 2)?;
//! let hands = [["5-5".parse()?, "1-2".parse()?], ["0-5".parse()?, "3-4".parse()?]];
//! let mut game = Game::from(Deal::new(rules, &hands, None, None)?);
//! assert_eq!(game.play("5-5".parse()?)?.points, 10);
//! assert_eq!(game.play("0-5@5-5".parse()?)?.points, 10);
//! assert_eq!(game.count(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod ends;
mod error;
mod game;
mod hidden;
mod layout;
mod moves;
mod position;
mod rules;
mod saves;
mod scoring;
mod series;
mod version_3;
mod view;

pub mod bots;

pub use ends::End;
pub use error::{IllegalMove, SetupError};
pub use game::{Game, Outcome};
pub use layout::Ending;
pub use moves::{Move, On};
pub use rules::{Rounding, RuleFields, Rules, Scoring};
pub use series::Match;
pub use view::{Turn, View};

pub use crate::tiles::{MAX_PLAYERS, NextHandError, Opening, Tile, TileSet};

/// A valid start for a hand under some rules.
pub type Deal = crate::tiles::Deal<Rules>;
