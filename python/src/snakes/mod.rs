//! `sobremesa.snakes`.

mod analysis;
mod board;
mod game;
mod moves;
mod rules;
mod simulation;

pub use board::Board;
pub use game::Game;
pub use game::refused;
use pyo3::prelude::*;

use crate::package::export;
use crate::rule_fields;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_SNAKES_PLAYERS", sobremesa::snakes::MAX_PLAYERS)?;
    export::<Game>(module, "SnakesGame")?;
    export::<moves::Move>(module, "SnakesMove")?;
    export::<moves::Outcome>(module, "SnakesOutcome")?;
    export::<rules::Rules>(module, "SnakesRules")?;
    rule_fields::add_properties(module.py(), |rules: &rules::Rules| rules.0)?;
    module.add_class::<board::Board>()?;
    module.add_class::<analysis::Chain>()?;
    module.add_class::<analysis::Distribution>()?;
    module.add_function(wrap_pyfunction!(analysis::win_chances, module)?)?;
    module.add_function(wrap_pyfunction!(simulation::simulate_lengths, module)?)
}
