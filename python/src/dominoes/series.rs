use pyo3::prelude::*;
use pyo3::types::PyTuple;
use sobremesa::{Game as _, Purpose, Stream, dominoes};

use super::game::Game;
use super::rules::Rules;
use crate::arguments::{Any, Int, seed_or_random, state_of, stream};
use crate::errors::invalid;
use crate::savable::{Savable, bytes_of, seats, tuple};

/// Hands played until a side reaches the rules' `target`. Play `game`, then call `next_hand()`.
///
/// >>> match, bot = dominoes.Match(rules="partners", seed=1), dominoes.Bot("easy")
/// >>> while not match.is_over:
/// ...     game = match.next_hand() if match.game.is_over else match.game
/// ...     _ = game.play(bot.choose(game.view()))
/// >>> max(match.scores) >= 100
/// True
#[pyclass(extends = Savable, module = "sobremesa.dominoes")]
pub struct Match {
    /// The match as of the last deal. The hand itself is played in `game`.
    dealt: dominoes::Match,
    /// The hand on the table.
    #[pyo3(get)]
    game: Py<Game>,
    earlier: Vec<dominoes::Game>,
}

impl Match {
    fn from_core(
        py: Python<'_>,
        dealt: dominoes::Match,
        earlier: Vec<dominoes::Game>,
    ) -> PyResult<Self> {
        Ok(Self { game: Savable::object(py, Game(dealt.game().clone()))?.unbind(), dealt, earlier })
    }

    pub fn object(
        py: Python<'_>,
        now: dominoes::Match,
        earlier: Vec<dominoes::Game>,
    ) -> PyResult<Bound<'_, Self>> {
        Savable::object(py, Self::from_core(py, now, earlier)?)
    }

    fn now(&self, py: Python<'_>) -> PyResult<dominoes::Match> {
        let mut now = self.dealt.clone();
        now.game_mut().clone_from(&self.game.try_borrow(py)?.0);
        Ok(now)
    }
}

#[pymethods]
impl Match {
    #[new]
    #[pyo3(signature = (rules = None, seed = None), text_signature = "(rules='duel', seed=None)")]
    fn new(
        py: Python<'_>,
        rules: Option<&Any>,
        seed: Option<Int>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let dealer = Stream::new(seed_or_random(seed)?, Purpose::Chance);
        Self::from_core(py, dominoes::Match::new(Rules::read(rules)?, dealer), Vec::new())
            .map(Savable::holding)
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.dealt.game().rules())
    }

    /// The number of seats.
    #[getter]
    fn players(&self) -> usize {
        self.dealt.game().players()
    }

    /// The hands so far: copies of the earlier ones, then `game` itself.
    #[getter]
    fn games<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, Game>>> {
        let earlier = self.earlier.iter().map(|game| Savable::object(py, Game(game.clone())));
        earlier.chain([Ok(self.game.bind(py).clone())]).collect()
    }

    /// The number of the hand on the table, from 1.
    #[getter]
    fn hand_number(&self) -> u64 {
        u64::from(self.dealt.hands_before()) + 1
    }

    /// Each seat's score, with the hand on the table once it is over.
    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.now(py)?.scores())
    }

    /// Whether a side has reached the target or, with no target, the one hand is over.
    #[getter]
    fn is_over(&self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.now(py)?.is_over())
    }

    /// The seats with the highest score, once the match is over.
    #[getter]
    fn winners<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        seats(py, self.now(py)?.winners())
    }

    /// Banks the hand that has ended, deals another, and returns it.
    fn next_hand(&mut self, py: Python<'_>) -> PyResult<Py<Game>> {
        let mut now = self.now(py)?;
        let finished = now.game().clone();
        now.next_hand().map_err(invalid)?;
        self.game = Savable::object(py, Game(now.game().clone()))?.unbind();
        self.dealt = now;
        self.earlier.push(finished);
        Ok(self.game.clone_ref(py))
    }

    /// The compact form, without the earlier hands, which `sobremesa.from_bytes` reads.
    fn to_bytes(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        bytes_of(&self.now(py)?)
    }

    fn _dealer(&self) -> Vec<u8> {
        state_of(self.dealt.dealer())
    }

    /// `scores` are those of the `hands_before` hands that came before the first of `games`.
    #[staticmethod]
    fn _resume<'py>(
        py: Python<'py>,
        games: Vec<PyRef<'py, Game>>,
        hands_before: Int,
        scores: Vec<Int>,
        dealer: &[u8],
    ) -> PyResult<Bound<'py, Self>> {
        let mut games: Vec<_> = games.iter().map(|game| game.0.clone()).collect();
        let first = games.first().ok_or_else(|| invalid("a match has at least one hand"))?.clone();
        let scores: Vec<_> = scores.into_iter().map(|score| score.or(i32::MAX)).collect();
        let (before, dealer) = (hands_before.within("hands", 0..=u32::MAX)?, stream(dealer)?);
        let mut now =
            dominoes::Match::resume(first, before, &scores, dealer.clone()).map_err(invalid)?;
        for (number, game) in (2..).zip(&games[1..]) {
            let scores: Vec<_> = now.scores().collect();
            now.next_hand()
                .map_err(|error| invalid(format!("hand {number} cannot be dealt: {error}")))?;
            if game.rules().rotate_lead && game.deal().opener() != now.game().deal().opener() {
                return Err(invalid(format!("hand {number} is opened out of turn")));
            }
            now =
                dominoes::Match::resume(game.clone(), now.hands_before(), &scores, dealer.clone())
                    .map_err(invalid)?;
        }
        games.pop();
        Self::object(py, now, games)
    }

    fn _clone<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        Self::object(py, self.now(py)?, self.earlier.clone())
    }

    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        crate::picture(this)
    }

    fn __eq__(&self, other: PyRef<'_, Self>) -> PyResult<bool> {
        Ok(self.now(other.py())? == other.now(other.py())?)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let now = self.now(py)?;
        let stage = match (now.is_over(), now.game().is_over()) {
            (true, _) => "over after",
            (_, true) => "after",
            _ => "in",
        };
        Ok(format!(
            "<dominoes.Match: {stage} hand {}, scores {}>",
            self.hand_number(),
            self.scores(py)?
        ))
    }
}
