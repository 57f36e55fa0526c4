//! One way in which the hidden tiles may lie, for trying a move on.

use crate::Seats;
use crate::dominoes::position::Position;
use crate::dominoes::{Ending, Move, Rules, TileSet};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Supposition {
    position: Position,
    ending: Option<Ending>,
}

impl Supposition {
    pub(super) const fn new(position: Position) -> Self {
        Self { position, ending: None }
    }

    pub const fn hand(&self, seat: usize) -> TileSet {
        self.position.hands[seat]
    }

    pub const fn ends(&self) -> [u8; 2] {
        self.position.layout.ends()
    }

    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether `seat` holds a tile that fits an end.
    pub fn can_play(&self, seat: usize) -> bool {
        !(self.hand(seat) & self.position.layout.fitting()).is_empty()
    }

    pub fn winners(&self, rules: &Rules) -> Seats {
        self.ending.map_or(Seats::NONE, |ending| self.position.winners(ending, rules))
    }

    /// The table after a move, unless that is illegal or a draw.
    pub fn after(mut self, choice: Move, rules: &Rules) -> Option<Self> {
        let action = self.position.layout.resolve(choice, self.position.hand(), rules).ok()?;
        (choice != Move::Draw).then(|| {
            self.ending = self.position.apply(action, rules, &[]);
            self
        })
    }
}
