//! The rules as version 1 of the saves holds them. These types never change: their fields, in
//! this order, are the format.

use serde::{Deserialize, Serialize};

use super::RuleFields;
use crate::save::frozen_choice;

frozen_choice!(Opening: Highest, Lot);
frozen_choice!(BlockedTie: All, Nobody);
frozen_choice!(Scoring: Losers, All, Net);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Rules {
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

impl From<RuleFields> for Rules {
    fn from(rules: RuleFields) -> Self {
        Self {
            players: rules.players,
            partners: rules.partners,
            max_pips: rules.max_pips,
            hand_size: rules.hand_size,
            opening: rules.opening.into(),
            rotate_lead: rules.rotate_lead,
            blocked_tie: rules.blocked_tie.into(),
            scoring: rules.scoring.into(),
            target: rules.target,
            two_doubles: rules.two_doubles,
            free_pass: rules.free_pass,
            draw: rules.draw,
        }
    }
}

impl From<Rules> for RuleFields {
    fn from(saved: Rules) -> Self {
        Self {
            players: saved.players,
            partners: saved.partners,
            max_pips: saved.max_pips,
            hand_size: saved.hand_size,
            opening: saved.opening.into(),
            rotate_lead: saved.rotate_lead,
            blocked_tie: saved.blocked_tie.into(),
            scoring: saved.scoring.into(),
            target: saved.target,
            two_doubles: saved.two_doubles,
            free_pass: saved.free_pass,
            draw: saved.draw,
        }
    }
}
