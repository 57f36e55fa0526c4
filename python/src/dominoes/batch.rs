//! Many hands stepped at once, and the encoder for one. `sobremesa.rl` presents them as arrays.

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use sobremesa::dominoes::{self, bots, encoding};
use sobremesa::{Game as _, Purpose, Save, Seats, Stream};

use super::bot::Bot;
use super::moves::Move;
use super::rules::Rules;
use super::view::View;
use crate::arguments::{state_of, stream};
use crate::errors::{IllegalMoveError, invalid, unloadable};
use crate::savable::bytes_of;
use crate::work::Watch;

type Array<'py> = Bound<'py, PyByteArray>;
/// Each hand with its dealer, and the bots' generator.
type State = (Vec<(Vec<u8>, Vec<u8>)>, Vec<u8>);

/// 1 for a side that wins alone and 0 for a tie of all; the sides' rewards add up to 0.
#[pyfunction]
pub fn reward(has_won: bool, winning_sides: usize, sides: usize) -> f32 {
    let share = if has_won { 1.0 / winning_sides as f32 } else { 0.0 };
    match (sides, winning_sides) {
        (1, _) => share,
        (_, 0) => 0.0,
        _ => (share * sides as f32 - 1.0) / (sides - 1) as f32,
    }
}

fn not_in_mask(action: i64, place: &str) -> PyErr {
    IllegalMoveError::new_err((format!("action {action} is not legal{place}"), "masked", action))
}

/// The version of the layout, its parts, and the number of actions.
#[pyfunction]
pub fn encoding_layout(rules: &Rules) -> (u32, [(&'static str, usize); 7], usize) {
    (encoding::VERSION, encoding::layout(&rules.0), encoding::action_count(&rules.0))
}

/// An array with a row of `width` bytes for each item.
fn rows<'py, T>(
    py: Python<'py>,
    items: impl ExactSizeIterator<Item = T>,
    width: usize,
    write: impl Fn(T, &mut [u8]),
) -> PyResult<Array<'py>> {
    PyByteArray::new_with(py, items.len() * width, |bytes| {
        items.zip(bytes.chunks_exact_mut(width)).for_each(|(item, row)| write(item, row));
        Ok(())
    })
}

fn encode_all<'py, 'a>(
    py: Python<'py>,
    views: impl ExactSizeIterator<Item = dominoes::View<'a>> + Clone,
    rules: &dominoes::Rules,
) -> PyResult<(Array<'py>, Array<'py>)> {
    let observations =
        rows(py, views.clone(), encoding::observation_len(rules), encoding::observe)?;
    Ok((observations, rows(py, views, encoding::action_count(rules), encoding::mask)?))
}

/// The observation and the mask.
#[pyfunction]
pub fn encode<'py>(py: Python<'py>, view: &View) -> PyResult<(Array<'py>, Array<'py>)> {
    encode_all(py, [view.0.view()].into_iter(), &view.0.view().rules())
}

#[pyfunction]
pub fn decode_action(py: Python<'_>, view: &View, action: i64) -> PyResult<&'static Py<Move>> {
    let choice =
        usize::try_from(action).ok().and_then(|action| encoding::move_of(view.0.view(), action));
    Move::object(py, choice.ok_or_else(|| not_in_mask(action, " now"))?)
}

/// Hands in play: one that ends is dealt again at once.
#[pyclass(module = "sobremesa._native")]
pub struct Batch {
    rules: dominoes::Rules,
    tables: Vec<(dominoes::Game, Stream)>,
    bots: Stream,
}

fn view_of(table: &(dominoes::Game, Stream)) -> dominoes::View<'_> {
    table.0.view_to_move().expect("a finished hand is dealt again")
}

#[pymethods]
impl Batch {
    #[new]
    fn new(rules: &Rules, size: u32, seed: u64) -> Self {
        let deal = |mut dealer| (dominoes::Game::new(rules.0, &mut dealer), dealer);
        let tables =
            (0..size).map(|table| deal(Stream::numbered(seed, Purpose::Chance, table.into())));
        Self { rules: rules.0, tables: tables.collect(), bots: Stream::new(seed, Purpose::Bots) }
    }

