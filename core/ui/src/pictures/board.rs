//! A board of snakes and ladders, with its tokens and who is where.

use std::f64::consts::PI;

use super::jumps;
use super::parts::{
    GOLD, INK, IVORY, Picture, SMALL_TEXT, TARGET, WOOD, clickable, document, fitted, pips, token,
    travelling, width_of,
};
use super::point::{Area, Point, area, at};
use super::setting::Setting;
use super::svg::{Svg, group, polygon, polyline, rect, text};
use crate::action::Action;
use crate::say;
use sobremesa::Game as _;
use sobremesa::host::RecordedSnakes;
use sobremesa::snakes::{self, Event, Jump, MAX_JUMPS, Move, Outcome};

type Board = snakes::Board<MAX_JUMPS>;

const IDEAL_CELL: f64 = 56.0;
/// Room for the status, however small the board.
const LEAST_WIDTH: f64 = 340.0;
/// The height of the panel under the board, with two rows of players.
const USUAL_PANEL: f64 = 92.0;
const CELL_COLOURS: [&str; 4] = ["#fdf3dc", "#f3ddb0", "#fdf3dc", "#d9e8d2"];
const STEP_MILLISECONDS: u32 = 130;
const LONGEST_MILLISECONDS: u32 = 2_200;
/// A ladder or a snake takes as long as walking this many squares.
const JUMP_STEPS: usize = 7;

/// The columns that make the board about square, or ten as on printed boards.
pub fn columns_for(board: &Board) -> u16 {
    if (61..=140).contains(&board.size()) { 10 } else { (board.size() - 1).isqrt() + 1 }
}

struct Grid<'a> {
    board: &'a Board,
    columns: u16,
    cell: f64,
    area: Area,
    /// The width of the whole picture.
    width: f64,
}

impl<'a> Grid<'a> {
    fn new(board: &'a Board, setting: &Setting<'_>) -> Self {
        let columns = columns_for(board);
        let ideal_cell = if columns > 16 { 40.0 } else { IDEAL_CELL };
        let width = setting.width_up_to((f64::from(columns) * ideal_cell + 28.0).max(LEAST_WIDTH));
        let frame = if width < 480.0 { 6.0 } else { 14.0 };
        // A square stays wide enough for its number, so a large board gets fewer columns.
        let least_cell = width_of(&(board.size() - 1).to_string(), SMALL_TEXT) + 6.0;
        let columns = columns.min(((width - 2.0 * frame) / least_cell) as u16);
        let cell = ((width - 2.0 * frame) / f64::from(columns)).min(1.4 * IDEAL_CELL);
        let rows = f64::from(board.size().div_ceil(columns));
        let free = setting.size.height.map(|height| f64::from(height) - frame - USUAL_PANEL);
        let cell = free.map_or(cell, |free| cell.min((free / rows).max(least_cell)));
        let (across, down) = (f64::from(columns) * cell, rows * cell);
        Self {
            board,
            columns,
            cell,
            area: area((width - across) / 2.0, frame, across, down),
            width,
        }
    }

    /// Square 0 lies off the board, beside square 1.
    fn centre(&self, square: u16) -> Point {
        let (row, column) = self.board.place_of(square.max(1), self.columns);
        let from_corner =
            at(f64::from(column) + f64::from(u8::from(square > 0)) - 0.5, -f64::from(row) - 0.5);
        at(self.area.corner.x, self.area.bottom()) + from_corner * self.cell
    }

    fn square(&self, square: u16) -> Area {
        Area::around(self.centre(square), self.cell, self.cell)
    }

    /// Where jumps end and tokens stand: a little low, clear of the number.
    fn spot(&self, square: u16) -> Point {
        // Square 0 is outside the picture, so a snake leaves for it over the board's edge.
        let to_the_edge = if square == 0 { 0.5 } else { 0.0 };
        self.centre(square) + at(to_the_edge, 0.1) * self.cell
    }

    fn jump_scale(&self) -> f64 {
        let is_crowded = self.board.jumps().len() > usize::from(self.board.size() / 4);
        self.cell / IDEAL_CELL * if is_crowded { 0.6 } else { 1.0 }
    }

    /// The way along a jump.
    fn course(&self, Jump { from, to }: Jump) -> Vec<Point> {
        let number = self.snakes().position(|snake| snake.from == from);
        let (from, to) = (self.spot(from), self.spot(to));
        number.map_or_else(
            || vec![from, to],
            |number| jumps::spine(from, to, self.jump_scale(), number),
        )
    }

    fn ladders(&self) -> impl Iterator<Item = Jump> {
        self.board.jumps().iter().copied().filter(|jump| jump.to > jump.from)
    }

    fn snakes(&self) -> impl Iterator<Item = Jump> {
        self.board.jumps().iter().copied().filter(|jump| jump.to < jump.from)
    }

