//! The rules as version 1 of the saves holds them. These types never change: their fields, in
//! this order, are the format.

use crate::frozen::{frozen_choice, frozen_rules};

frozen_choice!(Opening: Highest, Lot);
frozen_choice!(BlockedTie: All, Nobody);
// `Hands` is refused in a save of version 1.
frozen_choice!(Scoring: Losers, All, Net, Hands);

frozen_rules! {
    players: u8,
    partners: bool,
    max_pips: u8,
    hand_size: u8,
    opening: Opening,
    rotate_lead: bool,
    blocked_tie: BlockedTie,
    scoring: Scoring,
    target: Option<u16>,
    two_doubles: bool,
    free_pass: bool,
    draw: bool,
}
