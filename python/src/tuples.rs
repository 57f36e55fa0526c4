//! Tuples from the core's iterators.

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use sobremesa::Seats;

pub fn tuple<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl IntoIterator<Item = T>,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, items.into_iter().collect::<Vec<_>>())
}

pub fn seats(py: Python<'_>, seats: Seats) -> PyResult<Bound<'_, PyTuple>> {
    tuple(py, seats.iter())
}
