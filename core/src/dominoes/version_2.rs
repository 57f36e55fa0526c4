//! The rule fields that version 2 of the saves adds. Once released, they never change: in this
//! order, they are the format.

use crate::frozen::{frozen_choice, frozen_rules};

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
