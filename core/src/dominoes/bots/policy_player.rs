//! What the policy makes of a view, without any search.

use rand_core::Rng;

use super::features::Decision;
use super::match_goal::MatchGoal;
use super::network::{Network, Scores};
use super::oversight::oversight;
use super::playout::Policy;
use super::reading::{Census, Reading};
use super::weighted::fraction;
use super::{Level, styles};
use crate::dominoes::View;
use crate::dominoes::action::Action;
use crate::processor::at_full_speed;

/// It holds only what every seat knows, so one serves the whole table.
#[derive(Clone, Debug)]
pub struct PolicyPlayer {
    pub reading: Reading,
    pub policy: Policy<'static>,
}

// Out of line, so that only these levels pay for its stack.
#[inline(never)]
pub fn choose(view: View<'_>, level: Level, rng: &mut impl Rng) -> Action {
    let plays = view.plays();
    if plays.is_choice() { PolicyPlayer::new(view).choose(view, level, rng) } else { plays.first() }
}

impl PolicyPlayer {
    pub fn new(view: View<'_>) -> Self {
        let (rules, match_goal) = (view.rules, MatchGoal::of(view));
        Self {
            reading: Reading::of(view),
            policy: Policy::new(Network::for_rules(rules), match_goal.as_ref(), rules),
        }
    }

    /// The move of a level that uses the policy and no search, where it has a choice. It makes the
    /// move that `easy` would, unless it sees a better one.
    pub fn choose(&self, view: View<'_>, level: Level, rng: &mut impl Rng) -> Action {
        // Every level draws, so that a generator which also deals goes on to the released deals.
        let mood = 0.5 + fraction(rng);
        // A veteran always makes the same move in the same position.
        let carelessness = if level == Level::Veteran { 1.0 } else { mood };
        let (scores, overlooked) = (self.scores(view), oversight(level, view.rules) * carelessness);
        let obvious = styles::doubles_first(view.plays());
        if overlooked > 0.0 && -scores.logit(obvious) < overlooked {
            obvious
        } else {
            scores.best()
        }
    }

    pub fn scores(&self, view: View<'_>) -> Scores {
        at_full_speed(
            #[inline(always)]
            || {
                let View { layout, hand, seat, rules, .. } = view;
                let (census, plays) = (Census::count(hand), view.plays());
                let decision = Decision { reading: &self.reading, layout, hand, census, plays };
                self.policy.network.scores(decision, self.policy.needs[seat], rules)
            },
        )
    }
}
