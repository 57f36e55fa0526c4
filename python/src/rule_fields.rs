//! What the two `Rules` classes have in common: a preset, and fields that differ from it.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::Any;
use crate::errors::quoted;

pub type Dict<'py> = Bound<'py, PyDict>;

/// Calls `set` with each keyword. It answers whether there is such a field.
pub fn each_field(
    fields: Option<&Dict>,
    mut set: impl FnMut(&str, &Any) -> PyResult<bool>,
) -> PyResult<()> {
    for (name, value) in fields.into_iter().flatten() {
        let name = name.to_string();
        if !set(&name, &value)? {
            return Err(PyTypeError::new_err(format!("there is no rule field {}", quoted(&name))));
        }
    }
    Ok(())
}

/// The shortest call that makes `fields`, given the fields of each preset.
pub fn shortest_call<'py>(
    fields: &Dict<'py>,
    presets: impl Iterator<Item = (&'static str, PyResult<Dict<'py>>)>,
) -> PyResult<String> {
    let mut calls = Vec::new();
    for (name, preset) in presets {
        let (preset, mut parts) = (preset?, vec![format!("'{name}'")]);
        let mut seats_differ = false;
        for (field, value) in fields {
            let differs = preset.as_any().get_item(&field)?.ne(&value)?;
            // Another number of seats can change the hand size, unless that is given too.
            seats_differ |= differs && field.eq("players")?;
            if differs || seats_differ && field.eq("hand_size")? {
                parts.push(format!("{field}={}", value.repr()?));
            }
        }
        calls.push(parts);
    }
    Ok(format!("Rules({})", calls.into_iter().min_by_key(Vec::len).unwrap_or_default().join(", ")))
}
