use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use sobremesa::Game as _;
use sobremesa::host::RecordedSticks;
use sobremesa::sticks::{self, IllegalMove, Move};

use crate::arguments::{Any, Int, flag};
use crate::errors::{illegal, invalid};
use crate::notation::Notation;
use crate::pickling::{Reduced, reduced, restored};
use crate::savable::{Content, Savable, bytes_of, nothing_to_undo, standing};
use crate::tuples::seats;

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

    #[staticmethod]
    fn _from_json(text: &str) -> PyResult<Self> {
        restored(text).map(Self)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        reduced(this, &this.get().0)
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

/// A game of sticks: a move takes 1 to `max_take`, and whoever takes the last one loses or,
/// with `last_wins`, wins.
///
/// >>> game = sticks.Game(20, max_take=3)
/// >>> game.play(3)
/// <Outcome: seat 0 took 3 and left 17>
/// >>> game.player, game.legal_moves()
/// (1, [1, 2, 3])
#[pyclass(extends = Savable, module = "sobremesa.sticks")]
#[derive(Clone)]
pub struct Game(pub RecordedSticks);

pub fn new_game(pile: Int, max_take: Int, last_wins: Option<&Any>) -> PyResult<sticks::Game> {
    let last_wins = last_wins.map_or(Ok(false), |given| flag("last_wins", given))?;
    Ok(sticks::Game::new(pile.or(0), max_take.or(0)).map_err(invalid)?.with_last_wins(last_wins))
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (pile = Int(20), max_take = Int(3), *, last_wins = None))]
    #[pyo3(text_signature = "(pile=20, max_take=3, *, last_wins=False)")]
    fn new(
        pile: Int,
        max_take: Int,
        last_wins: Option<&Any>,
    ) -> PyResult<PyClassInitializer<Self>> {
        Ok(Savable::holding(Self(RecordedSticks::new(new_game(pile, max_take, last_wins)?))))
    }

    /// The sticks at the start.
    #[getter]
    fn pile(&self) -> u32 {
        self.0.game().pile()
    }

    /// The most that a move may take.
    #[getter]
    fn max_take(&self) -> u32 {
        self.0.game().max_take()
    }

    /// Whether the seat that takes the last stick wins.
    #[getter]
    fn last_wins(&self) -> bool {
        self.0.game().last_wins()
    }

    /// The sticks on the table.
    #[getter]
    fn remaining(&self) -> u32 {
        self.0.game().remaining()
    }

    /// The number of seats.
    #[getter]
    fn players(&self) -> usize {
        self.0.game().players()
    }

    /// The seat to move, or `None` when the game is over.
    #[getter]
    fn player(&self) -> Option<usize> {
        self.0.game().player()
    }

    /// Whether the last stick has been taken.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.game().is_over()
    }

    /// The seat that won, as a tuple; empty until the game is over.
    #[getter]
    fn winners<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        seats(py, self.0.game().winners())
    }

    /// The moves so far.
    #[getter]
    fn history(&self) -> Vec<u32> {
        self.0.history().map(|(_, take)| take.0).collect()
    }

    /// What the last move in the history did, if there is one.
    #[getter]
    fn last_outcome(&self) -> Option<Outcome> {
        self.0.outcomes().next_back().map(Outcome)
    }

    /// The numbers of sticks that may be taken.
    fn legal_moves(&self) -> PyResult<Vec<u32>> {
        match self.0.game().largest_take() {
            ..=MOST_LISTED => Ok(self.0.game().legal_moves().map(|take| take.0).collect()),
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
        let played = this.try_borrow_mut()?.0.play(take);
        played.map(Outcome).map_err(|error| refused(this.py(), error))
    }

    /// Takes back the last move, and returns it.
    fn undo(&mut self) -> PyResult<u32> {
        self.0.undo().map(|take| take.0).ok_or_else(nothing_to_undo)
    }

    /// The compact form, without the history, which `sobremesa.from_bytes` reads.
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        bytes_of(self.0.game())
    }

    fn _content(&self) -> Content {
        Content(self.0.clone().into())
    }

    fn _clone<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        Savable::object(py, self.clone())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.game() == other.0.game()
    }

    fn __repr__(&self) -> String {
        format!(
            "<sticks.Game: {} of {} left, {}>",
            self.remaining(),
            self.pile(),
            standing(self.0.game())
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
            standing(self.0.game())
        )
    }
}

/// The winning take or, from a losing pile, 1.
///
/// >>> sticks.best_move(sticks.Game(20))
/// 3
#[pyfunction]
pub fn best_move(game: &Game) -> PyResult<u32> {
    sticks::best_move(game.0.game())
        .map(|take| take.0)
        .ok_or_else(|| invalid(IllegalMove::GameOver))
}

/// Whether the player to move wins from this pile with best play.
///
/// >>> [pile for pile in range(1, 15) if not sticks.is_winning(pile)]
/// [1, 5, 9, 13]
#[pyfunction]
#[pyo3(signature = (pile, max_take = Int(3), *, last_wins = None))]
#[pyo3(text_signature = "(pile, max_take=3, *, last_wins=False)")]
pub fn is_winning(pile: Int, max_take: Int, last_wins: Option<&Any>) -> PyResult<bool> {
    new_game(pile, max_take, last_wins).map(|game| sticks::is_winning(&game))
}

pub fn refused(py: Python<'_>, error: IllegalMove) -> PyErr {
    illegal(py, error, if let IllegalMove::TooMany(most) = error { Some(most) } else { None })
}
