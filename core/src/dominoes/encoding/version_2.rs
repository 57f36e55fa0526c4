//! The layout of version 1, followed by the order of the moves and the score. It holds all that a
//! view does, in 16-bit numbers. `docs/research.md` describes its parts.
//!
//! ```
//! use sobremesa::dominoes::encoding::version_2;
//! use sobremesa::dominoes::{Game, Rules};
//! use sobremesa::{Purpose, Stream};
//!
//! let game = Game::new(Rules::PARTNERS, &mut Stream::new(1, Purpose::Chance));
//! let mut row = vec![0; version_2::observation_len(&Rules::PARTNERS)];
//! version_2::observe(game.view(0).unwrap(), &mut row);
//! assert_eq!(row[..28].iter().sum::<i16>(), 7);
//! ```

use super::index;
use crate::dominoes::{MAX_PIPS, MAX_PLAYERS, MAX_TILES, Rules, View};

/// The version of this layout.
pub const VERSION: u32 = 2;

/// No observation of version 1 is longer.
const LONGEST_VERSION_1: usize =
    (1 + MAX_PLAYERS) * MAX_TILES + (2 + MAX_PLAYERS) * (MAX_PIPS as usize + 1) + MAX_PLAYERS + 2;

/// No hand under these rules has more moves.
fn most_moves(rules: &Rules) -> usize {
    let undealt = rules.stock_size();
    let draws = if rules.draw { undealt } else { 0 };
    // Each tile may be followed by a pass from all seats but one, and by a round of free passes.
    let moves_per_tile = rules.seats() * if rules.free_pass { 2 } else { 1 };
    (rules.tiles().len() - undealt + draws) * moves_per_tile + draws
}

fn added_parts(rules: &Rules) -> [(&'static str, usize); 7] {
    [
        ("order", rules.tiles().len()),
        ("history", most_moves(rules)),
        ("movers", most_moves(rules)),
        ("free_lead", 1),
        ("scores", rules.seats()),
        ("hand_number", 1),
        ("carried", 1),
    ]
}

/// The parts of an observation, in order, each with its name and its length.
pub fn layout(rules: &Rules) -> impl Iterator<Item = (&'static str, usize)> + use<> {
    super::layout(rules).into_iter().chain(added_parts(rules))
}

/// The length of an observation.
pub fn observation_len(rules: &Rules) -> usize {
    layout(rules).map(|(_, length)| length).sum()
}

/// A row as its parts.
#[inline]
fn split<'a, T, const N: usize>(
    mut row: &'a mut [T],
    parts: [(&str, usize); N],
) -> [&'a mut [T]; N] {
    parts.map(|(_, length)| {
        let part;
        (part, row) = core::mem::take(&mut row).split_at_mut(length);
        part
    })
}

fn clamped(number: impl Into<i64>) -> i16 {
    number.into().clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

/// Writes the observation. Seats are counted from the view's own.
///
/// # Panics
/// If `row` is shorter than [`observation_len`].
pub fn observe(view: View<'_>, row: &mut [i16]) {
    let (rules, seats) = (view.rules, view.rules.seats());
    row.fill(0);
    let (first_part, added) = row.split_at_mut(super::observation_len(rules));
    let narrow = &mut [0; LONGEST_VERSION_1][..first_part.len()];
    super::observe(view, narrow);
    first_part.iter_mut().zip(narrow).for_each(|(wide, narrow)| *wide = (*narrow).into());

    let [order, history, movers, free_lead, scores, hand_number, carried] =
        split(added, added_parts(rules));
    let mut placed = 0;
    for ((turn, action), mover) in view.turns().zip(history).zip(movers) {
        *action = 1 + index(turn.action, rules) as i16;
        *mover = 1 + ((turn.seat() + seats - view.seat) % seats) as i16;
        placed += i16::from(!turn.is_denial());
        turn.tiles().iter().for_each(|tile| order[tile.index()] = placed);
    }
    free_lead[0] = view.free_lead().into();
    if let Some(by_seat) = view.scores() {
        let from_own_seat = by_seat.iter().cycle().skip(view.seat);
        scores.iter_mut().zip(from_own_seat).for_each(|(item, &score)| *item = clamped(score));
        hand_number[0] = clamped(view.hand_number());
        carried[0] = clamped(view.carried());
    }
}
