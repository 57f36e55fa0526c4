//! The `expert` bot: playouts of deals that are weighted by how the others have played.
//!
//! It uses floats, but only `+`, `-`, `*` and `/`, which round alike on every IEEE 754 target.

use core::ops::ControlFlow;

use heapless::Vec;
use rand_core::Rng;

use super::MAX_CHOICES;
use super::inference::{Inference, fraction};
use super::playout::Playout;
use crate::dominoes::View;
use crate::dominoes::action::{Action, Actions};
use crate::dominoes::hidden::QuickDealer;
use crate::dominoes::scoring::{WHOLE_WIN, share};

/// What dealing costs, in simulated moves.
const DEAL_COST: u64 = 8;
/// The simulated moves between polls, and between looks for moves to give up on.
const ROUND: u64 = 8_192;
/// A deal of this many times the mean weight is played out once; others, in proportion.
const ONE_PLAYOUT: f64 = 1.5;
const MOST_PLAYOUTS: f64 = 4.0;
/// A move is given up when its squared gap to the best, times the effective number of deals,
/// passes this. The gap on one deal has a variance near 0.2, so it is 3 standard errors.
const HOPELESS: f64 = 1.8;

#[derive(Clone, Copy, Debug)]
struct Candidate {
    action: Action,
    /// The weight of the playouts that it won.
    won: f64,
}

#[derive(Debug)]
struct Search<'a> {
    view: View<'a>,
    dealer: QuickDealer,
    inference: Inference,
    candidates: Vec<Candidate, MAX_CHOICES>,
    spent: u64,
    /// The number of deals drawn, and the sum of their weights.
    dealt: (f64, f64),
    /// The sum of the weights of the playouts, and of their squares.
    played: (f64, f64),
}

impl<'a> Search<'a> {
    fn new(view: View<'a>, actions: Actions, rng: &mut impl Rng) -> Self {
        Self {
            view,
            dealer: {
        let mut dealer = QuickDealer::trusting();
        while !dealer.is_ready() {
            dealer.prepare(view, rng);
        }
        dealer
    },
            inference: Inference::new(view),
            candidates: actions.iter().map(|action| Candidate { action, won: 0.0 }).collect(),
            spent: 0,
            dealt: (0.0, 0.0),
            played: (0.0, 0.0),
        }
    }

    /// Searches for one round, and tells whether any of the budget is left.
    fn round(&mut self, budget: u32, rng: &mut impl Rng) -> bool {
        let until = (self.spent + ROUND).min(budget.max(1).into());
        while self.spent < until {
            self.spent += DEAL_COST + u64::from(self.inference.cost());
            self.try_a_deal(rng);
        }
        self.candidates
            .sort_unstable_by(|a, b| b.won.total_cmp(&a.won).then(b.action.0.cmp(&a.action.0)));
        self.spent < budget.into()
    }

    fn try_a_deal(&mut self, rng: &mut impl Rng) -> Option<()> {
        let (view, rules) = (self.view, self.view.rules);
        let (guess, correction) = self.dealer.weighted_deal(rng)?;
        let position = guess.position(view);
        let fit = self.inference.fit(position.hands);
        // A deal in which the hand would already be over counts only if there is no other.
        let is_live = !view.layout.is_open() || !position.is_blocked(rules);
        let weight = if is_live { f64::from(correction) * fit.likelihood() } else { 0.0 } + 1e-100;
        self.dealt = (self.dealt.0 + 1.0, self.dealt.1 + weight);

        let unit = ONE_PLAYOUT * self.dealt.1 / self.dealt.0;
        let unit = if self.played.0 == 0.0 { weight } else { unit.max(weight / MOST_PLAYOUTS) };
        for _ in 0..(weight / unit + f64::from(fraction(rng))) as u32 {
            let playout = Playout::new(position, self.inference.reading);
            let stock = if rules.draw { guess.shuffled_stock(rng) } else { Default::default() };
            let styles = fit.draw_styles(rng);
            for candidate in &mut self.candidates {
                let (winners, moves) =
                    playout.finish(candidate.action, styles, (rules, &stock), rng);
                candidate.won += unit * f64::from(share(winners, view.seat, rules));
                self.spent += u64::from(moves);
            }
            self.played = (self.played.0 + unit, self.played.1 + unit * unit);
        }
        Some(())
    }

    fn chance(&self, candidate: &Candidate) -> f64 {
        (candidate.won / (self.played.0 * f64::from(WHOLE_WIN))).min(1.0)
    }

    fn give_up_hopeless(&mut self) {
        let effective_deals = self.played.0 * self.played.0 / self.played.1;
        let best = self.chance(&self.candidates[0]);
        let is_in_the_running = |candidate: &&Candidate| {
            let gap = best - self.chance(candidate);
            gap * gap * effective_deals <= HOPELESS
        };
        let kept = self.candidates.iter().take_while(is_in_the_running).count();
        self.candidates.truncate(kept.max(1));
    }
}

// Out of line, so that only this level pays for its stack.
#[inline(never)]
pub fn choose(
    view: View<'_>,
    budget: u32,
    rng: &mut impl Rng,
    poll: &mut dyn FnMut() -> ControlFlow<()>,
) -> Action {
    let plays = view.plays();
    if !plays.is_choice() {
        return plays.first();
    }
    let mut search = Search::new(view, plays, rng);
    while search.candidates.len() > 1 && search.round(budget, rng) && poll().is_continue() {
        search.give_up_hopeless();
    }
    search.candidates[0].action
}

/// Every legal move with its chance of winning, best first.
pub fn rank_all(
    view: View<'_>,
    budget: u32,
    rng: &mut impl Rng,
    poll: &mut dyn FnMut() -> ControlFlow<()>,
) -> impl Iterator<Item = (Action, f64)> {
    let mut search = Search::new(view, view.actions(), rng);
    while search.round(budget, rng) && poll().is_continue() {}
    let ranked = search.candidates.clone().into_iter();
    ranked.map(move |candidate| (candidate.action, search.chance(&candidate)))
}
