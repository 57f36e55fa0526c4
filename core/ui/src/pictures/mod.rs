//! Pictures as SVG, laid out for a width in pixels. Each has its own background, so it reads the
//! same on light and dark pages.

mod board;
mod dominoes;
pub mod emblem;
mod jumps;
mod line;
mod parts;
mod point;
mod rack;
mod seats;
mod sticks;
mod svg;
mod tiles;

use std::ops::RangeInclusive;

pub use board::columns_for;
pub(super) use dominoes::Scene;
pub(super) use parts::Picture;
pub use parts::SEAT_COLOURS;
pub(super) use rack::{Offer, of_offer};
use serde::Serialize;
pub use tiles::of_tile;

use super::{Narrator, Play};
use sobremesa::dominoes::View;
use sobremesa::snakes::{Board, MAX_JUMPS};
use sobremesa::{Game as _, Seats};

/// The widths that can be asked for. Others are taken as the nearest of these.
pub const WIDTHS: RangeInclusive<u32> = 220..=2400;

/// The pixels that a picture may take. It never goes beyond the width, and keeps to the height if
/// it can. Where one is `None`, it takes what it likes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Room {
    pub width: Option<u32>,
    pub height: Option<u32>,
}

impl Room {
    const fn across(width: Option<u32>) -> Self {
        Self { width, height: None }
    }
}

/// How a picture is to be shown.
#[derive(Clone, Copy, Debug)]
pub(super) struct Setting<'a> {
    pub narrator: &'a Narrator,
    pub room: Room,
    /// Words that go under it, when no page is there to say them.
    pub caption: &'a [String],
    /// Whether the seat to move may click on it.
    pub is_playable: bool,
    /// Whether the last move is to be seen happening.
    pub is_moving: bool,
}

impl Setting<'_> {
    /// The width to use, for a picture that would like to have `ideal`.
    fn width_up_to(&self, ideal: f64) -> f64 {
        let room = self.room.width.map(|width| width.clamp(*WIDTHS.start(), *WIDTHS.end()));
        room.map_or(ideal, |room| ideal.min(room.into()))
    }
}

const fn still<'a>(narrator: &'a Narrator, room: Room, caption: &'a [String]) -> Setting<'a> {
    Setting { narrator, room, caption, is_playable: false, is_moving: false }
}

/// `scene` is how to show a hand of dominoes, if that is the game.
pub(super) fn draw(
    play: &Play,
    scene: impl FnOnce(&sobremesa::dominoes::Game) -> Scene,
    setting: Setting<'_>,
) -> Picture {
    match play {
        Play::Sticks(game) => sticks::draw(game, setting),
        Play::Snakes(game) => board::draw(game.game().board(), Some(game), setting),
        Play::Hand(game) => dominoes::draw(&scene(game), setting),
        Play::Match(series) => dominoes::draw(&scene(series.game()), setting),
    }
}

/// A game or a match, with every tile face up.
pub fn of_play(play: &Play, narrator: &Narrator, width: Option<u32>) -> String {
    let mut caption = Vec::new();
    if let Some(game) = play.hand() {
        caption = narrator.summary(play);
        caption.extend(game.player().map(|seat| narrator.standing(Some(seat), Seats::NONE)));
    }
    if let Play::Match(series) = play {
        caption.push(narrator.score(series.standing()).on_one_line());
    }
    draw(play, |game| Scene::face_up(game, 0), still(narrator, Room::across(width), &caption)).svg
}

/// What one seat knows.
pub fn of_view(view: View<'_>, narrator: &Narrator, width: Option<u32>) -> String {
    let standing = view.player().map(|seat| narrator.standing(Some(seat), Seats::NONE));
    let setting = still(narrator, Room::across(width), standing.as_slice());
    dominoes::draw(&Scene::seen_by(view, view.seat()), setting).svg
}

/// The same with no caption, for a page that has its own words.
pub(super) fn of_position(view: View<'_>, offer: Offer, narrator: &Narrator, room: Room) -> String {
    let mut scene = Scene::seen_by(view, view.seat());
    scene.offer = offer;
    dominoes::draw(&scene, still(narrator, room, &[])).svg
}

pub fn of_board(board: &Board<MAX_JUMPS>, narrator: &Narrator, width: Option<u32>) -> String {
    board::draw(board, None, still(narrator, Room::across(width), &[])).svg
}
