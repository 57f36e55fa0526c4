use std::collections::BTreeMap;

use pyo3::prelude::*;
use sobremesa::{Purpose, Stream, sticks};

use super::game::{Game, new_game};
use crate::arguments::{Any, Int, items, seed_or_random, state_of, stream};
use crate::busy::{Lendable, lend};
use crate::call_package;
use crate::errors::invalid;
use crate::savable::Savable;
use crate::work::Watch;

const MOST_WORDS: u64 = 1_000_000;

/// The hats-and-balls learner: one hat for each pile up to `pile`, with a ball for each take.
///
/// >>> hats = sticks.Hats(10, seed=1)
/// >>> hats.train(1_000)
/// >>> hats.choose(sticks.Game(4))
/// 3
#[pyclass(extends = Savable, module = "sobremesa.sticks")]
#[derive(Clone)]
pub struct Hats(Lendable<Learner>);

#[derive(Clone, PartialEq)]
pub struct Learner {
    hats: sticks::Hats<Vec<u32>>,
    rng: Stream,
    games: u64,
}

impl AsMut<Lendable<Learner>> for Hats {
    fn as_mut(&mut self) -> &mut Lendable<Learner> {
        &mut self.0
    }
}

impl Learner {
    fn train(
        &mut self,
        games: u64,
        mut rival: Option<&mut Self>,
        watch: &mut Watch,
    ) -> Result<(), sticks::HatsError> {
        let per_poll = 1 + 100_000 / sticks::Hats::words_needed(self.hats.start());
        for game in 0..games {
            if game % per_poll == 0 && watch.poll(Some(game as f64 / games as f64)).is_break() {
                break;
            }
            match &mut rival {
                None => self.hats.train(1, &mut self.rng),
                Some(rival) => {
                    let (own, other) = (&mut self.hats, &mut rival.hats);
                    let (first, second) =
                        if self.games.is_multiple_of(2) { (own, other) } else { (other, own) };
                    first.train_against(second, &mut self.rng)?;
                    rival.games = rival.games.saturating_add(1);
                }
            }
            self.games = self.games.saturating_add(1);
        }
        Ok(())
    }
}

#[pymethods]
impl Hats {
    #[new]
    #[pyo3(signature = (pile = Int(100), max_take = Int(3), *, seed = None))]
    #[pyo3(text_signature = "(pile=100, max_take=3, *, seed=None)")]
    fn new(pile: Int, max_take: Int, seed: Option<Int>) -> PyResult<PyClassInitializer<Self>> {
        let start = new_game(pile, max_take)?;
        let words = sticks::Hats::words_needed(&start);
        if words > MOST_WORDS {
            return Err(invalid(format!(
                "a learner's pile * (max_take + 1) can be at most {MOST_WORDS}"
            )));
        }
        let hats = sticks::Hats::new(start, vec![0; words as usize]).map_err(invalid)?;
        let rng = Stream::new(seed_or_random(seed)?, Purpose::Bots);
        Ok(Savable::holding(Self(Lendable::new("learner", Learner { hats, rng, games: 0 }))))
    }

    /// The largest pile that it has a hat for.
    #[getter]
    fn pile(&self) -> PyResult<u32> {
        Ok(self.0.get()?.hats.start().pile())
    }

    /// The most that a move may take.
    #[getter]
    fn max_take(&self) -> PyResult<u32> {
        Ok(self.0.get()?.hats.start().max_take())
    }

    /// The number of games that it has learned from.
    #[getter]
    fn games(&self) -> PyResult<u64> {
        Ok(self.0.get()?.games)
    }

    /// The hat for one pile, as `{take: number of balls}`.
    fn hat(&self, pile: Int) -> PyResult<BTreeMap<u32, u32>> {
        let balls = self.0.get()?.hats.hat(pile.within("pile", 1..=self.pile()?)?);
        Ok((1..).zip(balls.map_err(invalid)?.iter().copied()).collect())
    }

    /// Draws a ball for the pile on the table, and returns its number.
    fn choose(&mut self, game: &Game) -> PyResult<u32> {
        let Learner { hats, rng, .. } = self.0.get_mut()?;
        hats.choose(&game.now, rng).map(|take| take.0).map_err(invalid)
    }

    /// Learns from what `seat` did in a finished game.
    fn learn(&mut self, game: &Game, seat: Int) -> PyResult<()> {
        let Learner { hats, games, .. } = self.0.get_mut()?;
        hats.learn(game.start, &game.history, seat.within("seat", 0..=1)?).map_err(invalid)?;
        *games = games.saturating_add(1);
        Ok(())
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
            if rival.as_ref().is_some_and(|rival| rival.hats.start() != own.hats.start()) {
                return Err(invalid("the rival must have the same pile and max_take"));
            }
            let label = progress.then_some("training");
            Watch::over(this.py(), label, |watch| own.train(games, rival, watch))?.map_err(invalid)
        };
        lend(this, |own| match &rival {
            None => train(own, None),
            Some(rival) if rival.is(this) => Err(invalid("the rival must be another learner")),
            Some(rival) => lend(rival, |rival| train(own, Some(rival))),
        })
    }

    fn _reseed(&mut self, seed: u64) -> PyResult<()> {
        self.0.get_mut()?.rng = Stream::new(seed, Purpose::Bots);
        Ok(())
    }

    fn _rng(&self) -> PyResult<Vec<u8>> {
        Ok(state_of(&self.0.get()?.rng))
    }

    fn _restore(&mut self, hats: &Any, games: Int, rng: &[u8]) -> PyResult<()> {
        let most = MOST_WORDS as usize;
        let count = |count: &Any| Ok(Int::read("a number of balls", count)?.or(0));
        let hats = items("hats", hats, most, |hat| items("a hat", hat, most, count))?;
        if hats.len() != self.pile()? as usize {
            return Err(invalid(format!("there must be {} hats", self.pile()?)));
        }
        let own = self.0.get_mut()?;
        (1..)
            .zip(hats)
            .try_for_each(|(pile, balls)| own.hats.set_hat(pile, &balls))
            .map_err(invalid)?;
        (own.games, own.rng) = (games.within("games", 0..=u64::MAX)?, stream(rng)?);
        Ok(())
    }

    fn _clone<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        self.0.get()?;
        Savable::object(py, self.clone())
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        call_package(this.py(), "sticks", "_hats_table", (this,))?.call_method0("html")
    }

    fn __str__<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        call_package(this.py(), "sticks", "_hats_table", (this,))?.call_method0("text")
    }

    fn __eq__(&self, other: &Self) -> PyResult<bool> {
        Ok(self.0.get()? == other.0.get()?)
    }

    fn __repr__(&self) -> PyResult<String> {
        Ok(format!("<sticks.Hats: {} hats, after {} games>", self.pile()?, self.games()?))
    }
}
