//! A still picture of snakes and ladders: the board with its tokens, and who is where.

use sobremesa::Game as _;
use sobremesa::host::RecordedSnakes;
use sobremesa::snakes::{Board, MAX_JUMPS};

use super::board::{Grid, IDEAL_CELL, columns_for, describe};
use super::parts::{
    GOLD, IVORY, SMALL_TEXT, WOOD, die, document, faces_of, fitted, token, width_of,
};
use super::point::{area, at};
use super::setting::Setting;
use super::svg::{Svg, rect, text};
use crate::narrator::Narrator;
use crate::say;

/// Room for the status, however small the board.
const LEAST_WIDTH: f64 = 340.0;
const MARGIN: f64 = 14.0;
const ROW: f64 = 26.0;
const DIE: f64 = 48.0;
const DIE_STEP: f64 = 54.0;

/// The board, in the middle of the picture's width.
fn grid_for<'a>(board: &'a Board<MAX_JUMPS>, setting: &Setting<'_>) -> Grid<'a> {
    let columns = columns_for(board);
    let ideal_cell = if columns > 16 { 40.0 } else { IDEAL_CELL };
    let width = setting.width_up_to((f64::from(columns) * ideal_cell + 28.0).max(LEAST_WIDTH));
    let frame = if width < 480.0 { 6.0 } else { 14.0 };
    // A square stays wide enough for its number, so a large board gets fewer columns.
    let least_cell = width_of(&(board.size() - 1).to_string(), SMALL_TEXT) + 6.0;
    let columns = columns.min(((width - 2.0 * frame) / least_cell) as u16);
    let cell = ((width - 2.0 * frame) / f64::from(columns)).min(1.4 * IDEAL_CELL);
    Grid::new(board, columns, cell, at((width - f64::from(columns) * cell) / 2.0, frame))
}

/// Whose turn it is, who is where, and the last throw; and the height that they take.
fn panel(game: &RecordedSnakes, top: f64, width: f64, narrator: &Narrator) -> (Svg, f64) {
    let dice_left = width - MARGIN - f64::from(game.game().rules().dice) * DIE_STEP;
    let room = dice_left - MARGIN - 6.0;
    let columns = if room >= 440.0 { 2 } else { 1 };
    let standing = narrator.standing(game.player(), game.winners());
    let mut panel: Svg =
        text(at(MARGIN, top + 22.0), &fitted(&standing, 16.0, room), 16.0, GOLD).bold().into();
    let thrown = game.outcomes().next_back().map(|last| faces_of(last.played)).unwrap_or_default();
    for (place, face) in (1..).zip(thrown) {
        panel +=
            die(at(dice_left + f64::from(place) * DIE_STEP - DIE / 2.0, top + 32.0), DIE, face);
    }
    let column_width = room / columns as f64;
    for seat in 0..game.players() {
        let place = at((seat % columns) as f64 * column_width, (seat / columns) as f64 * ROW);
        let centre = at(MARGIN + 10.0, top + 44.0) + place;
        let place = narrator.whereabouts(game.game(), seat);
        let for_the_name = (column_width - 40.0 - width_of(&place, 13.0)).max(40.0);
        let name = fitted(narrator.name(seat), 13.0, for_the_name);
        panel += token(centre, 10.0, seat)
            + text(centre + at(16.0, 5.0), &format!("{name}: {place}"), 13.0, IVORY);
    }
    (panel, 40.0 + ROW * game.players().div_ceil(columns) as f64)
}

pub fn draw(
    board: &Board<MAX_JUMPS>,
    game: Option<&RecordedSnakes>,
    setting: Setting<'_>,
) -> String {
    let (grid, narrator) = (grid_for(board, &setting), setting.narrator);
    let mut size = at(grid.area.right(), grid.area.bottom()) + grid.area.corner;
    let mut body = grid.draw(game.and_then(|game| game.outcomes().next_back()), SMALL_TEXT);
    if let Some(game) = game {
        let (panel, height) = panel(game, grid.area.bottom(), size.x, narrator);
        let tokens = grid.tokens(game.game()).into_iter();
        body += tokens.map(|it| token(it.centre, it.radius, it.seat)).collect::<Svg>() + panel;
        size.y = grid.area.bottom() + height;
    }
    let frame = rect(area(0.0, 0.0, size.x, size.y), WOOD).rounded(12.0);
    let description = describe(board, game, narrator);
    document(size, &say!(narrator.words, snakes_title), &description, frame + body)
}
