//! The ways in which one move can be better than another.

mod endings;
mod others;
mod own_tiles;

use alloc::vec::Vec;

use super::reason::Reason;
use super::situation::{Sequel, Situation};

/// Two moves. Each topic looks for a way in which `this` is the better.
#[derive(Clone, Copy, Debug)]
struct Pair<'a> {
    at: &'a Situation,
    this: &'a Sequel,
    that: &'a Sequel,
}

/// A way in which one move is better than another, said of either or of both.
#[derive(Clone, Debug)]
pub struct Contrast {
    /// How much better. Once weighed, it is about the part of a hand's win that it accounts for.
    pub size: f64,
    /// Said of the better move.
    pub merit: Option<Reason>,
    /// Said of the worse.
    pub drawback: Option<Reason>,
}

impl Contrast {
    const fn of(size: f64) -> Self {
        Self { size, merit: None, drawback: None }
    }

    fn merit(self, merit: impl Into<Option<Reason>>) -> Self {
        Self { merit: merit.into(), ..self }
    }

    fn drawback(self, drawback: impl Into<Option<Reason>>) -> Self {
        Self { drawback: drawback.into().map(|it| Reason { is_drawback: true, ..it }), ..self }
    }
}

impl Pair<'_> {
    /// Whether `this` leaves a number open and `that` does not.
    fn only_this_shows(self, number: u8) -> bool {
        self.this.shows(number) && !self.that.shows(number)
    }

    fn only_that_shows(self, number: u8) -> bool {
        self.that.shows(number) && !self.this.shows(number)
    }
}

type Topic = fn(Pair<'_>) -> Option<Contrast>;

// Each topic has a weight. Those of the common topics are the least-squares fit to the gaps between
// the expert's chances, over 35,000 pairs of moves from hands between veterans. Topics that
// accounted for nothing there were dropped, however often players name them.

/// These are all that can matter once a move has ended the hand.
const OF_ENDINGS: [(Topic, f64); 5] = [
    (endings::going_out, 1.0),
    (endings::two_tiles, 0.24),
    (endings::good_block, 0.5),
    (endings::bad_block, 0.5),
    (endings::score, 0.2),
];

const OF_PLAY: [(Topic, f64); 17] = [
    (endings::passing, 0.1),
    (endings::bonus, 0.05),
    (endings::pips, 0.0006),
    (others::last_tile_of_the_next, 0.44),
    (others::making_the_next_pass, 0.12),
    (others::rival_void, 0.008),
    (others::partner_void, 0.02),
    (others::partner_suit, 0.011),
    (others::rival_suit, 0.014),
    (others::hidden_double, 0.02),
    (others::few_fit, 0.0016),
    (own_tiles::last_of_a_suit, 0.11),
    (own_tiles::strong_suit, 0.16),
    (own_tiles::variety, 0.0025),
    (own_tiles::shedding_a_double, 0.04),
    (own_tiles::room_for_a_double, 0.013),
    (own_tiles::dead_double, 0.16),
];

/// The ways in which `this` is better than `that`, the most telling first.
pub fn contrasts(at: &Situation, this: &Sequel, that: &Sequel) -> Vec<Contrast> {
    let weighed = |(topic, weight): &(Topic, f64)| {
        let found = topic(Pair { at, this, that })?;
        Some(Contrast { size: found.size * weight, ..found })
    };
    let ends_the_hand = |it: &Sequel| it.hand.is_empty() || it.blocks == 1.0;
    let of_play = OF_PLAY.iter().filter(|_| !ends_the_hand(this) && !ends_the_hand(that));
    let mut found: Vec<_> = OF_ENDINGS.iter().chain(of_play).filter_map(weighed).collect();
    found.sort_by(|one, other| other.size.total_cmp(&one.size));
    found
}
