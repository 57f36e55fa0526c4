//! A range of a tournament's deals. `sobremesa.dominoes.arena` presents it.

use std::ops::ControlFlow;

use pyo3::exceptions::PyException;
use pyo3::import_exception;
use pyo3::prelude::*;
use sobremesa::dominoes::arena::{Arena, Fault, Guest, Tally};
use sobremesa::dominoes::{self, MAX_PLAYERS};

use super::bot::Bot;
use super::moves::{Move, refused};
use super::rules::Rules;
use super::view::View;
use crate::arguments::{Any, Int};
use crate::work::{Poll, share, thread_count};

import_exception!(sobremesa._errors, ArenaError);

/// The deals in a job when no entry thinks for long.
const QUICK_DEALS: u64 = 512;

type Counts = (u64, [u64; MAX_PLAYERS], [u64; MAX_PLAYERS], [i64; MAX_PLAYERS]);

type Summary = (f64, (f64, f64), i64);

struct Functions<'a> {
    entries: &'a [(String, Py<PyAny>)],
    poll: Poll<'a>,
}

impl Guest for Functions<'_> {
    type Error = PyErr;

    fn choose(&mut self, entry: usize, view: dominoes::View<'_>) -> PyResult<dominoes::Move> {
        if self.poll().is_break() {
            return Err(PyException::new_err("the tournament was stopped"));
        }
        Python::attach(|py| {
            Move::read(&self.entries[entry].1.bind(py).call1((View(view.into()),))?)
        })
    }

    fn poll(&mut self) -> ControlFlow<()> {
        (self.poll)()
    }
}

fn blame(fault: Fault<PyErr>, entries: &[(String, Py<PyAny>)], deal: u64) -> PyErr {
    Python::attach(|py| {
        let (entry, what, cause) = match fault {
            Fault::Illegal(entry, choice, why) => {
                (entry, format!("played {choice}, which is illegal: {why}"), refused(py, why))
            }
            Fault::Failed(_, error) if !error.is_instance_of::<PyException>(py) => return error,
            Fault::Failed(entry, error) => (entry, format!("failed with {error}"), error),
        };
        let message = format!("player {entry} ({}) in deal {deal} {what}", entries[entry].0);
        let error = ArenaError::new_err((message, entry, deal));
        error.set_cause(py, Some(cause));
        error
    })
}

/// Plays `count` deals from number `first`. Each entry is a name, with a `Bot` or a function.
#[pyfunction]
pub fn play_deals(
    rules: &Bound<'_, Rules>,
    entries: Vec<(String, Py<PyAny>)>,
    seed: u64,
    first: u64,
    count: u64,
    threads: Int,
    progress: bool,
) -> PyResult<Counts> {
    let (py, mut arena) =
        (rules.py(), Arena { rules: rules.get().0, bots: [None; MAX_PLAYERS], seed });
    for (bot, (_, entry)) in arena.bots.iter_mut().zip(&entries) {
        *bot = entry.bind(py).cast::<Bot>().ok().map(|bot| bot.borrow().bot);
    }
    let is_quick = |bot: &Option<dominoes::bots::Bot>| bot.is_some_and(|bot| !bot.level.searches());
    let per_job = if arena.bots.iter().take(entries.len()).all(is_quick) { QUICK_DEALS } else { 1 };
    let jobs = (count.div_ceil(per_job), thread_count(threads)?);
    let tallies =
        share(py, progress.then_some("playing"), jobs, |tally: &mut Tally, job, poll| {
            let mut guest = Functions { entries: &entries, poll };
            for deal in first + job * per_job..first + count.min((job + 1) * per_job) {
                *tally += arena
                    .play_deal(deal, &mut guest)
                    .map_err(|fault| blame(fault, &entries, deal))?;
            }
            Ok(())
        })?;
    let Tally { deals, wins, squares, points } = total(tallies);
    Ok((deals, wins, squares, points))
}

fn total(tallies: impl IntoIterator<Item = Tally>) -> Tally {
    let mut total = Tally::default();
    tallies.into_iter().for_each(|tally| total += tally);
    total
}

/// For each entry: its win share, the interval for that, and its points in all.
#[pyfunction]
pub fn summarise_tallies(rules: &Any, tallies: Vec<Counts>) -> PyResult<Vec<Summary>> {
    let rules = Rules::read(Some(rules))?;
    let tally = total(tallies.into_iter().map(|(deals, wins, squares, points)| Tally {
        deals,
        wins,
        squares,
        points,
    }));
    let summary = |entry| {
        (tally.win_share(entry, &rules), tally.interval(entry, &rules), tally.points[entry])
    };
    Ok((0..rules.players.into()).map(summary).collect())
}
