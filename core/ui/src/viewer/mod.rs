//! One screen on a sitting. It turns actions into requests, and draws only from the `Seen` that
//! comes back, so it has nothing to leak.

mod buttons;
mod challenge;
mod frames;
mod lessons;
mod screens;
mod state;
#[cfg(test)]
mod tests;

pub use challenge::Attempt;
pub use state::{Settings, Viewer};
