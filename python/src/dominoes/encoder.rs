//! Views and records as the bytes of arrays, in either layout. `sobremesa.rl` presents them.

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use sobremesa::dominoes::encoding::{self, version_2};
use sobremesa::{Game as _, dominoes};

use super::game::Game;
use super::moves::{Move, refused};
use super::rules::Rules;
use super::view::View;
use crate::arguments::{Any, Int};
use crate::errors::IllegalMoveError;

/// The rows between looks for Ctrl-C.
pub const LOOK_EVERY: usize = 4096;

pub type Array<'py> = Bound<'py, PyByteArray>;

/// The version of a layout.
#[derive(Clone, Copy)]
pub enum Version {
    One,
    Two,
}

impl FromPyObject<'_, '_> for Version {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let known = encoding::VERSION..=version_2::VERSION;
        let number = Int::read("version", &value)?.within("version", known)?;
        Ok(if number == encoding::VERSION { Self::One } else { Self::Two })
    }
}

pub fn look_for_ctrl_c(py: Python<'_>, done: usize) -> PyResult<()> {
    if done % LOOK_EVERY == LOOK_EVERY - 1 { py.check_signals() } else { Ok(()) }
}

pub fn not_in_mask(action: i64, place: &str) -> PyErr {
    IllegalMoveError::new_err((format!("action {action} is not legal{place}"), "masked", action))
}

/// The parts of the layout, and the number of actions.
#[pyfunction]
pub fn encoding_layout(rules: &Rules, version: Version) -> (Vec<(&'static str, usize)>, usize) {
    let parts = match version {
        Version::One => encoding::layout(&rules.0).to_vec(),
        Version::Two => version_2::layout(&rules.0).collect(),
    };
    (parts, encoding::action_count(&rules.0))
}

/// An array with a row of `width` bytes for each item.
pub fn rows<'py, T>(
    py: Python<'py>,
    items: impl ExactSizeIterator<Item = T>,
    width: usize,
    mut write: impl FnMut(T, &mut [u8]),
) -> PyResult<Array<'py>> {
    PyByteArray::new_with(py, items.len() * width, |bytes| {
        for (done, (item, row)) in items.zip(bytes.chunks_exact_mut(width)).enumerate() {
            write(item, row);
            look_for_ctrl_c(py, done)?;
        }
        Ok(())
    })
}

/// The observations and the masks.
pub fn encode_all<'py, 'a>(
    py: Python<'py>,
    views: impl ExactSizeIterator<Item = dominoes::View<'a>> + Clone,
    rules: &dominoes::Rules,
    version: Version,
) -> PyResult<(Array<'py>, Array<'py>)> {
    let observations = match version {
        Version::One => {
            rows(py, views.clone(), encoding::observation_len(rules), encoding::observe)?
        }
        Version::Two => {
            let mut numbers = vec![0; version_2::observation_len(rules)];
            rows(py, views.clone(), size_of_val(&numbers[..]), |view, row| {
                version_2::observe(view, &mut numbers);
                let items = row.as_chunks_mut().0.iter_mut().zip(&numbers);
                items.for_each(|(bytes, number)| *bytes = number.to_ne_bytes());
            })?
        }
    };
    Ok((observations, rows(py, views, encoding::action_count(rules), encoding::mask)?))
}

/// The observation and the mask.
#[pyfunction]
pub fn encode<'py>(
    py: Python<'py>,
    view: &View,
    version: Version,
) -> PyResult<(Array<'py>, Array<'py>)> {
    encode_all(py, [view.0.view()].into_iter(), &view.0.view().rules(), version)
}

/// The same for a seat of a game, which spares an environment the making of a `View` at each step.
#[pyfunction]
pub fn encode_in_game<'py>(
    py: Python<'py>,
    game: &Game,
    seat: Int,
    version: Version,
) -> PyResult<(Array<'py>, Array<'py>)> {
    encode(py, &game.view(Some(seat))?, version)
}

fn move_of(view: dominoes::View<'_>, action: i64) -> Option<dominoes::Move> {
    encoding::move_of(view, action.try_into().ok()?)
}

#[pyfunction]
pub fn decode_action(py: Python<'_>, view: &View, action: i64) -> PyResult<&'static Py<Move>> {
    let choice = move_of(view.0.view(), action);
    Move::object(py, choice.ok_or_else(|| not_in_mask(action, " now"))?)
}

#[pyfunction]
pub fn decode_in_game(py: Python<'_>, game: &Game, action: i64) -> PyResult<&'static Py<Move>> {
    let choice = game.hand.view_to_move().and_then(|view| move_of(view, action));
    Move::object(py, choice.ok_or_else(|| not_in_mask(action, " now"))?)
}

fn action_of(py: Python<'_>, view: dominoes::View<'_>, choice: dominoes::Move) -> PyResult<usize> {
    let listed = view.listed(choice).map_err(|why| refused(py, why))?;
    Ok(encoding::action_of(view, listed).expect("it is a listed move of the seat to move"))
}

#[pyfunction]
pub fn encode_move(view: &View, r#move: &Any) -> PyResult<usize> {
    action_of(r#move.py(), view.on_turn()?, Move::read(r#move)?)
}

/// For each move of a hand: the observation and the mask before it, its action and its seat.
#[pyfunction]
pub fn encode_hand<'py>(
    py: Python<'py>,
    game: &Game,
    version: Version,
) -> PyResult<(Array<'py>, Array<'py>, Vec<u8>, Vec<u8>)> {
    let (mut replay, mut views, mut actions) = (game.clone(), Vec::new(), Vec::new());
    replay.hand.restart();
    for (_, choice) in game.hand.history() {
        let view = replay.view(None)?.0;
        actions.push(action_of(py, view.view(), choice)? as u8);
        views.push(view);
        replay.hand.play(choice).map_err(|why| refused(py, why))?;
    }
    let views = views.iter().map(dominoes::OwnedView::view);
    let (observations, masks) = encode_all(py, views.clone(), &game.hand.rules(), version)?;
    Ok((observations, masks, actions, views.map(|view| view.seat() as u8).collect()))
}
