//! Which earlier note rules a move out.
#![allow(missing_docs, reason = "it is public only to this project's own front ends")]

use alloc::string::String;
use alloc::vec::Vec;

use super::NotesError;
use super::page::Page;
use crate::dominoes::{Impossible, Move, Side, TableError, TileSet, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    /// It is a [`TableError::Move`].
    pub error: TableError,
    /// By seat, if any were given.
    pub names: Vec<String>,
    /// The pass that showed the tile to be missing, or the move that put it down.
    pub earlier: Option<EarlierMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EarlierMove {
    /// From 1.
    pub number: usize,
    pub seat: usize,
    /// The ends that it was made at.
    pub ends: [u8; 2],
}

/// Each move, with where it was made.
fn moves_of(view: View<'_>) -> Vec<(Move, EarlierMove)> {
    let mut ends = [0; 2];
    let placed = |(number, (seat, choice))| {
        let made = EarlierMove { number, seat, ends };
        match choice {
            Move::Place(lead, None) => ends = [lead.low(), lead.high()],
            Move::Place(tile, Some(side)) => {
                let end = &mut ends[usize::from(side == Side::Right)];
                *end = tile.pips() - *end;
            }
            _ => {}
        }
        (choice, made)
    };
    (1..).zip(view.history()).map(placed).collect()
}

impl Page {
    /// The fault, with what it contradicts if it is that of a move.
    pub fn explained(&self, fault: NotesError) -> NotesError {
        let NotesError::Table(error @ TableError::Move { number, seat, why, .. }) = fault else {
            return fault;
        };
        let is_the_cause = |&(choice, made): &(Move, EarlierMove)| match why {
            Impossible::AlreadyPlayed(tile) => choice.tiles().contains(tile),
            Impossible::PassedBefore(tile) => {
                let fits = made.ends.iter().any(|&end| TileSet::suit(end).contains(tile));
                made.seat == seat && choice.tiles().is_empty() && fits
            }
            _ => false,
        };
        let mut before = self.clone();
        before.restage_keeping(0).ok();
        let moves = before.stage.view.iter().flat_map(|view| moves_of(view.view()));
        let earlier = moves.take(number - 1).filter(is_the_cause).last().map(|(_, made)| made);
        NotesError::Contradiction(
            Contradiction { error, names: self.names.clone(), earlier }.into(),
        )
    }
}
