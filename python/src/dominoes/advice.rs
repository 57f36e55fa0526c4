//! The core's adviser, on threads. `sobremesa.dominoes` presents what it finds.

use pyo3::prelude::*;
use sobremesa::Game as _;
use sobremesa::dominoes::bots::Advice;
use sobremesa::host::{Adviser, Findings, Study};

use super::game::Game;
use super::moves::Move;
use super::view::View;
use crate::arguments::{Int, seed_or_random};
use crate::work::{share, thread_count};

/// The arguments of a `RatedMove`.
#[derive(IntoPyObject)]
pub struct Rated {
    #[pyo3(item("move"))]
    choice: &'static Py<Move>,
    win_chance: f64,
    points: f64,
    match_chance: Option<f64>,
    margin: f64,
}

fn adviser(budget: Option<Int>, seed: Option<Int>) -> PyResult<Adviser> {
    let budget = budget.map(|budget| budget.within("budget", 1..=u32::MAX)).transpose()?;
    let adviser = Adviser::new(seed_or_random(seed)?);
    Ok(budget.map_or(adviser, |budget| adviser.with_budget(budget)))
}

fn search(py: Python<'_>, study: &Study, threads: Int, progress: bool) -> PyResult<Vec<Findings>> {
    let jobs = (study.searches() as u64, thread_count(threads)?);
    let found =
        share(py, progress.then_some("thinking"), jobs, |found: &mut Vec<_>, job, poll| {
            found.push(study.search(job as usize, poll));
            Ok(())
        })?;
    Ok(found.concat())
}

fn rated(py: Python<'_>, advice: Advice) -> PyResult<Rated> {
    let Advice { choice, win_chance, points, match_chance, margin, .. } = advice;
    Ok(Rated { choice: Move::object(py, choice)?, win_chance, points, match_chance, margin })
}

/// The moves with what to expect of each, best first.
#[pyfunction]
pub fn rate_moves(
    view: &Bound<'_, View>,
    budget: Option<Int>,
    seed: Option<Int>,
    threads: Int,
    progress: bool,
) -> PyResult<Vec<Rated>> {
    let (py, view) = (view.py(), view.get().on_turn()?);
    let study = Study::of_view(adviser(budget, seed)?, view);
    let advice = study.advice(search(py, &study, threads, progress)?);
    advice.into_iter().map(|advice| rated(py, advice)).collect()
}

/// Each choice's number and seat, the move made and the best move; the costliest first.
#[pyfunction]
pub fn rate_choices(
    game: &Bound<'_, Game>,
    seat: Option<Int>,
    budget: Option<Int>,
    seed: Option<Int>,
    threads: Int,
    progress: bool,
) -> PyResult<Vec<(usize, usize, Rated, Rated)>> {
    let (py, game) = (game.py(), game.try_borrow()?.hand.clone());
    let seat = seat.map(|seat| seat.within("seat", 0..=game.players() - 1)).transpose()?;
    let study = Study::of_hand(adviser(budget, seed)?, &game, seat);
    let review = study.review(search(py, &study, threads, progress)?).into_iter();
    review.map(|it| Ok((it.number, it.seat, rated(py, it.played)?, rated(py, it.best)?))).collect()
}
