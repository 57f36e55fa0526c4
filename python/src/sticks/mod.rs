//! `sobremesa.sticks`.

mod game;
mod hats;

pub use game::Game;
pub use game::refused;
pub use hats::Hats;
use pyo3::prelude::*;

use crate::package::export;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    export::<Game>(module, "SticksGame")?;
    export::<game::Outcome>(module, "SticksOutcome")?;
    module.add_class::<hats::Hats>()?;
    module.add_function(wrap_pyfunction!(game::best_move, module)?)?;
    module.add_function(wrap_pyfunction!(game::is_winning, module)?)
}
