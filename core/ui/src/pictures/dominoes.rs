//! A table of dominoes: the seats round it, and the line in the middle.

use super::line::{Placed, lay_out};
use super::parts::{
    DARK_FELT, GOLD, INK, IVORY, Picture, SMALL_TEXT, TABLE_WIDTH, TARGET, caption, clickable,
    document, felt, travelling,
};
use super::point::{Area, Point, area, at};
use super::rack::Rack;
use super::scene::{Scene, is_among};
use super::seats::Plate;
use super::setting::Setting;
use super::svg::{Svg, circle, text};
use super::tiles::{Mark, tile};
use crate::Narrator;
use crate::action::Action;
use crate::say;
use sobremesa::dominoes::{MAX_PLAYERS, Move, Side};

/// From this width the seats at the sides lie beside the line, rather than above it.
const WIDE_TABLE: f64 = 640.0;
/// Under this height, as on a phone held sideways, the other seats share one row if it is this wide.
const LOW_TABLE: Point = at(400.0, 440.0);
/// The line's tiles shrink to fit a height, until half a tile is this small.
const LEAST_HALF: f64 = 12.0;
const SIDE_PLATE: f64 = 146.0;
const GAP: f64 = 6.0;
const TRAVEL_MILLISECONDS: u32 = 380;

/// The line, scaled to a width.
struct Line {
    placed: Vec<Placed>,
    half: f64,
    /// How far it goes above and below the opening tile, with room for its ends' markers.
    above: f64,
    below: f64,
}

impl Line {
    /// With the largest tiles that suit the width and, if they can, the height.
    fn fitting(scene: &Scene, width: f64, height: Option<f64>) -> Self {
        let halves_across = if scene.rules.max_pips > 6 { 19.0 } else { 17.0 };
        let mut line =
            Self::new(scene, width, libm::floor(width / halves_across).clamp(16.0, 26.0));
        while height.is_some_and(|it| line.above + line.below > it) && line.half > LEAST_HALF {
            line = Self::new(scene, width, (line.half - 2.0).max(LEAST_HALF));
        }
        line
    }

    fn new(scene: &Scene, width: f64, half: f64) -> Self {
        let opening = scene.history.first().map(|(_, choice)| choice.tiles()).unwrap_or_default();
        let opening = scene.line.iter().position(|&halves| is_among(halves, opening));
        let placed = lay_out(&scene.line, opening.unwrap_or(0), width / half / 2.0 - 1.5);
        let heights = || placed.iter().flat_map(|tile| tile.halves).map(|centre| centre.y);
        let margin = half / 2.0 + 14.0;
        let above = -heights().fold(0.0, f64::min) * half + margin;
        Self { below: heights().fold(0.0, f64::max) * half + margin, above, placed, half }
    }

    /// Enough for most hands from the start, so that the page below seldom moves.
    fn height(&self, scene: &Scene, width: f64, free: Option<f64>) -> f64 {
        const MOST_STRETCHED: f64 = 1.6;
        let dealt = f64::from(scene.rules.players) * f64::from(scene.rules.hand_size);
        let rows = libm::ceil(dealt.max(21.0) * 1.8 / (width / self.half)) + 0.4;
        let usual = rows * 2.6 * self.half;
        let wanted = free.map_or(usual, |free| free.min(MOST_STRETCHED * usual));
        wanted.max(self.above + self.below)
    }

    /// `origins` are where each seat's tiles come from.
    fn draw(&self, scene: &Scene, place: Area, origins: &[Point], setting: &Setting<'_>) -> Svg {
        let middle =
            place.centre().y.max(place.corner.y + self.above).min(place.bottom() - self.below);
        let on_page = |point: Point| at(place.centre().x, middle) + point * self.half;
        let newest = scene.history.iter().map(|it| it.1.tiles()).rfind(|tiles| !tiles.is_empty());
        let (mut older, mut newer) = (Svg::default(), Svg::default());
        for (placed, &numbers) in self.placed.iter().zip(&scene.line) {
            let halves = placed.halves.map(on_page);
            if !is_among(numbers, newest.unwrap_or_default()) {
                older += tile(halves, Some(numbers), Mark::None);
                continue;
            }
            let drawn = tile(halves, Some(numbers), Mark::Lit);
            newer += match just_placed_by(scene).filter(|_| setting.is_moving) {
                Some(seat) => travelling(
                    drawn,
                    &[origins[seat], on_page(placed.centre())],
                    TRAVEL_MILLISECONDS,
                ),
                None => drawn,
            };
        }
        let marker = |side| {
            let (centre, heading, end) = self.end(scene, side)?;
            Some(end_marker(scene, side, end, on_page(centre), heading, place, setting.narrator))
        };
        older + newer + [Side::Left, Side::Right].into_iter().filter_map(marker).collect::<Svg>()
    }

