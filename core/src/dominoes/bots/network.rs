//! The learned policy: one hidden layer, in integers, that scores a move from what its seat knows.
//! `examples/train.rs` makes the weights.

use super::reading::{BySuit, ROWS, Reading};
use crate::dominoes::action::{Action, Actions};
use crate::dominoes::layout::Layout;
use crate::dominoes::{Rules, TileSet};

pub const UNITS: usize = 16;
/// A weight of 1 is stored as this, so a score is its square times a base-2 logit.
pub const SCALE: i32 = 32;

type Layer = [i16; UNITS];

#[derive(Debug)]
pub struct Network {
    /// A row for each feature value, then the output weights.
    rows: [Layer; ROWS + 1],
}

static ALONE: Network = Network::widen(include_bytes!("alone.weights"));
static PARTNERS: Network = Network::widen(include_bytes!("partners.weights"));

/// A choice to make, with all that its seat knows.
#[derive(Clone, Copy, Debug)]
pub struct Decision<'a> {
    pub reading: &'a Reading,
    pub layout: Layout,
    pub hand: TileSet,
    pub suits: BySuit,
    pub plays: Actions,
}

impl Network {
    pub fn for_rules(rules: &Rules) -> &'static Self {
        if rules.partners { &PARTNERS } else { &ALONE }
    }

    const fn widen(bytes: &[u8; (ROWS + 1) * UNITS]) -> Self {
        let mut rows = [[0; UNITS]; ROWS + 1];
        let mut index = 0;
        while index < bytes.len() {
            rows[index / UNITS][index % UNITS] = bytes[index] as i8 as i16;
            index += 1;
        }
        Self { rows }
    }

    #[inline(always)]
    fn add<const N: usize>(&self, mut sum: Layer, features: [usize; N]) -> Layer {
        for feature in features {
            let row = &self.rows[feature % ROWS];
            sum = core::array::from_fn(|unit| sum[unit].wrapping_add(row[unit]));
        }
        sum
    }

    /// Each play with its score. Tapicú is taken to beat any single tile.
    #[inline(always)]
    fn score_each(&self, decision: Decision<'_>, rules: &Rules, mut each: impl FnMut(Action, i32)) {
        let Decision { reading, layout, hand, suits, plays } = decision;
        let table = self.add([0; UNITS], reading.table_features(layout, rules));
        for action in plays.iter() {
            let Some(tile) = action.tile() else {
                each(action, 1 << 22);
                continue;
            };
            let features =
                reading.move_features((hand, suits), (tile, action.side()), layout, rules);
            let units = self.add(table, features).into_iter().zip(self.rows[ROWS]);
            each(action, units.map(|(unit, out)| i32::from(unit.max(0)) * i32::from(out)).sum());
        }
    }

    /// The play with the highest score.
    #[inline(always)]
    pub fn best(&self, decision: Decision<'_>, rules: &Rules) -> Action {
        let mut best = i32::MIN;
        self.score_each(decision, rules, |action, score| {
            best = best.max(score * 128 + i32::from(action.0))
        });
        Action(best as u8 % 128)
    }

    /// How often the policy makes the play `chosen`.
    #[inline(always)]
    pub fn chance_of(&self, chosen: Action, decision: Decision<'_>, rules: &Rules) -> f32 {
        let (mut odds, mut total) = (0.0, 0.0);
        self.score_each(decision, rules, |action, score| {
            // Two to the power of the logit, linear between whole powers: the same on every target.
            let logit = score.clamp(-100 * SCALE * SCALE, 100 * SCALE * SCALE);
            let power = f32::from_bits((((127 * SCALE * SCALE) + logit) as u32) << 13);
            total += power;
            odds = if action == chosen { power } else { odds };
        });
        odds / total
    }
}
