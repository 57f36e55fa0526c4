//! Scoring: what a move earns, how a hand is settled, and how a hand changes a match.
//!
//! The game, the match, the solver, the playouts and the arena all call this.

mod bonuses;
mod hand;
mod ledger;
mod standing;
mod terms;

pub(super) use bonuses::MadeMove;
pub use bonuses::{Bonus, BonusKind};
pub(crate) use hand::Settled;
pub(super) use hand::{WHOLE_WIN, share};
pub(super) use ledger::Ledger;
pub(crate) use standing::Banking;
pub use standing::ScoreError;
pub(crate) use standing::Standing;
pub use terms::{Term, TermKind};
