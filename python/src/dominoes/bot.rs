use pyo3::prelude::*;
use pyo3::types::PyTuple;
use sobremesa::dominoes::bots::{self, Level};
use sobremesa::{Purpose, Stream};

use super::moves::Move;
use super::search::Search;
use super::view::View;
use crate::arguments::{Any, Int, named, seed_or_random, state_of, stream};
use crate::busy::Lendable;
use crate::errors::invalid;
use crate::work::Watch;

/// A computer player of one of the `LEVELS`. None passes by choice. Those above `easy` play for the
/// match, if the view knows a score.
///
/// `budget` is the number of moves that `medium` or `expert` may simulate for one decision. It
/// counts work, not time, so a seed gives the same moves on every machine.
///
/// >>> game = dominoes.Game(seed=1)
/// >>> dominoes.Bot("expert", seed=1).choose(game.view())
/// Move('6-6')
#[pyclass(module = "sobremesa.dominoes")]
pub struct Bot {
    pub bot: bots::Bot,
    pub rng: Stream,
}

fn read_budget(budget: Option<Int>, default: u32) -> PyResult<u32> {
    budget.map_or(Ok(default), |budget| budget.within("budget", 1..=u32::MAX))
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (level = None, seed = None, budget = None))]
    #[pyo3(text_signature = "(level='expert', seed=None, budget=None)")]
    fn new(level: Option<&Any>, seed: Option<Int>, budget: Option<Int>) -> PyResult<Self> {
        let level = level.map_or(Ok(Level::Expert), |level| {
            let names = Level::LADDER.iter().map(|&level| (level.into(), level));
            named("level", level, &names.collect::<Vec<_>>())
        })?;
        let bot = bots::Bot { level, budget: read_budget(budget, level.default_budget())? };
        Ok(Self { bot, rng: Stream::new(seed_or_random(seed)?, Purpose::Bots) })
    }

    /// The levels, weakest first.
    #[classattr]
    #[pyo3(name = "LEVELS")]
    fn levels(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
        crate::tuples::tuple(py, Level::LADDER.iter().map(<&str>::from))
    }

    /// How it plays.
    #[getter]
    fn level(&self) -> &'static str {
        self.bot.level.into()
    }

    /// The moves that it may simulate for one decision, or `None` if it does not search.
    #[getter]
    fn budget(&self) -> Option<u32> {
        self.bot.level.searches().then_some(self.bot.budget)
    }

    /// Its move, for a view whose seat is to move.
    fn choose(this: &Bound<'_, Self>, view: &View) -> PyResult<&'static Py<Move>> {
        let (py, view) = (this.py(), view.on_turn()?);
        let (bot, mut rng) = this.try_borrow().map(|this| (this.bot, this.rng.clone()))?;
        let choice = if !bot.level.searches() {
            bot.choose(view, &mut rng)
        } else {
            Watch::over(py, Some("progress_thinking"), |watch| {
                bot.choose_until(view, &mut rng, &mut || watch.poll(None))
            })?
        };
        this.try_borrow_mut()?.rng = rng;
        Move::object(py, choice.ok_or_else(|| invalid("it is not this seat's turn"))?)
    }

    /// Starts to think about a view. The search draws on this bot's random numbers as it is stepped.
    fn search(this: &Bound<'_, Self>, view: &View) -> PyResult<Search> {
        let search = bots::Search::new(this.try_borrow()?.bot, view.on_turn()?);
        let search = search.ok_or_else(|| invalid("it is not this seat's turn"))?;
        Ok(Search { search: Lendable::new("Search", search.into()), bot: this.clone().unbind() })
    }

    fn __getnewargs__(&self) -> (&'static str, u64, Option<u32>) {
        (self.level(), 0, self.budget())
    }

    fn __getstate__(&self) -> Vec<u8> {
        state_of(&self.rng)
    }

    fn __setstate__(&mut self, state: &[u8]) -> PyResult<()> {
        stream(state).map(|rng| self.rng = rng)
    }

    fn __repr__(&self) -> String {
        match self.budget().filter(|&budget| budget != self.bot.level.default_budget()) {
            Some(budget) => format!("Bot('{}', budget={budget})", self.level()),
            None => format!("Bot('{}')", self.level()),
        }
    }
}
