//! One screen on a sitting. It turns actions into requests, and draws only from the `Seen` that
//! comes back, so it has nothing to leak.

mod actions;
mod bookmark;
mod buttons;
mod challenge;
mod frames;
mod guide;
mod review_pages;
mod screens;
mod state;
#[cfg(test)]
mod tests;

pub use challenge::{Attempt, Challenge, Remark};
pub use state::{Settings, Viewer};