    fn squares(&self) -> Svg {
        let finish = self.board.size();
        let colour =
            |square| if square == finish { GOLD } else { CELL_COLOURS[usize::from(square) % 4] };
        let star = (0..10).map(|point| {
            let reach = self.cell * if point % 2 == 0 { 0.28 } else { 0.125 };
            self.spot(finish) + Point::polar(reach, PI * (f64::from(point) / 5.0 - 0.5))
        });
        let squares: Svg = (1..=finish).map(|it| rect(self.square(it), colour(it))).collect();
        squares + polygon(star, IVORY).stroke("#b07d00", 1.5)
    }

    fn jumps(&self) -> Svg {
        let scale = self.jump_scale();
        let ladders =
            self.ladders().map(|it| jumps::ladder(self.spot(it.from), self.spot(it.to), scale));
        let snakes = self
            .snakes()
            .enumerate()
            .map(|(number, it)| jumps::snake(&self.course(it), scale, number));
        ladders.chain(snakes).collect()
    }

    /// Each square's number and, if there is room, where its jump leads.
    fn numbers(&self) -> Svg {
        let mut numbers = Svg::default();
        for square in 1..=self.board.size() {
            let place = self.square(square);
            numbers += text(place.corner + at(2.5, 12.5), &square.to_string(), SMALL_TEXT, INK);
            if let Some(to) = self.board.jump_from(square).filter(|_| self.cell >= TARGET) {
                let label = format!("{}{to}", if to > square { '▲' } else { '▼' });
                numbers +=
                    text(at(place.right() - 2.0, place.bottom() - 3.0), &label, SMALL_TEXT, INK)
                        .flush_right();
            }
        }
        let halo = group(numbers).bold().stroke(IVORY, 2.5).set("paint-order", "stroke");
        halo.set("stroke-linejoin", "round").into()
    }

    /// Where the last move began and ended, and a glow under the jump that it took.
    fn trail(&self, last: Outcome) -> Svg {
        let frame =
            |square| rect(self.square(square).inset(2.0), "none").rounded(5.0).stroke(INK, 2.0);
        let mut trail = Svg::default();
        if last.origin > 0 {
            trail += frame(last.origin).set("stroke-dasharray", "5 5");
        }
        if last.square > 0 {
            trail += frame(last.square);
        }
        if last.square != last.landed {
            let glow = polyline(self.course(Jump { from: last.landed, to: last.square }));
            let glow = glow.stroke(GOLD, 34.0 * self.jump_scale()).set("stroke-linecap", "round");
            trail += glow.set("stroke-linejoin", "round").set("class", "sobremesa-jump-taken");
        }
        trail
    }

    /// The places that the token went through, an equal time apart.
    fn route(&self, last: Outcome) -> Vec<Point> {
        let finish = self.board.size();
        let walked: Vec<u16> = match last.event {
            Event::Bounced => (last.origin..finish).chain((last.landed..=finish).rev()).collect(),
            Event::ThirdSix => vec![last.origin, last.origin, last.landed],
            _ => (last.origin..=last.landed).collect(),
        };
        let mut route: Vec<_> = walked.into_iter().map(|square| self.spot(square)).collect();
        if last.square != last.landed {
            let course = self.course(Jump { from: last.landed, to: last.square });
            route.extend((0..=JUMP_STEPS).map(|step| {
                let along = (step * (course.len() - 1)) as f64 / JUMP_STEPS as f64;
                let before = (along as usize).min(course.len() - 2);
                course[before].towards(course[before + 1], along - before as f64)
            }));
        }
        route
    }

    /// The tokens, and how long the one that is `moving` takes.
    fn tokens(&self, squares: &[u16], moving: Option<Outcome>) -> (Svg, u32) {
        const RADII: [f64; 6] = [0.28, 0.23, 0.21, 0.17, 0.15, 0.15];
        let (mut still, mut walker, mut milliseconds) = (Svg::default(), Svg::default(), 0);
        for (seat, &square) in squares.iter().enumerate().filter(|(_, square)| **square > 0) {
            let sharing = |seats: &[u16]| seats.iter().filter(|&&other| other == square).count();
            let (place, crowd) = (sharing(&squares[..seat]), sharing(squares));
            let spread = if crowd == 1 { 0.0 } else { 0.23 * self.cell };
            let centre = self.spot(square)
                + Point::polar(spread, PI + 2.0 * PI * place as f64 / crowd as f64);
            let drawn = token(centre, RADII[crowd - 1] * self.cell, seat);
            match moving.filter(|last| last.seat == seat).map(|last| self.route(last)) {
                Some(route) if route.len() > 1 => {
                    milliseconds =
                        (STEP_MILLISECONDS * route.len() as u32).min(LONGEST_MILLISECONDS);
                    walker = travelling(drawn, &route, milliseconds);
                }
                _ => still += drawn,
            }
        }
        (still + walker, milliseconds)
    }
}

const DIE: f64 = 48.0;
const DICE_GAP: f64 = 6.0;

