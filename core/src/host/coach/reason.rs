//! Why a move is good or bad, as data.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::dominoes::{Move, Tile};

/// What a [`Reason`] says. The fields named here are those of the reason.
///
/// A seat's suit is the number that it led, or has left open most often, by choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ReasonKind {
    /// There is no other move, but for a free pass.
    OnlyMove,
    /// It and `other` are equal within the margin.
    Equal,
    /// It is clearly better than `other` when the hand is played out, for none of these reasons.
    Unexplained,
    /// It puts down the last of the hand.
    GoesOut,
    /// It puts down two tiles.
    TwoTiles,
    /// It blocks the hand, and the side wins that with `chance`.
    Blocks,
    /// It blocks the hand in most deals, and the side wins those with `chance`.
    LikelyBlock,
    /// Every tile that fits the `numbers` left open is the seat's own.
    AllPass,
    /// The next `seat` cannot play: it has passed on `numbers`, and no other tile that fits is hidden.
    ForcesPass,
    /// The next `seat` cannot play, with `chance`.
    LikelyPass,
    /// The next `seat` has one tile, and cannot play it with `chance`.
    StopsGoingOut,
    /// It leaves `numbers` open, on which the rival `seat` has passed.
    LeavesRivalVoid,
    /// It covers `numbers`, on which the partner `seat` has passed.
    CoversPartnerVoid,
    /// It leaves `numbers` open, the suit of the partner `seat`.
    LeavesPartnerSuit,
    /// It covers `numbers`, the suit of the rival `seat`.
    CoversRivalSuit,
    /// It leaves `numbers` open, of which the seat holds `count` `out_of` those not played.
    OwnSuit,
    /// As [`Self::OwnSuit`], on both ends.
    Squares,
    /// It leaves `numbers` open and keeps `tile`, and nobody else has a tile of that suit.
    KeepsLastOfSuit,
    /// It keeps `tile`, the seat's only one with `numbers`.
    KeepsOnlyOfSuit,
    /// It sheds the double `tile`, of whose suit only `count` others are not played.
    SavesDouble,
    /// It sheds the double `tile`, which has more of its suit to come.
    ShedsDouble,
    /// It leaves `numbers` open for the seat's own double, `tile`.
    OpensForDouble,
    /// The double `tile` can never be played after it, and a rival holds that with `chance`.
    KillsDouble,
    /// The seat's last `tile` fits both of the ends that it leaves, which would earn a bonus.
    SetsUpCapicua,
    /// The seat's last `tile` is 0-0, which would earn a bonus.
    SetsUpChuchazo,
    /// It sheds `count` more pips than `other`.
    ShedsPips,
    /// Only `count` hidden tiles fit after it, and `out_of` after `other`.
    FewFit,
    /// It wins the hand no more often than `other`, but comes to `count` more points on average.
    ForTheScore,

    /// It passes, though a tile fits.
    WastesTurn,
    /// It blocks the hand in most deals or all, and the side wins those with only `chance`.
    BadBlock,
    /// The next `seat` can play with `chance`, and might have been made to pass.
    LetsPlay,
    /// The next `seat` has one tile, and can play it with `chance`.
    LetsGoOut,
    /// It covers `numbers`, on which the rival `seat` has passed.
    CoversRivalVoid,
    /// It leaves `numbers` open, on which the partner `seat` has passed.
    LeavesPartnerVoid,
    /// It covers `numbers`, the suit of the partner `seat`.
    CoversPartnerSuit,
    /// It leaves `numbers` open, the suit of the rival `seat`.
    LeavesRivalSuit,
    /// It covers `numbers`, of which the seat held `count` `out_of` those not played.
    CoversOwnSuit,
    /// It opens `numbers`, of which the seat keeps none and `count` are hidden.
    OpensWeakSuit,
    /// It spends `tile`, the last with `numbers`, which kept an end for the seat alone.
    SpendsLastOfSuit,
    /// It spends `tile`, the seat's only one with `numbers`.
    SpendsOnlyOfSuit,
    /// It keeps the double `tile`, which could have been played.
    KeepsDouble,
    /// The seat's own double `tile` can never be played after it.
    KillsOwnDouble,
}

/// A fact about a move that follows from what its seat knows.
///
/// Chances are over the deals that fit the view, all equally likely, with free passes believed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// What it says, and which of the other fields it has.
    pub kind: ReasonKind,
    /// Whether the fact counts against a move: against `other` if there is one, else against this.
    pub is_drawback: bool,
    /// The move that this one is compared with, if the reason names it.
    pub other: Option<Move>,
    /// The seat that it is about.
    pub seat: Option<usize>,
    /// The numbers that it is about.
    pub numbers: Vec<u8>,
    /// The tile that it is about.
    pub tile: Option<Tile>,
    /// A number of tiles, pips or points.
    pub count: Option<u16>,
    /// What `count` is set against.
    pub out_of: Option<u16>,
    /// A chance, from 0 to 1.
    pub chance: Option<f64>,
    #[doc(hidden)]
    pub wording: Wording,
}

/// What it takes to put a reason into words without its view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    pub ends: Option<[u8; 2]>,
    pub role: Option<Role>,
    /// Whether a seat that cannot play draws.
    pub is_drawing: bool,
    pub pass_is_free: bool,
}

/// What another seat is to the one that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[doc(hidden)]
pub enum Role {
    OnlyRival,
    Next,
    Partner,
    Opposite,
    Previous,
}

impl ReasonKind {
    /// A reason of this kind, with no field yet.
    pub(super) fn reason(self) -> Reason {
        Reason {
            kind: self,
            is_drawback: false,
            other: None,
            seat: None,
            numbers: Vec::new(),
            tile: None,
            count: None,
            out_of: None,
            chance: None,
            wording: Wording::default(),
        }
    }
}

impl Reason {
    pub(super) fn other(self, other: Move) -> Self {
        Self { other: Some(other), ..self }
    }

    pub(super) fn seat(self, seat: usize) -> Self {
        Self { seat: Some(seat), ..self }
    }

    pub(super) fn numbers(self, numbers: impl IntoIterator<Item = u8>) -> Self {
        Self { numbers: numbers.into_iter().collect(), ..self }
    }

    pub(super) fn tile(self, tile: Tile) -> Self {
        Self { tile: Some(tile), ..self }
    }

    pub(super) fn count(self, count: usize) -> Self {
        Self { count: Some(count as u16), ..self }
    }

    pub(super) fn out_of(self, total: usize) -> Self {
        Self { out_of: Some(total as u16), ..self }
    }

    pub(super) fn chance(self, chance: f64) -> Self {
        Self { chance: Some(chance), ..self }
    }
}
