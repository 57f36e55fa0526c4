//! One screen on a sitting. The widget presents it.

use pyo3::prelude::*;
use sobremesa_ui::action::Action;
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

    fn refresh(this: &Bound<'_, Self>, sitting: &Bound<'_, Sitting>) -> PyResult<()> {
        lend(this, |viewer| {
            Sitting::in_step(sitting, |sitting, _, poll| {
                let answer = viewer.refresh().answer(sitting, poll);
                viewer.receive(answer);
            })
        })
    }

    /// `action` is JSON, and `serial` is that of the screen on which it was taken.
    fn act(
        this: &Bound<'_, Self>,
        sitting: &Bound<'_, Sitting>,
        action: &str,
        serial: u32,
    ) -> PyResult<()> {
        let Ok(action) = serde_json::from_str::<Action>(action) else { return Ok(()) };
        lend(this, |viewer| {
            Sitting::in_step(sitting, |sitting, was_changed, poll| {
                if was_changed {
                    let mut answer = viewer.refresh().answer(sitting, poll);
                    answer.note = Some(message!(changed_from_a_cell));
                    // The action's serial is then stale.
                    viewer.receive(answer);
                }
                viewer.act_at(sitting, action, serial, poll);
            })
        })
    }

    /// The screen, as JSON.
    fn screen(&self) -> PyResult<String> {
        serde_json::to_string(&self.0.get()?.screen()).map_err(failed)
    }
}
