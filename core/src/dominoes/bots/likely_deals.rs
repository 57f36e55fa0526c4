//! Whole games that fit a view, drawn as the expert draws them.

use alloc::vec::Vec;

use rand_core::Rng;

use super::memory::{BestMemory, Memory};
use super::policy_player::PolicyPlayer;
use super::sampler::Sampler;
use crate::dominoes::hidden::{Guess, game_behind};
use crate::dominoes::{Game, View};

/// In simulated moves. It ends the drawing where few deals explain the play.
const BUDGET_OF_A_DEAL: u32 = 400;

#[derive(Clone, Debug)]
pub struct LikelyDeal {
    pub game: Game,
    /// Those of all the deals add up to 1.
    pub share: f64,
}

/// Up to `count`, each about as often as it explains the moves that the others have chosen.
pub fn likely_deals(view: View<'_>, count: u32, rng: &mut impl Rng) -> Vec<LikelyDeal> {
    let (budget, policy) = (count * BUDGET_OF_A_DEAL, PolicyPlayer::new(view).policy);
    let (mut sampler, mut memory) = (Sampler::NEW, BestMemory::for_budget(budget));
    let (mut deals, mut spent) = (Vec::new(), 0);
    while deals.len() < count as usize && spent < budget.into() {
        if let Some(sample) = sampler.step(view, &policy, &mut memory, &mut spent, rng) {
            let game = game_behind(view, &Guess::of(&sample.position, view), rng);
            deals.extend(game.map(|game| LikelyDeal { game, share: sample.weight }));
        }
    }
    let whole: f64 = deals.iter().map(|deal| deal.share).sum();
    deals.iter_mut().for_each(|deal| deal.share /= whole);
    deals
}
