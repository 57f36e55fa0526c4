//! The rules as version 3 of the saves holds them, which is the first to have this game. Once
//! released, these types never change: their fields, in this order, are the format.

use crate::frozen::{frozen_choice, frozen_rules};

frozen_choice!(Opening: Highest, Lot);
frozen_choice!(Scoring: Fives, FivesAndThrees);
frozen_choice!(Rounding: Together, Each);

frozen_rules! {
    players: u8,
    partners: bool,
    hand_size: u8,
    spinner: bool,
    draw: bool,
    reserve: u8,
    opening: Opening,
    scoring: Scoring,
    rounding: Rounding,
    target: Option<u16>,
}
