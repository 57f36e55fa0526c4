//! The solver.

use std::cell::Cell;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use sobremesa::Game as _;
use sobremesa::dominoes::Goal;
use sobremesa::host::{Answer, GrowingSolver, Problem};

use super::game::Game;
use super::moves::Move;
use crate::arguments::{Any, Int, variant};
use crate::errors::invalid;
use crate::work::Watch;

type Values = Vec<(Py<Move>, Option<i16>)>;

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
    values: Option<Values>,
    /// With `line=True`, best moves by everyone to the end of the hand, or as far as the budget went.
    #[pyo3(get)]
    line: Option<Vec<Py<Move>>>,
    is_line_cut: bool,
}

#[pymethods]
impl Solution {
    /// The exact value, or `None` if the budget ran out.
    #[getter]
    fn value(&self) -> Option<i16> {
        (self.bounds.0 == self.bounds.1).then_some(self.bounds.0)
    }

    /// Whether all that was asked for was found within the budget: the value, and any `values` and
    /// `line` in full.
    #[getter]
    fn exact(&self) -> bool {
        let has_each_value = self.values.iter().flatten().all(|(_, value)| value.is_some());
        self.value().is_some() && has_each_value && !self.is_line_cut
    }

    /// With `moves=True`, a dict of each legal move and the value after it, for the same `seat`.
    /// A value is `None` if the budget ran out.
    #[getter]
    fn values<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        let as_dict =
            |values: &Values| values.iter().map(|(it, value)| (it, value)).into_py_dict(py);
        self.values.as_ref().map(as_dict).transpose()
    }

    /// Pickles name this function, so it keeps its name and its arguments.
    #[staticmethod]
    #[pyo3(signature = (bounds, best, nodes, seat, goal, values = None, line = None, is_line_cut = false))]
    #[expect(clippy::too_many_arguments, reason = "they are the fields")]
    fn _of(
        bounds: (i16, i16),
        best: Option<Py<Move>>,
        nodes: u64,
        seat: usize,
        goal: String,
        values: Option<Values>,
        line: Option<Vec<Py<Move>>>,
        is_line_cut: bool,
    ) -> Self {
        Self { bounds, best, nodes, seat, goal, values, line, is_line_cut }
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Any<'py>, Any<'py>)> {
        let Self { bounds, best, nodes, seat, goal, values, line, is_line_cut } = this.get();
        let fields = (*bounds, best, nodes, seat, goal, values, line, is_line_cut);
        Ok((this.get_type().getattr("_of")?, fields.into_bound_py_any(this.py())?))
    }

    fn __repr__(&self) -> String {
        let (lower, upper) = self.bounds;
        let value = if lower == upper { lower.to_string() } else { format!("{lower} to {upper}") };
        let value = if self.exact() { value } else { value + " (budget ran out)" };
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
/// With `moves`, it has the `values` of all the legal moves, and with `line`, a `line` of best play.
///
/// >>> rules = dominoes.Rules("block", hand_size=2)
/// >>> dominoes.solve(dominoes.Game.from_hands([["6-6", "1-6"], ["2-6", "3-4"]], rules))
/// <Solution: points 7 for seat 0, best 6-6>
#[pyfunction]
#[pyo3(signature = (game, budget = None, *, seat = None, goal = None, moves = false, line = false))]
pub fn solve(
    game: &Bound<'_, Game>,
    budget: Option<Int>,
    seat: Option<Int>,
    goal: Option<&Any>,
    moves: bool,
    line: bool,
) -> PyResult<Solution> {
    thread_local!(static SPARE: Cell<Option<GrowingSolver>> = const { Cell::new(None) });
    let (py, game) = (game.py(), game.try_borrow()?.hand.clone());
    let seat = seat.map(|seat| seat.within("seat", 0..=game.players() - 1)).transpose()?;
    let seat = seat
        .or(game.player())
        .ok_or_else(|| invalid("the hand is over: say which seat to value it for"))?;
    let natural = if game.rules().sides() == 2 { Goal::Points } else { Goal::Win };
    let goal = goal.map_or(Ok(natural), |goal| variant("goal", goal))?;
    let budget = budget.map_or(Ok(u64::MAX), |budget| budget.within("budget", 1..=u64::MAX))?;
    let problem = Problem::new(seat, goal).with_budget(budget);
    let problem = if moves { problem.with_moves() } else { problem };
    let problem = if line { problem.with_line() } else { problem };
    let Answer { solution, values, line, .. } =
        Watch::over(py, Some("progress_solving"), |watch| {
            let mut solver = SPARE.take().unwrap_or_default();
            let answer = solver.solve_until(&game, problem, &mut || watch.poll(None));
            SPARE.set(Some(solver));
            answer
        })?;
    let is_line_cut = line.as_ref().is_some_and(|line| {
        let mut end = game.clone();
        !(line.iter().all(|&choice| end.play(choice).is_ok()) && end.is_over())
    });
    let object = |choice| Move::object(py, choice).map(|it| it.clone_ref(py));
    let valued = |(choice, value)| object(choice).map(|it| (it, value));
    Ok(Solution {
        bounds: (solution.lower, solution.upper),
        best: solution.best.map(object).transpose()?,
        nodes: solution.nodes,
        seat,
        goal: goal.to_string(),
        values: values.map(|values| values.into_iter().map(valued).collect()).transpose()?,
        line: line.map(|line| line.into_iter().map(object).collect()).transpose()?,
        is_line_cut,
    })
}
