//! `sobremesa._native`: the core as Python classes. The package gives them their public names.

mod arguments;
mod busy;
mod dominoes;
mod drawing;
mod errors;
mod language;
mod lifeline;
mod loading;
mod notation;
mod package;
mod pickling;
mod rule_fields;
mod savable;
mod seating;
mod sitting;
mod snakes;
mod speech;
mod sticks;
mod tuples;
mod viewer;
mod work;

use pyo3::prelude::*;
use sobremesa_ui as ui;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<notation::Notation>()?;
    module.add_class::<savable::Savable>()?;
    loading::register(module)?;
    module.add_function(wrap_pyfunction!(arguments::checked_seed, module)?)?;
    module.add_function(wrap_pyfunction!(arguments::checked_int, module)?)?;
    module.add("SEAT_COLOURS", ui::pictures::SEAT_COLOURS)?;
    module.add("TABLE_SCRIPT", ui::TABLE_SCRIPT)?;
    module.add("TABLE_STYLE", ui::TABLE_STYLE)?;
    module.add_class::<speech::Narrator>()?;
    module.add_class::<sitting::Sitting>()?;
    module.add_class::<viewer::Viewer>()?;
    module.add_class::<lifeline::Lifeline>()?;
    language::register(module)?;
    module.add_function(wrap_pyfunction!(drawing::draw, module)?)?;
    module.add_function(wrap_pyfunction!(drawing::columns_for, module)?)?;
    sticks::register(module)?;
    snakes::register(module)?;
    dominoes::register(module)?;
    // pyo3 lists every name as public, and none here is.
    module.delattr("__all__")
}
