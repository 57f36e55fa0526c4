//! Why a move or a setup is refused.

use core::fmt;

use super::{Tile, TileSet};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum IllegalMove {
    /// The hand is over.
    #[error("the hand is over")]
    GameOver,
    /// The seat does not hold this tile.
    #[error("{0} is not in the hand")]
    NotInHand(Tile),
    /// The tile fits no open end.
    #[error("{0} fits no end")]
    DoesNotFit(Tile),
    /// The tile fits, but only against these others.
    #[error("{tile} does not go there: say {}", Choices(*tile, *against))]
    WrongEnd {
        /// The tile.
        tile: Tile,
        /// The tiles that it can be put against.
        against: TileSet,
    },
    /// The move could mean ends that differ in their number or in the count that they give.
    #[error("{tile} can go on more than one end: say {}", Choices(*tile, *against))]
    EndNeeded {
        /// The tile.
        tile: Tile,
        /// The tiles that it could mean to be put against.
        against: TileSet,
    },
    /// The hand must be opened with this tile.
    #[error("the hand must be opened with {0}")]
    MustLead(Tile),
    /// The opening move is one tile, with no end.
    #[error("the opening move is one tile, with no end")]
    MustOpen,
    /// A pass or a draw by a seat that has to play.
    #[error("a tile fits, so it must be played")]
    MustPlay,
    /// A pass by a seat that has to draw.
    #[error("no tile fits and the stock is open, so the seat must draw")]
    MustDraw,
    /// The rules do not draw, or the stock is down to its `reserve`.
    #[error("nothing can be drawn")]
    CannotDraw,
}

/// "2-5@2-3 or 2-5@5-5".
struct Choices(Tile, TileSet);

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, against) in self.1.sorted().enumerate() {
            write!(f, "{}{}@{against}", if place == 0 { "" } else { " or " }, self.0)?;
        }
        Ok(())
    }
}

/// Why rules, a deal or a match were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There are too few or too many seats.
    #[error("dominoes is for 2 to 4 players")]
    Players,
    /// There are partners, but not four seats.
    #[error("partners need 4 players; with fewer, turn partners off")]
    Partners,
    /// The hand size is 0, or more than this, the most that the set allows.
    #[error("hand_size must be from 1 to {0} for this set and these players")]
    HandSize(u8),
    /// The match is to 0 points.
    #[error("the target must be at least 1")]
    Target,
    /// The reserve is more than this, the most that the stock allows.
    #[error("reserve must be from 0 to {0} for this stock")]
    Reserve(u8),
    /// The rules call for this many hands.
    #[error("these rules need {0} hands")]
    Hands(u8),
    /// A hand has another number of tiles than the rules deal.
    #[error("seat {seat} must be dealt {expected} tiles")]
    TilesDealt {
        /// The seat.
        seat: usize,
        /// The number that the rules deal.
        expected: u8,
    },
    /// This tile appears twice.
    #[error("{0} appears twice")]
    Repeated(Tile),
    /// This tile is not in the set.
    #[error("{0} is not in the set")]
    NotInSet(Tile),
    /// This tile is neither in a hand nor in the stock.
    #[error("{0} is neither in a hand nor in the stock")]
    Missing(Tile),
    /// There is no such seat.
    #[error("there is no such seat at this table")]
    NoSuchSeat,
    /// The rules draw the opener by lot, so a given deal has to name one.
    #[error("these rules choose the opener by lot, so one must be named")]
    OpenerNeeded,
    /// The move with this number, from 1, is not legal.
    #[error("move {0} is not legal")]
    Move(usize),
    /// The scores do not fit the hand of the match.
    #[error("the scores do not fit this point of the match")]
    Scores,
}
