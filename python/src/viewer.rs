//! One screen on a sitting. The widget presents it.

use pyo3::prelude::*;
use sobremesa_ui::message;
use sobremesa_ui::viewer::{self, Settings};

use crate::arguments::{Any, variant};
use crate::busy::{Lendable, lend};
use crate::dominoes::Judged;
use crate::errors::failed;
use crate::language::language;
use crate::sitting::Sitting;

#[pyclass(module = "sobremesa._native")]
pub struct Viewer(Lendable<viewer::Viewer>);

impl AsMut<Lendable<viewer::Viewer>> for Viewer {
    fn as_mut(&mut self) -> &mut Lendable<viewer::Viewer> {
        &mut self.0
    }
}

#[pymethods]
impl Viewer {
    /// The first of `people` is at the bottom.
    #[new]
    fn new(
        sitting: &Bound<'_, Sitting>,
        people: Vec<usize>,
        lang: &Any,
        seed: u64,
    ) -> PyResult<Self> {
        let settings = Settings::new(language(Some(lang))?, &people, seed);
        let seen = Sitting::in_step(sitting, |sitting, _, _| sitting.seen(settings.sole_seat()))?;
        Ok(Self(Lendable::new("widget", viewer::Viewer::new(seen, settings))))
    }

    /// Makes the next move a puzzle, to be judged.
    fn pose(&mut self, solution: &Judged, difficulty: &Any) -> PyResult<()> {
        self.0.get_mut()?.pose(solution.0.clone(), variant("difficulty", difficulty)?);
        Ok(())
    }

    /// Gives the next screen. It and `action` are JSON, and `serial` is that of the screen on which
    /// the action was taken. With no action, it shows the game as it now stands.
    #[pyo3(signature = (sitting, action = None, serial = 0))]
    fn act(
        this: &Bound<'_, Self>,
        sitting: &Bound<'_, Sitting>,
        action: Option<&str>,
        serial: u32,
    ) -> PyResult<String> {
        lend(this, |viewer| {
            Sitting::in_step(sitting, |sitting, was_changed, poll| {
                if was_changed || action.is_none() {
                    let mut answer = viewer.refresh().answer(sitting, poll);
                    answer.note = action.map(|_| message!(changed_from_a_cell)).or(answer.note);
                    viewer.receive(answer);
                } else if let Some(Ok(action)) = action.map(serde_json::from_str) {
                    viewer.act_at(sitting, action, serial, poll);
                }
            })?;
            serde_json::to_string(&viewer.screen()).map_err(failed)
        })
    }
}
