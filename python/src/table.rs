//! The core's table, kept in step with the Python objects that it plays. The widget presents it.

use pyo3::prelude::*;
use sobremesa::snakes::{Analysis, Passing};
use sobremesa::{Purpose, Stream};
use sobremesa_ui::Play;
use sobremesa_ui::table::{self, Action, Computer};

use crate::arguments::{Any, variant};
use crate::errors::{failed, invalid};
use crate::language::language;
use crate::speech::{narrator_for, play_of, read_seats};
use crate::work::{Poll, Watch};
use crate::{dominoes, snakes, sticks};

#[pyclass(module = "sobremesa._native")]
pub struct Table {
    table: table::Table,
    game: Py<PyAny>,
    /// The opponent, if it learns.
    learner: Option<Py<sticks::Hats>>,
}

/// `opponent` has been checked against the game.
fn computer(play: &Play, opponent: &Any, seed: u64) -> PyResult<Computer> {
    if let Ok(bot) = opponent.cast::<dominoes::Bot>() {
        let bot = bot.try_borrow()?;
        Ok(Computer::Dominoes(bot.bot, bot.rng.clone()))
    } else if let Ok(hats) = opponent.cast::<sticks::Hats>() {
        Ok(Computer::Learner(hats.try_borrow()?.0.get()?.clone().into()))
    } else if let Play::Snakes(game) = play {
        let (game, passing): (_, Passing) = (game.game(), variant("opponent", opponent)?);
        let solved = Watch::over(opponent.py(), None, |watch| {
            Analysis::allocated(game.board().clone(), game.rules(), passing, &mut || {
                watch.poll(None)
            })
        })?;
        Ok(Computer::Snakes(solved.ok_or_else(|| invalid("the analysis was stopped"))?.into()))
    } else if opponent.eq("random")? {
        Ok(Computer::RandomSticks(Stream::new(seed, Purpose::Bots)))
    } else {
        Ok(Computer::PerfectSticks)
    }
}

fn copy_back(play: &Play, game: &Any) -> PyResult<()> {
    match play.clone() {
        Play::Sticks(now) => game.cast::<sticks::Game>()?.try_borrow_mut()?.0 = *now,
        Play::Snakes(now) => game.cast::<snakes::Game>()?.try_borrow_mut()?.0 = *now,
        Play::Hand(now) => game.cast::<dominoes::Game>()?.try_borrow_mut()?.hand = *now,
        Play::Match(now) => {
            game.cast::<dominoes::Match>()?.try_borrow_mut()?.go_to(game.py(), *now)?
        }
    }
    Ok(())
}

impl Table {
    /// Runs `work` with the game and the learner as Python has them, and gives Python the result.
    fn in_step(
        &mut self,
        py: Python<'_>,
        work: impl FnOnce(&mut table::Table, Play, Poll) + Send,
    ) -> PyResult<()> {
        if let (Some(hats), Computer::Learner(own)) = (&self.learner, self.table.computer_mut()) {
            (**own).clone_from(hats.try_borrow(py)?.0.get()?);
        }
        let (play, table) = (play_of(self.game.bind(py))?, &mut self.table);
        let worked = Watch::over(py, None, |watch| work(table, play, &mut || watch.poll(None)));
        copy_back(self.table.play(), self.game.bind(py))?;
        if let (Some(hats), Computer::Learner(own)) = (&self.learner, self.table.computer_mut()) {
            hats.try_borrow_mut(py)?.0.get_mut()?.clone_from(own);
        }
        worked
    }
}

#[pymethods]
impl Table {
    #[new]
    fn new(
        game: &Any,
        seats: &Any,
        opponent: &Any,
        names: Option<&Any>,
        lang: &Any,
        seed: u64,
    ) -> PyResult<Self> {
        let (play, words) = (play_of(game)?, language(Some(lang))?);
        let people = read_seats("seats", seats, play.players())?;
        if people.is_empty() {
            return Err(invalid("seats must have at least one seat for a person"));
        }
        let narrator =
            narrator_for(game, play.players(), names, words, |seat| !people.contains(&seat))?;
        let computer = computer(&play, opponent, seed)?;
        if names.is_some() {
            game.getattr("metadata")?.set_item("names", narrator.names())?;
        }
        Ok(Self {
            table: table::Table::new(play, narrator, &people, computer, seed),
            game: game.clone().unbind(),
            learner: opponent.cast::<sticks::Hats>().ok().map(|hats| hats.clone().unbind()),
        })
    }

    /// Makes the next move a puzzle, to be judged.
    fn pose(&mut self, solution: &dominoes::Judged, difficulty: &Any) -> PyResult<()> {
        let difficulty = variant("difficulty", difficulty)?;
        self.table = self.table.clone().posing(solution.0.clone(), difficulty);
        Ok(())
    }

    fn refresh(&mut self, py: Python<'_>) -> PyResult<()> {
        self.in_step(py, |table, play, poll| table.refresh(play, poll))
    }

    /// `serial` is that of the screen on which the action was taken.
    fn act(&mut self, py: Python<'_>, action: &str, serial: u64) -> PyResult<()> {
        let action = Action::from(action);
        let is_resize = matches!(action, Action::Resize(_));
        self.in_step(py, |table, play, poll| {
            let was_changed = play != *table.play();
            // A stale serial is a second click that was on its way while the first was answered.
            if is_resize || serial == table.serial() && !was_changed {
                table.act(action, poll);
            }
            if was_changed {
                table.catch_up(play, poll);
            }
        })
    }

    /// The screen, as JSON.
    fn screen(&self) -> PyResult<String> {
        serde_json::to_string(&self.table.screen()).map_err(failed)
    }
}
