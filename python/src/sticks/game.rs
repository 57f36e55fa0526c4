use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use sobremesa::Game as _;
use sobremesa::sticks::{self, IllegalMove, Move};

use crate::arguments::{Any, Int};
use crate::errors::{illegal, invalid};
use crate::notation::Notation;
use crate::savable::{Savable, bytes_of, nothing_to_undo, seats, standing};

/// More than this would be a list that fills the memory.
const MOST_LISTED: u32 = 1_000_000;

/// What a move did.
#[pyclass(frozen, eq, module = "sobremesa.sticks")]
#[derive(PartialEq)]
pub struct Outcome(sticks::Outcome);

#[pymethods]
impl Outcome {
    /// The seat that moved.
    #[getter]
    fn seat(&self) -> usize {
        self.0.seat
    }

    /// The sticks that it took.
    #[getter]
    fn r#move(&self) -> u32 {
        self.0.played.0
    }

    /// The sticks that it left.
    #[getter]
    fn remaining(&self) -> u32 {
        self.0.remaining
    }

    fn __repr__(&self) -> String {
        format!(
            "<Outcome: seat {} took {} and left {}>",
            self.seat(),
            self.r#move(),
            self.remaining()
        )
    }
}

/// A game of sticks: a move takes 1 to `max_take`, and whoever takes the last one loses.
///
/// >>> game = sticks.Game(20, max_take=3)
/// >>> game.play(3)
/// <Outcome: seat 0 took 3 and left 17>
/// >>> game.player, game.legal_moves()
/// (1, [1, 2, 3])
#[pyclass(extends = Savable, module = "sobremesa.sticks")]
#[derive(Clone)]
pub struct Game {
    /// Where the history begins.
    pub start: sticks::Game,
    pub now: sticks::Game,
    pub history: Vec<Move>,
}

impl Game {
    pub fn from_core(game: sticks::Game) -> Self {
        Self { start: game, now: game, history: Vec::new() }
    }

    fn last(&self) -> Option<(sticks::Game, Move)> {
        let last = *self.history.last()?;
        let turn = (self.start.player()? + self.history.len() - 1) % 2;
        let (pile, max_take) = (self.now.pile(), self.now.max_take());
        Some((
            sticks::Game::resume(pile, max_take, self.now.remaining() + last.0, turn as u8).ok()?,
            last,
        ))
    }
}

pub fn new_game(pile: Int, max_take: Int) -> PyResult<sticks::Game> {
    sticks::Game::new(pile.or(0), max_take.or(0)).map_err(invalid)
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (pile = Int(20), max_take = Int(3)), text_signature = "(pile=20, max_take=3)")]
    fn new(pile: Int, max_take: Int) -> PyResult<PyClassInitializer<Self>> {
        Ok(Savable::holding(Self::from_core(new_game(pile, max_take)?)))
    }

    /// The sticks at the start.
    #[getter]
    fn pile(&self) -> u32 {
        self.now.pile()
    }

    /// The most that a move may take.
    #[getter]
    fn max_take(&self) -> u32 {
        self.now.max_take()
    }

    /// The sticks on the table.
    #[getter]
    fn remaining(&self) -> u32 {
        self.now.remaining()
    }

    /// The number of seats.
    #[getter]
    fn players(&self) -> usize {
        self.now.players()
    }

    /// The seat to move, or `None` when the game is over.
    #[getter]
    fn player(&self) -> Option<usize> {
        self.now.player()
    }

    /// Whether the last stick has been taken.
    #[getter]
    fn is_over(&self) -> bool {
        self.now.is_over()
    }

    /// The seat that won, as a tuple; empty until the game is over.
    #[getter]
    fn winners<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        seats(py, self.now.winners())
    }

    /// The moves so far.
    #[getter]
    fn history(&self) -> Vec<u32> {
        self.history.iter().map(|take| take.0).collect()
    }

    /// What the last move in the history did, if there is one.
    #[getter]
    fn last_outcome(&self) -> Option<Outcome> {
        self.last().and_then(|(mut before, last)| before.play(last).ok()).map(Outcome)
    }

    /// The numbers of sticks that may be taken.
    fn legal_moves(&self) -> PyResult<Vec<u32>> {
        match self.now.largest_take() {
            ..=MOST_LISTED => Ok(self.now.legal_moves().map(|take| take.0).collect()),
            most => Err(invalid(format!(
                "any take from 1 to {most} is legal, which is too many to list"
            ))),
        }
    }

    /// Takes sticks, given as a number or its text. A refused move changes nothing.
    fn play(this: &Bound<'_, Self>, r#move: &Any) -> PyResult<Outcome> {
        let take = if r#move.is_instance_of::<PyString>() {
            Notation::parse("move", r#move)?
        } else {
            Move(Int::read("a move", r#move)?.0.clamp(0, u32::MAX.into()) as u32)
        };
        let played = this
            .try_borrow_mut()
            .map(|mut game| game.now.play(take).inspect(|_| game.history.push(take)))?;
        played.map(Outcome).map_err(|error| {
            illegal(
                this.py(),
                error,
                if let IllegalMove::TooMany(most) = error { Some(most) } else { None },
            )
        })
    }

    /// Takes back the last move, and returns it.
    fn undo(&mut self) -> PyResult<u32> {
        let (before, last) = self.last().ok_or_else(nothing_to_undo)?;
        self.now = before;
        self.history.pop();
        Ok(last.0)
    }

    /// The compact form, without the history, which `sobremesa.from_bytes` reads.
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        bytes_of(&self.now)
    }

    /// The sticks and the seat to move, or the winner, where the history begins.
    fn _start(&self) -> (u32, usize) {
        (
            self.start.remaining(),
            self.start.player().or(self.start.winners().iter().next()).unwrap_or(0),
        )
    }

    fn _restore(&mut self, remaining: Int, turn: Int) -> PyResult<()> {
        let game = sticks::Game::resume(
            self.pile(),
            self.max_take(),
            remaining.or(u32::MAX),
            turn.or(u8::MAX),
        );
        *self = Self::from_core(game.map_err(invalid)?);
        Ok(())
    }

    fn _clone<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        Savable::object(py, self.clone())
    }

    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        crate::picture(this)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.now == other.now
    }

    fn __repr__(&self) -> String {
        format!(
            "<sticks.Game: {} of {} left, {}>",
            self.remaining(),
            self.pile(),
            standing(&self.now)
        )
    }

    fn __str__(&self) -> String {
        let drawn = vec![b'|'; self.remaining().min(100) as usize];
        let groups = drawn.chunks(5).map(|group| format!("{} ", group.escape_ascii()));
        let more = if self.remaining() > 100 { "... " } else { "" };
        format!(
            "{}{more}{} left, {}",
            groups.collect::<String>(),
            self.remaining(),
            standing(&self.now)
        )
    }
}

/// The winning take or, from a losing pile, 1.
///
/// >>> sticks.best_move(sticks.Game(20))
/// 3
#[pyfunction]
pub fn best_move(game: &Game) -> PyResult<u32> {
    sticks::best_move(&game.now).map(|take| take.0).ok_or_else(|| invalid(IllegalMove::GameOver))
}

/// Whether the player to move wins from this pile with best play.
///
/// >>> [pile for pile in range(1, 15) if not sticks.is_winning(pile)]
/// [1, 5, 9, 13]
#[pyfunction]
#[pyo3(signature = (pile, max_take = Int(3)), text_signature = "(pile, max_take=3)")]
pub fn is_winning(pile: Int, max_take: Int) -> PyResult<bool> {
    new_game(pile, max_take).map(|game| sticks::is_winning(&game))
}
