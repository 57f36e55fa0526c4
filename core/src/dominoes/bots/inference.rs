//! How well a sampled deal explains the choices that the other seats made.

use heapless::Vec;
use rand_core::Rng;

use super::network::{Decision, Network};
use super::playout::Style;
use super::reading::{BySuit, Reading};
use crate::below;
use crate::dominoes::action::Action;
use crate::dominoes::layout::Layout;
use crate::dominoes::{MAX_PLAYERS, MAX_TILES, Rules, TileSet, View};

/// A number for each of [`Style::ALL`].
type ByStyle = [f32; 4];

/// How common each style is taken to be, before any move is seen.
const RIVAL_PRIOR: ByStyle = [0.25, 0.2, 0.1, 0.45];
const PARTNER_PRIOR: ByStyle = [0.06, 0.05, 0.04, 0.85];
/// How often a player of each style makes just any move instead.
const SLIPS: ByStyle = [1.0, 0.03, 0.05, 0.15];

/// A tile played by another seat since it last drew.
#[derive(Clone, Copy, Debug)]
struct Choice {
    reading: Reading,
    layout: Layout,
    action: Action,
    /// The tiles that the seat has put down from then on, and their count by suit.
    since: TileSet,
    suits_since: BySuit,
}

#[derive(Debug)]
pub struct Inference {
    rules: Rules,
    seat: usize,
    choices: Vec<Choice, MAX_TILES>,
    /// The table as it is now.
    pub reading: Reading,
}

/// For each seat, how likely it is to be of each style and to have played as it did.
#[derive(Clone, Copy, Debug)]
pub struct Fit([ByStyle; MAX_PLAYERS]);

impl Inference {
    pub fn new(view: View<'_>) -> Self {
        let rules = view.rules();
        let mut reading = Reading::new(&rules);
        let mut choices = Vec::<Choice, MAX_TILES>::new();
        for turn in view.turns() {
            let (layout, action) = (turn.before, turn.action);
            let is_same_seat = |choice: &Choice| choice.layout.turn() == turn.seat();
            if action == Action::DRAW {
                // The hand before a draw is not known, even given the hand now.
                choices.retain(|choice| !is_same_seat(choice));
            } else if !turn.is_denial() && turn.seat() != view.seat && !layout.lead_is_forced() {
                let (since, suits_since) = Default::default();
                choices.extend([Choice { reading, layout, action, since, suits_since }]);
            }
            let suits = reading.note(layout, action);
            for choice in choices.iter_mut().filter(|choice| is_same_seat(choice)) {
                choice.since |= turn.tiles();
                choice.suits_since = choice.suits_since.plus(suits);
            }
        }
        Self { rules, seat: view.seat, choices, reading }
    }

    /// What [`Self::fit`] costs, in simulated moves.
    pub fn cost(&self) -> u32 {
        self.choices.len() as u32
    }

    #[inline]
    pub fn fit(&self, hands: [TileSet; MAX_PLAYERS]) -> Fit {
        let rules = &self.rules;
        let own_side = rules.side_of(self.seat);
        let mut fit: [ByStyle; MAX_PLAYERS] =
            core::array::from_fn(
                |seat| if own_side.contains(seat) { PARTNER_PRIOR } else { RIVAL_PRIOR },
            );
        let suits_now = hands.map(BySuit::count);
        for &Choice { ref reading, layout, action, since, suits_since } in &self.choices {
            let seat = layout.turn();
            let (hand, suits) = (hands[seat] | since, suits_now[seat].plus(suits_since));
            let plays = layout.plays(hand, rules);
            // With equal ends, a tile put on the left is listed as on the right.
            let chosen = action.tile().filter(|_| !plays.contains(action));
            let chosen = chosen.map_or(action, |tile| plays.only(tile).first());
            if !plays.is_choice() {
                continue;
            }
            let by_chance = 1.0 / plays.len() as f32;
            for ((style, slips), fit) in Style::ALL.into_iter().zip(SLIPS).zip(&mut fit[seat]) {
                let shortlist = style.shortlist(plays);
                let by_habit = if style == Style::Skilled {
                    let decision = Decision { reading, layout, hand, suits, plays };
                    Network::for_rules(rules).chance_of(chosen, decision, rules)
                } else {
                    f32::from(u8::from(shortlist.contains(chosen))) / shortlist.len() as f32
                };
                *fit *= slips * by_chance + (1.0 - slips) * by_habit;
            }
        }
        fit[self.seat] = [0.0, 0.0, 0.0, 1.0];
        Fit(fit)
    }
}

impl Fit {
    /// The chance of the moves seen, given the deal.
    #[inline]
    pub fn likelihood(&self) -> f64 {
        self.0.iter().map(|styles| f64::from(styles.iter().sum::<f32>())).product()
    }

    /// A style for each seat, as likely as it is given the deal and the moves seen.
    #[inline]
    pub fn draw_styles(&self, rng: &mut impl Rng) -> [Style; MAX_PLAYERS] {
        self.0.map(|[a, b, c, d]| {
            let drawn = fraction(rng) * (a + b + c + d);
            Style::ALL[[a, a + b, a + b + c].into_iter().filter(|&passed| passed <= drawn).count()]
        })
    }
}

/// A uniform number from 0 up to 1.
#[inline]
pub fn fraction(rng: &mut impl Rng) -> f32 {
    below(rng, 1 << 24) as f32 / (1 << 24) as f32
}
