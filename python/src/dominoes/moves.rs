use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyTuple};
use sobremesa::dominoes::{self, IllegalMove, MAX_TILES, Side};

use super::tile::Tile;
use crate::arguments::Any;
use crate::errors::{illegal, unbound};
use crate::notation::Notation;
use crate::pickling::{Reduced, reduced, restored};

/// A move: `6-6` (the opening), `3-5 L`, `3-5 R`, `3-3+5-5`, `pass` or `draw`.
///
/// >>> move = dominoes.Move("(5|3) d")
/// >>> move, move.tiles, move.side
/// (Move('3-5 R'), (Tile('3-5'),), 'R')
#[pyclass(frozen, extends = Notation, module = "sobremesa.dominoes")]
pub struct Move(pub dominoes::Move);

impl Move {
    fn initializer(py: Python<'_>, choice: dominoes::Move) -> PyClassInitializer<Self> {
        Notation::of(py, choice).add_subclass(Self(choice))
    }

    /// The one shared object for `choice`, so that listing moves allocates only the list.
    #[inline]
    pub fn object(py: Python<'_>, choice: dominoes::Move) -> PyResult<&'static Py<Self>> {
        // A tile on the left, on the right or with no side; two doubles; and the rest.
        const KINDS: usize = 5;
        static ALL: [[PyOnceLock<Py<Move>>; MAX_TILES]; KINDS] =
            [const { [const { PyOnceLock::new() }; MAX_TILES] }; KINDS];
        let (kind, index) = match choice {
            dominoes::Move::Place(tile, side) => {
                (side.map_or(2, |side| side as usize), tile.index())
            }
            dominoes::Move::TwoDoubles(doubles) => {
                let [low, high] = doubles.tiles().map(dominoes::Tile::low);
                (3, dominoes::Tile::new(low, high).map_or(0, dominoes::Tile::index))
            }
            dominoes::Move::Pass => (4, 0),
            dominoes::Move::Draw => (4, 1),
            other => return Err(unbound(other)),
        };
        ALL[kind][index].get_or_try_init(py, || Py::new(py, Self::initializer(py, choice)))
    }

    pub fn list(
        py: Python<'_>,
        moves: impl Iterator<Item = dominoes::Move>,
    ) -> PyResult<Bound<'_, PyList>> {
        let list = PyList::empty(py);
        for choice in moves {
            list.append(Self::object(py, choice)?)?;
        }
        Ok(list)
    }

    #[inline]
    pub fn read(value: &Any) -> PyResult<dominoes::Move> {
        value
            .cast_exact::<Self>()
            .map(|choice| choice.get().0)
            .or_else(|_| Notation::parse("move", value))
    }
}

/// The tile that an error is about.
pub fn tile_of(py: Python<'_>, error: IllegalMove) -> Option<&'static Py<Tile>> {
    match error {
        IllegalMove::NotInHand(tile)
        | IllegalMove::DoesNotFit(tile)
        | IllegalMove::WrongSide(tile)
        | IllegalMove::SideNeeded(tile)
        | IllegalMove::MustLead(tile) => Tile::object(py, tile).ok(),
        _ => None,
    }
}

pub fn refused(py: Python<'_>, error: IllegalMove) -> PyErr {
    illegal(py, error, tile_of(py, error))
}

#[pymethods]
impl Move {
    #[new]
    fn new(text: &Any) -> PyResult<PyClassInitializer<Self>> {
        Self::read(text).map(|choice| Self::initializer(text.py(), choice))
    }

    /// `place`, `two_doubles`, `pass` or `draw`.
    #[getter]
    fn kind(&self) -> PyResult<&'static str> {
        Ok(match self.0 {
            dominoes::Move::Place(..) => "place",
            dominoes::Move::TwoDoubles(_) => "two_doubles",
            dominoes::Move::Pass => "pass",
            dominoes::Move::Draw => "draw",
            other => return Err(unbound(other)),
        })
    }

    /// The tiles that it puts down: one, two or none.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        Tile::tuple(py, self.0.tiles().sorted())
    }

    /// The pips that it puts down.
    #[getter]
    fn pips(&self) -> u16 {
        self.0.tiles().pips()
    }

    /// `L` or `R`, where the move names a side.
    #[getter]
    fn side(&self) -> Option<&'static str> {
        let dominoes::Move::Place(_, side) = self.0 else { return None };
        side.map(|side| if side == Side::Left { "L" } else { "R" })
    }
}

/// What a move did.
#[pyclass(frozen, eq, module = "sobremesa.dominoes")]
#[derive(PartialEq)]
pub struct Outcome(pub dominoes::Outcome);

#[pymethods]
impl Outcome {
    /// The seat that moved.
    #[getter]
    fn seat(&self) -> usize {
        self.0.seat
    }

    /// Its move, with the side filled in.
    #[getter]
    fn r#move(&self, py: Python<'_>) -> PyResult<&'static Py<Move>> {
        Move::object(py, self.0.played)
    }

    /// The tile that it drew, which the other seats do not see.
    #[getter]
    fn drawn(&self, py: Python<'_>) -> PyResult<Option<&'static Py<Tile>>> {
        self.0.drawn.map(|tile| Tile::object(py, tile)).transpose()
    }

    /// `went_out` or `blocked`, if the move ended the hand.
    #[getter]
    fn ending(&self) -> Option<&'static str> {
        self.0.ending.map(Into::into)
    }

    #[staticmethod]
    fn _from_json(text: &str) -> PyResult<Self> {
        restored(text).map(Self)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        reduced(this, &this.get().0)
    }

    fn __repr__(&self) -> String {
        let drawn = self.0.drawn.map_or(String::new(), |tile| format!(" {tile}"));
        let ending = self.ending().map_or(String::new(), |ending| format!(", {ending}"));
        format!("<Outcome: seat {}, {}{drawn}{ending}>", self.0.seat, self.0.played)
    }
}
