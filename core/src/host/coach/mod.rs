//! The coach: advice with reasons, what the table has shown, review and puzzles.

mod adviser;
mod contrasts;
mod decision;
mod explain;
mod outlook;
mod puzzle;
mod reason;
mod review;
mod shown;
mod situation;
mod solo;
mod tells;
#[cfg(test)]
mod tests;
mod wording;

pub use adviser::{Adviser, Findings, RatedMove, Study};
pub use decision::{Decision, Grade, Hindsight};
pub use puzzle::{Difficulty, Puzzle};
pub use reason::{Reason, ReasonKind};
pub use review::{Luck, Review, Reviewing};
pub use shown::{SeatShown, Shown, SuitShown};
pub use wording::Role;

/// Called now and then during long work, which stops if it breaks.
type Poll<'a> = &'a mut dyn FnMut() -> core::ops::ControlFlow<()>;

fn never_stop() -> core::ops::ControlFlow<()> {
    core::ops::ControlFlow::Continue(())
}
