//! The search: each move is played out in deals that are weighed by how the others have played.

use heapless::Vec;
use rand_core::Rng;

use super::equity::worth;
use super::policy::Policy;
use super::styles::Seat;
use crate::fives::action::Action;
use crate::fives::position::Position;
use crate::fives::view::Step;
use crate::fives::{MAX_PLAYERS, Rules, Scoring, Tile, TileSet, View};
use crate::processor::at_full_speed;
use crate::tiles::{Dealer, Stock};
use crate::{below, fives};

/// Each of four arms takes at most the seven tiles of a suit.
const MOST_MOVES: usize = 28;
/// The choices of other seats that are read, the latest first.
const MOST_READ: usize = 12;
/// What dealing, and reading one choice, cost in simulated moves.
const DEAL_COST: u32 = 3;
const READING_COST: u32 = 1;
/// The chance that a player makes any move at all.
const WHIM: f32 = 0.08;
/// A deal of this many times the mean weight is always kept; others, in proportion.
const ALWAYS_KEPT: f32 = 2.0;
/// No move is dropped before so many deals, nor unless it trails by so many standard errors.
const LEAST_DEALS: u32 = 48;
const CLEARLY: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
struct Candidate {
    action: Action,
    /// In the deal that is being played out.
    latest: f32,
    /// The weighted sums of how far it was above the average move, and of the squares of that.
    sum: f32,
    squares: f32,
}

#[derive(Clone, Debug)]
struct Round {
    position: Position,
    stock: Stock,
    weight: f32,
    played_out: usize,
}

#[derive(Clone, Debug)]
pub struct Expert {
    budget: u32,
    spent: u32,
    dealer: Dealer,
    /// The plays that other seats have made since they last drew, the latest last.
    plays: Vec<Step, MOST_READ>,
    candidates: Vec<Candidate, MOST_MOVES>,
    round: Option<Round>,
    deals: u32,
    total_weight: f32,
    rounds: u32,
}

