//! Sticks and snakes with their histories. A hand of dominoes is short, and always keeps its own.

use alloc::vec::Vec;
use core::fmt::Debug;

use crate::snakes::{self, MAX_JUMPS};
use crate::{Game, Purpose, Seats, Stream, sticks};

/// A game of sticks with its history.
pub type RecordedSticks = Recorded<sticks::Game>;
/// A game of snakes and ladders with its history, on a board of any size.
pub type RecordedSnakes = Recorded<snakes::Game<Stream, MAX_JUMPS>>;

/// A game whose moves [`Recorded`] can keep and take back. Only this crate implements it.
pub trait Recordable: Game<Outcome: Copy + Eq> + Clone + sealed::Rewind {}

mod sealed {
    pub trait Rewind: crate::Game {
        /// All that a move can change.
        type Mark: Clone + super::Debug + Eq;

        fn mark(&self) -> Self::Mark;
        fn rewind(&mut self, mark: Self::Mark);
        fn seat_and_move(outcome: &Self::Outcome) -> (usize, Self::Move);
    }
}

impl Recordable for sticks::Game {}

impl sealed::Rewind for sticks::Game {
    type Mark = Self;

    fn mark(&self) -> Self {
        *self
    }

    fn rewind(&mut self, mark: Self) {
        *self = mark;
    }

    fn seat_and_move(outcome: &sticks::Outcome) -> (usize, sticks::Move) {
        (outcome.seat, outcome.played)
    }
}

impl<const JUMPS: usize> Recordable for snakes::Game<Stream, JUMPS> {}

impl<const JUMPS: usize> sealed::Rewind for snakes::Game<Stream, JUMPS> {
    type Mark = (snakes::Position, Stream);

    fn mark(&self) -> Self::Mark {
        (self.position().clone(), self.dice().clone())
    }

    fn rewind(&mut self, (position, dice): Self::Mark) {
        self.restore(position, dice).expect("the game has been there");
    }

    fn seat_and_move(outcome: &snakes::Outcome) -> (usize, snakes::Move) {
        (outcome.seat, outcome.played)
    }
}

/// A game with every move made since it was wrapped.
///
/// ```
/// use sobremesa::host::Recorded;
/// use sobremesa::{Game as _, sticks};
///
/// let mut game = Recorded::new(sticks::Game::new(10, 3)?);
/// game.play(sticks::Move(2))?;
/// assert!(game.history().eq([(0, sticks::Move(2))]));
/// game.undo();
/// assert_eq!(game.game().remaining(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recorded<G: Recordable> {
    game: G,
    /// Each move's outcome, and what to go back to if it is undone.
    past: Vec<(G::Outcome, G::Mark)>,
}

impl<G: Recordable> Recorded<G> {
    /// Begins a history at this position.
    pub const fn new(game: G) -> Self {
        Self { game, past: Vec::new() }
    }

    /// The game as it stands.
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// The game as it was when the history began.
    pub fn start(&self) -> G {
        let mut start = self.game.clone();
        if let Some((_, mark)) = self.past.first() {
            start.rewind(mark.clone());
        }
        start
    }

    /// What each move did.
    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = G::Outcome> + ExactSizeIterator {
        self.past.iter().map(|(outcome, _)| *outcome)
    }

    /// The moves so far, each with its seat. A throw has its face.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = (usize, G::Move)> + ExactSizeIterator {
        self.past.iter().map(|(outcome, _)| G::seat_and_move(outcome))
    }

    /// Takes back the last move, with the dice to come, and returns it.
    pub fn undo(&mut self) -> Option<G::Move> {
        let (outcome, mark) = self.past.pop()?;
        self.game.rewind(mark);
        Some(G::seat_and_move(&outcome).1)
    }

    pub(super) fn record(
        &mut self,
        play: impl FnOnce(&mut G) -> Result<G::Outcome, G::IllegalMove>,
    ) -> Result<G::Outcome, G::IllegalMove> {
        let mark = self.game.mark();
        let outcome = play(&mut self.game)?;
        self.past.push((outcome, mark));
        Ok(outcome)
    }
}

impl RecordedSnakes {
    /// A copy that does not tell the throws to come.
    pub(super) fn with_other_dice(&self) -> Self {
        let (mut copy, other) = (self.clone(), Stream::new(0, Purpose::Chance));
        copy.past.iter_mut().for_each(|(_, (_, dice))| *dice = other.clone());
        sealed::Rewind::rewind(&mut copy.game, (self.game.position().clone(), other));
        copy
    }
}

impl<G: Recordable> Game for Recorded<G> {
    type Move = G::Move;
    type Outcome = G::Outcome;
    type IllegalMove = G::IllegalMove;

    fn players(&self) -> usize {
        self.game.players()
    }

    fn player(&self) -> Option<usize> {
        self.game.player()
    }

    fn legal_moves(&self) -> impl Iterator<Item = G::Move> {
        self.game.legal_moves()
    }

    fn play(&mut self, choice: G::Move) -> Result<G::Outcome, G::IllegalMove> {
        self.record(|game| game.play(choice))
    }

    fn winners(&self) -> Seats {
        self.game.winners()
    }
}
