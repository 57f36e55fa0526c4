use pyo3::prelude::*;
use sobremesa::dominoes::bots;

use super::bot::Bot;
use super::moves::Move;
use crate::arguments::Int;
use crate::busy::{Lendable, lend};
use crate::work::Watch;

/// The slices between looks for Ctrl-C.
const LOOK_EVERY: u64 = 4_096;

/// A bot's thinking, which goes on only when you `step` it. `Bot.search` starts one.
///
/// >>> view = dominoes.Game("cuban", seed=1).view()
/// >>> search = dominoes.Bot("expert", seed=1).search(view)
/// >>> while not search.is_done:
/// ...     search.step()
/// >>> search.best == dominoes.Bot("expert", seed=1).choose(view)
/// True
#[pyclass(module = "sobremesa.dominoes")]
pub struct Search {
    pub search: Lendable<Box<bots::Search>>,
    pub bot: Py<Bot>,
}

impl AsMut<Lendable<Box<bots::Search>>> for Search {
    fn as_mut(&mut self) -> &mut Lendable<Box<bots::Search>> {
        &mut self.search
    }
}

#[pymethods]
impl Search {
    /// Does so many `slices` of the work, or what is left of it. One of the expert's slices is
    /// about one simulated move.
    #[pyo3(signature = (slices = Int(4_096)), text_signature = "($self, slices=4096)")]
    fn step(this: &Bound<'_, Self>, slices: Int) -> PyResult<()> {
        let (py, slices) = (this.py(), slices.within("slices", 1..=u64::MAX)?);
        let bot = this.try_borrow()?.bot.clone_ref(py);
        lend(this, |search| {
            let mut rng = bot.try_borrow(py)?.rng.clone();
            let stepped = Watch::over(py, None, |watch| {
                for done in 1..=slices {
                    search.step(&mut rng);
                    if search.is_done() || done % LOOK_EVERY == 0 && watch.poll(None).is_break() {
                        break;
                    }
                }
            });
            bot.try_borrow_mut(py)?.rng = rng;
            stepped
        })
    }

    /// Whether the budget is spent, or one move is clearly the best.
    #[getter]
    fn is_done(&self) -> PyResult<bool> {
        Ok(self.search.get()?.is_done())
    }

    /// The best move so far. It is legal from the start.
    #[getter]
    fn best(&self, py: Python<'_>) -> PyResult<&'static Py<Move>> {
        Move::object(py, self.search.get()?.best())
    }

    fn __repr__(&self) -> PyResult<String> {
        let stage = if self.is_done()? { "done" } else { "so far" };
        Ok(format!("<dominoes.Search: {}, {stage}>", self.search.get()?.best()))
    }
}
