//! A domino match with its earlier hands.

use alloc::vec::Vec;

use crate::dominoes::{Game, Match, Move, NextHandError};
use crate::{Purpose, Stream};

/// A match with every hand played since it was wrapped.
///
/// ```
/// use sobremesa::dominoes::{Match, Rules, bots};
/// use sobremesa::host::RecordedMatch;
/// use sobremesa::{Game as _, Purpose, Stream};
///
/// let mut series = RecordedMatch::new(Match::new(Rules::PARTNERS, Stream::new(1, Purpose::Chance)));
/// while let Some(choice) = series.game().view_to_move().and_then(bots::easy) {
///     series.game_mut().play(choice)?;
/// }
/// series.next_hand()?;
/// assert_eq!(series.games().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedMatch {
    pub(super) earlier: Vec<Match>,
    pub(super) standing: Match,
}

impl RecordedMatch {
    /// Begins a history at the hand on the table.
    pub const fn new(standing: Match) -> Self {
        Self { earlier: Vec::new(), standing }
    }

    /// The match as it stands, with its scores and winners.
    pub const fn standing(&self) -> &Match {
        &self.standing
    }

    /// The hand on the table.
    pub const fn game(&self) -> &Game {
        self.standing.game()
    }

    /// The hand on the table, to play it.
    pub const fn game_mut(&mut self) -> &mut Game {
        self.standing.game_mut()
    }

    /// The match as it stood at the end of each earlier hand.
    pub fn earlier(&self) -> &[Match] {
        &self.earlier
    }

    /// The hands so far. The last is the one on the table.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Game> {
        self.hands().map(Match::game)
    }

    /// The match as of each of those hands.
    pub fn hands(&self) -> impl DoubleEndedIterator<Item = &Match> {
        self.earlier.iter().chain([&self.standing])
    }

    /// A copy that ends with the hand of this number, before the move of this number. Both count
    /// from 1, as in a [`Decision`](super::Decision).
    pub fn before_move(&self, hand_number: u32, move_number: usize) -> Option<Self> {
        let is_wanted = |hand: &Match| hand.hands_before().checked_add(1) == Some(hand_number);
        let place = self.hands().position(is_wanted)?;
        let standing = self.hands().nth(place)?.clone();
        let mut then = Self { earlier: self.earlier[..place].to_vec(), standing };
        while then.game().history().count() >= move_number {
            then.undo()?;
        }
        Some(then)
    }

    /// A copy that does not tell the hands to come.
    pub(super) fn with_another_dealer(&self) -> Self {
        let mut copy = self.clone();
        for hand in copy.earlier.iter_mut().chain([&mut copy.standing]) {
            hand.dealer = Stream::new(0, Purpose::Chance);
        }
        copy
    }

    /// Banks the hand that has ended, and deals another.
    pub fn next_hand(&mut self) -> Result<(), NextHandError> {
        let finished = self.standing.clone();
        self.standing.next_hand()?;
        self.earlier.push(finished);
        Ok(())
    }

    /// Takes back the last move of the hand on the table, and returns it. A deal is not undone.
    pub fn undo(&mut self) -> Option<Move> {
        self.game_mut().undo()
    }
}
