use pyo3::prelude::*;
use pyo3::types::PyTuple;
use sobremesa::snakes;

use crate::arguments::Any;
use crate::errors::unbound;
use crate::notation::Notation;
use crate::pickling::{Reduced, reduced, restored};
use crate::tuples::tuple;

/// A move: `roll`, `roll 4` or `roll 3+4` (a throw of real dice), `pass` or `advance 4`.
#[pyclass(frozen, extends = Notation, module = "sobremesa.snakes")]
pub struct Move(pub snakes::Move);

impl Move {
    pub fn read(value: &Any) -> PyResult<snakes::Move> {
        value
            .cast::<Self>()
            .map(|choice| choice.get().0)
            .or_else(|_| Notation::parse("move", value))
    }

    pub fn object(py: Python<'_>, choice: snakes::Move) -> PyResult<Bound<'_, Self>> {
        Bound::new(py, Notation::of(py, choice).add_subclass(Self(choice)))
    }
}

#[pymethods]
impl Move {
    #[new]
    fn new(text: &Any) -> PyResult<PyClassInitializer<Self>> {
        Self::read(text).map(|choice| Notation::of(text.py(), choice).add_subclass(Self(choice)))
    }

    /// `roll`, `pass` or `advance`.
    #[getter]
    fn kind(&self) -> PyResult<&'static str> {
        Ok(match self.0 {
            snakes::Move::Roll | snakes::Move::Rolled(_) | snakes::Move::RolledTwo(..) => "roll",
            snakes::Move::Pass => "pass",
            snakes::Move::Advance(_) => "advance",
            other => return Err(unbound(other)),
        })
    }

    /// The sum thrown or the squares advanced, where the move has such a number.
    #[getter]
    fn number(&self) -> Option<u32> {
        match self.0 {
            snakes::Move::Rolled(number) | snakes::Move::Advance(number) => Some(number),
            snakes::Move::RolledTwo(first, second) => Some(first.saturating_add(second)),
            _ => None,
        }
    }

    /// The face of each die thrown, where the move has them.
    #[getter]
    fn faces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        match self.0 {
            snakes::Move::Rolled(face) => tuple(py, [face]),
            snakes::Move::RolledTwo(first, second) => tuple(py, [first, second]),
            _ => Ok(PyTuple::empty(py)),
        }
    }
}

/// What a move did.
#[pyclass(frozen, eq, module = "sobremesa.snakes")]
#[derive(PartialEq)]
pub struct Outcome(pub snakes::Outcome);

#[pymethods]
impl Outcome {
    /// The seat that moved.
    #[getter]
    fn seat(&self) -> usize {
        self.0.seat
    }

    /// Its move, with the face filled in if it threw.
    #[getter]
    fn r#move<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Move>> {
        Move::object(py, self.0.played)
    }

    /// How the move went, before any jump: `moved`, `overshot`, `bounced`, `third_six`,
    /// `still_locked`, `unlocked` or `passed`.
    #[getter]
    fn event(&self) -> &'static str {
        self.0.event.into()
    }

    /// The square that the token was on.
    #[getter]
    fn origin(&self) -> u16 {
        self.0.origin
    }

    /// The square that it came down on, before any jump.
    #[getter]
    fn landed(&self) -> u16 {
        self.0.landed
    }

    /// The square that it is on now.
    #[getter]
    fn square(&self) -> u16 {
        self.0.square
    }

    /// `ladder` or `snake`, if it took one.
    #[getter]
    fn jump(&self) -> Option<&'static str> {
        let climbed = self.0.square > self.0.landed;
        (self.0.square != self.0.landed).then_some(if climbed { "ladder" } else { "snake" })
    }

    /// Whether the same seat moves next.
    #[getter]
    fn again(&self) -> bool {
        self.0.again
    }

    #[staticmethod]
    fn _from_json(text: &str) -> PyResult<Self> {
        restored(text).map(Self)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        reduced(this, &this.get().0)
    }

    fn __repr__(&self) -> String {
        let snakes::Outcome { seat, played, origin, square, landed, .. } = self.0;
        let jump = self.jump().map_or(String::new(), |jump| format!(" by the {jump} on {landed}"));
        format!("<Outcome: seat {seat}, {played}, {}: {origin} to {square}{jump}>", self.event())
    }
}
