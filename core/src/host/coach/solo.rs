//! What a seat can bring about by itself, once nobody else can play.

use alloc::vec::Vec;

use super::situation::{Situation, fitting};
use crate::dominoes::{Ending, Move, Side, Supposition, Tile};

/// The best end that the seat can force.
#[derive(Clone, Copy, Debug)]
pub struct Solo {
    pub ending: Ending,
    pub last_tile: Tile,
    /// The chance that its side then wins.
    pub wins: f64,
}

impl Situation {
    /// `deals` are those after a move of the seat's. There is none if that ended the hand.
    pub fn solo(&self, deals: &[Supposition]) -> Option<Solo> {
        let (first, rules) = (deals.first()?, &self.rules);
        if self.is_drawing || first.ending().is_some() || !self.shuts_all_out(first.ends()) {
            return None;
        }
        let after_the_passes = |&deal| {
            (1..self.counts.len()).try_fold(deal, |it: Supposition, _| it.after(Move::Pass, rules))
        };
        let deals: Vec<_> = deals.iter().map(after_the_passes).collect::<Option<_>>()?;
        let go_on = |tile, side| {
            let after = |deal: &Supposition| deal.after(Move::Place(tile, Some(side)), rules);
            let deals: Vec<_> = deals.iter().map(after).collect::<Option<_>>()?;
            let Some(ending) = deals[0].ending() else { return self.solo(&deals) };
            let is_certain = deals.iter().all(|deal| deal.ending() == Some(ending));
            let won = deals.iter().filter(|deal| deal.winners(rules).contains(self.seat)).count();
            let is_shut = ending == Ending::WentOut || self.shuts_all_out(deals[0].ends());
            let wins = won as f64 / deals.len() as f64;
            (is_certain && is_shut).then_some(Solo { ending, last_tile: tile, wins })
        };
        let own = first.hand(self.seat) & fitting(first.ends());
        let ways = own.iter().flat_map(|tile| [go_on(tile, Side::Left), go_on(tile, Side::Right)]);
        let rank = |it: &Solo| (it.wins, it.ending == Ending::WentOut);
        ways.flatten().reduce(|best, it| if rank(&it) > rank(&best) { it } else { best })
    }
}
