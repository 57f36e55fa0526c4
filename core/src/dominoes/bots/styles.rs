//! Simple ways of playing: the `easy` bot, and what searches expect of other players.

use rand_core::Rng;

use crate::dominoes::action::{Action, Actions};

/// The ways to play tapicú, else the highest double, else the heaviest tile.
#[inline]
pub fn highest_ranked(plays: Actions) -> Actions {
    if plays.contains(Action::TWO_DOUBLES) {
        return Actions::NONE.with_if(true, Action::TWO_DOUBLES);
    }
    plays.tiles().highest().map_or(plays, |tile| plays.only(tile))
}

/// The ways to play the heaviest tile, double or not.
#[inline]
pub fn heaviest(plays: Actions) -> Actions {
    plays.tiles().iter().max_by_key(|tile| tile.weight()).map_or(plays, |tile| plays.only(tile))
}

#[inline]
pub fn doubles_first(plays: Actions) -> Action {
    if plays.is_choice() { highest_ranked(plays) } else { plays }.first()
}

/// A uniform choice that draws a number only if there is one to make.
#[inline]
pub fn any_of(plays: Actions, rng: &mut impl Rng) -> Action {
    if plays.is_choice() { plays.pick(rng) } else { plays.first() }
}
