//! Topics about how the hand ends, and what it then scores.

use super::{Contrast, Pair};
use crate::dominoes::{Ending, Move, Scoring, Tile, TileSet};
use crate::host::coach::ReasonKind::*;
use crate::host::coach::situation::{Sequel, Situation};

/// A move is said to block if it does so in this part of the deals.
const MOSTLY: f64 = 0.5;
/// Fewer pips or points than this are not worth a reason.
const MANY_PIPS: u16 = 4;
const MANY_POINTS: f64 = 2.0;
const HARDLY_MORE: f64 = 0.01;
/// How much more pips matter where they go on the score than where they only decide a block.
const WHEN_SCORED: f64 = 3.0;

pub fn going_out(Pair { this, that, .. }: Pair<'_>) -> Option<Contrast> {
    (this.hand.is_empty() && !that.hand.is_empty())
        .then(|| Contrast::of(1.0).merit(GoesOut.reason()))
}

pub fn two_tiles(Pair { this, .. }: Pair<'_>) -> Option<Contrast> {
    matches!(this.choice(), Move::TwoDoubles(_)).then(|| Contrast::of(1.0).merit(TwoTiles.reason()))
}

pub fn passing(Pair { that, .. }: Pair<'_>) -> Option<Contrast> {
    (that.choice() == Move::Pass).then(|| Contrast::of(1.0).drawback(WastesTurn.reason()))
}

fn is_a_certain_block(at: &Situation, sequel: &Sequel) -> bool {
    sequel.blocks == 1.0 && at.shuts_all_out(sequel.ends)
}

pub fn good_block(Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    let is_better = this.wins_the_block > that.advice.win_chance
        || this.wins_the_block >= MOSTLY && this.advice.chance() > that.advice.chance();
    let kind = if is_a_certain_block(at, this) { Blocks } else { LikelyBlock };
    (this.blocks >= MOSTLY && is_better)
        .then(|| Contrast::of(this.blocks).merit(kind.reason().chance(this.wins_the_block)))
}

/// The seat plays on alone, and ends the hand as it likes.
pub fn solo(Pair { this, that, .. }: Pair<'_>) -> Option<Contrast> {
    let otherwise = that.solo.map_or(0.0, |it| it.wins).max(that.advice.win_chance);
    let solo = this.solo.filter(|it| it.wins >= MOSTLY && it.wins > otherwise)?;
    let merit = match solo.ending {
        Ending::WentOut => RunsOut.reason(),
        _ => ForcesBlock.reason().tile(solo.last_tile).chance(solo.wins),
    };
    Some(Contrast::of(1.0).merit(merit))
}

pub fn bad_block(Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    let drawback = BadBlock.reason().chance(that.wins_the_block);
    (that.blocks >= MOSTLY && that.wins_the_block < this.advice.win_chance)
        .then(|| Contrast::of(that.blocks).drawback(drawback.certain(is_a_certain_block(at, that))))
}

pub fn bonus(Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    let set_up = |sequel: &Sequel| {
        let last = sequel.hand.iter().next().filter(|_| sequel.hand.len() == 1)?;
        let [left, right] = sequel.ends;
        let pays_both_ends = at.rules.capicua + at.rules.key_tile > 0;
        let is_key = (at.unseen & sequel.fitting()).is_empty();
        let fits_both = left != right && Tile::new(left, right) == Some(last);
        if fits_both && pays_both_ends && (at.rules.capicua > 0 || is_key) {
            return Some(SetsUpCapicua.reason().tile(last));
        }
        if at.rules.cruzada > 0 && Tile::new(left, right) == Some(last) && left == right {
            return Some(SetsUpCruzada.reason().tile(last));
        }
        if at.rules.double_out > 0 && last.is_double() && sequel.shows(last.low()) {
            return Some(SetsUpDoubleOut.reason().tile(last));
        }
        let blank_can_come = sequel.shows(0) || !(at.unseen & TileSet::suit(0)).is_empty();
        let is_chuchazo = last.pips() == 0 && at.rules.chuchazo > 0 && blank_can_come;
        is_chuchazo.then(|| SetsUpChuchazo.reason().tile(last))
    };
    let merit = set_up(this).filter(|_| set_up(that).is_none())?;
    Some(Contrast::of(1.0).merit(merit))
}

/// In a match, a move can be the better though it wins the hand hardly more often, or less.
pub fn score(Pair { this, that, .. }: Pair<'_>) -> Option<Contrast> {
    let more = this.advice.points - that.advice.points;
    let is_for_points = this.advice.chance() > that.advice.chance()
        && this.advice.win_chance <= that.advice.win_chance + HARDLY_MORE;
    let merit = ForTheScore.reason().other(that.choice()).count(libm::round(more) as usize);
    (is_for_points && more > 0.0).then(|| Contrast::of((more / MANY_POINTS).min(1.0)).merit(merit))
}

pub fn pips(Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    let more = that.hand.pips().checked_sub(this.hand.pips())?;
    let is_like_for_like = this.hand.len() == that.hand.len() && that.blocks < MOSTLY;
    // Pips count against those who lose, so they matter more as the hand goes badly.
    let at_risk = 2.0 * (1.0 - this.advice.win_chance);
    let are_scored = this.advice.match_chance.is_some() && at.rules.scoring != Scoring::Hands;
    let at_risk = if are_scored { WHEN_SCORED * at_risk } else { at_risk };
    let merit = ShedsPips.reason().other(that.choice()).count(more.into());
    (more >= MANY_PIPS && is_like_for_like && this.blocks < MOSTLY)
        .then(|| Contrast::of(f64::from(more) * at_risk).merit(merit))
}
