//! What is seen of a hand of dominoes.
//!
//! Arms, ends and points earned are lists, so that whoever shows them does not count on two ends,
//! or on points only at the end.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::hand_result::{HandResult, MatchScore};
use crate::dominoes::{Game, Move, OwnedView, Rules, Term, Tile, TileSet, View};
use crate::host::RecordedMatch;

/// A hand of dominoes, as one seat or a spectator has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeenDominoes {
    /// The rules.
    pub rules: Rules,
    /// The seat's own tiles and legal moves, for bots and the coach too. A spectator has none.
    pub view: Option<OwnedView>,
    /// The moves so far.
    pub turns: Vec<Turn>,
    /// The first tile, as its left and its right half.
    pub first_tile: Option<[u8; 2]>,
    /// The tiles that lead from it to each end, the left first. Each has its inner half first.
    pub arms: Vec<Vec<[u8; 2]>>,
    /// The number that is open at the end of each arm.
    pub ends: Vec<u8>,
    /// The number of tiles that each seat holds.
    pub counts: Vec<u8>,
    /// The number of tiles in the stock.
    pub stock_size: u8,
    /// `None` in a lone hand.
    pub score: Option<MatchScore>,
    /// `None` until the hand is over.
    pub result: Option<HandResult>,
}

/// One move, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// The seat that moved.
    pub seat: usize,
    /// Its move.
    pub played: Move,
    /// The tiles that it put down.
    pub placed: TileSet,
    /// The tile that it drew. Only that seat sees it, until the hand is over.
    pub drawn: Option<Tile>,
    /// The points that the move brought about, for any seat.
    pub earned: Vec<Earned>,
}

/// Points that a seat has earned for its side during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Earned {
    /// The seat.
    pub seat: usize,
    /// The points, and what they are for.
    pub term: Term,
}

fn turns_of(view: View<'_>) -> Vec<Turn> {
    let mut by_move = view.bonuses_by_move();
    let turn = |(seat, played): (usize, Move)| {
        let bonuses = by_move.next().into_iter().flatten();
        let earned = bonuses.map(|bonus| Earned { seat: bonus.seat, term: bonus.into() }).collect();
        Turn { seat, played, placed: played.tiles(), drawn: None, earned }
    };
    view.history().map(turn).collect()
}

impl SeenDominoes {
    /// With no score, no result and no tile that was drawn, since a view has none of them.
    #[doc(hidden)]
    pub fn of_view(view: View<'_>) -> Self {
        let (turns, line) = (turns_of(view), Vec::from_iter(view.line()));
        let first = turns.first().and_then(|turn| turn.placed.iter().next());
        let middle = line.iter().position(|&[one, other]| Tile::new(one, other) == first);
        let arms = middle.map(|middle| {
            let left = line[..middle].iter().rev().map(|&[outer, inner]| [inner, outer]);
            [left.collect(), line[middle + 1..].to_vec()]
        });
        Self {
            rules: view.rules(),
            view: Some(view.into()),
            turns,
            first_tile: middle.map(|middle| line[middle]),
            arms: arms.into_iter().flatten().collect(),
            ends: view.ends().into_iter().flatten().collect(),
            counts: view.counts().collect(),
            stock_size: view.stock_size(),
            score: None,
            result: None,
        }
    }

    /// The one place that decides which tiles are seen. `series` is the match that `game` is in.
    pub(super) fn of(game: &Game, series: Option<&RecordedMatch>, seat: Option<usize>) -> Self {
        let own = seat.unwrap_or(0);
        let view = series.map_or(game.view(own), |series| series.standing().view(own));
        let mut seen = Self {
            score: series.map(|series| MatchScore::of(series.standing())),
            result: HandResult::of(game, series),
            ..Self::of_view(view.expect("the seat is at the table"))
        };
        let draws = seen.turns.iter_mut().filter(|turn| turn.played == Move::Draw);
        for (turn, &tile) in draws.zip(game.deal().stock()) {
            turn.drawn = (seen.result.is_some() || seat == Some(turn.seat)).then_some(tile);
        }
        seen.view = seat.and(seen.view);
        seen
    }

    pub(super) fn forget_the_seat(&mut self) {
        self.view = None;
        if self.result.is_none() {
            self.turns.iter_mut().for_each(|turn| turn.drawn = None);
        }
    }
}
