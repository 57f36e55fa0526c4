//! The core's analysis with its storage. `sobremesa.snakes.Analysis` presents it.

use pyo3::prelude::*;
use sobremesa::snakes::{self, DistributionError, MAX_JUMPS, Token};
use sobremesa_ui::message;

use super::board::Board;
use super::game::Game;
use super::moves::Move;
use super::rules::Rules;
use crate::arguments::{Any, variant};
use crate::errors::{failed, invalid};
use crate::work::{Poll, Watch};

type Solved = snakes::Analysis<Vec<f64>, MAX_JUMPS>;
/// A token: its square, its sixes and whether it is locked.
type State = (u16, u8, bool);

fn state(token: Token) -> State {
    (token.square, token.sixes, token.locked)
}

fn token((square, sixes, locked): State) -> Token {
    Token { square, sixes, locked }
}

#[pyclass(module = "sobremesa._native")]
pub struct Chain(pub Solved);

#[pymethods]
impl Chain {
    #[new]
    pub fn new(board: &Any, rules: &Any, passing: &Any) -> PyResult<Self> {
        let (py, passing) = (board.py(), variant("passing", passing)?);
        let (board, rules) = (Board::read(Some(board))?, Rules::read(Some(rules))?);
        let solved = Watch::over(py, None, |watch| {
            snakes::Analysis::allocated(board, rules, passing, &mut || watch.poll(None))
        })?;
        solved.map(Self).ok_or_else(|| invalid("the analysis was stopped"))
    }

    #[getter]
    fn board(&self) -> Board {
        Board(self.0.board().clone())
    }

    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.rules())
    }

    fn start(&self) -> State {
        state(self.0.start())
    }

    fn expected_turns(&self) -> f64 {
        self.0.expected_turns()
    }

    fn expected_throws(&mut self) -> f64 {
        self.0.expected_throws()
    }

    fn finish_probability(&self) -> f64 {
        self.0.finish_probability()
    }

    fn variance(&mut self) -> f64 {
        self.0.variance()
    }

    fn visits(&mut self) -> Vec<f64> {
        self.0.visits().to_vec()
    }

    fn shortest<'py>(&mut self, py: Python<'py>) -> PyResult<Option<(u32, Vec<Bound<'py, Move>>)>> {
        let Some((turns, moves)) = self.0.shortest() else { return Ok(None) };
        Ok(Some((turns, moves.map(|choice| Move::object(py, choice)).collect::<PyResult<_>>()?)))
    }

    fn choose<'py>(&self, py: Python<'py>, game: &Game) -> PyResult<Bound<'py, Move>> {
        Move::object(py, self.0.choose(game.0.game()))
    }

    fn passes(&self) -> Vec<State> {
        self.0.passes().map(state).collect()
    }

    fn states(&self) -> Vec<State> {
        self.0.tokens().map(state).collect()
    }

    fn throws_from(&self, origin: State) -> Vec<(State, bool)> {
        self.0.throws_from(token(origin)).map(|(to, ends_turn)| (state(to), ends_turn)).collect()
    }

    fn turn_ends(&self, origin: State) -> Vec<(State, f64)> {
        let mut ends = Vec::new();
        self.0.each_turn_end(token(origin), |to, chance| ends.push((state(to), chance)));
        ends
    }

    fn distribution(this: &Bound<'_, Self>, origin: State) -> PyResult<Distribution> {
        on_a_copy(this, |chain, poll| chain.allocated_distribution(token(origin), poll))
            .map(Distribution)
    }

    fn win_chances_from(this: &Bound<'_, Self>, game: &Bound<'_, Game>) -> PyResult<Vec<f64>> {
        let game = game.try_borrow()?.0.game().clone();
        on_a_copy(this, |chain, poll| chain.win_chances_from(&game, poll))
    }
}

/// A copy has its own scratch, so other threads can go on using the chain.
fn on_a_copy<T: Send>(
    chain: &Bound<'_, Chain>,
    work: impl FnOnce(&mut Solved, Poll) -> Result<T, DistributionError> + Send,
) -> PyResult<T> {
    let mut copy = chain.try_borrow()?.0.clone();
    let found = Watch::over(chain.py(), Some("progress_analysing"), |watch| {
        work(&mut copy, &mut || watch.poll(None))
    })?;
    found.map_err(|error| match error {
        DistributionError::TooLong(turns) => invalid(message!(error_slow_board, turns)),
        _ => failed(error),
    })
}

#[pyclass(frozen, module = "sobremesa._native")]
pub struct Distribution(snakes::Distribution<Vec<f64>>);

#[pymethods]
impl Distribution {
    /// The chances for turns 0 to `last`, as native floats.
    fn chances(&self, last: usize) -> Vec<u8> {
        (0..=last).flat_map(|turn| self.0.chance(turn).to_ne_bytes()).collect()
    }

    fn quantile(&self, chance: f64) -> f64 {
        self.0.quantile(chance)
    }

    fn mode(&self) -> Option<usize> {
        self.0.mode()
    }
}

#[pyfunction]
pub fn win_chances(tokens: Vec<Bound<'_, Distribution>>) -> Vec<f64> {
    let tokens: Vec<_> = tokens.iter().map(|token| token.get().0.clone()).collect();
    snakes::win_chances(&tokens).to_vec()
}
