//! The solver, the odds and the sampler.

use std::cell::Cell;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use sobremesa::dominoes::{self, Deals, Goal, Solver, SolverEntry};
use sobremesa::{Game as _, Purpose, Stream};

use super::game::Game;
use super::moves::Move;
use super::score::Score;
use super::tile::Tile;
use super::view::View;
use crate::arguments::{Any, Int, seed_or_random, variant};
use crate::errors::invalid;
use crate::savable::Savable;
use crate::work::Watch;

/// The solver's first table fits a core's cache. A search that outgrows it starts over in a large one.
const SMALL_TABLE: usize = 1 << 14;
const SMALL_SEARCH: u64 = 500_000;
const LARGE_TABLE: usize = 1 << 21;
/// The largest table for counting deals: more than any preset needs, and filled in a blink.
const MOST_ENTRIES: usize = 1 << 19;

/// What `solve` found.
#[pyclass(frozen, module = "sobremesa.dominoes")]
pub struct Solution {
    /// The least and the most that the value can be.
    #[pyo3(get)]
    bounds: (i16, i16),
    /// The best move found for the seat to move, or `None` if the hand is over.
    #[pyo3(get)]
    best: Option<Py<Move>>,
    /// The positions searched.
    #[pyo3(get)]
    nodes: u64,
    /// The seat whose side the value is for.
    #[pyo3(get)]
    seat: usize,
    /// What the value counts: `points`, or `win` (1 if the side can force a win, else 0).
    #[pyo3(get)]
    goal: String,
}

#[pymethods]
impl Solution {
    /// The exact value, or `None` if the budget ran out.
    #[getter]
    fn value(&self) -> Option<i16> {
        (self.bounds.0 == self.bounds.1).then_some(self.bounds.0)
    }

    /// Whether the search finished within its budget.
    #[getter]
    fn exact(&self) -> bool {
        self.value().is_some()
    }

    #[staticmethod]
    fn _of(
        bounds: (i16, i16),
        best: Option<Py<Move>>,
        nodes: u64,
        seat: usize,
        goal: String,
    ) -> Self {
        Self { bounds, best, nodes, seat, goal }
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Any<'py>, Any<'py>)> {
        let Self { bounds, best, nodes, seat, goal } = this.get();
        let fields = (*bounds, best, nodes, seat, goal).into_bound_py_any(this.py())?;
        Ok((this.get_type().getattr("_of")?, fields))
    }

    fn __repr__(&self) -> String {
        let (lower, upper) = self.bounds;
        let value = if self.exact() {
            lower.to_string()
        } else {
            format!("{lower} to {upper} (budget ran out)")
        };
        let best =
            self.best.as_ref().map_or(String::new(), |best| format!(", best {}", best.get().0));
        format!("<Solution: {} {value} for seat {}{best}>", self.goal, self.seat)
    }
}

