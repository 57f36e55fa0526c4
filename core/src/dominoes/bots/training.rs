//! What `examples/train` needs of the engine. It is no part of the public interface.

use heapless::Vec;
use rand_core::Rng;

use super::features::{self, Outlook};
use super::match_goal::{MatchGoal, Needs};
use super::memory::NoMemory;
use super::network::{self, MOST_SCORED, Scores};
use super::playout::{Playout, Policy};
use super::reading::Reading;
use super::weighted;
use crate::dominoes::action::Action;
use crate::dominoes::scoring::Ledger;
use crate::dominoes::{Game, MAX_PLAYERS, Rules, Tile, View};

pub use super::network::Network;
pub use super::playout::Style;
pub use super::weighted::fraction;

pub const MOVE_ROWS: usize = features::MOVE_ROWS;
pub const TABLE_ROWS: usize = features::TABLE_ROWS;
pub const ROWS: usize = network::ROWS;
pub const UNITS: usize = network::UNITS;
pub const SCALE: f32 = network::SCALE as f32;

/// A play with these odds, where the best has 1, is always tried. Others are tried in proportion.
pub const ALWAYS_TRIED: f32 = 0.1;

const MOST_FEATURES: usize = 32;
/// What a point is worth in a lone hand, where a win is worth 1.
const POINT: f32 = 0.001;
/// Lopsided scores, at which a hand changes little, count for less rather than being magnified.
const LEAST_SWING: f32 = 0.02;

/// A choice in a training hand, with what came of each play in the real deal.
#[derive(Debug)]
pub struct Lesson {
    pub table: Vec<usize, MOST_FEATURES>,
    pub plays: Vec<Trial, MOST_SCORED>,
}

#[derive(Debug)]
pub struct Trial {
    pub rows: Vec<usize, MOST_FEATURES>,
    /// Winning a typical hand is worth 1 more than losing it.
    pub value: f32,
}

/// One training hand.
struct Hand<'a> {
    rules: &'a Rules,
    stock: &'a [Tile],
    styles: [Style; MAX_PLAYERS],
    policy: Policy<'a>,
    match_goal: Option<MatchGoal>,
    /// The chance of the match that the hand is worth to each seat.
    swings: [f32; MAX_PLAYERS],
}

/// Plays `game` from its start, at the score that `view` knows, with a style for each seat. The
/// skilled seats pick by their odds, and each choice that they doubt is handed to `learn`.
pub fn play(
    game: &Game,
    view: View<'_>,
    styles: [Style; MAX_PLAYERS],
    network: &Network,
    rng: &mut impl Rng,
    mut learn: impl FnMut(&Lesson),
) {
    let (rules, stock, match_goal) = (view.rules, game.deal.stock(), MatchGoal::of(view));
    let policy = Policy::new(network, match_goal.as_ref(), rules);
    let swings = core::array::from_fn(|seat| {
        let swing =
            |match_goal: MatchGoal| match_goal.prospects(seat % rules.seats(), rules).swing();
        match_goal.map_or(1.0, swing).max(LEAST_SWING)
    });
    let hand = Hand { rules, stock, styles, policy, match_goal, swings };
    let mut now = Playout::new(game.position, Reading::of(view), Ledger::of(view));
    loop {
        let (decision, seat) = (now.decision(rules), now.position.layout.turn());
        let is_learned =
            decision.plays.is_choice() && !decision.plays.contains(Action::TWO_DOUBLES);
        let action = match policy.needs_of(styles[seat], seat) {
            Some(needs) if is_learned => {
                let scores = network.scores(decision, needs, rules);
                if let Some(lesson) = hand.lesson(&now, needs, &scores, rng) {
                    learn(&lesson);
                }
                let drawn = weighted::draw(scores.odds(1.0).map(|(_, odds)| odds), rng);
                drawn.and_then(|place| scores.odds(1.0).nth(place)).map_or(scores.best(), |it| it.0)
            }
            _ => now.choose(styles, &policy, &mut NoMemory, rules, rng),
        };
        if now.apply(action, rules, stock).is_some() {
            return;
        }
    }
}

impl Hand<'_> {
    fn lesson(
        &self,
        now: &Playout,
        needs: Needs,
        scores: &Scores,
        rng: &mut impl Rng,
    ) -> Option<Lesson> {
        let bar = ALWAYS_TRIED * fraction(rng);
        let worth_trying = scores.odds(1.0).filter(|&(_, odds)| odds > bar);
        if worth_trying.clone().count() < 2 {
            return None;
        }
        let outlook = Outlook::new(now.decision(self.rules), self.rules);
        let mut lesson = Lesson { table: Vec::new(), plays: Vec::new() };
        outlook.table(needs, |row| lesson.table.extend([row]));
        for (action, _) in worth_trying {
            let mut rows = Vec::new();
            outlook.placing(action.tile()?, action.side(), |row| rows.extend([row]));
            lesson.plays.extend([Trial { rows, value: self.value(*now, action, rng) }]);
        }
        Some(lesson)
    }

    /// What comes of `action` for the seat to move.
    fn value(&self, mut playout: Playout, mut action: Action, rng: &mut impl Rng) -> f32 {
        let (rules, seat) = (self.rules, playout.position.layout.turn());
        let finish = loop {
            if let Some(finish) = playout.apply(action, rules, self.stock) {
                break finish;
            }
            action = playout.choose(self.styles, &self.policy, &mut NoMemory, rules, rng);
        };
        match self.match_goal {
            Some(match_goal) if self.styles[seat] == Style::Skilled => {
                match_goal.match_chance(&finish, seat, rules) / self.swings[seat]
            }
            _ => finish.part_won(seat, rules) + POINT * finish.settled.net(seat, rules) as f32,
        }
    }
}
