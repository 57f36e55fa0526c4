//! Match equity: the chance that a side wins the match, from the score between two hands.
//!
//! A match is taken as a race between equal sides, in which each hand adds a random number of
//! points to one of them. The rules decide how large and how uneven those numbers are.

use crate::dominoes::scoring::Standing;
use crate::dominoes::{BonusKind, MAX_PLAYERS, Rules, Scoring};

/// With this slope, the logistic curve is close to the normal one.
const LOGISTIC_SLOPE: f32 = 1.7;
/// A side passes the target by about this part of a hand's mean points.
const OVERSHOOT: f32 = 0.5;
/// What a free lead is worth, as a part of a hand's mean points. One that goes round the table is
/// worth less, since the rivals have the next.
const KEPT_LEAD: f32 = 0.13;
const PASSING_LEAD: f32 = 0.08;
/// The chance that the winners of a hand, who lead, also win the next, over an even chance.
const STREAK: f32 = 1.12;

/// How fast points come under some rules. The constants were fitted to hands between experts.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// The mean points of a hand.
    pub mean: f32,
    /// The variance that the race gains with each point scored.
    spread: f32,
}

impl Pace {
    pub fn of(rules: &Rules) -> Self {
        let Self { mean: prize, spread } = Self::of_prizes(rules);
        let (mut mean, mut mean_square) = (prize, prize * spread);
        for kind in BonusKind::ALL {
            let worth = f32::from(kind.worth(rules));
            mean += how_often(kind) * worth;
            mean_square += how_often(kind) * worth * (worth + 2.0 * prize);
        }
        Self { mean, spread: mean_square / mean }
    }

    fn of_prizes(rules: &Rules) -> Self {
        let top = f32::from(rules.max_pips);
        let head_to_head = if rules.players == 2 { 1.3 } else { 1.0 };
        let drawing = if rules.draw && rules.stock_size() > 0 { 1.5 } else { 1.0 };
        let left_in_a_hand = top * (top + 3.0) / 5.0 * head_to_head * drawing;
        let losing_seats = rules.seats() - rules.side(0).len();
        let losers = left_in_a_hand * losing_seats as f32;
        let winners = left_in_a_hand * if rules.partners { 1.0 } else { 0.2 };
        let mean = match rules.scoring {
            Scoring::Losers => losers,
            Scoring::All => losers + winners,
            Scoring::Net => losers - winners,
            Scoring::Hands => return Self { mean: 1.0, spread: 1.0 },
        };
        if rules.tens {
            let mean = (0.1 * mean).max(1.0);
            return Self { mean, spread: 1.3 * mean };
        }
        // A difference of pips is small, but varies as much as the pips do.
        Self { mean, spread: (1.3 * mean).max(losers) }
    }
}

/// How many times a hand earns a bonus, on average.
const fn how_often(kind: BonusKind) -> f32 {
    match kind {
        BonusKind::Capicua => 0.115,
        BonusKind::KeyTile => 0.04,
        BonusKind::Chuchazo => 0.02,
        BonusKind::DoubleOut => 0.1,
        BonusKind::Cruzada => 0.005,
        BonusKind::AllPass => 0.185,
        BonusKind::FirstPass => 0.055,
    }
}

/// A match to a target, between two hands.
#[derive(Clone, Copy, Debug)]
pub struct Race<'a> {
    pub rules: &'a Rules,
    pub pace: Pace,
    pub target: u16,
    pub standing: Standing,
    /// The seat that leads any tile next, if there is one.
    pub leader: Option<usize>,
}

