//! Many hands stepped at once. `sobremesa.rl` presents them as arrays.

use pyo3::prelude::*;
use sobremesa::dominoes::encoding::sight::{LegalAction, Sight};
use sobremesa::dominoes::{self, bots, encoding};
use sobremesa::{Game as _, Purpose, Save, Seats, Stream};

use super::bot::Bot;
use super::encoder::{Array, LOOK_EVERY, Version, encode_all, look_for_ctrl_c, not_in_mask, rows};
use super::rules::Rules;
use super::view::View;
use crate::arguments::{state_of, stream};
use crate::busy::{Lendable, lend};
use crate::errors::{invalid, unloadable};
use crate::savable::bytes_of;
use crate::work::Watch;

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

/// Hands in play: one that ends is dealt again at once.
#[pyclass(module = "sobremesa._native")]
pub struct Batch {
    rules: dominoes::Rules,
    hall: Lendable<Hall>,
}

pub struct Hall {
    tables: Vec<Slot>,
    /// One for each table.
    sights: Vec<Sight>,
    bots: Stream,
}

struct Slot {
    game: dominoes::Game,
    dealer: Stream,
}

impl AsMut<Lendable<Hall>> for Batch {
    fn as_mut(&mut self) -> &mut Lendable<Hall> {
        &mut self.hall
    }
}

impl Slot {
    fn view(&self) -> dominoes::View<'_> {
        self.game.view_to_move().expect("a finished hand is dealt again")
    }

    /// Makes a move, and returns the winners if it ends the hand.
    #[inline(always)]
    fn play(&mut self, action: LegalAction, sight: &mut Sight) -> Option<Seats> {
        sight.play(&mut self.game, action);
        self.game.is_over().then(|| self.deal_again(sight))
    }

    #[cold]
    fn deal_again(&mut self, sight: &mut Sight) -> Seats {
        let winners = self.game.winners();
        self.game = dominoes::Game::new(self.game.rules(), &mut self.dealer);
        *sight = Sight::of(&self.game);
        winners
    }
}

impl Hall {
    fn new(tables: Vec<Slot>, bots: Stream) -> Self {
        Self { sights: tables.iter().map(|table| Sight::of(&table.game)).collect(), tables, bots }
    }
}

