//! What the end of a hand is worth to a side.

use crate::fives::position::Position;
use crate::fives::{Ending, Rules, Scoring};

/// How a score wanders under some scoring.
struct Pace {
    /// A lead of this many points, times the root of what two sides lack, is worth odds of e to 1.
    spread: f32,
    /// What it is worth in points to have gone out, and so to lead any tile next.
    lead: f32,
}

impl Pace {
    const fn of(scoring: Scoring) -> Self {
        match scoring {
            Scoring::Fives => Self { spread: 2.6, lead: 6.0 },
            Scoring::FivesAndThrees => Self { spread: 0.95, lead: 0.0 },
        }
    }
}

/// The chance that `side` wins the match. A lone hand is won by most points, and then by more.
#[inline]
pub fn worth(position: &Position, ending: Ending, side: usize, rules: &Rules) -> f32 {
    let (points, pace) = (position.points(Some(ending), rules), Pace::of(rules.scoring));
    let rivals = (0..rules.sides()).filter(|&other| other != side);
    let lacking = |side: usize| f32::from(position.layout.lacked[side]) - f32::from(points[side]);
    if position.layout.lacked[side] == u16::MAX {
        let lead =
            f32::from(points[side]) - f32::from(rivals.map(|it| points[it]).max().unwrap_or(0));
        return 0.5
            + 0.4 * lead.clamp(-1.0, 1.0)
            + 0.1 * (lead / (40.0 * pace.spread)).clamp(-1.0, 1.0);
    }
    if let Some(winner) = (0..rules.sides()).find(|&side| lacking(side) <= 0.0) {
        return f32::from(u8::from(winner == side));
    }
    let leader = position.went_out(rules).map(|seat| rules.side(seat));
    let to_go = |side: usize| lacking(side) - if leader == Some(side) { pace.lead } else { 0.0 };
    let odds_of = |rival: usize| {
        let width = pace.spread * libm::sqrtf(lacking(side) + lacking(rival));
        libm::expf((to_go(side) - to_go(rival)) / width)
    };
    1.0 / (1.0 + rivals.map(odds_of).sum::<f32>())
}
