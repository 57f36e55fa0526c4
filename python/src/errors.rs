//! The core's errors as Python's.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::{IntoPyObjectExt, import_exception};
use sobremesa::LoadError;
use sobremesa::host::{JsonError, quoted};

import_exception!(sobremesa._errors, NotationError);
import_exception!(sobremesa._errors, IllegalMoveError);
import_exception!(sobremesa._errors, SaveError);
import_exception!(sobremesa._errors, BoardError);

pub fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn misspelt(text: &str, what: &str, error: sobremesa::NotationError) -> PyErr {
    NotationError::new_err((
        format!("{} is not a {what}: {error}", quoted(text)),
        <&str>::from(error),
    ))
}

/// `detail` is the number or the tile that the reason is about.
pub fn illegal<'py>(
    py: Python<'py>,
    error: impl Display + Into<&'static str>,
    detail: impl IntoPyObjectExt<'py>,
) -> PyErr {
    match detail.into_py_any(py) {
        Ok(detail) => IllegalMoveError::new_err((error.to_string(), error.into(), detail)),
        Err(failure) => failure,
    }
}

pub fn unloadable<E: Display>(error: LoadError<E>) -> PyErr {
    SaveError::new_err((error.to_string(), <&str>::from(error)))
}

pub fn unreadable(error: JsonError) -> PyErr {
    SaveError::new_err((error.to_string(), error.reason()))
}

/// For the last arm over an enum of the core, so that a new variant is never taken for an old one.
pub fn unbound(variant: impl std::fmt::Debug) -> PyErr {
    pyo3::exceptions::PyNotImplementedError::new_err(format!("the bindings lack {variant:?}"))
}