    /// An open end: where it is, the way it points, and its number.
    fn end(&self, scene: &Scene, side: Side) -> Option<(Point, Point, u8)> {
        let index = if side == Side::Left { 0 } else { scene.line.len().checked_sub(1)? };
        let (placed, [left, right]) =
            (*self.placed.get(index).filter(|_| !scene.is_over)?, scene.line[index]);
        // The opening tile heads right, also while it is the left end.
        let is_backwards = side == Side::Left && placed.centre() == Point::default();
        let heading = if is_backwards { -placed.heading } else { placed.heading };
        let tip = placed.centre() + heading * if left == right { 0.5 } else { 1.0 };
        Some((tip, heading, if side == Side::Left { left } else { right }))
    }
}

fn just_placed_by(scene: &Scene) -> Option<usize> {
    scene.history.last().filter(|(_, choice)| !choice.tiles().is_empty()).map(|&(seat, _)| seat)
}

/// The end's letter or, once a tile is picked, a button with its number.
fn end_marker(
    scene: &Scene,
    side: Side,
    end: u8,
    tip: Point,
    heading: Point,
    place: Area,
    narrator: &Narrator,
) -> Svg {
    let radius = if scene.offer.picked.is_some() { TARGET / 2.0 } else { 9.0 };
    let beyond = tip + heading * (radius + 3.0);
    let centre =
        at(beyond.x.clamp(place.corner.x + radius - 8.0, place.right() - radius + 8.0), beyond.y);
    let Some(picked) = scene.offer.picked else {
        let letter = if side == Side::Left {
            say!(narrator.words, left_mark)
        } else {
            say!(narrator.words, right_mark)
        };
        return circle(centre, radius, DARK_FELT)
            + text(centre + at(0.0, 4.3), &letter, SMALL_TEXT, "#bfe0d0").centred().bold();
    };
    let disc = circle(centre, radius - 2.0, GOLD).stroke("#fff", 2.5)
        + text(centre + at(0.0, 7.0), &end.to_string(), 20.0, INK).centred().bold();
    let action = Action::play(Move::Place(picked, Some(side)));
    clickable(
        disc,
        Area::around(centre, TARGET, TARGET),
        &action,
        &say!(narrator.words, play_on, tile = picked, end),
    )
}

/// The plates drawn so far, and the middle of each.
struct Plates<'a> {
    scene: &'a Scene,
    narrator: &'a Narrator,
    drawn: Svg,
    centres: [Point; MAX_PLAYERS],
}

impl Plates<'_> {
    /// Returns the height of the plate, or 0 if there is no such seat.
    fn seat(&mut self, seat: Option<usize>, width: f64, corner: impl Fn(f64) -> Point) -> f64 {
        let Some(seat) = seat else { return 0.0 };
        let plate = Plate::new(self.scene, seat, width);
        let corner = corner(plate.height());
        self.drawn += plate.draw(corner, self.narrator);
        self.centres[seat] = corner + at(width, plate.height()) / 2.0;
        plate.height() + GAP
    }

    /// Plates side by side, under the middle of their top edge. It returns the height of the row.
    fn row(&mut self, seats: &[Option<usize>], top: Point, room: f64, widest: f64) -> f64 {
        let count = seats.iter().flatten().count() as f64;
        let step = ((room + GAP) / count).min(widest + GAP);
        let first = top - at((count * step - GAP) / 2.0, 0.0);
        let heights = (0..).zip(seats.iter().flatten()).map(|(place, &seat)| {
            self.seat(Some(seat), step - GAP, |_| first + at(f64::from(place) * step, 0.0))
        });
        heights.fold(0.0, f64::max)
    }
}

