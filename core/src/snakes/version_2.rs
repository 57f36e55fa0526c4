//! The rule fields that version 2 of the saves adds. Once released, they never change: in this
//! order, they are the format.

use super::RuleFields;
use crate::frozen::{Frozen, Version, Versioned, frozen_rules};

frozen_rules! {
    dice: u8,
    start_locked: bool,
}

impl Versioned for RuleFields {
    const BASE: Self = Self::BASE;

    fn version(&self) -> Version {
        let is_as_released = Rules::of(self) == Rules::of(&Self::BASE);
        if is_as_released { Version::One } else { Version::Two }
    }
}
