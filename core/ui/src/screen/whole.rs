//! All that a page shows after an action.

use serde::Serialize;

use super::card::{Card, Score};
use super::controls::{Button, Panel, Slider};
use super::frame::Frame;
use super::keypad::{Keypad, Ledger};
use super::labels::Labels;
use super::stage::Mark;
use crate::action::Action;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Screen {
    /// An action goes back with this number, by which a stale tap is known.
    pub serial: u32,
    pub labels: Labels,
    /// One for each move just made, or else just one. The last stays.
    pub frames: Vec<Frame>,
    /// The picture that lies under the pieces of every frame, and fills their bounds.
    pub board: Option<String>,
    pub score: Option<Score>,
    /// Whose turn it is, who won, or that this is the past.
    pub status: String,
    /// The answer to the last action, such as a hint or a refusal.
    pub note: String,
    /// Whether that note says that an answer was right, or wrong.
    pub verdict: Option<Mark>,
    /// What stays said, as in a review or a lesson.
    pub summary: Vec<String>,
    pub panel: Option<Panel>,
    pub ledger: Option<Ledger>,
    pub keypad: Option<Keypad>,
    /// How the game or the hand ended.
    pub card: Option<Card>,
    /// It takes the place of the rack, and has to be held down, so that no stray tap lifts it.
    pub cover: Option<Button>,
    /// These few go beside the status.
    pub moves: Vec<Button>,
    pub buttons: Vec<Button>,
    /// They are the same all through a game, so that none moves.
    pub tools: Vec<Button>,
    /// A review has none.
    pub history: Option<Slider>,
    /// The only thing to do. The page does it after a pause, unless the person prefers to.
    pub forced: Option<Action>,
    /// A review has no tools, and needs room for its words.
    pub is_review: bool,
    /// Whether to ignore the second tap of a double tap.
    pub is_guarded: bool,
    /// Whether the page is to send `go_on`, once the last frame has had its time.
    pub is_waiting: bool,
}

/// For whatever plays without a page, such as a test.
impl Screen {
    /// What a tap does on a tile, a stick or an end.
    pub fn actions_of_pieces(&self) -> impl Iterator<Item = &Action> {
        self.frames.last().into_iter().flat_map(|Frame { rack, stage, .. }| {
            let tiles = rack.iter().flat_map(|rack| &rack.tiles).map(|tile| &tile.action);
            let pieces = stage.pieces.iter().map(|piece| &piece.action);
            tiles.chain(pieces).chain(stage.ends.iter().map(|end| &end.action)).flatten()
        })
    }

    pub fn enabled_buttons(&self) -> impl Iterator<Item = &Button> {
        let Self { cover, moves, buttons, tools, .. } = self;
        cover.iter().chain(moves).chain(buttons).chain(tools).filter(|it| it.is_enabled)
    }

    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let keys = self.keypad.iter().flat_map(|it| &it.groups).flat_map(|group| &group.keys);
        let rows = self.ledger.iter().flat_map(|ledger| &ledger.rows).flat_map(|row| &row.action);
        let keys = keys.filter(|key| key.is_enabled).map(|key| &key.action).chain(rows);
        self.actions_of_pieces().chain(keys).chain(self.enabled_buttons().map(|it| &it.action))
    }
}
