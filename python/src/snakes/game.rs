use pyo3::prelude::*;
use pyo3::types::PyTuple;
use sobremesa::snakes::{self, IllegalMove, MAX_JUMPS, MAX_PLAYERS, Player, Position};
use sobremesa::{Game as _, Purpose, Stream};

use super::board::{Board, unplayable};
use super::moves::{Move, Outcome};
use super::rules::Rules;
use crate::arguments::{Any, Int, flag, items, seed_or_random, state_of, stream};
use crate::errors::{illegal, invalid};
use crate::savable::{Savable, bytes_of, nothing_to_undo, seats, standing, tuple};

type Tuple<'py> = PyResult<Bound<'py, PyTuple>>;
/// Each seat's square, lock and throws; the turn; the sixes; and the dice.
type Start = (Vec<(u16, bool, u32)>, u8, u8, Vec<u8>);

/// A move, and what to go back to if it is undone.
#[derive(Clone)]
struct Past {
    outcome: snakes::Outcome,
    position: Position,
    dice: Stream,
}

/// A game of snakes and ladders. A board on which a token might never finish is refused.
///
/// >>> game = snakes.Game(board="classic", rules="classic", players=2, seed=1)
/// >>> game.play("roll 3")
/// <Outcome: seat 0, roll 3, moved: 1 to 14 by the ladder on 4>
/// >>> game.positions, game.player
/// ((14, 1), 1)
#[pyclass(extends = Savable, module = "sobremesa.snakes")]
#[derive(Clone)]
pub struct Game {
    pub now: snakes::Game<Stream, MAX_JUMPS>,
    past: Vec<Past>,
}

impl Game {
    pub fn from_core(now: snakes::Game<Stream, MAX_JUMPS>) -> Self {
        Self { now, past: Vec::new() }
    }

    fn seats(&self) -> impl Iterator<Item = &Player> {
        self.now.position().players.iter()
    }

    fn make(&mut self, choice: snakes::Move) -> Result<Outcome, IllegalMove> {
        let (position, dice) = (self.now.position().clone(), self.now.dice().clone());
        let outcome = self.now.play(choice)?;
        self.past.push(Past { outcome, position, dice });
        Ok(Outcome(outcome))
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
        Ok(Savable::holding(Self::from_core(game.map_err(unplayable)?)))
    }

    /// The board.
    #[getter]
    fn board(&self) -> Board {
        Board(self.now.board().clone())
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.now.rules())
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
        self.now.position().sixes
    }

    /// The number of seats.
    #[getter]
    fn players(&self) -> usize {
        self.now.players()
    }

    /// The seat to move, or `None` when the game is over.
    #[getter]
    fn player(&self) -> Option<usize> {
        self.now.player()
    }

    /// Whether a token has reached the last square.
    #[getter]
    fn is_over(&self) -> bool {
        self.now.is_over()
    }

    /// The seat that won, as a tuple; empty until the game is over.
    #[getter]
    fn winners<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        seats(py, self.now.winners())
    }

    /// The moves so far, each throw with its face.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, Move>>> {
        self.past.iter().map(|past| Move::object(py, past.outcome.played)).collect()
    }

    /// What the last move in the history did, if there is one.
    #[getter]
    fn last_outcome(&self) -> Option<Outcome> {
        self.past.last().map(|past| Outcome(past.outcome))
    }

    /// `roll` and `pass`. `play` also takes `roll 4` and `advance 4`.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, Move>>> {
        self.now.legal_moves().map(|choice| Move::object(py, choice)).collect()
    }

    /// Makes a move, given as a `Move` or its text. A refused move changes nothing.
    fn play(this: &Bound<'_, Self>, r#move: &Any) -> PyResult<Outcome> {
        let choice = Move::read(r#move)?;
        let made = this.try_borrow_mut()?.make(choice);
        made.map_err(|error| {
            let detail = match error {
                IllegalMove::NoSuchFace(faces) => Some(faces.into()),
                IllegalMove::PastFinish(squares) => Some(squares),
                _ => None,
            };
            illegal(this.py(), error, detail)
        })
    }

    /// Takes back the last move, with the dice to come, and returns it.
    fn undo<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, Move>> {
        let Past { outcome, position, dice } = self.past.pop().ok_or_else(nothing_to_undo)?;
        self.now.restore(position, dice).map_err(invalid)?;
        Move::object(py, outcome.played)
    }

    /// The compact form, without the history, which `sobremesa.from_bytes` reads.
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        bytes_of(&self.now)
    }

    /// Where the history begins.
    fn _start(&self) -> Start {
        let now = (self.now.position(), self.now.dice());
        let (position, dice) = self.past.first().map_or(now, |past| (&past.position, &past.dice));
        let players =
            position.players.iter().map(|player| (player.square, player.locked, player.throws));
        (players.collect(), position.turn, position.sixes, state_of(dice))
    }

    fn _restore(&mut self, players: &Any, turn: Int, sixes: Int, dice: &[u8]) -> PyResult<()> {
        let players = items("players", players, MAX_PLAYERS, |player| {
            let (square, locked, throws): (Int, Any, Int) = player.extract()?;
            let (locked, throws) =
                (flag("locked", &locked)?, throws.within("throws", 0..=u32::MAX)?);
            Ok(Player { square: square.or(u16::MAX), locked, throws })
        })?;
        let (turn, sixes) = (turn.or(u8::MAX), sixes.or(u8::MAX));
        let position = Position { players: players.into_iter().collect(), turn, sixes };
        self.now.restore(position, stream(dice)?).map_err(invalid)?;
        self.past.clear();
        Ok(())
    }

    fn _clone<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        Savable::object(py, self.clone())
    }

    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        crate::picture(this)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.now == other.now
    }

    fn __repr__(&self) -> String {
        let squares: Vec<_> = self.seats().map(|player| player.square).collect();
        format!(
            "<snakes.Game: on {squares:?} of {}, {}>",
            self.now.board().size(),
            standing(&self.now)
        )
    }

    fn __str__(&self) -> String {
        let line = |(seat, player): (usize, &Player)| {
            let lock = if player.locked { ", locked" } else { "" };
            format!("seat {seat}: square {} of {}{lock}\n", player.square, self.now.board().size())
        };
        self.seats().enumerate().map(line).collect::<String>() + &standing(&self.now)
    }
}