/// The value of a hand with all tiles face up and best play by everyone.
///
/// It is for the side of `seat`, by default the seat to move, with all the others against it. The
/// `goal` is `points` (negative if the side loses) where there are two sides, and otherwise `win`:
/// 1 if the seat can force a win, else 0. With a `budget` of positions, the result may not be `exact`.
///
/// >>> rules = dominoes.Rules("block", hand_size=2)
/// >>> dominoes.solve(dominoes.Game.from_hands([["6-6", "1-6"], ["2-6", "3-4"]], rules))
/// <Solution: points 7 for seat 0, best 6-6>
#[pyfunction]
#[pyo3(signature = (game, budget = None, *, seat = None, goal = None))]
pub fn solve(
    game: &Bound<'_, Game>,
    budget: Option<Int>,
    seat: Option<Int>,
    goal: Option<&Any>,
) -> PyResult<Solution> {
    thread_local!(static SPARE: Cell<Option<Solver<Vec<SolverEntry>>>> = const { Cell::new(None) });
    let (py, game) = (game.py(), game.try_borrow()?.hand.clone());
    let seat = seat.map(|seat| seat.within("seat", 0..=game.players() - 1)).transpose()?;
    let seat = seat
        .or(game.player())
        .ok_or_else(|| invalid("the hand is over: say which seat to value it for"))?;
    let natural = if game.rules().sides() == 2 { Goal::Points } else { Goal::Win };
    let goal = goal.map_or(Ok(natural), |goal| variant("goal", goal))?;
    let budget = budget.map_or(Ok(u64::MAX), |budget| budget.within("budget", 1..=u64::MAX))?;
    let solver = |entries| Solver::new(vec![SolverEntry::default(); entries]).map_err(invalid);
    let found = Watch::over(py, Some("solving"), |watch| {
        let poll = &mut || watch.poll(None);
        let mut small = SPARE.take().map_or_else(|| solver(SMALL_TABLE), Ok)?;
        let is_short = budget <= 4 * SMALL_SEARCH;
        let first = small.solve_until(
            &game,
            seat,
            goal,
            if is_short { budget } else { SMALL_SEARCH },
            poll,
        );
        SPARE.set(Some(small));
        if is_short || first.value().is_some() {
            return PyResult::Ok(first);
        }
        let mut second =
            solver(LARGE_TABLE)?.solve_until(&game, seat, goal, budget - first.nodes, poll);
        second.nodes += first.nodes;
        Ok(second)
    })??;
    let best =
        found.best.map(|best| Move::object(py, best)).transpose()?.map(|best| best.clone_ref(py));
    Ok(Solution::_of(
        (found.lower, found.upper),
        best,
        found.nodes,
        seat,
        <&str>::from(goal).into(),
    ))
}

fn with_deals<T>(
    view: dominoes::View<'_>,
    trust_passes: bool,
    work: impl FnOnce(Deals<'_>) -> T,
) -> T {
    let mut table = vec![0; Deals::table_len(view).min(MOST_ENTRIES)];
    work(if trust_passes {
        Deals::trusting_passes(view, &mut table)
    } else {
        Deals::new(view, &mut table)
    })
}

fn no_sample() -> PyErr {
    invalid("found no deal that explains the passes made by choice while the stock was open")
}

type TileOdds = Vec<(&'static Py<Tile>, Vec<f64>)>;

/// Each unseen tile with its chance by seat, and whether those are exact.
#[pyfunction]
pub fn tile_odds(py: Python<'_>, view: &View, trust_passes: bool) -> PyResult<(TileOdds, bool)> {
    let view = view.0.view();
    let (odds, exact) =
        py.detach(|| with_deals(view, trust_passes, |mut deals| (deals.odds(), deals.is_exact())));
    let by_seat =
        |tile| (0..view.rules().players.into()).map(|seat| odds.in_hand(tile, seat)).collect();
    let tiles = view.unseen().sorted().map(|tile| Ok((Tile::object(py, tile)?, by_seat(tile))));
    Ok((tiles.collect::<PyResult<_>>()?, exact))
}

/// Whole games that the view's seat cannot tell from the real one, each consistent deal as likely
/// as any other. With `trust_passes`, free passes are believed as the bots believe them.
///
/// >>> view = dominoes.Game(seed=1).view()
/// >>> all(game.view(view.seat) == view for game in dominoes.sample_games(view, 100, seed=1))
/// True
#[pyfunction]
#[pyo3(signature = (view, count = Int(1), *, seed = None, trust_passes = false))]
#[pyo3(text_signature = "(view, count=1, *, seed=None, trust_passes=False)")]
pub fn sample_games<'py>(
    py: Python<'py>,
    view: &View,
    count: Int,
    seed: Option<Int>,
    trust_passes: bool,
) -> PyResult<Vec<Bound<'py, Game>>> {
    let (count, mut rng) =
        (count.within("count", 0..=200_000u32)?, Stream::new(seed_or_random(seed)?, Purpose::Bots));
    let games = Watch::over(py, Some("sampling"), |watch| {
        with_deals(view.0.view(), trust_passes, |mut deals| {
            let going = (0..count).take_while(|&done| {
                watch.poll(Some(f64::from(done) / f64::from(count))).is_continue()
            });
            going.map(|_| deals.sample(&mut rng)).collect::<Option<Vec<_>>>()
        })
    })?;
    let score = Score::of(view.0.view());
    let object = |hand| Savable::object(py, Game { hand, score: score.clone() });
    games.ok_or_else(no_sample)?.into_iter().map(object).collect()
}
