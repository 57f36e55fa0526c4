//! `sobremesa._native`: the core as Python classes. The package gives them their public names.

mod arguments;
mod busy;
mod dominoes;
mod errors;
mod loading;
mod notation;
mod package;
mod rule_fields;
mod savable;
mod snakes;
mod sticks;
mod tuples;
mod work;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<notation::Notation>()?;
    module.add_class::<savable::Savable>()?;
    loading::register(module)?;
    module.add_function(wrap_pyfunction!(arguments::checked_seed, module)?)?;
    module.add_function(wrap_pyfunction!(arguments::checked_int, module)?)?;
    sticks::register(module)?;
    snakes::register(module)?;
    dominoes::register(module)?;
    // pyo3 lists every name as public, and none here is.
    module.delattr("__all__")
}