fn dice_width(game: &RecordedSnakes) -> f64 {
    f64::from(game.game().rules().dice) * (DIE + DICE_GAP) - DICE_GAP
}

/// The last throw. It can be clicked for the next.
fn dice(centre: Point, game: &RecordedSnakes, setting: &Setting<'_>) -> Svg {
    let place = Area::around(centre, dice_width(game), DIE);
    let faces = match game.outcomes().next_back().map(|last| last.played) {
        Some(Move::Rolled(face)) => vec![Some(face)],
        Some(Move::RolledTwo(first, second)) => vec![Some(first), Some(second)],
        _ if setting.is_playable => vec![None; game.game().rules().dice.into()],
        _ => Vec::new(),
    };
    let mut drawn = Svg::default();
    for (index, face) in faces.into_iter().enumerate() {
        let centre = centre + at((DIE - place.width) / 2.0 + index as f64 * (DIE + DICE_GAP), 0.0);
        let body = rect(Area::around(centre, DIE, DIE), IVORY).rounded(9.0);
        let numeral = |words: &str| text(centre + at(0.0, 8.0), words, 22.0, INK).centred();
        let body = body.stroke_if(setting.is_playable, GOLD, 3.0);
        drawn += match face {
            Some(face @ ..10) => body + pips(centre, DIE, face as u8, false),
            Some(face) => body + numeral(&face.to_string()),
            None => body + numeral("?"),
        };
    }
    if setting.is_playable {
        clickable(drawn, place, &Action::play(Move::Roll), &say!(setting.narrator.words, roll))
    } else {
        drawn
    }
}

/// Whose turn it is, who is where, and the die; and the height that they take.
fn panel(game: &RecordedSnakes, top: f64, width: f64, setting: &Setting<'_>) -> (Svg, f64) {
    const MARGIN: f64 = 14.0;
    const ROW: f64 = 26.0;
    let (narrator, room) = (setting.narrator, width - 2.0 * MARGIN - 12.0 - dice_width(game));
    let columns = if room >= 440.0 { 2 } else { 1 };
    let standing = narrator.standing(game.player(), game.winners());
    let mut panel = text(at(MARGIN, top + 22.0), &fitted(&standing, 16.0, room), 16.0, GOLD).bold()
        + dice(at(width - MARGIN - dice_width(game) / 2.0, top + 32.0), game, setting);
    let column_width = room / columns as f64;
    for seat in 0..game.players() {
        let place = at((seat % columns) as f64 * column_width, (seat / columns) as f64 * ROW);
        let centre = at(MARGIN + 10.0, top + 44.0) + place;
        let place = narrator.whereabouts(game.game(), seat);
        let name = fitted(
            narrator.name(seat),
            13.0,
            (column_width - 40.0 - width_of(&place, 13.0)).max(40.0),
        );
        panel += token(centre, 10.0, seat)
            + text(centre + at(16.0, 5.0), &format!("{name}: {place}"), 13.0, IVORY);
    }
    (panel, 40.0 + ROW * game.players().div_ceil(columns) as f64)
}

fn listed(jumps: impl Iterator<Item = Jump>) -> String {
    let each: Vec<_> = jumps.map(|jump| format!("{}→{}", jump.from, jump.to)).collect();
    if each.is_empty() { "0".into() } else { each.join(", ") }
}

pub fn draw(board: &Board, game: Option<&RecordedSnakes>, setting: Setting<'_>) -> Picture {
    let (grid, narrator) = (Grid::new(board, &setting), setting.narrator);
    let words = narrator.words;
    let last = game.and_then(|game| game.outcomes().next_back());
    let trail = last.map(|last| grid.trail(last)).unwrap_or_default();
    let mut body = grid.squares() + trail + grid.jumps() + grid.numbers();
    let mut description = say!(
        words,
        board_described,
        squares = say!(words, squares, count = board.size()),
        ladders = listed(grid.ladders()),
        snakes = listed(grid.snakes())
    );
    let (mut height, mut milliseconds) = (grid.area.bottom() + grid.area.corner.y, 0);
    if let Some(game) = game {
        let squares: Vec<_> = game.game().position().players.iter().map(|it| it.square).collect();
        let (tokens, walk) = grid.tokens(&squares, last.filter(|_| setting.is_moving));
        let (panel, panel_height) = panel(game, grid.area.bottom(), grid.width, &setting);
        (body, milliseconds, height) =
            (body + tokens + panel, walk, grid.area.bottom() + panel_height);
        let place = |seat| {
            format!("{}: {}. ", narrator.name(seat), narrator.whereabouts(game.game(), seat))
        };
        let places: String = (0..game.players()).map(place).collect();
        description =
            format!("{}. {places}{description}", narrator.standing(game.player(), game.winners()));
    }
    let frame = rect(area(0.0, 0.0, grid.width, height), WOOD).rounded(12.0);
    let svg =
        document(at(grid.width, height), &say!(words, snakes_title), &description, frame + body);
    Picture { svg, milliseconds }
}
