//! What a hand knows of its match.

use pyo3::prelude::*;
use sobremesa::dominoes::{OwnedView, View};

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
    pub fn of(view: View<'_>) -> Option<Self> {
        let (hand_number, carried) = (Some(view.hand_number()), view.carried());
        Some(Self { scores: view.scores()?.to_vec(), hand_number, carried })
    }

    pub fn told_to(&self, view: OwnedView) -> PyResult<OwnedView> {
        view.in_match(&self.scores, self.hand_number, self.carried).map_err(invalid)
    }
}
