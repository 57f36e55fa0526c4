//! What the browser app needs beyond the table: the choices before a game, a sitting that saves and
//! opens again, shared links, and the words of its pages.

mod catalogue;
mod link;
mod pile;
mod seating;
mod setup;
mod sitting;
mod summary;
#[cfg(test)]
mod tests;

pub use catalogue::Catalogue;
pub use setup::{Checked, Pastime, Setup};
pub use sitting::{Report, Sitting};
pub use summary::Summary;
