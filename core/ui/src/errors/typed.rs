//! The errors of moves and rules as they are typed.

use sobremesa::NotationError;
use sobremesa::host::RulesError;
use sobremesa::host::fields::{Kind, RuleSet};

use crate::message;
use crate::texts::Message;

impl From<NotationError> for Message {
    fn from(error: NotationError) -> Self {
        use NotationError::*;
        match error {
            Empty => message!(error_notation_empty),
            TooLong => message!(error_notation_too_long),
            NotANumber => message!(error_notation_not_a_number),
            UnknownWord => message!(error_notation_unknown_word),
            NotATile => message!(error_notation_not_a_tile),
            NotASide => message!(error_notation_not_a_side),
            NotAnEnd => message!(error_notation_not_an_end),
            NotTwoDoubles => message!(error_notation_not_two_doubles),
            other => other.to_string().into(),
        }
    }
}

impl From<RulesError> for Message {
    fn from(error: RulesError) -> Self {
        use RulesError::*;
        match error {
            Preset { found, known, .. } => not_one_of("rules", &known, found),
            Field { found, known, .. } => {
                message!(error_rules_field, found, fields = known.join(", "))
            }
            Value { field, kind, found, .. } => not_of_its_kind(field, kind, found),
            Invalid(why) => why.into(),
            Dominoes(why) => why.into(),
            Snakes(why) => why.into(),
            Count { field, most } => message!(error_range, name = field, least = 1, most = most),
            other => other.to_string().into(),
        }
    }
}

/// `found` is in quotes.
pub fn not_one_of(name: &str, choices: &[&str], found: String) -> Message {
    message!(
        error_not_that,
        name,
        what = message!(error_one_of, choices = choices.join(", ")),
        found
    )
}

fn not_of_its_kind(name: &str, kind: Kind, found: String) -> Message {
    match kind {
        Kind::Flag => message!(error_not_that, name, what = message!(error_yes_or_no), found),
        Kind::Number => message!(error_not_that, name, what = message!(error_shape_integer), found),
        Kind::Target => message!(error_target_range, name, least = 1, most = u16::MAX, found),
        Kind::Choice(choices) => not_one_of(name, &choices, found),
        Kind::Numbers(most) => message!(error_number_list, name, most, found),
    }
}

/// What whoever sets some rules should know, though they are valid.
pub fn warning(rules: impl RuleSet) -> Option<Message> {
    rules.is_endless().then(|| message!(error_endless))
}
