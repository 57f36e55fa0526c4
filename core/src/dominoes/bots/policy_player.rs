//! What the policy makes of a view, without any search.

use rand_core::Rng;

use super::estimate::Worth;
use super::features::Decision;
use super::match_goal::{Finish, MatchGoal, Prospects};
use super::network::{Network, Scores};
use super::playout::Policy;
use super::reading::{Census, Reading};
use super::weighted::fraction;
use super::{Level, styles};
use crate::dominoes::View;
use crate::dominoes::action::Action;
use crate::dominoes::scoring::Ledger;

// How much worse than the policy's favourite, in logits, the obvious move may be and still be made.
const CASUAL_OVERSIGHT: f32 = 15.5;
const HARD_OVERSIGHT: f32 = 5.5;

#[derive(Clone, Debug)]
pub struct PolicyPlayer {
    pub reading: Reading,
    pub ledger: Ledger,
    pub policy: Policy<'static>,
    match_goal: Option<MatchGoal>,
    pub prospects: Prospects,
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
            ledger: Ledger::of(view),
            policy: Policy::new(Network::for_rules(rules), match_goal.as_ref(), rules),
            match_goal,
            prospects: match_goal.map_or(Prospects::LONE_HAND, |it| it.prospects(view.seat, rules)),
        }
    }

    /// The move of a level that uses the policy and no search. It makes the move that `easy` would,
    /// unless it sees a better one, and the higher levels see smaller differences.
    pub fn choose(&self, view: View<'_>, level: Level, rng: &mut impl Rng) -> Action {
        let oversight = match level {
            Level::Casual => CASUAL_OVERSIGHT,
            Level::Hard => HARD_OVERSIGHT,
            _ => 0.0,
        };
        let (scores, obvious) = (self.scores(view), styles::doubles_first(view.plays()));
        let attention = 0.5 + fraction(rng);
        if -scores.logit(obvious) < oversight * attention { obvious } else { scores.best() }
    }

    pub fn scores(&self, view: View<'_>) -> Scores {
        let View { layout, hand, seat, rules, .. } = view;
        let (census, plays) = (Census::count(hand), view.plays());
        let decision = Decision { reading: &self.reading, layout, hand, census, plays };
        self.policy.network.scores(decision, self.policy.needs[seat], rules)
    }

    /// What a finish is worth to the view's seat.
    #[inline]
    pub fn worth(&self, finish: &Finish, View { seat, rules, .. }: View<'_>) -> Worth {
        let hand = finish.part_won(seat, rules);
        let goal = self.match_goal.as_ref().map_or(hand, |it| it.match_chance(finish, seat, rules));
        Worth { hand, points: finish.settled.net(seat, rules) as f32, goal }
    }
}
