use std::collections::BTreeMap;

use pyo3::prelude::*;
use pyo3::types::{PyMapping, PyString, PyTuple};
use sobremesa::snakes::{self, Analysis, BoardError, BoardPreset, MAX_JUMPS, MAX_SQUARES, Passing};
use sobremesa::{Purpose, Stream};
use sobremesa_ui::message;
use sobremesa_ui::{Narrator, pictures};
use strum::VariantArray;

use super::rules::Rules;
use crate::arguments::{Any, Int, items, seed_or_random, variant, wrong_type};
use crate::errors::{self, invalid};
use crate::language::Said;
use crate::language::default_language;
use crate::package;
use crate::tuples::tuple;
use crate::work::{Poll, Watch};

pub type AnyBoard = snakes::Board<MAX_JUMPS>;

/// How near, as a part of the target, a random board's mean length must come.
const TOLERANCE: f64 = 0.01;
const MOST_CHANGES: usize = 3_000;

/// A board. `jumps` maps each ladder's foot and snake's head to where it leads.
///
/// Tokens begin on `start`; by default square 1, or 0 (off the board) if a jump leaves square 1.
///
/// >>> board = snakes.Board({4: 14, 17: 7}, size=20)
/// >>> board.ladders, board.snakes, board.start
/// ({4: 14}, {17: 7}, 1)
#[pyclass(frozen, eq, hash, module = "sobremesa.snakes")]
#[derive(PartialEq, Hash)]
pub struct Board(pub AnyBoard);

fn refused(error: BoardError) -> PyErr {
    let square = match error {
        BoardError::OffBoard { jump, .. } => Some(jump.from),
        BoardError::FromFinish(square)
        | BoardError::FromStart(square)
        | BoardError::ToItself(square)
        | BoardError::TwoJumps(square) => Some(square),
        _ => None,
    };
    errors::BoardError::new_err((Said::of(error), <&str>::from(error), square))
}

pub fn unplayable(error: snakes::SetupError) -> PyErr {
    match error {
        snakes::SetupError::Trap(square) | snakes::SetupError::NeedsAOne(square) => {
            errors::BoardError::new_err((Said::of(error), "trap", square))
        }
        snakes::SetupError::Unreachable => {
            errors::BoardError::new_err((Said::of(error), "unreachable"))
        }
        _ => invalid(error),
    }
}

impl Board {
    /// From a board, a preset's name, or nothing for the default.
    pub fn read(board: Option<&Any>) -> PyResult<AnyBoard> {
        let Some(board) = board else { return Ok(AnyBoard::preset(BoardPreset::Classic)) };
        match board.cast::<Self>() {
            Ok(board) => Ok(board.get().0.clone()),
            Err(_) if board.is_instance_of::<PyString>() => {
                variant("board", board).map(AnyBoard::preset)
            }
            Err(_) => Err(wrong_type("board", "a Board or a preset's name", board)),
        }
    }

    fn jumps_that(&self, test: impl Fn(&&snakes::Jump) -> bool) -> BTreeMap<u16, u16> {
        self.0.jumps().iter().filter(test).map(|jump| (jump.from, jump.to)).collect()
    }
}

