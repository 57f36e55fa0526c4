//! The rules as version 1 of the saves holds them. These types never change: their fields, in
//! this order, are the format.

use serde::{Deserialize, Serialize};

use super::RuleFields;
use crate::save::frozen_choice;

frozen_choice!(Overshoot: Stay, Bounce, Win);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Rules {
    die: u8,
    overshoot: Overshoot,
    six_repeats: bool,
    three_sixes: bool,
}

impl From<RuleFields> for Rules {
    fn from(rules: RuleFields) -> Self {
        let RuleFields { die, overshoot, six_repeats, three_sixes } = rules;
        Self { die, overshoot: overshoot.into(), six_repeats, three_sixes }
    }
}

impl From<Rules> for RuleFields {
    fn from(saved: Rules) -> Self {
        let Rules { die, overshoot, six_repeats, three_sixes } = saved;
        Self { die, overshoot: overshoot.into(), six_repeats, three_sixes }
    }
}
