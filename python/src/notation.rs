//! What tiles and moves have in common: each is known by its text.

use std::str::FromStr;

use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyString, PyType};
use sobremesa::NotationError;

use crate::arguments::{Any, wrong_type};
use crate::errors::misspelt;

/// A tile or a move. It compares and sorts as its text, so `"pass" in game.legal_moves()` works.
#[pyclass(frozen, subclass, module = "sobremesa._native")]
pub struct Notation {
    text: Py<PyString>,
}

impl Notation {
    pub fn of(py: Python<'_>, value: impl ToString) -> PyClassInitializer<Self> {
        Self { text: PyString::new(py, &value.to_string()).unbind() }.into()
    }

    /// Reads a text, or any tile or move by way of its text.
    pub fn parse<T: FromStr<Err = NotationError>>(what: &str, value: &Any) -> PyResult<T> {
        let text = match value.cast::<Self>() {
            Ok(notation) => notation.get().text.bind(value.py()),
            Err(_) => value
                .cast()
                .map_err(|_| wrong_type(what, &format!("a {what} or its text"), value))?,
        };
        let text = text.to_string_lossy();
        text.parse().map_err(|error| misspelt(&text, what, error))
    }
}

#[pymethods]
impl Notation {
    fn __str__(&self) -> &Py<PyString> {
        &self.text
    }

    fn __format__<'py>(&self, spec: &Any<'py>) -> PyResult<Any<'py>> {
        self.text.bind(spec.py()).call_method1("__format__", (spec,))
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        Ok(format!("{}('{}')", this.get_type().name()?, this.get().text))
    }

    fn __richcmp__<'py>(&self, other: &Any<'py>, how: CompareOp) -> PyResult<Any<'py>> {
        let py = other.py();
        let other = other.cast::<Self>().map_or(other, |other| other.get().text.bind(py).as_any());
        self.text.bind(py).rich_compare(other, how)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.text.bind(py).hash()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> (Bound<'py, PyType>, (Py<PyString>,)) {
        (this.get_type(), (this.get().text.clone_ref(this.py()),))
    }
}