/// Where the other seats sit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// In two rows above the line.
    Narrow,
    /// Round the line.
    Wide,
    /// In one row above the line.
    Low,
}

impl Shape {
    fn of(width: f64, height: Option<f64>) -> Self {
        match height {
            Some(height) if height < LOW_TABLE.y && width >= LOW_TABLE.x => Self::Low,
            _ if width >= WIDE_TABLE => Self::Wide,
            _ => Self::Narrow,
        }
    }
}

pub fn draw(scene: &Scene, setting: Setting<'_>) -> Picture {
    const STOCK_HEIGHT: f64 = 18.0;
    let (width, narrator) = (setting.width_up_to(TABLE_WIDTH), setting.narrator);
    let height = setting.size.height.map(f64::from);
    let (shape, [right, opposite, left]) = (Shape::of(width, height), scene.others());
    let (rim, margin) = if shape == Shape::Wide { (9.0, 18.0) } else { (4.0, 10.0) };
    let room = width - 2.0 * margin;
    let plate = room.min(if shape == Shape::Wide { 340.0 } else { 250.0 });
    let mut plates_drawn = Plates {
        scene,
        narrator,
        drawn: Svg::default(),
        centres: [at(width / 2.0, height.unwrap_or_default()); MAX_PLAYERS],
    };
    let mut row =
        |seats: &[Option<usize>], top| plates_drawn.row(seats, at(width / 2.0, top), room, plate);
    let mut top = margin;
    if shape == Shape::Low {
        top += row(&[left, opposite, right], top);
    } else {
        top += row(&[opposite], top);
    }
    if shape == Shape::Narrow {
        top += row(&[left, right], top);
    }

    let rack = Rack::of(scene, room, shape == Shape::Low, narrator);
    let rack_height = rack.as_ref().map_or(0.0, Rack::height);
    let own_plate = Some(scene.bottom)
        .filter(|&seat| shape != Shape::Low || scene.owner_of_the_rack() != Some(seat));
    let under_the_line = f64::from(u8::from(scene.rules.draw)) * STOCK_HEIGHT
        + own_plate.map_or(0.0, |seat| Plate::new(scene, seat, plate).height() + GAP)
        + rack_height
        + margin;
    let free = height.map(|height| height - top - under_the_line);

    let beside = if shape == Shape::Wide && left.is_some() { SIDE_PLATE + 2.0 * GAP } else { 0.0 };
    let line_width = room - 2.0 * beside;
    let line = Line::fitting(scene, line_width, free);
    let mut line_height = line.height(scene, line_width, free);
    if shape == Shape::Wide {
        let plates =
            [left, right].into_iter().flatten().map(|it| Plate::new(scene, it, SIDE_PLATE));
        line_height = plates.map(|plate| plate.height()).fold(line_height, f64::max);
        for (seat, x) in [(left, margin), (right, width - margin - SIDE_PLATE)] {
            plates_drawn.seat(seat, SIDE_PLATE, |height| at(x, top + (line_height - height) / 2.0));
        }
    }
    let line_place = area(margin + beside, top, line_width, line_height);
    top += line_height;
    if scene.rules.draw {
        let stock = say!(narrator.words, stock_size, count = scene.stock);
        plates_drawn.drawn += text(at(width / 2.0, top + 10.0), &stock, 13.0, IVORY).centred();
        top += STOCK_HEIGHT;
    }
    top += plates_drawn.row(&[own_plate], at(width / 2.0, top), room, plate);

    let (caption, caption_height) =
        caption(setting.caption, at(margin + 4.0, top + rack_height), room - 8.0);
    let size = at(width, top + rack_height + caption_height + margin - GAP);
    let body = felt(size, rim)
        + plates_drawn.drawn
        + rack.map(|rack| rack.draw(at(width / 2.0, top))).unwrap_or_default()
        + caption
        + line.draw(scene, line_place, &plates_drawn.centres, &setting);
    let description: String = setting.caption.iter().map(|line| format!("{line} · ")).collect();
    let svg = document(
        size,
        &say!(narrator.words, dominoes_title),
        &(description + &scene.describe(narrator)),
        body,
    );
    let is_moving = setting.is_moving && just_placed_by(scene).is_some();
    Picture { svg, milliseconds: if is_moving { TRAVEL_MILLISECONDS } else { 0 } }
}
