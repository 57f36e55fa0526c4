//! The order in which a search tries its moves.

use core::mem;

use crate::dominoes::action::{Action, Actions};
use crate::dominoes::bots::MAX_CHOICES;
use crate::dominoes::position::Position;
use crate::dominoes::{Rules, TileSet};

/// An action's number is below this, so it fits under its promise in one key.
const ACTIONS: i32 = 128;
const PROMISE_OF_TAPICU: i32 = 10_000;
const PROMISE_OF_A_PASS: i32 = -10_000;

// The weights of a tile's promise, which were tuned to make searches short.
const PER_PIP: i32 = 3;
const FOR_A_DOUBLE: i32 = 24;
const PER_CHOICE_OF_THE_NEXT_SEAT: i32 = -96;
const PER_REPLY_OF_A_LATER_RIVAL: i32 = -32;

pub struct Queue {
    hint: Option<Action>,
    /// A hint mostly settles the search, so the others are not weighed until it has been tried.
    unweighed: Actions,
    keys: [i32; MAX_CHOICES],
    len: usize,
}

impl Queue {
    /// The `hint` comes first.
    #[inline(always)]
    pub fn new(actions: Actions, hint: Option<Action>) -> Self {
        let hint = hint.filter(|&it| actions.contains(it));
        let unweighed = hint.map_or(actions, |it| actions.except(it));
        Self { hint, unweighed, keys: [0; MAX_CHOICES], len: 0 }
    }

    #[inline(always)]
    pub fn take_best(&mut self, position: &Position, rules: &Rules) -> Option<Action> {
        if let Some(hint) = self.hint.take() {
            return Some(hint);
        }
        for action in mem::replace(&mut self.unweighed, Actions::NONE).iter() {
            self.keys[self.len] = promise(position, action, rules) * ACTIONS + i32::from(action.0);
            self.len += 1;
        }
        self.len = self.len.checked_sub(1)?;
        let mut best = self.keys[self.len];
        // Each key is exchanged for the lesser of it and the best so far, which takes no branch.
        for key in &mut self.keys[..self.len] {
            (best, *key) = (best.max(*key), best.min(*key));
        }
        Some(Action(best.rem_euclid(ACTIONS) as u8))
    }
}

/// A guess at how soon a move settles a search: it sheds weight, and leaves the rivals few choices.
#[inline(always)]
fn promise(position: &Position, action: Action, rules: &Rules) -> i32 {
    let Some(tile) = action.tile() else {
        return if action == Action::TWO_DOUBLES { PROMISE_OF_TAPICU } else { PROMISE_OF_A_PASS };
    };
    let (mut layout, mover) = (position.layout, position.layout.turn());
    layout.apply(action, rules);
    let fitting = layout.fitting();
    let partner = if rules.partners { position.hands[mover ^ 2] } else { TileSet::EMPTY };
    let next = position.hands[layout.turn()];
    let later_rivals = position.held() - position.hand() - partner - next;
    let replies = |hand: TileSet| (hand & fitting).len() as i32;
    // A seat that has to pass has one choice too.
    PER_PIP * i32::from(tile.pips())
        + FOR_A_DOUBLE * i32::from(tile.is_double())
        + PER_CHOICE_OF_THE_NEXT_SEAT * replies(next).max(1)
        + PER_REPLY_OF_A_LATER_RIVAL * replies(later_rivals)
}
