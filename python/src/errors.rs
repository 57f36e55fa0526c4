//! The core's errors as Python's.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::{IntoPyObjectExt, import_exception};
use sobremesa::LoadError;
use sobremesa::host::{JsonError, quoted};
use sobremesa_ui::{Message, message};

use crate::language::Said;

import_exception!(sobremesa._errors, NotationError);
import_exception!(sobremesa._errors, IllegalMoveError);
import_exception!(sobremesa._errors, SaveError);
import_exception!(sobremesa._errors, BoardError);

/// A plain text is for programmers, and stays English.
pub fn invalid(error: impl Into<Message>) -> PyErr {
    PyValueError::new_err(Said::of(error))
}

/// For what a library refuses, in its own words.
pub fn failed(error: impl Display) -> PyErr {
    invalid(error.to_string())
}

/// `what` is `move` or `tile`.
pub fn misspelt(text: &str, what: &str, why: sobremesa::NotationError) -> PyErr {
    let message = match what {
        "tile" => message!(error_save_not_a_tile, text = quoted(text), why),
        _ => message!(error_not_a_move, text = quoted(text), why),
    };
    NotationError::new_err((Said(message), <&str>::from(why)))
}

/// `detail` is the number or the tile that the reason is about.
pub fn illegal<'py>(
    py: Python<'py>,
    error: impl Copy + Into<Message> + Into<&'static str>,
    detail: impl IntoPyObjectExt<'py>,
) -> PyErr {
    match detail.into_py_any(py) {
        Ok(detail) => {
            IllegalMoveError::new_err((Said::of(error), Into::<&str>::into(error), detail))
        }
        Err(failure) => failure,
    }
}

pub fn unloadable<E: Display + Into<Message>>(error: LoadError<E>) -> PyErr {
    let reason = <&str>::from(&error);
    SaveError::new_err((Said::of(error), reason))
}

pub fn unreadable(error: JsonError) -> PyErr {
    let reason = error.reason();
    SaveError::new_err((Said::of(error), reason))
}

/// For the last arm over an enum of the core, so that a new variant is never taken for an old one.
pub fn unbound(variant: impl std::fmt::Debug) -> PyErr {
    pyo3::exceptions::PyNotImplementedError::new_err(format!("the bindings lack {variant:?}"))
}
