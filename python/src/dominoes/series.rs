use pyo3::prelude::*;
use pyo3::types::PyTuple;
use sobremesa::host::RecordedMatch;
use sobremesa::{Game as _, Purpose, Stream, dominoes};

use super::game::Game;
use super::rules::Rules;
use super::score::Score;
use super::view::View;
use crate::arguments::{Any, Int, seed_or_random};
use crate::errors::invalid;
use crate::savable::{Content, Savable, bytes_of};
use crate::tuples::{seats, tuple};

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
    dealt: RecordedMatch,
    /// The hand on the table.
    #[pyo3(get)]
    game: Py<Game>,
}

/// The hand on the table, knowing the score.
fn hand_of<'py>(py: Python<'py>, series: &dominoes::Match) -> PyResult<Bound<'py, Game>> {
    let score = series.view(0).and_then(Score::of);
    Savable::object(py, Game { hand: series.game().clone(), score })
}

impl Match {
    pub fn of(py: Python<'_>, dealt: RecordedMatch) -> PyResult<Self> {
        Ok(Self { game: hand_of(py, dealt.standing())?.unbind(), dealt })
    }

    /// The match as it stands, without its earlier hands.
    fn now(&self, py: Python<'_>) -> PyResult<dominoes::Match> {
        let mut now = self.dealt.standing().clone();
        now.game_mut().clone_from(&self.game.try_borrow(py)?.hand);
        Ok(now)
    }

    /// Goes to a state of the same match, in the same hand or the next.
    pub fn go_to(&mut self, py: Python<'_>, now: RecordedMatch) -> PyResult<()> {
        if now.standing().hands_before() == self.dealt.standing().hands_before() {
            self.game.try_borrow_mut(py)?.hand.clone_from(now.game());
            self.dealt = now;
        } else {
            *self = Self::of(py, now)?;
        }
        Ok(())
    }

    fn recorded(&self, py: Python<'_>) -> PyResult<RecordedMatch> {
        let mut whole = self.dealt.clone();
        whole.game_mut().clone_from(&self.game.try_borrow(py)?.hand);
        Ok(whole)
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
        let series = RecordedMatch::new(dominoes::Match::new(Rules::read(rules)?, dealer));
        Self::of(py, series).map(Savable::holding)
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules::from(self.dealt.game().rules())
    }

    /// The number of seats.
    #[getter]
    fn players(&self) -> usize {
        self.dealt.game().players()
    }

    /// The hands so far: copies of the earlier ones, then `game` itself.
    #[getter]
    fn games<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, Game>>> {
        let earlier = self.dealt.earlier().iter().map(|then| hand_of(py, then));
        earlier.chain([Ok(self.game.bind(py).clone())]).collect()
    }

    /// The number of the hand on the table, from 1.
    #[getter]
    fn hand_number(&self) -> u64 {
        u64::from(self.dealt.standing().hands_before()) + 1
    }

    /// Each seat's score, with the hand on the table once it is over.
    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.now(py)?.scores())
    }

    /// What `tie_carries` adds to the score of those who win the hand on the table.
    #[getter]
    fn carried(&self) -> u32 {
        self.dealt.standing().carried()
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

    /// What `seat` knows, with the score; by default, the seat to move. A bot that is given this
    /// plays for the match.
    #[pyo3(signature = (seat = None))]
    fn view(&self, py: Python<'_>, seat: Option<Int>) -> PyResult<View> {
        self.game.try_borrow(py)?.view(seat)
    }

    /// Banks the hand that has ended, deals another, and returns it.
    fn next_hand(&mut self, py: Python<'_>) -> PyResult<Py<Game>> {
        self.dealt.game_mut().clone_from(&self.game.try_borrow(py)?.hand);
        self.dealt.next_hand().map_err(invalid)?;
        self.game = hand_of(py, self.dealt.standing())?.unbind();
        Ok(self.game.clone_ref(py))
    }

    /// The compact form, without the earlier hands, which `sobremesa.from_bytes` reads.
    fn to_bytes(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        bytes_of(&self.now(py)?)
    }

    fn _content(&self, py: Python<'_>) -> PyResult<Content> {
        Ok(Content(self.recorded(py)?.into()))
    }

    fn _clone<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        Savable::object(py, Self::of(py, self.recorded(py)?)?)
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
