//! Computer players. Each sees only a [`View`], and needs no storage.
//!
//! ```
//! use sobremesa::fives::bots::{Bot, Level};
//! use sobremesa::fives::{Game, Rules};
//! use sobremesa::{Game as _, Purpose, Stream};
//!
//! let mut game = Game::new(Rules::ALL_FIVES, &mut Stream::new(1, Purpose::Chance));
//! let (bot, mut rng) = (Bot::from(Level::Hard), Stream::new(1, Purpose::Bots));
//! while let Some(choice) = game.view_to_move().and_then(|view| bot.choose(view, &mut rng)) {
//!     game.play(choice)?;
//! }
//! assert!(game.is_over());
//! # Ok::<(), sobremesa::fives::IllegalMove>(())
//! ```

mod equity;
mod expert;
mod policy;
mod search;
mod styles;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod weights;

use core::ops::ControlFlow;

use rand_core::Rng;
pub use search::Search;

use super::{Move, View};
pub use crate::tiles::Level;

/// The steps of a search between two polls.
const POLL_EVERY: u32 = 64;

/// A level and a budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Bot {
    /// How it plays.
    pub level: Level,
    /// The moves that a search may simulate for one decision. Only `veteran` and `expert` search.
    pub budget: u32,
}

impl From<Level> for Bot {
    fn from(level: Level) -> Self {
        let budget = match level {
            Level::Veteran => 8_000,
            Level::Expert => 150_000,
            Level::Random | Level::Easy | Level::Casual | Level::Medium | Level::Hard => 0,
        };
        Self { level, budget }
    }
}

impl Bot {
    /// This level with another budget.
    #[must_use]
    pub const fn with_budget(self, budget: u32) -> Self {
        Self { budget, ..self }
    }

    /// Its move, unless it is not that seat's turn.
    pub fn choose(self, view: View<'_>, rng: &mut impl Rng) -> Option<Move> {
        self.choose_until(view, rng, &mut || ControlFlow::Continue(()))
    }

    /// Its move. A search calls `poll` now and then, and stops early if that breaks. To go on with
    /// a search later, use [`Search`].
    pub fn choose_until(
        self,
        view: View<'_>,
        rng: &mut impl Rng,
        poll: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Option<Move> {
        let mut search = Search::new(self, view)?;
        for step in 1u32.. {
            search.step(rng);
            if search.is_done() || step.is_multiple_of(POLL_EVERY) && poll().is_break() {
                break;
            }
        }
        Some(search.best())
    }
}
