//! Pickles of small values, as the JSON that `serde` writes for them.

use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::arguments::Any;
use crate::errors::failed;

/// What `__reduce__` returns.
pub type Reduced<'py> = (Any<'py>, (String,));

/// Pickles name the class's `_from_json`, so that keeps its name and calls [`restored`].
pub fn reduced<'py>(object: &Any<'py>, value: &impl Serialize) -> PyResult<Reduced<'py>> {
    let text = serde_json::to_string(value).map_err(failed)?;
    Ok((object.get_type().getattr("_from_json")?, (text,)))
}

pub fn restored<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(failed)
}
