use pyo3::prelude::*;
use pyo3::types::PyTuple;
use sobremesa::host::RecordedSnakes;
use sobremesa::snakes::{self, IllegalMove, Player};
use sobremesa::{Game as _, Purpose, Stream};

use super::board::{Board, unplayable};
use super::moves::{Move, Outcome};
use super::rules::Rules;
use crate::arguments::{Any, Int, seed_or_random};
use crate::errors::illegal;
use crate::savable::{Content, Savable, bytes_of, nothing_to_undo, standing};
use crate::tuples::{seats, tuple};

type Tuple<'py> = PyResult<Bound<'py, PyTuple>>;

/// A game of snakes and ladders. A board on which a token might never finish is refused.
///
/// >>> game = snakes.Game(board="classic", rules="classic", players=2, seed=1)
/// >>> game.play("roll 3")
/// <Outcome: seat 0, roll 3, moved: 1 to 14 by the ladder on 4>
/// >>> game.positions, game.player
/// ((14, 1), 1)
#[pyclass(extends = Savable, module = "sobremesa.snakes")]
#[derive(Clone)]
pub struct Game(pub RecordedSnakes);

impl Game {
    fn seats(&self) -> impl Iterator<Item = &Player> {
        self.0.game().position().players.iter()
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (board = None, rules = None, players = Int(2), seed = None))]
    #[pyo3(text_signature = "(board='classic', rules='classic', players=2, seed=None)")]
    fn new(
        board: Option<&Any>,
        rules: Option<&Any>,
        players: Int,
        seed: Option<Int>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let dice = Stream::new(seed_or_random(seed)?, Purpose::Chance);
        let game = snakes::Game::new(Board::read(board)?, Rules::read(rules)?, players.or(0), dice);
        Ok(Savable::holding(Self(RecordedSnakes::new(game.map_err(unplayable)?))))
    }

    /// The board.
    #[getter]
    fn board(&self) -> Board {
        Board(self.0.game().board().clone())
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.game().rules())
    }

    /// Each seat's square.
    #[getter]
    fn positions<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        tuple(py, self.seats().map(|player| player.square))
    }

    /// The number of throws that each seat has made.
    #[getter]
    fn throws<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        tuple(py, self.seats().map(|player| player.throws))
    }

    /// Whether each seat's token needs a six to move.
    #[getter]
    fn locked<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        tuple(py, self.seats().map(|player| player.locked))
    }

    /// The sixes thrown so far in this turn, where the rules punish the third.
    #[getter]
    fn sixes(&self) -> u8 {
        self.0.game().position().sixes
    }

    /// The number of seats.
    #[getter]
    fn players(&self) -> usize {
        self.0.game().players()
    }

    /// The seat to move, or `None` when the game is over.
    #[getter]
    fn player(&self) -> Option<usize> {
        self.0.game().player()
    }

    /// Whether a token has reached the last square.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.game().is_over()
    }

    /// The seat that won, as a tuple; empty until the game is over.
    #[getter]
    fn winners<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        seats(py, self.0.game().winners())
    }

    /// The moves so far, each throw with its face.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, Move>>> {
        self.0.history().map(|(_, choice)| Move::object(py, choice)).collect()
    }

    /// What the last move in the history did, if there is one.
    #[getter]
    fn last_outcome(&self) -> Option<Outcome> {
        self.0.outcomes().next_back().map(Outcome)
    }

    /// `roll` and `pass`. `play` also takes `roll 4` and `advance 4`.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, Move>>> {
        self.0.game().legal_moves().map(|choice| Move::object(py, choice)).collect()
    }

    /// Makes a move, given as a `Move` or its text. A refused move changes nothing.
    fn play(this: &Bound<'_, Self>, r#move: &Any) -> PyResult<Outcome> {
        let choice = Move::read(r#move)?;
        let made = this.try_borrow_mut()?.0.play(choice);
        made.map(Outcome).map_err(|error| refused(this.py(), error))
    }

    /// Takes back the last move, with the dice to come, and returns it.
    fn undo<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, Move>> {
        Move::object(py, self.0.undo().ok_or_else(nothing_to_undo)?)
    }

    /// The compact form, without the history, which `sobremesa.from_bytes` reads.
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        bytes_of(self.0.game())
    }

    fn _content(&self) -> Content {
        Content(self.0.clone().into())
    }

    fn _clone<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        Savable::object(py, self.clone())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.game() == other.0.game()
    }

    fn __repr__(&self) -> String {
        let squares: Vec<_> = self.seats().map(|player| player.square).collect();
        format!(
            "<snakes.Game: on {squares:?} of {}, {}>",
            self.0.game().board().size(),
            standing(self.0.game())
        )
    }

    fn __str__(&self) -> String {
        let line = |(seat, player): (usize, &Player)| {
            let lock = if player.locked { ", locked" } else { "" };
            format!(
                "seat {seat}: square {} of {}{lock}\n",
                player.square,
                self.0.game().board().size()
            )
        };
        self.seats().enumerate().map(line).collect::<String>() + &standing(self.0.game())
    }
}

pub fn refused(py: Python<'_>, error: IllegalMove) -> PyErr {
    let detail = match error {
        IllegalMove::NoSuchFace(faces) => Some(faces.into()),
        IllegalMove::PastFinish(squares) => Some(squares),
        _ => None,
    };
    illegal(py, error, detail)
}
