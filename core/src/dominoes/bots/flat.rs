//! The `medium` bot: flat Monte Carlo, in integers and a few hundred bytes.

use core::ops::ControlFlow;

use rand_core::Rng;

use super::{MAX_CHOICES, styles};
use crate::below;
use crate::dominoes::action::Action;
use crate::dominoes::hidden::QuickDealer;
use crate::dominoes::position::Position;
use crate::dominoes::scoring::share;
use crate::dominoes::{Tile, View};

/// What dealing costs, in simulated moves.
const DEAL_COST: u32 = 10;
/// In a playout, the other seats play at random once in this many choices.
const SLIP_ONE_IN: u32 = 4;

// Out of line, so that only this level pays for its stack.
#[inline(never)]
pub fn choose(
    view: View<'_>,
    budget: u32,
    rng: &mut impl Rng,
    poll: &mut dyn FnMut() -> ControlFlow<()>,
) -> Action {
    let plays = view.plays();
    let habit = styles::doubles_first(plays);
    if !plays.is_choice() {
        return habit;
    }
    let dealer = {
        let mut dealer = QuickDealer::trusting();
        while !dealer.is_ready() {
            dealer.prepare(view, rng);
        }
        dealer
    };
    let mut wins = [0u32; MAX_CHOICES];
    let mut left = budget;
    while left > 0 && poll().is_continue() {
        let Some(guess) = dealer.deal(rng) else { break };
        let stock = if view.rules.draw { guess.shuffled_stock(rng) } else { Default::default() };
        let mut spent = DEAL_COST;
        for (action, wins) in plays.iter().zip(&mut wins) {
            *wins += play_out(view, guess.position(view), &stock, action, &mut spent, rng);
        }
        left = left.saturating_sub(spent);
    }
    let best = plays.iter().zip(wins).max_by_key(|&(action, wins)| (wins, action == habit));
    best.map_or(habit, |(action, _)| action)
}

fn play_out(
    view: View<'_>,
    mut position: Position,
    stock: &[Tile],
    mut action: Action,
    spent: &mut u32,
    rng: &mut impl Rng,
) -> u32 {
    let rules = view.rules;
    loop {
        *spent += 1;
        if let Some(ending) = position.apply(action, rules, stock) {
            return share(position.winners(ending, rules), view.seat, rules);
        }
        let plays = position.plays(rules);
        let is_other = position.layout.turn() != view.seat;
        let slips = plays.is_choice() && is_other && below(rng, SLIP_ONE_IN) == 0;
        action = if slips { plays.pick(rng) } else { styles::doubles_first(plays) };
    }
}
