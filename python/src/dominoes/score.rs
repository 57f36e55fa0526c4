//! What a hand knows of its match.

use pyo3::prelude::*;
use sobremesa::dominoes::{MAX_PLAYERS, OwnedView, View};

use crate::arguments::{Any, Int, items};
use crate::errors::invalid;

/// The match before a hand. Pickles hold it as a dict, so its fields keep their names.
#[derive(Clone, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Score {
    pub scores: Vec<i32>,
    pub hand_number: Option<u32>,
    pub carried: u32,
}

impl Score {
    /// From the arguments of that name. It is `None` for a lone hand.
    pub fn read(
        scores: Option<&Any>,
        hand_number: Option<Int>,
        carried: Int,
    ) -> PyResult<Option<Self>> {
        let hand_number =
            hand_number.map(|it| it.within("hand_number", 1..=u32::MAX)).transpose()?;
        let carried = carried.within("carried", 0..=u32::MAX)?;
        let Some(scores) = scores else {
            let is_lone = hand_number.is_none_or(|number| number == 1) && carried == 0;
            return is_lone
                .then_some(None)
                .ok_or_else(|| invalid("hand_number and carried need scores"));
        };
        let score =
            |score: &Any| Int::read("a score", score)?.within("a score", i32::MIN..=i32::MAX);
        Ok(Some(Self {
            scores: items("scores", scores, MAX_PLAYERS, score)?,
            hand_number,
            carried,
        }))
    }

    pub fn of(view: View<'_>) -> Option<Self> {
        let (hand_number, carried) = (Some(view.hand_number()), view.carried());
        Some(Self { scores: view.scores()?.to_vec(), hand_number, carried })
    }

    pub fn told_to(&self, view: OwnedView) -> PyResult<OwnedView> {
        view.in_match(&self.scores, self.hand_number, self.carried).map_err(invalid)
    }
}
