//! A game of snakes and ladders on the table.

use std::cmp::Ordering;

use sobremesa::Game as _;
use sobremesa::host::RecordedSnakes;
use sobremesa::snakes::{Move, Outcome};

use super::seats::{labelled, seat};
use crate::narrator::Narrator;
use crate::pictures::board::{Grid, Token, columns_for, describe};
use crate::pictures::parts::{faces_of, picture_of_a_die, picture_of_a_token};
use crate::pictures::point::{Point, at};
use crate::say;
use crate::screen::{Cue, Frame, Layout, Motion, Piece, Place, Seat, Spot, Stage};

/// The board is drawn with squares of this size, and a square is the stage's unit.
const CELL: f64 = 40.0;
/// A wider board's numbers could not be read on a phone, so the page follows the token instead.
const MOST_COLUMNS_IN_VIEW: u16 = 12;
/// From a token's radius to its picture's width.
const TOKEN_WIDTH: f64 = 2.4;

fn grid(game: &RecordedSnakes) -> Grid<'_> {
    let board = game.game().board();
    Grid::new(board, columns_for(board), CELL, Point::default())
}

pub fn board(game: &RecordedSnakes) -> String {
    grid(game).picture()
}

fn stage(game: &RecordedSnakes, last: Option<Outcome>) -> Stage {
    let (tokens, bounds) = (grid(game).tokens(game.game()), grid(game).area.scaled(1.0 / CELL));
    let piece = |token: &Token| Piece {
        mark: None,
        key: token.seat.to_string(),
        picture: picture_of_a_token(token.seat),
        size: at(1.0, 1.0) * (token.radius * TOKEN_WIDTH / CELL),
        is_newest: last.map_or(0, |last| last.seat) == token.seat,
        action: None,
    };
    let spots = tokens.iter().map(|token| Spot::upright(token.centre / CELL)).collect();
    let is_large = columns_for(game.game().board()) > MOST_COLUMNS_IN_VIEW;
    Stage {
        pieces: tokens.iter().map(piece).collect(),
        layouts: vec![Layout {
            full_size: at(bounds.width, bounds.height),
            bounds,
            spots,
            ends: Vec::new(),
        }],
        least_unit: if is_large { 32.0 } else { 0.0 },
        largest_unit: 96.0,
        ..Stage::default()
    }
}

fn motion(game: &RecordedSnakes, last: Outcome, narrator: &Narrator) -> Motion {
    if last.played == Move::Pass {
        let call = say!(narrator.words, calls_a_pass);
        return Motion { call, ..Motion::new(Cue::Pass, last.seat) };
    }
    let cue = match last.square.cmp(&last.landed) {
        Ordering::Greater => Cue::Climb,
        Ordering::Less => Cue::Slide,
        Ordering::Equal => Cue::Walk,
    };
    let route = grid(game).route(last).into_iter().map(|point| point / CELL).collect();
    Motion { route, ..Motion::new(cue, last.seat) }
}

fn dice(throw: Option<Outcome>) -> Vec<String> {
    throw.into_iter().flat_map(|it| faces_of(it.played)).map(picture_of_a_die).collect()
}

pub fn frame(game: &RecordedSnakes, narrator: &Narrator) -> Frame {
    let last = game.outcomes().next_back();
    let seat_of = |number: usize| {
        let own_last = game.outcomes().rfind(|turn| turn.seat == number);
        let has_passed = own_last.is_some_and(|it| it.played == Move::Pass);
        let seat = Seat {
            // Its token has its number.
            initial: (number + 1).to_string(),
            is_active: game.player() == Some(number) || game.winners().contains(number),
            detail: narrator.whereabouts(game.game(), number),
            last_words: if has_passed { say!(narrator.words, passed) } else { String::new() },
            last_pictures: dice(own_last),
            has_passed,
            ..seat(narrator, number, number, Place::Listed)
        };
        let facts = [seat.detail.clone(), seat.last_words.clone()];
        labelled(seat, facts)
    };
    Frame {
        stage: stage(game, last),
        dice: dice(last),
        seats: (0..game.players()).map(seat_of).collect(),
        description: describe(game.game().board(), Some(game), narrator),
        motion: last.map(|last| motion(game, last, narrator)),
        ..Frame::default()
    }
}
