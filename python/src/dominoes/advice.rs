//! The core's adviser, on threads. `sobremesa.dominoes` presents what it finds.

use pyo3::prelude::*;
use sobremesa::dominoes::bots::Advice;
use sobremesa::host::{Adviser, RatedMove, Shown, Study};

use super::moves::Move;
use super::reason::Reason;
use super::snapshot::Snapshot;
use super::view::View;
use crate::arguments::{Any, Int, seed_or_random};
use crate::errors::failed;
use crate::language::language;
use crate::speech::narrator_named;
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
    reasons: Vec<Reason>,
}

impl Rated {
    pub fn of(py: Python<'_>, rated: &RatedMove) -> PyResult<Self> {
        let Advice { choice, win_chance, points, match_chance, margin, .. } = rated.advice;
        let reasons = rated.reasons.iter().cloned().map(Reason).collect();
        Ok(Self {
            choice: Move::object(py, choice)?,
            win_chance,
            points,
            match_chance,
            margin,
            reasons,
        })
    }
}

pub fn adviser(budget: Option<Int>, seed: Option<Int>) -> PyResult<Adviser> {
    let budget = budget.map(|budget| budget.within("budget", 1..=u32::MAX)).transpose()?;
    let adviser = Adviser::new(seed_or_random(seed)?);
    Ok(budget.map_or(adviser, |budget| adviser.with_budget(budget)))
}

/// The moves of a view or a snapshot with what to expect of each, best first.
#[pyfunction]
pub fn rate_moves(
    position: &Any,
    budget: Option<Int>,
    seed: Option<Int>,
    threads: Int,
    progress: bool,
) -> PyResult<Vec<Rated>> {
    let (py, adviser) = (position.py(), adviser(budget, seed)?);
    let study = match position.cast::<Snapshot>() {
        Ok(snapshot) => Study::of_snapshot(adviser, snapshot.get().0.clone()),
        Err(_) => Study::of_view(adviser, position.cast::<View>()?.get().on_turn()?),
    };
    let jobs = (Study::SEARCHES as u64, thread_count(threads)?);
    let found = share(
        py,
        progress.then_some("progress_thinking"),
        jobs,
        |found: &mut Vec<_>, job, poll| {
            found.push(study.search(job as usize, poll));
            Ok(())
        },
    )?;
    py.detach(|| study.advice(found.concat())).iter().map(|it| Rated::of(py, it)).collect()
}

/// A move as it is typed in a language.
#[pyfunction]
pub fn typed(choice: &Move, lang: &Any) -> PyResult<String> {
    Ok(language(Some(lang))?.say(&choice.0.into()))
}

/// A move as players call it.
#[pyfunction]
pub fn called(choice: &Move, ends: Option<[u8; 2]>, lang: &Any) -> PyResult<String> {
    Ok(language(Some(lang))?.called(choice.0, ends))
}

/// What the table has shown, as JSON.
#[pyfunction]
pub fn shown_facts(py: Python<'_>, view: &View) -> PyResult<String> {
    serde_json::to_string(&py.detach(|| Shown::of(view.0.view()))).map_err(failed)
}

/// The same in words, as JSON.
#[pyfunction]
pub fn shown_panel(view: &View, names: &Any, lang: &Any) -> PyResult<String> {
    let narrator = narrator_named(names, view.0.view().rules().players.into(), lang)?;
    serde_json::to_string(&narrator.shown(view.0.view())).map_err(failed)
}
