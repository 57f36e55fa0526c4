//! Why a form's rules cannot be played, with each field called as the form calls it.

use sobremesa::dominoes::{MAX_PIPS, Rules, SetupError};
use sobremesa::host::RulesError;
use sobremesa::host::fields::Kind;
use sobremesa::snakes;

use crate::message;
use crate::texts::Message;

fn titled(field: &str) -> Message {
    message!(field_title, name = field)
}

fn out_of_range(field: &str, least: u16, most: impl Into<u16>) -> Message {
    message!(form_range, field = titled(field), least, most = most.into())
}

pub fn in_the_forms_words(error: RulesError) -> Message {
    match error {
        RulesError::Value { field, kind: Kind::Numbers(most), .. } => {
            message!(form_numbers, field = titled(field), most)
        }
        RulesError::Value { field, kind: Kind::Target, .. } => out_of_range(field, 1, u16::MAX),
        RulesError::Value { field, .. } => message!(form_number, field = titled(field)),
        RulesError::Count { field, most } => out_of_range(field, 1, most),
        RulesError::Snakes(snakes::SetupError::Dice) => out_of_range("dice", 1, 2_u8),
        RulesError::Dominoes(why) => of_dominoes(why),
        other => other.into(),
    }
}

fn of_dominoes(error: SetupError) -> Message {
    match error {
        SetupError::Partners => message!(form_partners, field = titled("partners")),
        SetupError::MaxPips => out_of_range("max_pips", 2, MAX_PIPS),
        SetupError::HandSize(most) => message!(form_hand_size, field = titled("hand_size"), most),
        SetupError::Bonus(kind) => out_of_range(kind.into(), 0, Rules::MAX_BONUS),
        SetupError::HandBonuses => out_of_range("hand_bonuses", 0, Rules::MAX_BONUS),
        SetupError::Reserve(most) => out_of_range("reserve", 0, most),
        SetupError::Tens => message!(form_tens_need_pips),
        SetupError::TargetNeeded => {
            message!(form_target_needed, one = titled("love"), other = titled("tie_carries"))
        }
        other => other.into(),
    }
}
