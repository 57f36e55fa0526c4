//! The coach: advice with reasons, what the table has shown, review and puzzles.

mod adviser;
mod contrasts;
mod decision;
mod explain;
mod puzzle;
mod reason;
mod review;
mod shown;
mod situation;
mod tells;
#[cfg(test)]
mod tests;

pub use adviser::{Adviser, Findings, RatedMove, Study};
pub use decision::{Decision, Grade, Hindsight};
pub use puzzle::{Difficulty, Puzzle};
pub use reason::{Reason, ReasonKind, Role};
pub use review::{Luck, Review, Reviewing};
pub use shown::{SeatShown, Shown, SuitShown};

/// Called now and then during long work, which stops if it breaks.
type Poll<'a> = &'a mut dyn FnMut() -> core::ops::ControlFlow<()>;

fn never_stop() -> core::ops::ControlFlow<()> {
    core::ops::ControlFlow::Continue(())
}
