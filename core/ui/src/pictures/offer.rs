//! The tiles that can be tapped.

use sobremesa::dominoes::{Move, Tile, TileSet};

use crate::action::Action;

/// What can be clicked.
#[derive(Clone, Debug, Default)]
pub struct Offer {
    /// Each tile with its action.
    pub tiles: Vec<(Tile, Action)>,
    /// The tile that waits for an end, which makes both ends clickable.
    pub picked: Option<Tile>,
    /// With a question, the rack holds just the tiles on offer, in place of the viewer's.
    pub question: Option<String>,
    /// Those of them that are marked as its answer.
    pub chosen: TileSet,
}

impl Offer {
    /// A click plays a tile, or picks it up if there are two ways to play it.
    pub fn of_moves(moves: &[Move], picked: Option<Tile>) -> Self {
        let action = |tile| {
            let mut ways =
                moves.iter().filter(|it| matches!(it, Move::Place(own, _) if *own == tile));
            let action = match (ways.next()?, ways.next()) {
                (only, None) => Action::play(only),
                _ => Action::Pick(tile),
            };
            Some((tile, action))
        };
        Self { tiles: TileSet::ALL.iter().filter_map(action).collect(), picked, ..Self::default() }
    }

    pub fn offered(&self) -> TileSet {
        self.tiles.iter().map(|&(tile, _)| tile).collect()
    }
}
