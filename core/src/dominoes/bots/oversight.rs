//! How much the levels between `easy` and `expert` overlook.

use super::Level;
use crate::dominoes::{Rules, Scoring};

struct Oversights {
    casual: f32,
    medium: f32,
    hard: f32,
    veteran: f32,
}

impl Oversights {
    /// The figures even out the steps between the levels, under the nearest preset.
    fn under(rules: &Rules) -> Self {
        let usual = Self { casual: 15.5, medium: 0.0, hard: 5.5, veteran: 0.0 };
        let draws_alone = rules.draw && !rules.partners;
        match rules.scoring {
            // In these three a search adds so little that `veteran` has to leave room below `expert`.
            _ if rules.max_pips > 6 => Self { casual: 7.55, hard: 2.75, veteran: 0.9, ..usual },
            _ if draws_alone => Self { casual: 19.5, medium: 0.33, hard: 7.9, veteran: 3.2 },
            _ if rules.players == 2 => Self { casual: 12.3, medium: 0.07, hard: 5.6, veteran: 2.1 },
            Scoring::Hands if rules.stock_size() > 0 => Self { casual: 9.3, hard: 3.15, ..usual },
            Scoring::Hands => Self { casual: 12.0, hard: 4.5, ..usual },
            _ => usual,
        }
    }
}

/// How much worse than the policy's favourite, in logits, the obvious move may be and still be made.
pub fn oversight(level: Level, rules: &Rules) -> f32 {
    let oversights = Oversights::under(rules);
    match level {
        Level::Casual => oversights.casual,
        Level::Hard => oversights.hard,
        _ => oversights.veteran,
    }
}

/// How much `medium` overrates the obvious move, in a match whose result is still in doubt.
pub fn faith_in_the_habit(rules: &Rules) -> f32 {
    Oversights::under(rules).medium
}
