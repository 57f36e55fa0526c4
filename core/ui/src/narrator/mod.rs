//! A game in words: whose turn it is, what a move did, why one is refused, and how it ended.

mod coach;
mod dominoes;
mod figures;
mod games;
mod names;
mod notes;
mod reasons;
mod refusals;
mod shown;
mod snakes;

pub use dominoes::{name_of_term, names_of};
pub use names::Narrator;
pub use refusals::refusal;
