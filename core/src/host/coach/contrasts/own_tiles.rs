//! Topics about the tiles that a move leaves in the seat's own hand.

use super::others::is_dead;
use super::{Contrast, Pair};
use crate::dominoes::{MAX_PIPS, Tile, TileSet};
use crate::host::coach::ReasonKind::*;
use crate::host::coach::situation::{Sequel, Situation};

/// A double with no more of its suit to come than this is in danger.
const FEW_TO_COME: usize = 3;
/// A smaller difference in the seat's part of the open suits is not worth a reason.
const CLEAR_GAP: f64 = 0.1;

fn own(sequel: &Sequel, number: u8) -> TileSet {
    sequel.hand & TileSet::suit(number)
}

/// The open number on which nobody else can play, and a tile that the seat keeps for it.
fn door(at: &Situation, sequel: &Sequel) -> Option<(u8, Tile)> {
    let mut shut = sequel.open().filter(|&number| at.hidden(number).is_empty());
    shut.find_map(|number| Some((number, own(sequel, number).iter().next()?)))
}

pub fn last_of_a_suit(Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    let (number, tile) = door(at, this).filter(|_| door(at, that).is_none())?;
    let is_spent = at.shows(number) && own(that, number).is_empty();
    let spending = SpendsLastOfSuit.reason().numbers([number]).tile(tile);
    let contrast = Contrast::of(1.0)
        .merit(KeepsLastOfSuit.reason().numbers([number]).tile(tile))
        .drawback((is_spent && own(this, number).len() == 1).then_some(spending));
    Some(contrast)
}

pub fn strong_suit(pair @ Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    let unplayed = |sequel: &Sequel, number| own(sequel, number).len() + at.hidden(number).len();
    let part = |sequel: &Sequel, number| match at.hidden(number).is_empty() {
        // That is the topic of the last of a suit.
        true => 0.0,
        false => own(sequel, number).len() as f64 / unplayed(sequel, number) as f64,
    };
    let grip = |it: &Sequel| (part(it, it.ends[0]) + part(it, it.ends[1])) / 2.0;
    let gap = grip(this) - grip(that);
    let squares = this.ends[0] == this.ends[1] && this.ends != that.ends;
    let is_strong = |&number: &u8| {
        let has_plenty = own(this, number).len() >= 2 || part(this, number) >= 0.5;
        (squares || pair.only_this_shows(number)) && has_plenty && part(this, number) > 0.0
    };
    let strong = this.open().filter(is_strong);
    let strong = strong.max_by(|&one, &other| part(this, one).total_cmp(&part(this, other)));
    let merit = strong.map(|number| {
        let kind = if squares && at.ends != Some(this.ends) { Squares } else { OwnSuit };
        kind.reason()
            .numbers([number])
            .count(own(this, number).len())
            .out_of(unplayed(this, number))
    });
    let is_weak = |&number: &u8| {
        let is_opened = pair.only_that_shows(number) && !at.shows(number);
        is_opened && own(that, number).is_empty() && at.hidden(number).len() >= 2
    };
    let opening = that.open().find(is_weak);
    let opening = opening.map(|it| OpensWeakSuit.reason().numbers([it]).count(at.hidden(it).len()));
    let covering = strong.filter(|&it| at.shows(it) && !that.shows(it)).map(|number| {
        let held = (at.hand & TileSet::suit(number)).len();
        CoversOwnSuit.reason().numbers([number]).count(held).out_of(held + at.hidden(number).len())
    });
    (gap >= CLEAR_GAP).then(|| Contrast::of(gap).merit(merit).drawback(opening.or(covering)))
}

pub fn variety(Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    // The suits that only one of the moves keeps. Each counts by how many could still be opened.
    let kept_only_by = |one: &Sequel, other: &Sequel| {
        let (one, other) = (one.hand, other.hand);
        (0..=MAX_PIPS).filter(move |&number| {
            let suit = TileSet::suit(number);
            !(one & suit).is_empty() && (other & suit).is_empty() && (at.hand & suit).len() == 1
        })
    };
    let live = |number| at.hidden(number).len();
    let [kept, lost] = [kept_only_by(this, that), kept_only_by(that, this)];
    let more = kept.clone().map(live).sum::<usize>().checked_sub(lost.map(live).sum())?;
    let number = kept.max_by_key(|&number| live(number)).filter(|_| more >= 2)?;
    let tile = own(this, number).iter().next().filter(|tile| !tile.is_double())?;
    let contrast = Contrast::of(more as f64)
        .merit(KeepsOnlyOfSuit.reason().numbers([number]).tile(tile))
        .drawback(SpendsOnlyOfSuit.reason().numbers([number]).tile(tile));
    Some(contrast)
}

pub fn shedding_a_double(Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    let danger = |double: Tile| {
        let to_come = ((at.unseen | at.hand) & TileSet::suit(double.low())).len() - 1;
        let is_safe = at.hidden(double.low()).is_empty();
        (!is_safe).then_some(to_come)
    };
    let shed_only_by = |one: &Sequel, other: &Sequel| {
        let doubles = (other.hand - one.hand).iter().filter(|tile| tile.is_double());
        doubles.filter_map(|it| Some((danger(it)?, it))).min()
    };
    let (to_come, double) = shed_only_by(this, that)?;
    if shed_only_by(that, this).is_some_and(|(others_to_come, _)| others_to_come <= to_come) {
        return None;
    }
    let (size, merit) = match to_come <= FEW_TO_COME && at.ends.is_some() {
        true => (1.3, SavesDouble.reason().count(to_come)),
        false => (1.0, ShedsDouble.reason()),
    };
    Some(Contrast::of(size).merit(merit.tile(double)).drawback(KeepsDouble.reason().tile(double)))
}

pub fn room_for_a_double(pair @ Pair { this, that, .. }: Pair<'_>) -> Option<Contrast> {
    let is_let_in = |tile: &Tile| tile.is_double() && pair.only_this_shows(tile.low());
    let double = (this.hand & that.hand).iter().find(is_let_in)?;
    Some(Contrast::of(1.0).merit(OpensForDouble.reason().numbers([double.low()]).tile(double)))
}

pub fn dead_double(Pair { at, this, that }: Pair<'_>) -> Option<Contrast> {
    let is_killed = |&it: &Tile| it.is_double() && is_dead(it, at, that) && !is_dead(it, at, this);
    let double = that.hand.iter().find(is_killed)?;
    Some(Contrast::of(1.0).drawback(KillsOwnDouble.reason().tile(double)))
}

/// A lone rival covers only one end, so the other is still there at the seat's next turn.
pub fn both_ends(Pair { this, that, .. }: Pair<'_>) -> Option<Contrast> {
    let held =
        |sequel: &Sequel| sequel.ends.iter().filter(|&&it| !own(sequel, it).is_empty()).count();
    let more = held(this).checked_sub(held(that)).filter(|&more| more > 0)?;
    let has_both = held(this) == 2 && this.open().count() == 2;
    let contrast = Contrast::of(more as f64)
        .merit(has_both.then(|| KeepsBothEnds.reason().numbers(this.open())))
        .drawback((held(that) == 0).then(|| KeepsNoEnd.reason().numbers(that.open())));
    Some(contrast)
}
