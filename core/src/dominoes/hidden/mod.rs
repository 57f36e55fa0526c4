//! What a seat can work out about the tiles that it does not see.

mod arrivals;
mod deals;
mod evidence;
mod quick;
mod real_table;
mod rewind;

pub use deals::{Deals, Odds};
pub(super) use quick::{Guess, QuickDealer};
pub use real_table::{Impossible, TableError, TableSetup};
