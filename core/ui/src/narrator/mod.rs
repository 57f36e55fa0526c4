//! A game in words: whose turn it is, what a move did, why one is refused, and how it ended.

mod coach;
mod dominoes;
mod figures;
mod games;
mod names;
mod notes;
mod pad;
mod reasons;
mod refusals;
mod review;
mod shown;
mod snakes;

pub use coach::Told;
pub use dominoes::{name_of_term, names_of};
pub use figures::capitalised;
pub use games::Hint;
pub use names::Narrator;
pub use pad::Scorers;
pub use refusals::refusal;
