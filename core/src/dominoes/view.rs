//! What one seat knows.

use super::action::Actions;
use super::layout::Layout;
use super::record::Record;
use super::{Ending, Move, Rules, TileSet};

/// One seat's own tiles, and what all have seen. It has no way to reach another hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub(super) rules: &'a Rules,
    pub(super) record: &'a Record,
    pub(super) layout: Layout,
    pub(super) hand: TileSet,
    pub(super) seat: usize,
}

impl View<'_> {
    /// The rules.
    pub const fn rules(self) -> Rules {
        *self.rules
    }

    /// The seat whose view this is.
    pub const fn seat(self) -> usize {
        self.seat
    }

    /// Its tiles.
    pub const fn hand(self) -> TileSet {
        self.hand
    }

    /// The seat that moved, or moves, first.
    pub const fn opener(self) -> usize {
        self.record.start.turn()
    }

    /// Whether the opener had a free choice of tile, rather than the highest one dealt.
    pub const fn free_lead(self) -> bool {
        !self.record.start.lead_is_forced()
    }

    /// The seat to move, or `None` when the hand is over.
    #[inline]
    pub fn player(self) -> Option<usize> {
        self.record.ending.is_none().then_some(self.layout.turn())
    }

    /// How the hand ended, if it has.
    pub const fn ending(self) -> Option<Ending> {
        self.record.ending
    }

    /// The number of tiles in the stock.
    pub const fn stock_size(self) -> u8 {
        self.layout.stock
    }

    /// The left and the right end, or `None` before the opening.
    pub fn ends(self) -> Option<[u8; 2]> {
        self.layout.is_open().then_some(self.layout.ends())
    }

    /// The tiles that are in other hands or in the stock.
    pub fn unseen(self) -> TileSet {
        self.played().into_iter().fold(self.rules().tiles() - self.hand, |a, b| a - b)
    }

    /// The seat's moves: none unless it is its turn.
    #[inline]
    pub fn legal_moves(self) -> impl Iterator<Item = Move> + use<> {
        let layout = self.layout;
        self.actions().iter().map(move |action| layout.describe(action))
    }

    #[inline]
    pub(super) fn is_to_move(self) -> bool {
        self.player() == Some(self.seat)
    }

    #[inline]
    pub(super) fn actions(self) -> Actions {
        let actions = self.layout.actions(self.hand, self.rules);
        if self.is_to_move() { actions } else { Actions::NONE }
    }

    /// What the seat may do on its turn, leaving aside a pass by choice.
    #[inline(always)]
    pub(super) fn plays(self) -> Actions {
        self.layout.plays(self.hand, self.rules)
    }
}

/// A [`View`] that does not borrow a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnedView {
    pub(super) rules: Rules,
    pub(super) record: Record,
    pub(super) layout: Layout,
    pub(super) hand: TileSet,
    pub(super) seat: usize,
}

impl OwnedView {
    /// Borrows it, for bots and analysis.
    pub const fn view(&self) -> View<'_> {
        let Self { ref rules, ref record, layout, hand, seat } = *self;
        View { rules, record, layout, hand, seat }
    }
}

impl From<View<'_>> for OwnedView {
    fn from(view: View<'_>) -> Self {
        let View { rules, record, layout, hand, seat } = view;
        Self { rules: *rules, record: record.clone(), layout, hand, seat }
    }
}