    /// The observations, the masks and the seats to move.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<(Array<'py>, Array<'py>, Array<'py>)> {
        let views = self.tables.iter().map(view_of);
        let (observations, masks) = encode_all(py, views.clone(), &self.rules)?;
        Ok((observations, masks, rows(py, views, 1, |view, seat| seat[0] = view.seat() as u8)?))
    }

    /// Takes native 64-bit actions, and returns the rewards by seat and which hands ended.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<(Array<'py>, Array<'py>)> {
        let actions = actions.as_chunks().0.iter().map(|&action| i64::from_ne_bytes(action));
        let decode = |(index, (table, action)): (usize, (_, i64))| {
            let choice = usize::try_from(action)
                .ok()
                .and_then(|action| encoding::move_of(view_of(table), action));
            choice.ok_or_else(|| {
                not_in_mask(action, &format!(" in hand {index}; no hand was changed"))
            })
        };
        let moves = self
            .tables
            .iter()
            .zip(actions)
            .enumerate()
            .map(decode)
            .collect::<PyResult<Vec<_>>>()?;
        let rules = self.rules;
        let play = |((game, dealer), choice): (&mut (dominoes::Game, Stream), _)| {
            game.play(choice).ok()?.ending?;
            Some(std::mem::replace(game, dominoes::Game::new(rules, dealer)).winners())
        };
        let ended: Vec<Option<Seats>> =
            py.detach(|| self.tables.iter_mut().zip(moves).map(play).collect());
        let rewards = rows(py, ended.iter(), 4 * usize::from(rules.players), |winners, row| {
            let Some(winners) = winners else { return };
            let winning_sides = winners.len() / rules.side_of(0).len();
            for (seat, bytes) in row.as_chunks_mut().0.iter_mut().enumerate() {
                *bytes = reward(winners.contains(seat), winning_sides, rules.sides()).to_ne_bytes();
            }
        });
        Ok((
            rewards?,
            rows(py, ended.iter(), 1, |winners, done| done[0] = winners.is_some().into())?,
        ))
    }

    /// What a bot would do in each hand, one byte each.
    fn bot_actions(&mut self, py: Python<'_>, bot: &Bot) -> PyResult<Vec<u8>> {
        let (bot, mut rng): (bots::Bot, _) = (bot.bot, self.bots.clone());
        let actions = Watch::over(py, Some("thinking"), |watch| {
            let mut actions = Vec::with_capacity(self.tables.len());
            for view in self.tables.iter().map(view_of) {
                if bot.level.searches() && watch.poll(None).is_break() {
                    break;
                }
                let choice = bot.choose_until(view, &mut rng, &mut || watch.poll(None));
                actions.extend(
                    choice
                        .and_then(|choice| encoding::action_of(view, choice))
                        .map(|action| action as u8),
                );
            }
            actions
        })?;
        self.bots = rng;
        Ok(actions)
    }

    fn view(&self, index: usize) -> Option<View> {
        self.tables.get(index).map(|table| View(view_of(table).into()))
    }

    fn __getnewargs__(&self) -> (Rules, u32, u64) {
        (Rules(self.rules), 0, 0)
    }

    fn __getstate__(&self) -> PyResult<State> {
        let tables =
            self.tables.iter().map(|(game, dealer)| Ok((bytes_of(game)?, state_of(dealer))));
        Ok((tables.collect::<PyResult<_>>()?, state_of(&self.bots)))
    }

    fn __setstate__(&mut self, state: State) -> PyResult<()> {
        let table = |(game, dealer): &(Vec<u8>, Vec<u8>)| {
            let game = dominoes::Game::from_bytes(game).map_err(unloadable)?;
            if game.is_over() || game.rules() != self.rules {
                return Err(invalid("this is not the state of such a batch"));
            }
            Ok((game, stream(dealer)?))
        };
        (self.tables, self.bots) =
            (state.0.iter().map(table).collect::<PyResult<_>>()?, stream(&state.1)?);
        Ok(())
    }
}
