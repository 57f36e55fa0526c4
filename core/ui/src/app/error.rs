//! Why a sitting cannot begin.

use crate::{Language, printable};
use sobremesa::host::{JsonError, NotesError, RulesError};
use sobremesa::snakes;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AppError {
    #[error("at least one of the players must be a person")]
    NoPerson,
    #[error("the seed must be a whole number from 0 to {}", u64::MAX)]
    Seed,
    #[error("there is no such level or board")]
    UnknownChoice,
    #[error("these rules leave too little choice for a puzzle")]
    NoPuzzle,
    #[error("it is larger than 1 MiB")]
    TooLarge,
    #[error("the save is not of a game that can be played")]
    NotAGame,
    #[error("the game is against the learner, which is missing from the save")]
    NoLearner,
    #[error("the link is too long to be a hand")]
    LongLink,
    #[error("the link was cut short or altered")]
    DamagedLink,
    #[error("the link needs a newer Sobremesa")]
    NewerLink,
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Race(#[from] snakes::SetupError),
    #[error(transparent)]
    Save(#[from] JsonError),
    #[error(transparent)]
    Notes(#[from] NotesError),
}

impl AppError {
    pub fn told(&self, words: Language) -> String {
        printable(&words.error(&self.to_string(), &[]))
    }
}
