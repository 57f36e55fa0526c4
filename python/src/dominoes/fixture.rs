//! Who played what in a tournament, and its records as games.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use sobremesa::Game as _;
use sobremesa::dominoes::arena::tournament::{self, Format};

use super::game::Game;
use super::rules::Rules;
use super::series::Match;
use crate::arguments::Any;
use crate::errors::invalid;
use crate::savable::Savable;

/// All that it takes to make sense of a tournament's records.
#[derive(FromPyObject)]
pub struct Fixture {
    pub rules: Py<Rules>,
    pub seed: u64,
    pub of_matches: bool,
    pub names: Vec<String>,
    /// Each entry's place in the caller's own list.
    places: Vec<usize>,
}

impl Fixture {
    pub fn format(&self) -> Format {
        Format { rules: self.rules.get().0, entries: self.names.len(), of_matches: self.of_matches }
    }
}

/// The number of times that each deal is played.
#[pyfunction]
pub fn seatings_per_deal(fixture: Fixture) -> usize {
    fixture.format().seatings().len()
}

/// The hand or the match that was played with these moves. One that `is_abandoned` stands at the
/// move that was not made, which may be the first of a new hand.
#[pyfunction]
pub fn replay_record<'py>(
    py: Python<'py>,
    fixture: Fixture,
    deal: u64,
    seating: usize,
    moves: &[u8],
    is_abandoned: bool,
) -> PyResult<Any<'py>> {
    record_of(py, &fixture, deal, seating, moves, is_abandoned)
}

pub fn record_of<'py>(
    py: Python<'py>,
    fixture: &Fixture,
    deal: u64,
    seating: usize,
    moves: &[u8],
    is_abandoned: bool,
) -> PyResult<Any<'py>> {
    let format = fixture.format();
    let series = tournament::replay(format.rules, fixture.seed, deal, moves);
    let (Some(mut series), Some(&seating)) = (series, format.seatings().get(seating)) else {
        return Err(invalid("this is not a record of such a tournament"));
    };
    if is_abandoned && series.game().is_over() {
        series.next_hand().map_err(invalid)?;
    }
    let (seated, metadata) = (&seating[..series.game().players()], PyDict::new(py));
    let names: Vec<_> = seated.iter().map(|&entry| &fixture.names[entry]).collect();
    let places: Vec<_> = seated.iter().map(|&entry| fixture.places.get(entry)).collect();
    metadata.set_item("names", names)?;
    metadata.set_item("entries", places)?;
    metadata.set_item("deal", deal)?;
    let record = if format.of_matches {
        Savable::object(py, Match::of(py, series)?)?.into_super()
    } else {
        Savable::object(py, Game::from(series.game().clone()))?.into_super()
    };
    record.try_borrow_mut()?.set_metadata(metadata.unbind());
    Ok(record.into_any())
}
