//! Views as rows of numbers and moves as indices, for training agents. `docs/research.md` has the
//! layout, which does not change within a [`VERSION`].

pub mod version_2;

use super::action::Action;
use super::{Move, Rules, Side, Tile, TileSet, View};

/// The version of the layout in this module. [`version_2`] adds to it, with the same actions.
pub const VERSION: u32 = 1;

/// The actions that follow those for placing a tile.
const OTHERS: [Action; 3] = [Action::TWO_DOUBLES, Action::PASS, Action::DRAW];

fn suits(rules: &Rules) -> usize {
    usize::from(rules.max_pips) + 1
}

/// The parts of an observation, in order, each with its name and its length.
pub fn layout(rules: &Rules) -> [(&'static str, usize); 7] {
    let (tiles, seats) = (rules.tiles().len(), rules.seats());
    [
        ("hand", tiles),
        ("played", seats * tiles),
        ("ends", 2 * suits(rules)),
        ("denied", seats * suits(rules)),
        ("counts", seats),
        ("stock", 1),
        ("passes", 1),
    ]
}

/// The length of an observation.
pub fn observation_len(rules: &Rules) -> usize {
    layout(rules).iter().map(|(_, length)| length).sum()
}

/// The number of actions: each tile on the left, each on the right or as the opening, then
/// tapicú, pass and draw.
pub fn action_count(rules: &Rules) -> usize {
    2 * rules.tiles().len() + OTHERS.len()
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

/// Writes the observation. Seats are counted from the view's own.
///
/// # Panics
/// If `row` is shorter than [`observation_len`].
pub fn observe(view: View<'_>, row: &mut [u8]) {
    let rules = view.rules;
    let (tiles, seats, suits) = (rules.tiles().len(), rules.seats(), suits(rules));
    row.fill(0);
    let [hand, played, ends, denied, counts, stock, passes] = split(row, layout(rules));
    let mark = |flags: &mut [u8], set: TileSet| set.iter().for_each(|tile| flags[tile.index()] = 1);
    mark(hand, view.hand);
    counts.fill(rules.hand_size);
    for turn in view.turns() {
        let seat = turn.seat() + if turn.seat() < view.seat { seats } else { 0 } - view.seat;
        if let Some(tile) = turn.action.tile() {
            played[seat * tiles + tile.index()] = 1;
            counts[seat] -= 1;
        } else if turn.is_denial() {
            let denied = &mut denied[seat * suits..][..suits];
            if turn.action == Action::DRAW {
                denied.fill(0);
                counts[seat] += 1;
            }
            turn.before.ends().into_iter().for_each(|end| denied[usize::from(end)] = 1);
        } else {
            mark(&mut played[seat * tiles..], turn.tiles());
            counts[seat] -= 2;
        }
    }
    if let Some([left, right]) = view.ends() {
        ends[usize::from(left)] = 1;
        ends[suits + usize::from(right)] = 1;
    }
    (stock[0], passes[0]) = (view.layout.stock, view.layout.passes);
}

fn index(action: Action, rules: &Rules) -> usize {
    let tiles = rules.tiles().len();
    match action.tile() {
        Some(tile) => tile.index() + tiles * usize::from(action.side() == Side::Right),
        None => 2 * tiles + usize::from(action.0 - OTHERS[0].0),
    }
}

/// Writes 1 for each of the seat's legal moves, and 0 for the other actions.
///
/// # Panics
/// If `row` is shorter than [`action_count`].
pub fn mask(view: View<'_>, row: &mut [u8]) {
    row.fill(0);
    view.actions().iter().for_each(|action| row[index(action, view.rules)] = 1);
}

/// The move that an action stands for, if the mask has it.
pub fn move_of(view: View<'_>, action: usize) -> Option<Move> {
    let tiles = view.rules.tiles().len();
    let action = match action.checked_sub(2 * tiles) {
        Some(other) => *OTHERS.get(other)?,
        None if action < tiles => Action::place(Tile::from_index(action)?, Side::Left),
        None => Action::place(Tile::from_index(action - tiles)?, Side::Right),
    };
    view.actions().contains(action).then(|| view.layout.describe(action))
}

/// The action for one of the seat's listed moves.
pub fn action_of(view: View<'_>, choice: Move) -> Option<usize> {
    let action = view.actions().iter().find(|&action| view.layout.describe(action) == choice)?;
    Some(index(action, view.rules))
}
