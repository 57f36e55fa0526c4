//! The rules as version 1 of the saves holds them. These types never change: their fields, in
//! this order, are the format.

use crate::frozen::{frozen_choice, frozen_rules};

frozen_choice!(Overshoot: Stay, Bounce, Win);

frozen_rules! {
    die: u8,
    overshoot: Overshoot,
    six_repeats: bool,
    three_sixes: bool,
}
