//! A board of snakes and ladders, and where its tokens stand and walk.

use std::f64::consts::PI;

use super::jumps;
use super::parts::{GOLD, INK, IVORY, WOOD, piece};
use super::point::{Area, Point, at};
use super::svg::{Svg, group, polygon, polyline, rect, text};
use crate::narrator::Narrator;
use crate::say;
use sobremesa::host::RecordedSnakes;
use sobremesa::snakes::{self, Event, Jump, MAX_JUMPS, Outcome};
use sobremesa::{Game as _, Stream};

type Board = snakes::Board<MAX_JUMPS>;

pub const IDEAL_CELL: f64 = 56.0;
/// A square of this size has room to say where its jump leads.
const ROOMY_CELL: f64 = 44.0;
const CELL_COLOURS: [&str; 4] = ["#fdf3dc", "#f3ddb0", "#fdf3dc", "#d9e8d2"];
/// A ladder or a snake takes as long as walking this many squares.
const JUMP_STEPS: usize = 7;

/// The columns that make the board about square, or ten as on printed boards.
pub fn columns_for(board: &Board) -> u16 {
    if (61..=140).contains(&board.size()) { 10 } else { (board.size() - 1).isqrt() + 1 }
}

pub struct Grid<'a> {
    board: &'a Board,
    columns: u16,
    cell: f64,
    pub area: Area,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub seat: usize,
    pub centre: Point,
    pub radius: f64,
}

impl<'a> Grid<'a> {
    pub fn new(board: &'a Board, columns: u16, cell: f64, corner: Point) -> Self {
        let [width, height] =
            [columns, board.size().div_ceil(columns)].map(|cells| f64::from(cells) * cell);
        Self { board, columns, cell, area: Area { corner, width, height } }
    }

    /// With the trail of the `last` move, and with numbers of this size.
    pub(super) fn draw(&self, last: Option<Outcome>, text_size: f64) -> Svg {
        let trail = last.map(|last| self.trail(last)).unwrap_or_default();
        self.squares() + trail + self.jumps() + self.numbers(text_size)
    }

    /// The bare board, for the table.
    pub fn picture(&self) -> String {
        piece(self.area, rect(self.area, WOOD) + self.draw(None, self.cell * 0.37))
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
    fn numbers(&self, size: f64) -> Svg {
        let mut numbers = Svg::default();
        for square in 1..=self.board.size() {
            let place = self.square(square);
            numbers += text(place.corner + at(2.5, size + 0.5), &square.to_string(), size, INK);
            if let Some(to) = self.board.jump_from(square).filter(|_| self.cell >= ROOMY_CELL) {
                let label = format!("{}{to}", if to > square { '▲' } else { '▼' });
                numbers += text(at(place.right() - 2.0, place.bottom() - 3.0), &label, size, INK)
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
            trail += glow.set("stroke-linejoin", "round");
        }
        trail
    }

    /// The places that the token went through, an equal time apart.
    pub fn route(&self, last: Outcome) -> Vec<Point> {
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

    /// Those that are on the board.
    pub fn tokens(&self, game: &snakes::Game<Stream, MAX_JUMPS>) -> Vec<Token> {
        const RADII: [f64; 6] = [0.34, 0.25, 0.23, 0.2, 0.18, 0.17];
        let squares: Vec<_> = game.position().players.iter().map(|it| it.square).collect();
        let token = |(seat, &square): (usize, &u16)| {
            let sharing = |seats: &[u16]| seats.iter().filter(|&&other| other == square).count();
            let (place, crowd) = (sharing(&squares[..seat]), sharing(&squares));
            let spread = if crowd == 1 { 0.0 } else { (0.2 + 0.02 * crowd as f64) * self.cell };
            let angle = PI + 2.0 * PI * place as f64 / crowd as f64;
            let centre = self.spot(square) + Point::polar(spread, angle);
            Token { seat, centre, radius: RADII[crowd - 1] * self.cell }
        };
        squares.iter().enumerate().filter(|(_, square)| **square > 0).map(token).collect()
    }
}

fn listed(jumps: impl Iterator<Item = Jump>) -> String {
    let each: Vec<_> = jumps.map(|jump| format!("{}→{}", jump.from, jump.to)).collect();
    if each.is_empty() { "0".into() } else { each.join(", ") }
}

pub fn describe(board: &Board, game: Option<&RecordedSnakes>, narrator: &Narrator) -> String {
    let (words, jumps) = (narrator.words, || board.jumps().iter().copied());
    let described = say!(
        words,
        board_described,
        squares = say!(words, squares, count = board.size()),
        ladders = listed(jumps().filter(|jump| jump.to > jump.from)),
        snakes = listed(jumps().filter(|jump| jump.to < jump.from))
    );
    let Some(game) = game else { return described };
    let place =
        |seat| format!("{}: {}. ", narrator.name(seat), narrator.whereabouts(game.game(), seat));
    let places: String = (0..game.players()).map(place).collect();
    format!("{}. {places}{described}", narrator.standing(game.player(), game.winners()))
}
