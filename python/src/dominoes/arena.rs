//! A range of a tournament's deals. `sobremesa.dominoes.arena` presents it.

use std::ops::ControlFlow;

use pyo3::exceptions::PyException;
use pyo3::import_exception;
use pyo3::prelude::*;
use sobremesa::dominoes::arena::{Arena, Fault, Guest, MatchTally, Tally};
use sobremesa::dominoes::{self, MAX_PLAYERS};

use super::bot::Bot;
use super::moves::{Move, refused};
use super::rules::Rules;
use super::view::View;
use crate::arguments::Int;
use crate::work::{Poll, share, thread_count};

import_exception!(sobremesa._errors, ArenaError);

/// The deals in a job when no entry thinks for long.
const QUICK_DEALS: u64 = 512;

/// What a tournament is made of.
#[derive(FromPyObject)]
pub struct Plan {
    rules: Py<Rules>,
    /// Each entry is a name, with a `Bot` or a function.
    entries: Vec<(String, Py<PyAny>)>,
    seed: u64,
    /// Whether a deal stands for a whole match's run of deals.
    of_matches: bool,
}

/// A tally, as it travels between processes.
#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Counts {
    deals: u64,
    hands: u64,
    wins: [u64; MAX_PLAYERS],
    squares: [u64; MAX_PLAYERS],
    points: [i64; MAX_PLAYERS],
}

/// An entry's win share, the interval for that, and its points in all.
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

fn blame(fault: Fault<PyErr>, Plan { entries, of_matches, .. }: &Plan, deal: u64) -> PyErr {
    Python::attach(|py| {
        let (entry, what, cause) = match fault {
            Fault::Illegal(entry, choice, why) => {
                (entry, format!("played {choice}, which is illegal: {why}"), refused(py, why))
            }
            Fault::Failed(_, error) if !error.is_instance_of::<PyException>(py) => return error,
            Fault::Failed(entry, error) => (entry, format!("failed with {error}"), error),
        };
        let unit = if *of_matches { "match" } else { "deal" };
        let message = format!("player {entry} ({}) in {unit} {deal} {what}", entries[entry].0);
        let error = ArenaError::new_err((message, entry, deal));
        error.set_cause(py, Some(cause));
        error
    })
}

/// Plays `count` deals from number `first`.
#[pyfunction]
pub fn play_deals(
    py: Python<'_>,
    plan: Plan,
    first: u64,
    count: u64,
    threads: Int,
    progress: bool,
) -> PyResult<Counts> {
    let Plan { ref entries, seed, of_matches, .. } = plan;
    let mut arena = Arena { rules: plan.rules.get().0, bots: [None; MAX_PLAYERS], seed };
    for (bot, (_, entry)) in arena.bots.iter_mut().zip(entries) {
        *bot = entry.bind(py).cast::<Bot>().ok().map(|bot| bot.borrow().bot);
    }
    let is_quick = |bot: &Option<dominoes::bots::Bot>| bot.is_some_and(|bot| !bot.level.searches());
    let are_quick = !of_matches && arena.bots.iter().take(entries.len()).all(is_quick);
    let per_job = if are_quick { QUICK_DEALS } else { 1 };
    let jobs = (count.div_ceil(per_job), thread_count(threads)?);
    let tallies =
        share(py, progress.then_some("playing"), jobs, |tally: &mut MatchTally, job, poll| {
            let mut guest = Functions { entries, poll };
            for deal in first + job * per_job..first + count.min((job + 1) * per_job) {
                let blame = |fault| blame(fault, &plan, deal);
                if of_matches {
                    *tally += arena.play_match(deal, &mut guest).map_err(blame)?;
                } else {
                    tally.sums += arena.play_deal(deal, &mut guest).map_err(blame)?;
                    tally.hands += entries.len() as u64;
                }
            }
            Ok(())
        })?;
    let mut total = MatchTally::default();
    tallies.into_iter().for_each(|tally| total += tally);
    let Tally { deals, wins, squares, points } = total.sums;
    Ok(Counts { deals, hands: total.hands, wins, squares, points })
}

/// The results of each entry.
#[pyfunction]
pub fn summarise_tallies(plan: Plan, tallies: Vec<Counts>) -> Vec<Summary> {
    let (rules, mut total) = (&plan.rules.get().0, MatchTally::default());
    for Counts { deals, wins, squares, points, .. } in tallies {
        total.sums += Tally { deals, wins, squares, points };
    }
    let summary = |entry| {
        let (sums, points) = (total.sums, total.sums.points[entry]);
        if plan.of_matches {
            (total.win_share(entry, rules), total.interval(entry, rules), points)
        } else {
            (sums.win_share(entry, rules), sums.interval(entry, rules), points)
        }
    };
    (0..rules.players.into()).map(summary).collect()
}