/// Makes `first`, and then the moves that `choose` gives until the hand ends.
#[inline(always)]
pub fn play_out(
    mut position: Position,
    first: Action,
    rules: &Rules,
    stock: &[Tile],
    choose: impl Fn(Seat<'_>) -> Action,
) -> Finish {
    let (mut action, mut moves) = (first, 1);
    loop {
        if let Some(ending) = position.apply(action, rules, stock) {
            return Finish { position, ending, moves };
        }
        action = choose(Seat { layout: &position.layout, hand: position.hand(), rules });
        moves += 1;
    }
}

pub struct Finish {
    pub position: Position,
    pub ending: fives::Ending,
    moves: u32,
}

impl Expert {
    pub fn new(view: View<'_>, budget: u32) -> Self {
        let seat = Seat { layout: &view.layout, hand: view.hand, rules: view.rules };
        // Until a deal has been played out, the policy's move is the best.
        let favourite = Policy::for_rules(view.rules).choose(seat);
        let actions = [favourite].into_iter().chain(seat.actions().filter(|&it| it != favourite));
        let candidate = |action| Candidate { action, latest: 0.0, sum: 0.0, squares: 0.0 };
        let mut plays: Vec<Step, MOST_READ> = Vec::new();
        for step in view.steps().filter(|step| step.before.turn() != view.seat) {
            // Nothing says which of a seat's tiles it held before a draw.
            if step.action == Action::DRAW {
                plays.retain(|earlier| earlier.before.turn() != step.before.turn());
            } else if step.action != Action::PASS {
                if plays.is_full() {
                    plays.remove(0);
                }
                plays.extend([step]);
            }
        }
        Self {
            budget,
            spent: 0,
            dealer: view.dealer(),
            plays,
            candidates: actions.map(candidate).collect(),
            round: None,
            deals: 0,
            total_weight: 0.0,
            rounds: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.round.is_none() && (self.spent >= self.budget || self.candidates.len() == 1)
    }

    pub fn best(&self) -> Action {
        self.leader().action
    }

    fn leader(&self) -> Candidate {
        let ahead =
            |best: Candidate, &other: &Candidate| if other.sum > best.sum { other } else { best };
        self.candidates.iter().fold(self.candidates[0], ahead)
    }

    pub fn step(&mut self, view: View<'_>, rng: &mut impl Rng) {
        let (rules, policy) = (view.rules, Policy::for_rules(view.rules));
        let Some(round) = &mut self.round else {
            self.round = self.deal(view, rng);
            return;
        };
        let candidate = &mut self.candidates[round.played_out];
        let (position, first) = (round.position, candidate.action);
        let finish = at_full_speed(
            #[inline(always)]
            || {
                play_out(
                    position,
                    first,
                    rules,
                    &round.stock,
                    #[inline(always)]
                    |it| policy.choose(it),
                )
            },
        );
        candidate.latest = worth(&finish.position, finish.ending, rules.side(view.seat), rules);
        self.spent = self.spent.saturating_add(finish.moves);
        round.played_out += 1;
        if round.played_out == self.candidates.len() {
            let weight = round.weight;
            self.round = None;
            self.count(weight);
        }
    }

    /// A deal is kept about as often as it explains the play.
    fn deal(&mut self, view: View<'_>, rng: &mut impl Rng) -> Option<Round> {
        self.spent = self.spent.saturating_add(DEAL_COST + READING_COST * self.plays.len() as u32);
        let (guess, correction) = self.dealer.weighted_deal(rng)?;
        let position = view.supposing(&guess);
        let weight = correction * self.likelihood(position.hands, view.rules);
        (self.deals, self.total_weight) = (self.deals + 1, self.total_weight + weight);
        let bar = ALWAYS_KEPT * self.total_weight / self.deals as f32;
        let is_kept = weight > bar * below(rng, 1 << 16) as f32 / 65_536.0;
        let weight = (weight / bar).max(1.0);
        is_kept.then(|| Round { position, stock: guess.shuffled_stock(rng), weight, played_out: 0 })
    }

    /// The chance of the plays that are read, from players who mostly follow the policy.
    fn likelihood(&self, mut hands: [TileSet; MAX_PLAYERS], rules: &Rules) -> f32 {
        let policy = Policy::for_rules(rules);
        // A move that is worse by this many points is made a third as often.
        let care = if rules.scoring == Scoring::Fives { 3.0 } else { 0.9 };
        let chance_of = |step: &Step| {
            let hand = &mut hands[step.before.turn()];
            *hand |= step.action.tile().map_or(TileSet::EMPTY, TileSet::from);
            let seat = Seat { layout: &step.before, hand: *hand, rules };
            let made = policy.merit(seat, step.action);
            let others = seat.actions().filter(|&action| action != step.action);
            let odds = |action| libm::expf(((policy.merit(seat, action) - made) / care).min(30.0));
            let (count, against) =
                others.fold((1.0, 1.0), |(count, sum), it| (count + 1.0, sum + odds(it)));
            WHIM / count + (1.0 - WHIM) / against
        };
        self.plays.iter().rev().map(chance_of).product()
    }

    /// Counts a deal in which each move has been played out, and drops those that clearly trail.
    fn count(&mut self, weight: f32) {
        let mean =
            self.candidates.iter().map(|it| it.latest).sum::<f32>() / self.candidates.len() as f32;
        for candidate in &mut self.candidates {
            let above = weight * (candidate.latest - mean);
            (candidate.sum, candidate.squares) =
                (candidate.sum + above, candidate.squares + above * above);
        }
        self.rounds += 1;
        if self.rounds.is_multiple_of(LEAST_DEALS) {
            let leader = self.leader();
            let error = |it: &Candidate| libm::sqrtf(2.0 * (it.squares + leader.squares));
            self.candidates.retain(|it| leader.sum - it.sum <= CLEARLY * error(it));
        }
    }
}
