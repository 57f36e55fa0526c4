//! Reviews and puzzles. `sobremesa.dominoes` presents them.

use pyo3::prelude::*;
use sobremesa::host::{self, AnyPuzzle, Reviewing};
use sobremesa_ui::{Narrator, message};

use super::advice::{Rated, adviser};
use crate::arguments::{Any, Int, seed_or_random, variant};
use crate::errors::invalid;
use crate::language::language;
use crate::pickling::{Reduced, reduced, restored};
use crate::savable::Savable;
use crate::speech::{guessed_hands, narrator_named, play_of, read_seats};
use crate::work::{Watch, share, thread_count};
use crate::{either, loading};

/// What is behind a `Decision`.
#[pyclass(frozen, module = "sobremesa._native")]
pub struct Judged(pub host::AnyDecision);

#[pymethods]
impl Judged {
    #[getter]
    fn played<'py>(&self, py: Python<'py>) -> PyResult<Rated<'py>> {
        Rated::of(py, &self.0.played, Some(self.0.view()))
    }

    #[getter]
    fn best<'py>(&self, py: Python<'py>) -> PyResult<Rated<'py>> {
        Rated::of(py, &self.0.best, Some(self.0.view()))
    }

    #[getter]
    fn grade(&self) -> &'static str {
        self.0.grade.into()
    }

    #[getter]
    fn is_fault(&self) -> bool {
        self.0.grade.is_fault()
    }

    #[getter]
    fn hindsight(&self) -> Option<&'static str> {
        self.0.hindsight.map(Into::into)
    }

    #[getter]
    fn margin(&self) -> f64 {
        self.0.margin()
    }

    #[getter]
    fn view<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        either::view_object(py, self.0.view().clone())
    }

    fn instead(&self, choice: &Any) -> PyResult<Self> {
        let judged = self.0.instead(either::read_move(self.0.view(), choice)?);
        judged.map(Self).map_err(|why| either::refused(choice.py(), why))
    }

    /// A copy of the game or the match that was reviewed, as it stood before the move.
    fn before<'py>(&self, reviewed: &Any<'py>) -> PyResult<Any<'py>> {
        let before = play_of(reviewed)?.before(&self.0);
        let before = before.ok_or_else(|| invalid("this choice is not one of that game"))?;
        Ok(loading::object(reviewed.py(), before.into())?.into_any())
    }

    fn grade_in(&self, lang: &Any) -> PyResult<String> {
        Ok(language(Some(lang))?.grade(self.0.grade))
    }

    fn verdict(&self, names: &Any, lang: &Any) -> PyResult<String> {
        let narrator = match names.is_none() {
            true => Narrator::with_no_names(language(Some(lang))?),
            false => narrator_named(names, self.0.view().rules().players.into(), lang)?,
        };
        Ok(narrator.verdict(&self.0).lines().join(" "))
    }

    fn recommendation(&self, lang: &Any) -> PyResult<String> {
        let narrator = Narrator::with_no_names(language(Some(lang))?);
        Ok(narrator.recommendation(&self.0.best, self.0.view()).lines().join(" "))
    }

    fn lines(&self, names: &Any, lang: &Any) -> PyResult<Vec<String>> {
        Ok(narrator_named(names, self.0.view().rules().players.into(), lang)?.decision(&self.0))
    }

    #[staticmethod]
    fn _from_json(text: &str) -> PyResult<Self> {
        restored(text).map(Self)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        reduced(this, &this.get().0)
    }
}

/// What is behind a `Review`.
#[pyclass(frozen, module = "sobremesa._native")]
pub struct Reviewed(host::AnyReview);

/// The attributes of a `Luck`.
#[derive(IntoPyObject)]
struct Luck {
    hand_number: u32,
    seat: usize,
    before: f64,
    after: f64,
    lost: f64,
    luck: f64,
}

#[pymethods]
impl Reviewed {
    #[getter]
    fn decisions(&self) -> Vec<Judged> {
        self.0.decisions.iter().cloned().map(Judged).collect()
    }

    #[getter]
    fn lessons(&self) -> Vec<Judged> {
        self.0.lessons().cloned().map(Judged).collect()
    }

    #[getter]
    fn luck(&self) -> Vec<Luck> {
        let of_hand = |it: &host::Luck| {
            let host::Luck { hand_number, seat, before, after, lost, .. } = *it;
            Luck { hand_number, seat, before, after, lost, luck: it.luck() }
        };
        self.0.luck.iter().map(of_hand).collect()
    }

    fn lines(&self, players: usize, names: &Any, lang: &Any) -> PyResult<Vec<String>> {
        Ok(narrator_named(names, players, lang)?.review(&self.0))
    }

    #[staticmethod]
    fn _from_json(text: &str) -> PyResult<Self> {
        restored(text).map(Self)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        reduced(this, &this.get().0)
    }
}

/// `hand` is the number of the only hand to review.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
pub fn review_choices(
    game: &Any,
    seats: &Any,
    keep_hidden: &Any,
    hand: Option<u64>,
    budget: Option<Int>,
    seed: Option<Int>,
    threads: Int,
    progress: bool,
) -> PyResult<Reviewed> {
    let play = play_of(game)?;
    let seats = read_seats("seat", seats, play.players())?;
    let mut reviewing = Reviewing::new(adviser(budget, seed)?, &seats);
    play.add_to(&mut reviewing, hand);
    reviewing.keep_hidden(&read_seats("keep_hidden", keep_hidden, play.players())?);
    guessed_hands(game)?.into_iter().for_each(|number| reviewing.forget_the_tiles_of(number));
    let (jobs, label) = ((reviewing.jobs() as u64, thread_count(threads)?), "progress_thinking");
    let found =
        share(game.py(), progress.then_some(label), jobs, |found: &mut Vec<_>, job, poll| {
            found.push(reviewing.judge(job as usize, poll));
            Ok(())
        })?;
    Ok(Reviewed(reviewing.finish(found.concat())))
}

/// The hand so far, the solution and the difficulty.
#[pyfunction]
pub fn find_puzzle<'py>(
    py: Python<'py>,
    rules: &Any,
    seed: Option<Int>,
    difficulty: Option<&Any>,
) -> PyResult<(Bound<'py, Savable>, Judged, &'static str)> {
    let (rules, seed) = (either::rules(Some(rules))?, seed_or_random(seed)?);
    let difficulty = difficulty.map(|it| variant("difficulty", it)).transpose()?;
    let found = Watch::over(py, None, |watch| {
        AnyPuzzle::new_until(rules, seed, difficulty, &mut || watch.poll(None))
    })?;
    let puzzle = found.ok_or_else(|| invalid(message!(error_no_puzzle)))?;
    let game = loading::object(py, puzzle.game.into())?;
    Ok((game, Judged(puzzle.decision), puzzle.difficulty.into()))
}

/// What a puzzle asks for.
#[pyfunction]
pub fn puzzle_task(difficulty: &Any, lang: &Any) -> PyResult<String> {
    Ok(language(Some(lang))?.puzzle(variant("difficulty", difficulty)?))
}
