//! Perfect play: leave a multiple of `max_take + 1`, and one more if the last stick loses.

use super::{Game, Move};

/// The sticks above the nearest losing pile, or `None` when the game is over.
fn surplus(game: &Game) -> Option<u32> {
    let to_take = game.remaining().checked_sub(1)? + u32::from(game.last_wins());
    Some(to_take % (game.max_take() + 1))
}

/// Whether the seat to move wins with best play. It is false once the game is over.
pub fn is_winning(game: &Game) -> bool {
    surplus(game).is_some_and(|surplus| surplus > 0)
}

/// The winning move. From a losing pile it takes one stick, which leaves the most room for a slip.
pub fn best_move(game: &Game) -> Option<Move> {
    surplus(game).map(|surplus| Move(surplus.max(1)))
}