/// Maps each item, and stops at an error or at Ctrl-C.
fn each<T, R>(
    py: Python<'_>,
    items: impl ExactSizeIterator<Item = T>,
    mut convert: impl FnMut(usize, T) -> PyResult<R>,
) -> PyResult<Vec<R>> {
    let mut converted = Vec::with_capacity(items.len());
    for (index, item) in items.enumerate() {
        converted.push(convert(index, item)?);
        look_for_ctrl_c(py, index)?;
    }
    Ok(converted)
}

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python<'_>, rules: &Rules, size: u32, seed: u64) -> PyResult<Self> {
        let tables = each(py, 0..size, |_, table| {
            let mut dealer = Stream::numbered(seed, Purpose::Chance, table.into());
            Ok(Slot { game: dominoes::Game::new(rules.0, &mut dealer), dealer })
        })?;
        let hall = Hall::new(tables, Stream::new(seed, Purpose::Bots));
        Ok(Self { rules: rules.0, hall: Lendable::new("batch", hall) })
    }

    /// The observations, the masks and the seats to move.
    fn observe<'py>(
        this: &Bound<'py, Self>,
        version: Version,
    ) -> PyResult<(Array<'py>, Array<'py>, Array<'py>)> {
        let (py, rules) = (this.py(), this.try_borrow()?.rules);
        lend(this, |hall| {
            let sights = || hall.sights.iter();
            let (width, actions) =
                (encoding::observation_len(&rules), encoding::action_count(&rules));
            let (observations, masks) = match version {
                Version::One => (
                    rows(py, sights(), width, |sight, row| sight.observe(&rules, row))?,
                    rows(py, sights(), actions, |sight, row| sight.mask(&rules, row))?,
                ),
                Version::Two => {
                    encode_all(py, hall.tables.iter().map(Slot::view), &rules, version)?
                }
            };
            Ok((
                observations,
                masks,
                rows(py, sights(), 1, |sight, seat| seat[0] = sight.seat() as u8)?,
            ))
        })
    }

    /// Takes native 64-bit actions, and returns the rewards by seat and which hands ended.
    fn step<'py>(this: &Bound<'py, Self>, actions: &[u8]) -> PyResult<(Array<'py>, Array<'py>)> {
        let (py, rules) = (this.py(), this.try_borrow()?.rules);
        let actions = actions.as_chunks().0.iter().map(|&action| i64::from_ne_bytes(action));
        let ended: Vec<Option<Seats>> = lend(this, |hall| {
            let moves = each(py, hall.sights.iter().zip(actions), |index, (sight, action)| {
                let legal = usize::try_from(action).ok().and_then(|it| sight.legal(it, &rules));
                legal.ok_or_else(|| {
                    not_in_mask(action, &format!(" in hand {index}; no hand was changed"))
                })
            })?;
            // This part does not stop for Ctrl-C, so that either every hand moves or none does.
            let tables = hall.tables.iter_mut().zip(&mut hall.sights);
            let played =
                tables.zip(moves).map(|((table, sight), action)| table.play(action, sight));
            Ok(py.detach(|| played.collect()))
        })?;
        let rewards = rows(py, ended.iter(), 4 * usize::from(rules.players), |winners, row| {
            let Some(winners) = winners else { return };
            let winning_sides = winners.len() / rules.side_of(0).len();
            for (seat, bytes) in row.as_chunks_mut().0.iter_mut().enumerate() {
                *bytes = reward(winners.contains(seat), winning_sides, rules.sides()).to_ne_bytes();
            }
        })?;
        Ok((
            rewards,
            rows(py, ended.iter(), 1, |winners, done| done[0] = winners.is_some().into())?,
        ))
    }

    /// What a bot would do in each hand, one byte each.
    fn bot_actions(this: &Bound<'_, Self>, bot: &Bound<'_, Bot>) -> PyResult<Vec<u8>> {
        let bot: bots::Bot = bot.try_borrow()?.bot;
        lend(this, |hall| {
            let mut rng = hall.bots.clone();
            let actions = Watch::over(this.py(), Some("progress_thinking"), |watch| {
                let mut actions = Vec::with_capacity(hall.tables.len());
                for (done, view) in hall.tables.iter().map(Slot::view).enumerate() {
                    let looks = bot.level.searches() || done % LOOK_EVERY == 0;
                    if looks && watch.poll(None).is_break() {
                        break;
                    }
                    let choice = bot.choose_until(view, &mut rng, &mut || watch.poll(None));
                    let action = choice.and_then(|choice| encoding::action_of(view, choice));
                    actions.extend(action.map(|action| action as u8));
                }
                actions
            })?;
            hall.bots = rng;
            Ok(actions)
        })
    }

    fn view(&self, index: usize) -> PyResult<Option<View>> {
        Ok(self.hall.get()?.tables.get(index).map(|table| View(table.view().into())))
    }

    fn __getnewargs__(&self) -> (Rules, u32, u64) {
        (Rules::from(self.rules), 0, 0)
    }

    fn __getstate__(this: &Bound<'_, Self>) -> PyResult<State> {
        lend(this, |hall| {
            let saved = |_, table: &Slot| Ok((bytes_of(&table.game)?, state_of(&table.dealer)));
            Ok((each(this.py(), hall.tables.iter(), saved)?, state_of(&hall.bots)))
        })
    }

    fn __setstate__(&mut self, py: Python<'_>, state: State) -> PyResult<()> {
        let tables = each(py, state.0.iter(), |_, (game, dealer)| {
            let game = dominoes::Game::from_bytes(game).map_err(unloadable)?;
            if game.is_over() || game.rules() != self.rules {
                return Err(invalid("this is not the state of such a batch"));
            }
            Ok(Slot { game, dealer: stream(dealer)? })
        })?;
        *self.hall.get_mut()? = Hall::new(tables, stream(&state.1)?);
        Ok(())
    }
}
