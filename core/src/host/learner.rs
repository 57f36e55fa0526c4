//! The sticks learner with its own storage and its own generator.

use alloc::vec;
use alloc::vec::Vec;

use super::RecordedSticks;
use crate::Stream;
use crate::sticks::{Game, Hats, HatsError, Move};

/// Why a learner cannot be made, or cannot do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LearnerError {
    /// The hats would take more than [`Learner::MAX_WORDS`].
    #[error("a learner's pile * (max_take + 1) can be at most {}", Learner::MAX_WORDS)]
    TooLarge,
    /// The rival plays another game.
    #[error("the rival must have the same pile and max_take, and the same last_wins")]
    OtherRival,
    /// The hats refused.
    #[error(transparent)]
    Hats(#[from] HatsError),
}

/// [`Hats`] that can be saved whole.
///
/// ```
/// use sobremesa::host::Learner;
/// use sobremesa::sticks::{Game, Move};
/// use sobremesa::{Purpose, Stream};
///
/// let mut learner = Learner::new(Game::new(10, 3)?, Stream::new(1, Purpose::Bots))?;
/// learner.train(1_000);
/// assert_eq!(learner.choose(&Game::new(4, 3)?)?, Move(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learner {
    pub(super) hats: Hats<Vec<u32>>,
    pub(super) rng: Stream,
    pub(super) games: u64,
}

impl Learner {
    /// The most storage that a learner may take, as [`Hats::words_needed`] counts it.
    pub const MAX_WORDS: u64 = 1_000_000;

    /// An untrained learner for games like `start`, and for those with a smaller pile.
    pub fn new(start: Game, rng: Stream) -> Result<Self, LearnerError> {
        let words = Hats::words_needed(&start);
        if words > Self::MAX_WORDS {
            return Err(LearnerError::TooLarge);
        }
        Ok(Self { hats: Hats::new(start, vec![0; words as usize])?, rng, games: 0 })
    }

    /// What it has learned.
    pub const fn hats(&self) -> &Hats<Vec<u32>> {
        &self.hats
    }

    /// The number of games that it has learned from.
    pub const fn games(&self) -> u64 {
        self.games
    }

    /// Draws its balls with another generator from now on.
    pub fn reseed(&mut self, rng: Stream) {
        self.rng = rng;
    }

    /// Draws a ball for the pile on the table.
    pub fn choose(&mut self, game: &Game) -> Result<Move, LearnerError> {
        Ok(self.hats.choose(game, &mut self.rng)?)
    }

    /// Learns from what `seat` did in a finished game.
    pub fn learn(&mut self, game: &RecordedSticks, seat: usize) -> Result<(), LearnerError> {
        let moves: Vec<_> = game.history().map(|(_, take)| take).collect();
        self.hats.learn(game.start(), &moves, seat)?;
        self.games = self.games.saturating_add(1);
        Ok(())
    }

    /// Plays `games` against itself, and learns from both seats.
    pub fn train(&mut self, games: u32) {
        self.hats.train(games, &mut self.rng);
        self.games = self.games.saturating_add(games.into());
    }

    /// Plays `games` against another learner. They take turns to start, and each learns from its
    /// own moves.
    pub fn train_against(&mut self, rival: &mut Self, games: u32) -> Result<(), LearnerError> {
        if rival.hats.start() != self.hats.start() {
            return Err(LearnerError::OtherRival);
        }
        for _ in 0..games {
            let (own, other) = (&mut self.hats, &mut rival.hats);
            let (first, second) =
                if self.games.is_multiple_of(2) { (own, other) } else { (other, own) };
            first.train_against(second, &mut self.rng)?;
            self.games = self.games.saturating_add(1);
            rival.games = rival.games.saturating_add(1);
        }
        Ok(())
    }
}
