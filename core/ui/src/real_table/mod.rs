//! The notes of a real table, taken by tapping. Like a viewer, it takes actions and gives screens.

mod corrections;
mod offers;
mod saving;
mod screen;
mod state;
mod taps;
#[cfg(test)]
mod tests;
mod total;

pub use state::RealTable;
