//! Any of the games, or a match, behind one set of questions.
#![allow(missing_docs, reason = "it is public only to this project's own front ends")]

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::error::Refusal;
use crate::host::{Decision, RecordedMatch, RecordedSnakes, RecordedSticks, Reviewing, Saved};
use crate::{Game, Seats, dominoes};

/// What is being played. In a match, the moves and the turn are those of the hand on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Sticks(Box<RecordedSticks>),
    Snakes(Box<RecordedSnakes>),
    Hand(Box<dominoes::Game>),
    Match(Box<RecordedMatch>),
}

/// The same expression on whichever game it is.
macro_rules! on_game {
    ($play:expr, $hand_of:ident, $game:ident => $answer:expr) => {
        match $play {
            Play::Sticks($game) => $answer,
            Play::Snakes($game) => $answer,
            Play::Hand($game) => $answer,
            Play::Match(series) => {
                let $game = series.$hand_of();
                $answer
            }
        }
    };
}

impl Play {
    /// `None` for a learner, a view or a score pad.
    pub fn of(saved: Saved) -> Option<Self> {
        match saved {
            Saved::Sticks(game) => Some(Self::Sticks(game)),
            Saved::Snakes(game) => Some(Self::Snakes(game)),
            Saved::Dominoes(game) => Some(Self::Hand(game)),
            Saved::Match(series) => Some(Self::Match(series)),
            Saved::Learner(_) | Saved::View(_) | Saved::Pad(_) => None,
        }
    }

    pub fn players(&self) -> usize {
        on_game!(self, game, game => game.players())
    }

    pub fn player(&self) -> Option<usize> {
        on_game!(self, game, game => game.player())
    }

    pub fn winners(&self) -> Seats {
        on_game!(self, game, game => game.winners())
    }

    /// The seat that made each move.
    pub fn movers(&self) -> Vec<usize> {
        on_game!(self, game, game => game.history().map(|(seat, _)| seat).collect())
    }

    /// The number of moves made.
    pub fn steps(&self) -> usize {
        on_game!(self, game, game => game.history().count())
    }

    /// The hand of dominoes on the table, if that is the game.
    pub fn hand(&self) -> Option<&dominoes::Game> {
        match self {
            Self::Hand(game) => Some(game),
            Self::Match(series) => Some(series.game()),
            Self::Sticks(_) | Self::Snakes(_) => None,
        }
    }

    /// What a seat knows in dominoes, with the score if there is one.
    pub fn view(&self, seat: usize) -> Option<dominoes::View<'_>> {
        match self {
            Self::Match(series) => series.standing().view(seat),
            _ => self.hand()?.view(seat),
        }
    }

    /// A copy, as it stood before one of its reviewed choices.
    pub fn before(&self, decision: &Decision) -> Option<Self> {
        let Self::Match(series) = self else { return Some(self.at(decision.number() - 1)) };
        let then = series.before_move(decision.view().hand_number(), decision.number())?;
        Some(Self::Match(then.into()))
    }

    /// Adds its hands of dominoes to a review: the one with that number, from 1, or else all.
    pub fn add_to(&self, reviewing: &mut Reviewing, number: Option<u64>) {
        let Self::Match(series) = self else {
            return self.hand().into_iter().for_each(|game| reviewing.add_hand(game));
        };
        let wanted = |hand: &&dominoes::Match| {
            number.is_none_or(|number| u64::from(hand.hands_before()) + 1 == number)
        };
        series.hands().filter(wanted).for_each(|hand| reviewing.add_hand_of_a_match(hand));
    }

    /// Takes back every move after the first `step`.
    pub fn rewind_to(&mut self, step: usize) {
        for _ in step..self.steps() {
            on_game!(&mut *self, game_mut, game => _ = game.undo());
        }
    }

    /// A copy, as it stood after `step` moves.
    #[must_use]
    pub fn at(&self, step: usize) -> Self {
        let mut then = self.clone();
        then.rewind_to(step);
        then
    }

    pub fn play(&mut self, text: &str) -> Result<(), Refusal> {
        on_game!(self, game_mut, game => _ = game.play(text.parse()?)?);
        Ok(())
    }
}

impl From<Play> for Saved {
    fn from(play: Play) -> Self {
        match play {
            Play::Sticks(game) => Self::Sticks(game),
            Play::Snakes(game) => Self::Snakes(game),
            Play::Hand(game) => Self::Dominoes(game),
            Play::Match(series) => Self::Match(series),
        }
    }
}
