use std::collections::BTreeMap;

use pyo3::prelude::*;
use sobremesa::{Purpose, Stream, sticks};

use super::game::{Game, new_game};
use crate::arguments::{Any, Int, items, seed_or_random, state_of, stream};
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
#[derive(Clone, PartialEq)]
pub struct Hats {
    hats: sticks::Hats<Vec<u32>>,
    rng: Stream,
    /// The number of games that it has learned from.
    #[pyo3(get)]
    games: u64,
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
        Ok(Savable::holding(Self {
            hats,
            rng: Stream::new(seed_or_random(seed)?, Purpose::Bots),
            games: 0,
        }))
    }

    /// The largest pile that it has a hat for.
    #[getter]
    fn pile(&self) -> u32 {
        self.hats.start().pile()
    }

    /// The most that a move may take.
    #[getter]
    fn max_take(&self) -> u32 {
        self.hats.start().max_take()
    }

    /// The hat for one pile, as `{take: number of balls}`.
    fn hat(&self, pile: Int) -> PyResult<BTreeMap<u32, u32>> {
        let balls = self.hats.hat(pile.within("pile", 1..=self.pile())?).map_err(invalid)?;
        Ok((1..).zip(balls.iter().copied()).collect())
    }

    /// Draws a ball for the pile on the table, and returns its number.
    fn choose(&mut self, game: &Game) -> PyResult<u32> {
        self.hats.choose(&game.now, &mut self.rng).map(|take| take.0).map_err(invalid)
    }

    /// Learns from what `seat` did in a finished game.
    fn learn(&mut self, game: &Game, seat: Int) -> PyResult<()> {
        self.hats.learn(game.start, &game.history, seat.within("seat", 0..=1)?).map_err(invalid)?;
        self.games = self.games.saturating_add(1);
        Ok(())
    }

    /// Plays `games` from its largest pile, and learns from each.
    ///
    /// Alone, it plays both seats from the same hats. With a `rival`, the two take turns to start
    /// and each learns from its own moves. After Ctrl-C, what was learned is kept.
    #[pyo3(signature = (games, *, rival = None, progress = true))]
    fn train(
        &mut self,
        py: Python<'_>,
        games: Int,
        rival: Option<Bound<'_, Self>>,
        progress: bool,
    ) -> PyResult<()> {
        let games = games.within("games", 0..=u64::MAX)?;
        let rival = rival.map(|rival| rival.try_borrow_mut()).transpose();
        let mut rival = rival.map_err(|_| invalid("the rival must be another learner"))?;
        let mut rival = rival.as_deref_mut();
        if rival.as_ref().is_some_and(|rival| rival.hats.start() != self.hats.start()) {
            return Err(invalid("the rival must have the same pile and max_take"));
        }
        let per_poll = 1 + 100_000 / sticks::Hats::words_needed(self.hats.start());
        let trained = Watch::over(py, progress.then_some("training"), |watch| {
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
            Ok::<_, sticks::HatsError>(())
        });
        trained?.map_err(invalid)
    }

    fn _reseed(&mut self, seed: u64) {
        self.rng = Stream::new(seed, Purpose::Bots);
    }

    fn _rng(&self) -> Vec<u8> {
        state_of(&self.rng)
    }

    fn _restore(&mut self, hats: &Any, games: Int, rng: &[u8]) -> PyResult<()> {
        let most = MOST_WORDS as usize;
        let count = |count: &Any| Ok(Int::read("a number of balls", count)?.or(0));
        let hats = items("hats", hats, most, |hat| items("a hat", hat, most, count))?;
        if hats.len() != self.pile() as usize {
            return Err(invalid(format!("there must be {} hats", self.pile())));
        }
        (1..)
            .zip(hats)
            .try_for_each(|(pile, balls)| self.hats.set_hat(pile, &balls))
            .map_err(invalid)?;
        (self.games, self.rng) = (games.within("games", 0..=u64::MAX)?, stream(rng)?);
        Ok(())
    }

    fn _clone<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        Savable::object(py, self.clone())
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        call_package(this.py(), "sticks", "_hats_table", (this,))?.call_method0("html")
    }

    fn __str__<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        call_package(this.py(), "sticks", "_hats_table", (this,))?.call_method0("text")
    }

    fn __eq__(&self, other: &Self) -> bool {
        self == other
    }

    fn __repr__(&self) -> String {
        format!("<sticks.Hats: {} hats, after {} games>", self.pile(), self.games)
    }
}
