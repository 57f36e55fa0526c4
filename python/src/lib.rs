//! `sobremesa._native`: the core as Python classes. The package gives them their public names.

mod arguments;
mod busy;
mod dominoes;
mod errors;
mod notation;
mod rule_fields;
mod savable;
mod snakes;
mod sticks;
mod work;

use pyo3::PyTypeInfo;
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;

/// Calls a function of the Python package, which is imported only then.
fn call_package<'py>(
    py: Python<'py>,
    module: &str,
    function: &str,
    arguments: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import(format!("sobremesa.{module}"))?.call_method1(function, arguments)
}

/// The SVG of a game, a board, a view or a tile.
fn picture<'py>(thing: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    call_package(thing.py(), "_svg", "svg", (thing,))
}

/// Adds a class under another name than its own, as the three games each have a `Game`.
fn export<T: PyTypeInfo>(module: &Bound<'_, PyModule>, name: &str) -> PyResult<()> {
    module.add(name, module.py().get_type::<T>())
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<notation::Notation>()?;
    module.add_class::<savable::Savable>()?;
    module.add_function(wrap_pyfunction!(savable::from_bytes, module)?)?;
    module.add_function(wrap_pyfunction!(arguments::checked_seed, module)?)?;
    module.add_function(wrap_pyfunction!(arguments::checked_int, module)?)?;
    sticks::register(module)?;
    snakes::register(module)?;
    dominoes::register(module)?;
    // pyo3 lists every name as public, and none here is.
    module.delattr("__all__")
}