impl Race<'_> {
    /// The chance that the side of `seat` wins. A tie counts as a part of a win.
    pub fn chance(&self, seat: usize) -> f32 {
        // Each side has exactly one seat below `sides()`.
        let (scores, side) = (self.scores(), seat % self.rules.sides());
        let highest = scores.iter().copied().max().unwrap_or(0);
        if highest >= self.target.into() {
            let tied = scores.iter().filter(|&&score| score == highest).count();
            return if scores[side] == highest { 1.0 / tied as f32 } else { 0.0 };
        }
        if !self.rules.love {
            return self.chance_among(side, |_| true);
        }
        // If the scores are wiped, all sides are even. The last one at 0 cannot win before that.
        let at_zero = scores.iter().filter(|&&score| score == 0).count();
        let unwiped = self.chance_of_no_wipe(highest, at_zero);
        let in_the_race = self.chance_among(side, |side| at_zero > 1 || scores[side] != 0);
        unwiped * in_the_race + (1.0 - unwiped) / scores.len() as f32
    }

    fn scores(&self) -> &[i32] {
        &self.standing.scores[..self.rules.sides()]
    }

    /// The points that a side has yet to score, allowing for the lead and for what is carried.
    fn distance(&self, side: usize) -> f32 {
        let rules = self.rules;
        let lead = match self.leader {
            Some(leader) if !rules.side(leader).contains(side) => 0.0,
            Some(_) if rules.winner_leads => KEPT_LEAD,
            Some(_) => PASSING_LEAD,
            None => 0.0,
        };
        let lacking = f32::from(self.target) - self.standing.scores[side] as f32;
        let carried = self.standing.carried as f32 / rules.sides() as f32;
        (lacking - carried).max(1.0) + (OVERSHOOT - lead) * self.pace.mean
    }

    /// The chance that `side` is the first to the target, of those that are running.
    fn chance_among(&self, side: usize, is_running: impl Fn(usize) -> bool) -> f32 {
        let mut distances = [f32::INFINITY; MAX_PLAYERS];
        let (mut first, mut second) = (f32::INFINITY, f32::INFINITY);
        for runner in (0..self.rules.sides()).filter(|&runner| is_running(runner)) {
            let distance = self.distance(runner);
            distances[runner] = distance;
            (first, second) = (first.min(distance), second.min(first.max(distance)));
        }
        if second == f32::INFINITY {
            return f32::from(is_running(side));
        }
        let bonuses = self.rules.hand_bonuses.iter().skip(self.standing.hands_played as usize);
        let of_bonuses: f32 = bonuses.map(|&bonus| f32::from(bonus) * f32::from(bonus)).sum();
        let deviation = libm::sqrtf(self.pace.spread * (first + second) + of_bonuses);
        let odds = distances.map(|distance| match distance - first {
            0.0 => 1.0,
            f32::INFINITY => 0.0,
            behind => libm::expf(-LOGISTIC_SLOPE * behind / deviation),
        });
        odds[side] / odds.iter().sum::<f32>()
    }

    /// Under `love`: the chance that some side is still at 0 when another reaches the target.
    fn chance_of_no_wipe(&self, highest: i32, at_zero: usize) -> f32 {
        let sides = self.rules.sides() as f32;
        let lacking = f32::from(self.target) - highest as f32 - self.standing.carried as f32;
        let hands = (lacking / self.pace.mean).max(1.0) * (sides - 1.0);
        let streak = if self.rules.winner_leads { STREAK } else { 1.0 };
        let stays_at_zero = libm::powf((1.0 - 1.0 / sides) * streak, hands);
        1.0 - (0..at_zero).fold(1.0, |all_score, _| all_score * (1.0 - stays_at_zero))
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::vec::Vec;

    use super::*;
    use crate::dominoes::{Match, bots};
    use crate::{Game as _, Purpose, Stream};

    /// What the model said of seat 0 before each hand of some matches, and whether it won.
    fn forecasts(rules: Rules, matches: u64) -> Vec<(f32, f32)> {
        let (mut all, mut rng) = (Vec::new(), Stream::new(1, Purpose::Bots));
        for seed in 0..matches {
            let mut series = Match::new(rules, Stream::new(seed, Purpose::Chance));
            let mut said = Vec::new();
            loop {
                let (target, leader) = (rules.target.unwrap(), series.game().deal().opener());
                let (pace, standing) = (Pace::of(&rules), series.before);
                let race = Race { rules: &rules, pace, target, standing, leader };
                let of_all: f32 = (0..rules.sides()).map(|side| race.chance(side)).sum();
                assert!((of_all - 1.0).abs() < 1e-5, "{race:?}");
                said.push(race.chance(0));
                while let Some(choice) =
                    series.view_to_move().and_then(|it| bots::veteran(it, &mut rng))
                {
                    series.game_mut().play(choice).unwrap();
                }
                if series.next_hand().is_err() {
                    break;
                }
            }
            all.extend(
                said.into_iter().map(|chance| (chance, f32::from(series.winners().contains(0)))),
            );
        }
        all
    }

    #[test]
    #[ignore = "it is long: `make e2e` runs it"]
    fn the_chances_come_true_under_every_kind_of_match() {
        let presets =
            Rules::PRESETS.iter().map(|&(_, rules)| rules).filter(|it| it.target.is_some());
        let others = [
            Rules::DUEL.with(|rules| rules.target = Some(100)),
            Rules::DRAW.for_players(3),
            Rules::PARTNERS.with(|rules| (rules.scoring, rules.target) = (Scoring::Hands, Some(4))),
            Rules::PARTNERS.with(|rules| (rules.love, rules.target) = (true, Some(60))),
            Rules::JAMAICAN.with(|rules| (rules.partners, rules.players) = (false, 3)),
            Rules::JAMAICAN.with(|rules| (rules.partners, rules.target) = (false, Some(4))),
        ];
        for rules in presets.chain(others.map(Result::unwrap)) {
            let forecasts = forecasts(rules, if rules.love { 1_200 } else { 2_500 });
            for fifth in 0..5 {
                let alike = forecasts.iter().filter(|(said, _)| (said * 4.999) as u32 == fifth);
                let count = alike.clone().count() as f32;
                let error = alike.map(|(said, won)| won - said).sum::<f32>() / count;
                assert!(
                    count < 1_000.0 || error.abs() < 0.1,
                    "{rules:?}: {error} in fifth {fifth}"
                );
            }
        }
    }
}
