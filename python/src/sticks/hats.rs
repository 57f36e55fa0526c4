use std::collections::BTreeMap;

use pyo3::prelude::*;
use sobremesa::host::{Learner, LearnerError};
use sobremesa::{Purpose, Stream};
use sobremesa_ui::Language;

use super::game::{Game, new_game};
use crate::arguments::{Any, Int, seed_or_random};
use crate::busy::{Lendable, lend};
use crate::errors::invalid;
use crate::package;
use crate::savable::{Content, Savable};
use crate::work::Watch;
use sobremesa_ui::say;

/// The sticks played for, in all, between looks at the clock.
const STICKS_PER_POLL: u32 = 25_000;

/// The hats-and-balls learner: one hat for each pile up to `pile`, with a ball for each take.
///
/// >>> hats = sticks.Hats(10, seed=1)
/// >>> hats.train(1_000)
/// >>> hats.choose(sticks.Game(4))
/// 3
#[pyclass(extends = Savable, module = "sobremesa.sticks")]
#[derive(Clone)]
pub struct Hats(pub Lendable<Learner>);

impl AsMut<Lendable<Learner>> for Hats {
    fn as_mut(&mut self) -> &mut Lendable<Learner> {
        &mut self.0
    }
}

impl Hats {
    pub const fn of(learner: Learner) -> Self {
        Self(Lendable::new("learner", learner))
    }
}

fn train(
    own: &mut Learner,
    mut rival: Option<&mut Learner>,
    games: u64,
    watch: &mut Watch,
) -> Result<(), LearnerError> {
    let (per_poll, mut done) = (1 + STICKS_PER_POLL / own.hats().start().pile(), 0);
    loop {
        let some = (games - done).min(per_poll.into()) as u32;
        match &mut rival {
            None => own.train(some),
            Some(rival) => own.train_against(rival, some)?,
        }
        done += u64::from(some);
        if done == games || watch.poll(Some(done as f64 / games as f64)).is_break() {
            return Ok(());
        }
    }
}

#[pymethods]
impl Hats {
    #[new]
    #[pyo3(signature = (pile = Int(100), max_take = Int(3), *, seed = None, last_wins = None))]
    #[pyo3(text_signature = "(pile=100, max_take=3, *, seed=None, last_wins=False)")]
    fn new(
        pile: Int,
        max_take: Int,
        seed: Option<Int>,
        last_wins: Option<&Any>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let (start, seed) = (new_game(pile, max_take, last_wins)?, seed_or_random(seed)?);
        let learner = Learner::new(start, Stream::new(seed, Purpose::Bots)).map_err(invalid)?;
        Ok(Savable::holding(Self::of(learner)))
    }

    /// The largest pile that it has a hat for.
    #[getter]
    fn pile(&self) -> PyResult<u32> {
        Ok(self.0.get()?.hats().start().pile())
    }

    /// The most that a move may take.
    #[getter]
    fn max_take(&self) -> PyResult<u32> {
        Ok(self.0.get()?.hats().start().max_take())
    }

    /// Whether it plays games in which the last stick wins.
    #[getter]
    fn last_wins(&self) -> PyResult<bool> {
        Ok(self.0.get()?.hats().start().last_wins())
    }

    /// The number of games that it has learned from.
    #[getter]
    fn games(&self) -> PyResult<u64> {
        Ok(self.0.get()?.games())
    }

    /// The hat for one pile, as `{take: number of balls}`.
    fn hat(&self, pile: Int) -> PyResult<BTreeMap<u32, u32>> {
        let balls = self.0.get()?.hats().hat(pile.within("pile", 1..=self.pile()?)?);
        Ok((1..).zip(balls.map_err(invalid)?.iter().copied()).collect())
    }

    /// Draws a ball for the pile on the table, and returns its number.
    fn choose(&mut self, game: &Game) -> PyResult<u32> {
        self.0.get_mut()?.choose(game.0.game()).map(|take| take.0).map_err(invalid)
    }

    /// Learns from what `seat` did in a finished game.
    fn learn(&mut self, game: &Game, seat: Int) -> PyResult<()> {
        self.0.get_mut()?.learn(&game.0, seat.within("seat", 0..=1)?).map_err(invalid)
    }

    /// Plays `games` from its largest pile, and learns from each.
    ///
    /// Alone, it plays both seats from the same hats. With a `rival`, the two take turns to start
    /// and each learns from its own moves. After Ctrl-C, what was learned is kept.
    #[pyo3(signature = (games, *, rival = None, progress = true))]
    fn train(
        this: &Bound<'_, Self>,
        games: Int,
        rival: Option<Bound<'_, Self>>,
        progress: bool,
    ) -> PyResult<()> {
        let games = games.within("games", 0..=u64::MAX)?;
        let train = |own: &mut Learner, rival: Option<&mut Learner>| {
            let label = progress.then_some("progress_training");
            Watch::over(this.py(), label, |watch| train(own, rival, games, watch))?.map_err(invalid)
        };
        lend(this, |own| match &rival {
            None => train(own, None),
            Some(rival) if rival.is(this) => Err(invalid("the rival must be another learner")),
            Some(rival) => lend(rival, |rival| train(own, Some(rival))),
        })
    }

    fn _reseed(&mut self, seed: u64) -> PyResult<()> {
        self.0.get_mut()?.reseed(Stream::new(seed, Purpose::Bots));
        Ok(())
    }

    fn _content(&self) -> PyResult<Content> {
        Ok(Content(self.0.get()?.clone().into()))
    }

    fn _clone<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        self.0.get()?;
        Savable::object(py, self.clone())
    }

    /// The table of its hats, in English (`en`) or Spanish (`es`).
    #[pyo3(signature = (lang = None))]
    fn text<'py>(this: &Bound<'py, Self>, lang: Option<&Any<'py>>) -> PyResult<Any<'py>> {
        package::call(this.py(), "sticks", "_hats_table", (this, lang))?.call_method0("text")
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        package::call(this.py(), "sticks", "_hats_table", (this,))?.call_method0("html")
    }

    fn __str__<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        Self::text(this, None)
    }

    fn __eq__(&self, other: &Self) -> PyResult<bool> {
        Ok(self.0.get()? == other.0.get()?)
    }

    fn __repr__(&self) -> PyResult<String> {
        let words = Language::english();
        Ok(format!(
            "<sticks.Hats: {}, after {}>",
            say!(words, hats, count = self.pile()?),
            say!(words, games, count = self.games()?)
        ))
    }
}
