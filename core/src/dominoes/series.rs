//! A match: hands played until a side reaches the target.

use rand_core::Rng;

use super::saves::Saved;
use super::{Deal, Game, MAX_PLAYERS, Rules, SetupError};
use crate::save;
use crate::{BufferTooSmall, Game as _, Kind, LoadError, Save, Seats, Stream};

/// Why the next hand cannot be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NextHandError {
    /// The hand on the table is still being played.
    #[error("the current hand is not over")]
    HandInPlay,
    /// The match is over.
    #[error("the match is over")]
    MatchOver,
}

/// Hands played until a side reaches the rules' `target`, shuffled by the generator `R`.
///
/// ```
/// use sobremesa::dominoes::{Match, Rules, bots};
/// use sobremesa::{Game as _, Purpose, Stream};
///
/// let mut series = Match::new(Rules::PARTNERS, Stream::new(1, Purpose::Chance));
/// while !series.is_over() {
///     match series.game().view_to_move().and_then(bots::easy) {
///         Some(choice) => drop(series.game_mut().play(choice)?),
///         None => series.next_hand()?,
///     }
/// }
/// assert!(series.scores().any(|score| score >= 100));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match<R = Stream> {
    game: Game,
    /// The scores from the hands before this one.
    banked: [i32; MAX_PLAYERS],
    hands_before: u32,
    dealer: R,
}

impl<R: Rng> Match<R> {
    /// Deals the first hand.
    pub fn new(rules: Rules, mut dealer: R) -> Self {
        let game = Game::new(rules, &mut dealer);
        Self { game, banked: [0; MAX_PLAYERS], hands_before: 0, dealer }
    }

    /// Takes up a match at `game`, given the number of earlier hands and their scores by seat.
    pub fn resume(
        game: Game,
        hands_before: u32,
        scores: &[i32],
        dealer: R,
    ) -> Result<Self, SetupError> {
        let rules = game.rules();
        let most = i64::from(hands_before) * i64::from(rules.tiles().pips());
        let is_possible = |(seat, &score): (usize, &i32)| {
            i64::from(score).abs() <= most
                && rules.target.map_or(hands_before == 0, |target| score < target.into())
                && rules.side_of(seat).iter().all(|partner| scores[partner] == score)
        };
        if scores.len() != rules.seats() || !scores.iter().enumerate().all(is_possible) {
            return Err(SetupError::Scores);
        }
        let banked = core::array::from_fn(|seat| scores.get(seat).copied().unwrap_or(0));
        Ok(Self { game, banked, hands_before, dealer })
    }

    /// Banks the hand that has ended, and deals another.
    pub fn next_hand(&mut self) -> Result<(), NextHandError> {
        let opener = self.bank()?;
        let mut deal = Deal::shuffled(self.game.rules(), &mut self.dealer);
        deal.opener = opener.map(|seat| seat as u8).or(deal.opener);
        self.game = deal.into();
        Ok(())
    }
}

impl<R> Match<R> {
    /// Banks the hand that has ended. Returns the seat that leads any tile next, unless the next
    /// hand opens as a first one does.
    fn bank(&mut self) -> Result<Option<usize>, NextHandError> {
        if !self.game.is_over() {
            return Err(NextHandError::HandInPlay);
        }
        if self.is_over() {
            return Err(NextHandError::MatchOver);
        }
        for (banked, points) in self.banked.iter_mut().zip(self.game.points()) {
            *banked = banked.saturating_add(points.into());
        }
        self.hands_before = self.hands_before.saturating_add(1);
        let rules = self.game.rules();
        Ok(rules.rotate_lead.then(|| (self.game.deal.first_to_move() + 1) % rules.seats()))
    }

    /// As [`Self::bank`], going on with a hand that was dealt elsewhere.
    #[cfg(feature = "alloc")]
    pub(crate) fn go_on_with(&mut self, game: Game) -> Result<Option<usize>, NextHandError> {
        let opener = self.bank()?;
        self.game = game;
        Ok(opener)
    }

    /// The score of each seat before the hand on the table.
    pub(crate) fn scores_before(&self) -> &[i32] {
        &self.banked[..self.game.players()]
    }

    /// The hand on the table.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The hand on the table, to play it.
    pub const fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// The number of hands before the one on the table.
    pub const fn hands_before(&self) -> u32 {
        self.hands_before
    }

    /// The generator behind the deals to come.
    pub const fn dealer(&self) -> &R {
        &self.dealer
    }

    /// The score of each seat, with the hand on the table once it is over.
    pub fn scores(&self) -> impl Iterator<Item = i32> + use<R> {
        let add = |(points, banked): (i16, i32)| banked.saturating_add(points.into());
        self.game.points().zip(self.banked).map(add)
    }

    /// Whether a side has reached the target or, with no target, the one hand is over.
    pub fn is_over(&self) -> bool {
        let reached = |target: u16| self.scores().any(|score| score >= target.into());
        self.game.is_over() && self.game.rules().target.is_none_or(reached)
    }

    /// The seats with the highest score, once the match is over.
    pub fn winners(&self) -> Seats {
        match self.game.rules().target {
            None => self.game.winners(),
            Some(_) => Seats::matching(self.game.players(), |seat| {
                self.is_over() && self.scores().nth(seat) == self.scores().max()
            }),
        }
    }
}

impl Save for Match {
    // The hand, the count, the scores and the dealer.
    const MAX_BYTES: usize = Game::MAX_BYTES + 5 + (1 + 5 * MAX_PLAYERS) + 16;
    type SetupError = SetupError;

    fn to_bytes<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], BufferTooSmall> {
        let scores = self.scores_before();
        let payload = (Saved::of(&self.game), self.hands_before, scores, &self.dealer);
        save::write(Kind::Match, &payload, buffer)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError<SetupError>> {
        let (game, hands_before, scores, dealer): (Saved, _, heapless::Vec<_, MAX_PLAYERS>, _) =
            save::read(Kind::Match, bytes)?;
        Self::resume(game.check()?, hands_before, &scores, dealer).map_err(LoadError::Impossible)
    }
}