/// Moves one jump at a time, keeping each change that brings the mean nearer to `target`.
fn approach(
    mut best: AnyBoard,
    rules: snakes::Rules,
    target: f64,
    rng: &mut Stream,
    poll: Poll,
) -> (AnyBoard, f64) {
    let mut floats = vec![0.0; Analysis::floats_needed(&best)];
    let mut mean_of = |board: &AnyBoard| {
        let analysis = Analysis::new(board.clone(), rules, Passing::Never, &mut floats);
        analysis.map_or(f64::INFINITY, |analysis| analysis.expected_turns())
    };
    let mut best_mean = mean_of(&best);
    for _ in 0..MOST_CHANGES {
        if (best_mean - target).abs() <= TOLERANCE * target || poll().is_break() {
            break;
        }
        let board = best.with_a_jump_moved(rng);
        let mean = mean_of(&board);
        if (mean - target).abs() < (best_mean - target).abs() {
            (best, best_mean) = (board, mean);
        }
    }
    (best, best_mean)
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (jumps, size = Int(100), start = None), text_signature = "(jumps, size=100, start=None)")]
    fn new(jumps: &Any, size: Int, start: Option<Int>) -> PyResult<Self> {
        let pairs =
            jumps.cast::<PyMapping>().map_or(Ok(jumps.clone()), |_| jumps.call_method0("items"))?;
        let pairs = items("jumps", &pairs, MAX_JUMPS, |pair| {
            match items("a jump", pair, 2, |square| Int::read("a square", square))?[..] {
                [from, to] => match (u16::try_from(from.0), u16::try_from(to.0)) {
                    (Ok(from), Ok(to)) => Ok((from, to)),
                    _ => {
                        let message =
                            Said(message!(error_far_off_board, source = from.0, target = to.0));
                        Err(errors::BoardError::new_err((message, "off_board", from.0)))
                    }
                },
                _ => Err(invalid("a jump is a pair of squares")),
            }
        })?;
        AnyBoard::new(pairs, size.or(0), start.map(|start| start.or(u16::MAX)))
            .map(Self)
            .map_err(refused)
    }

    /// The names of the presets.
    #[classattr]
    #[pyo3(name = "PRESETS")]
    fn presets(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
        tuple(py, BoardPreset::VARIANTS.iter().map(<&str>::from))
    }

    /// The most squares on a board.
    #[classattr]
    const MAX_SIZE: u16 = MAX_SQUARES;

    /// A board that comes with the game: `classic` or `milton-bradley`.
    #[staticmethod]
    fn preset(name: &Any) -> PyResult<Self> {
        variant("board", name).map(AnyBoard::preset).map(Self)
    }

    /// A board with these numbers of snakes and ladders, and no trap under `rules`.
    ///
    /// With `mean_turns`, one token's expected number of turns comes within 1% of it, or
    /// `ValueError` says how near the search got.
    ///
    /// >>> board = snakes.Board.random(snakes=5, ladders=6, mean_turns=30, seed=1)
    /// >>> len(board.snakes), round(snakes.analyze(board).expected_turns)
    /// (5, 30)
    #[staticmethod]
    #[pyo3(signature = (*, snakes = Int(8), ladders = Int(8), size = Int(100), mean_turns = None, rules = None, seed = None))]
    #[pyo3(
        text_signature = "(*, snakes=8, ladders=8, size=100, mean_turns=None, rules='classic', seed=None)"
    )]
    fn random(
        py: Python<'_>,
        snakes: Int,
        ladders: Int,
        size: Int,
        mean_turns: Option<f64>,
        rules: Option<&Any>,
        seed: Option<Int>,
    ) -> PyResult<Self> {
        let counts =
            (snakes.within("snakes", 0..=MAX_JUMPS)?, ladders.within("ladders", 0..=MAX_JUMPS)?);
        let (rules, mut rng) =
            (Rules::read(rules)?, Stream::new(seed_or_random(seed)?, Purpose::Chance));
        let board =
            py.detach(|| AnyBoard::random(size.or(0), counts, rules, &mut rng)).map_err(invalid)?;
        let Some(target) = mean_turns else { return Ok(Self(board)) };
        if !target.is_finite() || target < 1.0 {
            return Err(invalid("mean_turns must be a finite number from 1 up"));
        }
        let (board, mean) = Watch::over(py, Some("progress_designing_a_board"), |watch| {
            approach(board, rules, target, &mut rng, &mut || watch.poll(None))
        })?;
        if (mean - target).abs() > TOLERANCE * target {
            return Err(invalid(format!(
                "found no board with a mean of {target} turns; the nearest had {mean:.1}. Try other numbers of snakes and ladders"
            )));
        }
        Ok(Self(board))
    }

    /// Reads a board from a file, or from a list of files that each hold a part of it.
    ///
    /// `size` and `start` are for files that do not give them. A file with a number that is no
    /// part of a jump or a setting, and is not plainly harmless, raises `BoardError` with its line.
    #[staticmethod]
    #[pyo3(signature = (path, *, size = None, start = None))]
    fn load<'py>(
        path: &Any<'py>,
        size: Option<&Any<'py>>,
        start: Option<&Any<'py>>,
    ) -> PyResult<Any<'py>> {
        package::call(path.py(), "snakes._board_files", "draft_of", (path, size, start))?
            .call_method0("board")
    }

    /// Writes the board: as a table if the name ends in `.csv`, `.tsv` or `.txt`, else as JSON.
    #[pyo3(signature = (path, *, overwrite = true))]
    fn save(this: &Bound<'_, Self>, path: &Any, overwrite: bool) -> PyResult<()> {
        package::call(this.py(), "snakes._board_saving", "save", (this, path, overwrite)).map(drop)
    }

    /// Every snake and ladder, as `{from: to}`.
    #[getter]
    fn jumps(&self) -> BTreeMap<u16, u16> {
        self.jumps_that(|_| true)
    }

    /// The jumps that climb.
    #[getter]
    fn ladders(&self) -> BTreeMap<u16, u16> {
        self.jumps_that(|jump| jump.to > jump.from)
    }

    /// The jumps that fall.
    #[getter]
    fn snakes(&self) -> BTreeMap<u16, u16> {
        self.jumps_that(|jump| jump.to < jump.from)
    }

    /// The last square.
    #[getter]
    fn size(&self) -> u16 {
        self.0.size()
    }

    /// The square where tokens begin; 0 is off the board.
    #[getter]
    fn start(&self) -> u16 {
        self.0.start()
    }

    /// The squares as they are laid out, `columns` wide: the top row first, zigzagging up from
    /// the bottom left. Places past the last square are `None`.
    #[pyo3(signature = (columns = Int(10)), text_signature = "($self, columns=10)")]
    fn rows(&self, columns: Int) -> PyResult<Vec<Vec<Option<u16>>>> {
        let columns = columns.within("columns", 1..=MAX_SQUARES)?;
        let mut rows = vec![vec![None; columns.into()]; self.size().div_ceil(columns).into()];
        for square in 1..=self.size() {
            let (row, column) = self.0.place_of(square, columns);
            rows[usize::from(row)][usize::from(column)] = Some(square);
        }
        rows.reverse();
        Ok(rows)
    }

    fn _repr_svg_(&self) -> String {
        pictures::of_board(&self.0, &Narrator::numbering(default_language(), 0, |_| false), None)
    }

    fn __getnewargs__(&self) -> (BTreeMap<u16, u16>, u16, u16) {
        (self.jumps(), self.size(), self.start())
    }

    pub fn __repr__(&self) -> String {
        match BoardPreset::VARIANTS.iter().find(|&&preset| AnyBoard::preset(preset) == self.0) {
            Some(preset) => format!("Board.preset('{}')", <&str>::from(preset)),
            None => {
                format!("Board({:?}, size={}, start={})", self.jumps(), self.size(), self.start())
            }
        }
    }
}
