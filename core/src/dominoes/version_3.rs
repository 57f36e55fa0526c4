//! The rule fields that version 3 of the saves adds. Once released, they never change: in this
//! order, they are the format.

use crate::frozen::frozen_rules;

frozen_rules! {
    double_out: u16,
    cruzada: u16,
    tens: bool,
}
