//! Topics about what a move does to the partner and the rivals.

use super::{Contrast, Pair};
use crate::dominoes::{Tile, TileSet};
use crate::host::coach::ReasonKind::*;
use crate::host::coach::situation::{Sequel, Situation};

/// A smaller difference between two chances is not worth a reason.
const CLEAR_GAP: f64 = 0.15;
/// A pass that is less likely than this is not worth a reason.
const FAIR_CHANCE: f64 = 0.35;
const LIKELY: f64 = 0.65;
/// The rival who plays last sees the ends only after two others have had them.
const LATER_RIVAL: f64 = 0.6;

fn nearness(at: &Situation, rival: usize) -> f64 {
    if rival == at.next() { 1.0 } else { LATER_RIVAL }
}

/// Whether the next seat's passes, and the tiles in sight, prove that it cannot play.
fn shuts_out_the_next(at: &Situation, sequel: &Sequel) -> bool {
    sequel.open().all(|end| at.hidden(end).is_empty() || at.voids(at.next()).any(|it| it == end))
}

pub fn last_tile_of_the_next(Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    let (next, gap) = (at.next(), this.next_is_stuck - that.next_is_stuck);
    (at.counts[next] == 1 && gap >= CLEAR_GAP / 2.0).then(|| {
        Contrast::of(gap)
            .merit(StopsGoingOut.reason().seat(next).chance(this.next_is_stuck))
            .drawback(LetsGoOut.reason().seat(next).chance(1.0 - that.next_is_stuck))
    })
}

pub fn making_the_next_pass(Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    let (next, gap) = (at.next(), this.next_is_stuck - that.next_is_stuck);
    if at.counts[next] == 1 || gap < CLEAR_GAP || this.next_is_stuck < FAIR_CHANCE {
        return None;
    }
    let merit = if (at.unseen & this.fitting()).is_empty() {
        AllPass.reason().numbers(this.open())
    } else if shuts_out_the_next(at, this) {
        ForcesPass.reason().seat(next).numbers(at.voids(next).filter(|&it| this.shows(it)))
    } else {
        LikelyPass.reason().seat(next).chance(this.next_is_stuck)
    };
    let drawback = LetsPlay.reason().seat(next).chance(1.0 - that.next_is_stuck);
    let is_missed = this.next_is_stuck >= LIKELY;
    Some(Contrast::of(gap).merit(merit).drawback(is_missed.then_some(drawback)))
}

pub fn rival_void(pair @ Pair { at, this, .. }: Pair<'_>) -> Option<Contrast> {
    at.rivals().filter(|&it| it != at.next() || !shuts_out_the_next(at, this)).find_map(|rival| {
        let number = at.voids(rival).find(|&it| pair.only_this_shows(it))?;
        let covering = CoversRivalVoid.reason().seat(rival).numbers([number]);
        let contrast = Contrast::of(nearness(at, rival))
            .merit(LeavesRivalVoid.reason().seat(rival).numbers([number]))
            .drawback(at.shows(number).then_some(covering));
        Some(contrast)
    })
}

pub fn partner_void(pair @ Pair { at, .. }: Pair<'_>) -> Option<Contrast> {
    let partner = at.partner()?;
    let number = at.voids(partner).find(|&it| pair.only_that_shows(it))?;
    let covering = CoversPartnerVoid.reason().seat(partner).numbers([number]);
    let contrast = Contrast::of(1.0)
        .merit(at.shows(number).then_some(covering))
        .drawback(LeavesPartnerVoid.reason().seat(partner).numbers([number]));
    Some(contrast)
}

pub fn partner_suit(pair @ Pair { at, .. }: Pair<'_>) -> Option<Contrast> {
    let partner = at.partner()?;
    let number = at.suit_of(partner).filter(|&it| pair.only_this_shows(it))?;
    let covering = CoversPartnerSuit.reason().seat(partner).numbers([number]);
    let contrast = Contrast::of(1.0)
        .merit(LeavesPartnerSuit.reason().seat(partner).numbers([number]))
        .drawback(at.shows(number).then_some(covering));
    Some(contrast)
}

pub fn rival_suit(pair @ Pair { at, .. }: Pair<'_>) -> Option<Contrast> {
    let is_shared = |number| at.partner().and_then(|partner| at.suit_of(partner)) == Some(number);
    at.rivals().find_map(|rival| {
        let number = at.suit_of(rival).filter(|&it| pair.only_that_shows(it) && !is_shared(it))?;
        let covering = CoversRivalSuit.reason().seat(rival).numbers([number]);
        let contrast = Contrast::of(nearness(at, rival))
            .merit(at.shows(number).then_some(covering))
            .drawback(LeavesRivalSuit.reason().seat(rival).numbers([number]));
        Some(contrast)
    })
}

/// Whether no end can ever show the number of a double that is still to be played.
pub fn is_dead(double: Tile, at: &Situation, sequel: &Sequel) -> bool {
    let left = (at.unseen | sequel.hand) & TileSet::suit(double.low());
    left == double.into() && !sequel.shows(double.low())
}

pub fn hidden_double(Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    let is_killed = |&it: &Tile| it.is_double() && is_dead(it, at, this) && !is_dead(it, at, that);
    let double = at.unseen.iter().find(is_killed)?;
    let chance: f64 = at.rivals().map(|rival| at.chance_of_holding(rival, double.into())).sum();
    let merit = KillsDouble.reason().tile(double).chance(chance.min(1.0));
    (chance >= 0.5).then(|| Contrast::of(chance).merit(merit))
}

pub fn few_fit(Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    let [few, many] = [this, that].map(|it| (at.unseen & it.fitting()).len());
    let merit = FewFit.reason().other(that.choice()).count(few).out_of(many);
    let is_told_as_a_pass = this.next_is_stuck >= FAIR_CHANCE;
    (many >= few + 2 && !is_told_as_a_pass).then(|| Contrast::of((many - few) as f64).merit(merit))
}
