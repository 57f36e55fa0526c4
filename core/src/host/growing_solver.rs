//! The solver with a table of its own, and what takes several of its searches.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::Game as _;
use crate::dominoes::{Game, Goal, Move, Solution, Solver, SolverEntry};

/// It fits a core's cache, and is enough for the double-six set without drawing.
const SMALL_TABLE: usize = 1 << 14;
const MOST_TILES_OF_A_SMALL_HAND: usize = 28;
/// A search that needs more positions than this is worth a larger table.
const SMALL_SEARCH: u64 = 500_000;
const MEDIUM_TABLE: usize = 1 << 18;
const MEDIUM_SEARCH: u64 = 50_000_000;
const LARGE_TABLE: usize = 1 << 21;

/// A [`Solver`] that takes a larger table while a problem needs one.
///
/// ```
/// use sobremesa::dominoes::{Game, Goal, Rules};
/// use sobremesa::host::{GrowingSolver, Problem};
/// use sobremesa::{Game as _, Purpose, Stream};
///
/// let mut game = Game::new(Rules::PARTNERS, &mut Stream::new(1, Purpose::Chance));
/// let problem = Problem::new(0, Goal::Points).with_line();
/// let answer = GrowingSolver::default().solve(&game, problem);
/// for choice in answer.line.unwrap() {
///     game.play(choice)?;
/// }
/// let points: Vec<_> = game.points().collect();
/// assert_eq!(answer.solution.value(), Some(points[0] - points[1]));
/// # Ok::<(), sobremesa::dominoes::IllegalMove>(())
/// ```
#[derive(Debug)]
pub struct GrowingSolver {
    small: Solver<Vec<SolverEntry>>,
}

/// What to find out about a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    seat: usize,
    goal: Goal,
    budget: u64,
    wants_moves: bool,
    wants_line: bool,
}

impl Problem {
    /// The value for the side of `seat`, however long that takes.
    pub const fn new(seat: usize, goal: Goal) -> Self {
        Self { seat, goal, budget: u64::MAX, wants_moves: false, wants_line: false }
    }

    /// The same, searching at most so many positions in all.
    #[must_use]
    pub const fn with_budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// The same, and the value of each legal move.
    #[must_use]
    pub const fn with_moves(self) -> Self {
        Self { wants_moves: true, ..self }
    }

    /// The same, and a line of best play.
    #[must_use]
    pub const fn with_line(self) -> Self {
        Self { wants_line: true, ..self }
    }
}

/// The answer to a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The value and the best move. Its `nodes` are those of all the searches.
    pub solution: Solution,
    /// If asked for, each legal move with the value after it, or `None` where the budget ran out.
    pub values: Option<Vec<(Move, Option<i16>)>>,
    /// If asked for, best moves to the end of the hand, or as far as the budget went.
    pub line: Option<Vec<Move>>,
}

fn solver_with(entries: usize) -> Solver<Vec<SolverEntry>> {
    Solver::new(vec![SolverEntry::default(); entries]).expect("the table is not empty")
}

impl Default for GrowingSolver {
    fn default() -> Self {
        Self { small: solver_with(SMALL_TABLE) }
    }
}

impl GrowingSolver {
    /// Answers `problem`. A seat that is not at the table has no value, as in [`Solver::solve`].
    pub fn solve(&mut self, game: &Game, problem: Problem) -> Answer {
        self.solve_until(game, problem, &mut || ControlFlow::Continue(()))
    }

    /// As [`Self::solve`], calling `poll` every few thousand positions and stopping if it breaks.
    pub fn solve_until(
        &mut self,
        game: &Game,
        problem: Problem,
        poll: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Answer {
        let mut work =
            Work { small: &mut self.small, larger: BTreeMap::new(), problem, nodes: 0, poll };
        let solution = work.value_of(game);
        let values = problem.wants_moves.then(|| work.values_of_moves(game, solution));
        let line = problem.wants_line.then(|| work.line_from(game.clone(), solution));
        Answer { solution: Solution { nodes: work.nodes, ..solution }, values, line }
    }
}

struct Work<'a> {
    small: &'a mut Solver<Vec<SolverEntry>>,
    /// By the size of their tables.
    larger: BTreeMap<usize, Solver<Vec<SolverEntry>>>,
    problem: Problem,
    nodes: u64,
    poll: &'a mut dyn FnMut() -> ControlFlow<()>,
}

impl Work<'_> {
    /// A search that outgrows its table starts over in the next.
    fn value_of(&mut self, game: &Game) -> Solution {
        let tiles: usize = game.hands().iter().map(|hand| hand.len()).sum();
        let is_large = tiles > MOST_TILES_OF_A_SMALL_HAND && self.left() > SMALL_SEARCH;
        if !is_large && let Some(solution) = self.attempt(game, SMALL_TABLE, SMALL_SEARCH) {
            return solution;
        }
        self.attempt(game, MEDIUM_TABLE, MEDIUM_SEARCH)
            .or_else(|| self.attempt(game, LARGE_TABLE, u64::MAX))
            .expect("the last attempt has the whole budget")
    }

    fn left(&self) -> u64 {
        self.problem.budget - self.nodes
    }

    /// `None` if a table of so many `entries` was not enough within its `usual` number of positions.
    fn attempt(&mut self, game: &Game, entries: usize, usual: u64) -> Option<Solution> {
        // Starting over pays only if most of the budget is then left.
        let is_last = self.left() <= usual.saturating_mul(4);
        let allowed = if is_last { self.left() } else { usual };
        let solver = match entries {
            SMALL_TABLE => &mut *self.small,
            _ => self.larger.entry(entries).or_insert_with(|| solver_with(entries)),
        };
        let found =
            solver.solve_until(game, self.problem.seat, self.problem.goal, allowed, self.poll);
        self.nodes += found.nodes;
        (is_last || found.nodes < allowed || found.value().is_some()).then_some(found)
    }

    fn values_of_moves(&mut self, game: &Game, solved: Solution) -> Vec<(Move, Option<i16>)> {
        let value_after = |choice| {
            if solved.best == Some(choice) && solved.value().is_some() {
                return (choice, solved.value());
            }
            let mut after = game.clone();
            after.play(choice).expect("it is a legal move");
            (choice, self.value_of(&after).value())
        };
        game.legal_moves().map(value_after).collect()
    }

    fn line_from(&mut self, mut game: Game, mut solution: Solution) -> Vec<Move> {
        let mut line = Vec::new();
        while let Some(best) = solution.value().and(solution.best) {
            game.play(best).expect("it is a legal move");
            line.push(best);
            solution = self.value_of(&game);
        }
        line
    }
}
