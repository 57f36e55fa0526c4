//! The rule fields that version 2 of the saves adds. Once released, they never change: in this
//! order, they are the format.

use crate::frozen::frozen_rules;

frozen_rules! {
    dice: u8,
    start_locked: bool,
}
