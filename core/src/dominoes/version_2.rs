//! The rule fields that version 2 of the saves adds. Once released, they never change: in this
//! order, they are the format.

use super::{RuleFields, Scoring};
use crate::frozen::{Frozen, Version, Versioned, frozen_choice, frozen_rules};

frozen_choice!(BlockWinner: Side, Seat, Blocker);

frozen_rules! {
    block_winner: BlockWinner,
    winner_leads: bool,
    capicua: u16,
    key_tile: u16,
    chuchazo: u16,
    all_pass: u16,
    first_pass: u16,
    hand_bonuses: [u16; 4],
    tie_carries: bool,
    love: bool,
    reserve: u8,
}

impl Versioned for RuleFields {
    const BASE: Self = Self::BASE;

    fn version(&self) -> Version {
        let is_as_released =
            Rules::of(self) == Rules::of(&Self::BASE) && self.scoring != Scoring::Hands;
        if is_as_released { Version::One } else { Version::Two }
    }
}
