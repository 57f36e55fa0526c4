//! What a person can do on a screen.

use serde::{Deserialize, Serialize};
use sobremesa::dominoes::Tile;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// A move, in its game's notation.
    Play(String),
    /// Picks up a tile, or puts it down again.
    Pick(#[cfg_attr(test, ts(as = "String"))] Tile),
    /// At a real table, a line of the notes that is no move.
    Note(String),
    Hint,
    /// Tells what the table has shown.
    TilesSeen,
    Undo,
    /// Reviews the hand that has ended.
    Review,
    /// Reviews every hand of the match.
    ReviewMatch,
    /// Shows this page of the review, from 0.
    Page(usize),
    /// Plays on from the position on that page, apart from the real game.
    Retry,
    /// Leaves a retry for its review, or a review or an earlier hand for the game.
    Back,
    /// Shows the game after this many moves.
    Look(usize),
    /// Shows the hand of the match that has this many before it.
    EarlierHand(usize),
    NextHand,
    /// The computer makes its next move.
    GoOn,
    /// The person to move has the screen now, and may see their tiles.
    Reveal,
}

impl Action {
    pub fn play(choice: impl ToString) -> Self {
        Self::Play(choice.to_string())
    }
}
