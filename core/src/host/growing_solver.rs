//! The solver with a table of its own, and what takes several of its searches.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::Game as _;
use crate::dominoes::{Game, Goal, Move, Solution, Solver, SolverEntry};

/// The first table fits a core's cache. A search that outgrows it starts over in the large one.
const SMALL_TABLE: usize = 1 << 14;
const SMALL_SEARCH: u64 = 500_000;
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
    pub moves: Option<Vec<(Move, Option<i16>)>>,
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
        let mut work = Work { small: &mut self.small, large: None, problem, nodes: 0, poll };
        let solution = work.value_of(game);
        let moves = problem.wants_moves.then(|| work.moves_of(game));
        let line = problem.wants_line.then(|| work.line_from(game.clone(), solution));
        Answer { solution: Solution { nodes: work.nodes, ..solution }, moves, line }
    }
}

struct Work<'a> {
    small: &'a mut Solver<Vec<SolverEntry>>,
    large: Option<Solver<Vec<SolverEntry>>>,
    problem: Problem,
    nodes: u64,
    poll: &'a mut dyn FnMut() -> ControlFlow<()>,
}

impl Work<'_> {
    fn value_of(&mut self, game: &Game) -> Solution {
        let Problem { seat, goal, budget, .. } = self.problem;
        let left = budget - self.nodes;
        let is_short = left <= 4 * SMALL_SEARCH;
        let allowed = if is_short { left } else { SMALL_SEARCH };
        let first = self.small.solve_until(game, seat, goal, allowed, self.poll);
        self.nodes += first.nodes;
        if is_short || first.nodes < allowed || first.value().is_some() {
            return first;
        }
        let large = self.large.get_or_insert_with(|| solver_with(LARGE_TABLE));
        let second = large.solve_until(game, seat, goal, budget - self.nodes, self.poll);
        self.nodes += second.nodes;
        second
    }

    fn moves_of(&mut self, game: &Game) -> Vec<(Move, Option<i16>)> {
        let value_after = |choice| {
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
