use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};
use sobremesa::dominoes::{self, MAX_PIPS, MAX_PLAYERS, MAX_TILES, SnapshotSetup};

use super::moves::Move;
use super::rules::Rules;
use super::score::Score;
use super::tile::Tile;
use crate::arguments::{Any, Int, items};
use crate::errors::invalid;
use crate::tuples::tuple;

/// A position without the order of play, for `advise`: your `hand` as it is now, the tiles on the
/// `table`, and the `counts` of all the seats. It is your turn. `ends` are needed only if they are
/// equal. The score is as for `View.from_moves`.
///
/// >>> hand, table = ["0-1", "1-2", "2-4", "3-4", "4-4", "5-5"], ["6-6", "1-6", "3-6", "3-3"]
/// >>> dominoes.Snapshot(hand, table, [6, 6, 6, 6], rules="partners").ends
/// (1, 3)
#[pyclass(frozen, eq, module = "sobremesa.dominoes")]
#[derive(PartialEq)]
pub struct Snapshot(pub dominoes::Snapshot);

fn small_numbers(name: &str, list: &Any, most_listed: usize, most: u8) -> PyResult<Vec<u8>> {
    items(name, list, most_listed, |it| Int::read(name, it)?.within(name, 0..=most))
}

#[pymethods]
impl Snapshot {
    #[new]
    #[pyo3(signature = (hand, table, counts, *, ends = None, seat = Int(0), rules = None, scores = None, hand_number = None, carried = Int(0)))]
    #[pyo3(
        text_signature = "(hand, table, counts, *, ends=None, seat=0, rules='duel', scores=None, hand_number=None, carried=0)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
    fn new(
        hand: &Any,
        table: &Any,
        counts: &Any,
        ends: Option<&Any>,
        seat: Int,
        rules: Option<&Any>,
        scores: Option<&Any>,
        hand_number: Option<Int>,
        carried: Int,
    ) -> PyResult<Self> {
        let rules = Rules::read(rules)?;
        let pair = |ends| {
            let ends = small_numbers("ends", ends, 2, MAX_PIPS)?;
            <[u8; 2]>::try_from(ends).map_err(|_| invalid("ends must be two numbers"))
        };
        let snapshot = dominoes::Snapshot::new(SnapshotSetup {
            rules,
            seat: seat.within("seat", 0..=usize::from(rules.players) - 1)?,
            hand: &Tile::read_all("hand", hand)?,
            table: &Tile::read_all("table", table)?,
            ends: ends.map(pair).transpose()?,
            counts: &small_numbers("counts", counts, MAX_PLAYERS, MAX_TILES as u8)?,
        });
        let snapshot = snapshot.map_err(invalid)?;
        match Score::read(scores, hand_number, carried)? {
            Some(it) => {
                snapshot.in_match(&it.scores, it.hand_number, it.carried).map(Self).map_err(invalid)
            }
            None => Ok(Self(snapshot)),
        }
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules::from(self.0.rules())
    }

    /// The seat to move.
    #[getter]
    fn seat(&self) -> usize {
        self.0.seat()
    }

    /// Its tiles.
    #[getter]
    fn hand<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        Tile::tuple(py, self.0.hand().sorted())
    }

    /// The tiles on the table.
    #[getter]
    fn table<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        Tile::tuple(py, self.0.table().sorted())
    }

    /// The left and the right end.
    #[getter]
    fn ends(&self) -> (u8, u8) {
        self.0.ends().into()
    }

    /// The number of tiles that each seat holds.
    #[getter]
    fn counts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.0.counts())
    }

    /// The seat's moves.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        Move::list(py, self.0.legal_moves())
    }

    fn __repr__(&self) -> String {
        format!(
            "<dominoes.Snapshot of seat {}: {} on the table>",
            self.seat(),
            self.0.table().len()
        )
    }
}
