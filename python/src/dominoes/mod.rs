//! `sobremesa.dominoes`.

mod advice;
mod arena;
mod batch;
mod bot;
mod encoder;
mod engine;
mod fixture;
mod game;
mod moves;
mod notes;
mod reason;
mod review;
mod rules;
mod score;
mod search;
mod series;
mod snapshot;
mod solution;
mod tile;
mod view;

pub use bot::Bot;
pub use game::Game;
pub use moves::refused;
use pyo3::prelude::*;
pub use review::Judged;
pub use series::Match;
pub use tile::Tile;
pub use view::View;

use crate::package::export;
use crate::rule_fields;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    export::<Game>(module, "DominoesGame")?;
    export::<moves::Move>(module, "DominoesMove")?;
    export::<moves::Outcome>(module, "DominoesOutcome")?;
    export::<rules::Rules>(module, "DominoesRules")?;
    rule_fields::add_properties(module.py(), |rules: &rules::Rules| rules.0)?;
    module.add_class::<Match>()?;
    module.add_class::<batch::Batch>()?;
    module.add_function(wrap_pyfunction!(encoder::decode_action, module)?)?;
    module.add_function(wrap_pyfunction!(encoder::decode_in_game, module)?)?;
    module.add_function(wrap_pyfunction!(encoder::encode, module)?)?;
    module.add_function(wrap_pyfunction!(encoder::encode_in_game, module)?)?;
    module.add_function(wrap_pyfunction!(encoder::encode_hand, module)?)?;
    module.add_function(wrap_pyfunction!(encoder::encode_move, module)?)?;
    module.add_function(wrap_pyfunction!(encoder::encoding_layout, module)?)?;
    module.add_function(wrap_pyfunction!(batch::reward, module)?)?;
    module.add_class::<bot::Bot>()?;
    module.add_class::<solution::Solution>()?;
    module.add_class::<search::Search>()?;
    module.add_class::<tile::Tile>()?;
    module.add_class::<view::View>()?;
    module.add_function(wrap_pyfunction!(arena::play_deals, module)?)?;
    module.add_function(wrap_pyfunction!(arena::summarise_tallies, module)?)?;
    module.add_function(wrap_pyfunction!(fixture::replay_record, module)?)?;
    module.add_function(wrap_pyfunction!(fixture::seatings_per_deal, module)?)?;
    module.add_function(wrap_pyfunction!(advice::rate_moves, module)?)?;
    module.add_function(wrap_pyfunction!(advice::shown_facts, module)?)?;
    module.add_function(wrap_pyfunction!(advice::shown_panel, module)?)?;
    module.add_function(wrap_pyfunction!(advice::called, module)?)?;
    module.add_function(wrap_pyfunction!(advice::typed, module)?)?;
    module.add_class::<notes::Notes>()?;
    module.add_class::<reason::Reason>()?;
    module.add_class::<review::Judged>()?;
    module.add_class::<review::Reviewed>()?;
    module.add_class::<snapshot::Snapshot>()?;
    module.add_function(wrap_pyfunction!(review::find_puzzle, module)?)?;
    module.add_function(wrap_pyfunction!(review::puzzle_task, module)?)?;
    module.add_function(wrap_pyfunction!(review::review_choices, module)?)?;
    module.add_function(wrap_pyfunction!(engine::sample_games, module)?)?;
    module.add_function(wrap_pyfunction!(solution::solve, module)?)?;
    module.add_function(wrap_pyfunction!(engine::tile_odds, module)?)
}
