use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};
use sobremesa::dominoes::{self, Deal, MAX_PLAYERS};
use sobremesa::{Game as _, Purpose, Stream};

use super::moves::{Move, Outcome, refused};
use super::rules::Rules;
use super::score::Score;
use super::tile::Tile;
use super::view::{Bonus, View, bonuses, hand_text, line_text, pairs};
use crate::arguments::{Any, Int, items, seed_or_random};
use crate::errors::invalid;
use crate::savable::{Content, Pickled, Savable, bytes_of, nothing_to_undo, standing};
use crate::tuples::{seats, tuple};

type Tuple<'py> = Bound<'py, PyTuple>;

/// One hand of dominoes, with every tile known. Give a player `view(seat)` instead.
///
/// >>> game = dominoes.Game(rules="duel", seed=1)
/// >>> game.legal_moves()
/// [Move('6-6')]
/// >>> game.play("6-6").move, game.ends
/// (Move('6-6'), (6, 6))
#[pyclass(extends = Savable, module = "sobremesa.dominoes")]
#[derive(Clone)]
pub struct Game {
    pub hand: dominoes::Game,
    /// What its views know of its match. Saves of the hand alone leave it out.
    pub score: Option<Score>,
}

impl From<dominoes::Game> for Game {
    fn from(hand: dominoes::Game) -> Self {
        Self { hand, score: None }
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules = None, seed = None), text_signature = "(rules='duel', seed=None)")]
    fn new(rules: Option<&Any>, seed: Option<Int>) -> PyResult<PyClassInitializer<Self>> {
        let mut dealer = Stream::new(seed_or_random(seed)?, Purpose::Chance);
        Ok(Savable::holding(dominoes::Game::new(Rules::read(rules)?, &mut dealer).into()))
    }

    /// A game from a given deal, with the rules' `hand_size` tiles for each seat.
    ///
    /// `stock` is drawn from its front; by default it is the other tiles, in order. An `opener`
    /// leads any tile; without one, the highest tile leads.
    ///
    /// >>> rules = dominoes.Rules("block", hand_size=2)
    /// >>> dominoes.Game.from_hands([["1-2", "3-4"], ["0-0", "5-6"]], rules).player
    /// 1
    #[staticmethod]
    #[pyo3(signature = (hands, rules = None, stock = None, opener = None))]
    #[pyo3(text_signature = "(hands, rules='duel', stock=None, opener=None)")]
    fn from_hands<'py>(
        hands: &Any<'py>,
        rules: Option<&Any>,
        stock: Option<&Any>,
        opener: Option<Int>,
    ) -> PyResult<Bound<'py, Self>> {
        let dealt = items("hands", hands, MAX_PLAYERS, |hand| Tile::read_all("a hand", hand))?;
        let stock = stock.map(|stock| Tile::read_all("stock", stock)).transpose()?;
        let deal = Deal::new(
            Rules::read(rules)?,
            &dealt,
            stock.as_deref(),
            opener.map(|seat| seat.or(usize::MAX)),
        );
        Savable::object(hands.py(), Self::from(dominoes::Game::from(deal.map_err(invalid)?)))
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules::from(self.hand.rules())
    }

    /// The tiles that each seat holds.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        Tile::hands(py, self.hand.hands())
    }

    /// The tiles in the stock, the next to be drawn first.
    #[getter]
    fn stock<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        Tile::tuple(py, self.hand.stock().iter().copied())
    }

    /// The tiles on the table from left to right, each as its left and its right half.
    #[getter]
    fn line(&self) -> Vec<(u8, u8)> {
        pairs(&self.hand.line())
    }

    /// The left and the right end, or `None` before the opening.
    #[getter]
    fn ends(&self) -> Option<(u8, u8)> {
        self.hand.ends().map(Into::into)
    }

    /// What each seat scored, with its bonuses: all 0 until the hand is over. Partners both show
    /// their side's points.
    #[getter]
    fn points<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        tuple(py, self.hand.points())
    }

    /// The bonuses earned so far, each as `(seat, field name, points)`.
    #[getter]
    fn bonuses(&self) -> Vec<Bonus> {
        bonuses(self.hand.bonuses())
    }

    /// The seat that went out or decided the block; `None` until then, and if nobody won.
    #[getter]
    fn won_by(&self) -> Option<usize> {
        self.hand.won_by()
    }

    /// `went_out` or `blocked`, once the hand is over.
    #[getter]
    fn ending(&self) -> Option<&'static str> {
        self.hand.ending().map(Into::into)
    }

    /// The seat that moved, or moves, first.
    #[getter]
    fn opener(&self) -> usize {
        self.hand.deal().first_to_move()
    }

    /// The number of seats.
    #[getter]
    fn players(&self) -> usize {
        self.hand.players()
    }

    /// The seat to move, or `None` when the hand is over.
    #[getter]
    fn player(&self) -> Option<usize> {
        self.hand.player()
    }

    /// Whether the hand has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.hand.is_over()
    }

    /// The seats that won: none until the hand is over, and none after some ties.
    #[getter]
    fn winners<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        seats(py, self.hand.winners())
    }

    /// The moves so far.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        Move::list(py, self.hand.history().map(|(_, choice)| choice))
    }

    /// The seat that made each move of the history.
    #[getter]
    fn movers(&self) -> Vec<usize> {
        self.hand.history().map(|(seat, _)| seat).collect()
    }

    /// What the last move in the history did, if there is one.
    #[getter]
    fn last_outcome(&self) -> Option<Outcome> {
        let mut before = self.hand.clone();
        before.undo().and_then(|last| before.play(last).ok()).map(Outcome)
    }

    /// The moves of the seat whose turn it is. With equal ends a tile is listed once, as `R`.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        Move::list(py, self.hand.legal_moves())
    }

    /// Makes a move, given as a `Move`, a `Tile` or their text. A refused move changes nothing.
    fn play(this: &Bound<'_, Self>, r#move: &Any) -> PyResult<Outcome> {
        let choice = Move::read(r#move)?;
        let played = this.try_borrow_mut()?.hand.play(choice);
        played.map(Outcome).map_err(|error| refused(this.py(), error))
    }

    /// Takes back the last move, and returns it.
    fn undo(&mut self, py: Python<'_>) -> PyResult<&'static Py<Move>> {
        Move::object(py, self.hand.undo().ok_or_else(nothing_to_undo)?)
    }

    /// What `seat` knows; by default, the seat to move. Later moves do not change it. If this is a
    /// hand of a match, the view knows the score.
    #[pyo3(signature = (seat = None))]
    pub fn view(&self, seat: Option<Int>) -> PyResult<View> {
        let seat = seat.map(|seat| seat.within("seat", 0..=self.players() - 1)).transpose()?;
        let view = seat.or(self.player()).and_then(|seat| self.hand.view(seat));
        let view = view.ok_or_else(|| invalid("the hand is over: say which seat's view"))?.into();
        match &self.score {
            Some(score) => score.told_to(view).map(View),
            None => Ok(View(view)),
        }
    }

    /// The compact form, which `sobremesa.from_bytes` reads.
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        bytes_of(&self.hand)
    }

    fn _content(&self) -> Content {
        Content(self.hand.clone().into())
    }

    fn _clone<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        Savable::object(py, self.clone())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Any<'py>, Pickled, Option<Score>)> {
        let (unpickle, arguments) = Savable::__reduce__(this.as_super())?;
        Ok((unpickle, arguments, this.try_borrow()?.score.clone()))
    }

    fn __setstate__(&mut self, state: Score) {
        self.score = Some(state);
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.hand == other.hand
    }

    fn __repr__(&self) -> String {
        format!(
            "<dominoes.Game: {} on the table, {}>",
            self.hand.line().len(),
            standing(&self.hand)
        )
    }

    fn __str__(&self) -> String {
        let hands = self.hand.hands().iter().enumerate().map(|(seat, &hand)| hand_text(seat, hand));
        line_text(&self.hand.line()) + &hands.collect::<String>() + &standing(&self.hand)
    }
}
