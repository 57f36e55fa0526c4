//! The pieces that the pictures share.

use sobremesa::snakes::Move;

use super::point::{Area, Point, area, at};
use super::svg::{Svg, circle, dots, element, group, rect, text};

pub const INK: &str = "#22252a";
pub const IVORY: &str = "#fffaf0";
pub const GOLD: &str = "#ffc93c";
pub const WOOD: &str = "#4a2f1e";
pub const FELT: &str = "#1d5c45";
pub const DARK_FELT: &str = "#164a37";
/// Okabe and Ito's colours, which stay apart for colour-blind readers. Tokens are numbered too.
pub const SEAT_COLOURS: [&str; 6] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];

/// No text is smaller than this.
pub const SMALL_TEXT: f64 = 12.0;
const FONTS: &str = "Avenir Next, Segoe UI, Helvetica, Arial, sans-serif";
const CAPTION_TEXT: f64 = 14.0;
const CAPTION_LINE: f64 = 20.0;

/// A guess at a letter's width, since the font is the reader's.
fn letter_width(letter: char, size: f64) -> f64 {
    let is_full_width = letter >= '\u{2e80}';
    size * if is_full_width {
        1.1
    } else if letter.is_uppercase() {
        0.74
    } else {
        0.58
    }
}

pub fn width_of(words: &str, size: f64) -> f64 {
    words.chars().map(|letter| letter_width(letter, size)).sum()
}

/// The words, cut short if they would not fit the room.
pub fn fitted(words: &str, size: f64, room: f64) -> String {
    if width_of(words, size) <= room {
        return words.into();
    }
    let mut left = room - size;
    let fits = |letter: &char| {
        left -= letter_width(*letter, size);
        left >= 0.0
    };
    words.chars().take_while(fits).chain(['…']).collect()
}

/// Lines of text from `corner` down, wrapped to the room, and the height that they take.
pub fn caption(lines: &[String], corner: Point, room: f64) -> (Svg, f64) {
    let mut rows: Vec<String> = Vec::new();
    for line in lines {
        for (index, word) in line.split(' ').enumerate() {
            match rows.last_mut().filter(|_| index > 0) {
                Some(row) if width_of(&format!("{row} {word}"), CAPTION_TEXT) <= room => {
                    *row += &format!(" {word}")
                }
                _ => rows.push(fitted(word, CAPTION_TEXT, room)),
            }
        }
    }
    let baselines = (1..).map(|row| corner + at(0.0, CAPTION_LINE * f64::from(row) - 5.0));
    let drawn =
        baselines.zip(&rows).map(|(baseline, row)| text(baseline, row, CAPTION_TEXT, IVORY));
    (group(drawn.collect::<Svg>()).bold().into(), CAPTION_LINE * rows.len() as f64)
}

/// The colour of text on that seat's colour.
pub const fn ink_on(seat: usize) -> &'static str {
    if seat == 0 { "#fff" } else { "#000" }
}

/// A seat's counter. One too small for its number has only its colour.
pub fn token(centre: Point, radius: f64, seat: usize) -> Svg {
    let shadow = circle(centre + at(0.1, 0.17) * radius, radius * 1.1, "#000").set("opacity", 0.3);
    let disc = shadow + circle(centre, radius, SEAT_COLOURS[seat]).stroke("#fff", radius / 5.0);
    if radius < SMALL_TEXT * 0.55 {
        return disc;
    }
    let (size, ink) = ((radius * 1.2).max(SMALL_TEXT), ink_on(seat));
    disc + text(centre + at(0.0, size * 0.36), &(seat + 1).to_string(), size, ink).centred().bold()
}

/// The pips of a die's face or of half a tile, on a grid of three by three.
pub fn pips(centre: Point, side: f64, number: u8, is_turned: bool) -> Svg {
    const PLACES: [&[u8]; 10] = [
        &[],
        &[4],
        &[2, 6],
        &[2, 4, 6],
        &[0, 2, 6, 8],
        &[0, 2, 4, 6, 8],
        &[0, 2, 3, 5, 6, 8],
        &[0, 2, 3, 4, 5, 6, 8],
        &[0, 1, 2, 3, 5, 6, 7, 8],
        &[0, 1, 2, 3, 4, 5, 6, 7, 8],
    ];
    let pip = |&place: &u8| {
        let (row, column) = (f64::from(place / 3) - 1.0, f64::from(place % 3) - 1.0);
        let offset = if is_turned { at(row, column) } else { at(column, row) };
        centre + offset * (side * 0.26)
    };
    // Many pips are hard to count on a small tile.
    let colour = match number {
        7 => "#0b6b3a",
        8 => "#0b55b0",
        9 => "#b3261e",
        _ => INK,
    };
    dots(PLACES[usize::from(number)].iter().map(pip), side * 0.2, colour).into()
}

/// What each die showed.
pub fn faces_of(throw: Move) -> Vec<u32> {
    match throw {
        Move::Rolled(face) => vec![face],
        Move::RolledTwo(first, second) => vec![first, second],
        _ => Vec::new(),
    }
}

pub fn die(centre: Point, side: f64, face: u32) -> Svg {
    let body = rect(Area::around(centre, side, side), IVORY).rounded(side / 5.0);
    let numeral = || text(centre + at(0.0, side / 6.0), &face.to_string(), side * 0.46, INK);
    if face < 10 {
        body + pips(centre, side, face as u8, false)
    } else {
        body + numeral().centred()
    }
}

/// One piece of the table, which the page scales, moves and names.
pub fn piece(bounds: Area, drawn: Svg) -> String {
    let Area { corner: Point { x, y }, width, height } = bounds;
    let picture = element("svg").set("viewBox", &*format!("{x} {y} {width} {height}"));
    Svg::from(picture.set("aria-hidden", "true").holding(drawn)).into()
}

pub fn picture_of_a_die(face: u32) -> String {
    piece(area(0.0, 0.0, 48.0, 48.0), die(at(24.0, 24.0), 48.0, face))
}

pub fn picture_of_a_token(seat: usize) -> String {
    piece(area(-24.0, -24.0, 48.0, 48.0), token(Point::default(), 20.0, seat))
}

/// A green table with a wooden rim of this width.
pub fn felt(size: Point, rim: f64) -> Svg {
    let whole = area(0.0, 0.0, size.x, size.y);
    rect(whole, WOOD).rounded(16.0)
        + rect(whole.inset(rim), FELT).rounded(11.0).stroke("#12402f", 2.0)
}

/// A whole picture at its own size, with its text alternative.
pub fn document(size: Point, title: &str, description: &str, body: Svg) -> String {
    let (width, height) = (libm::ceil(size.x), libm::ceil(size.y));
    let picture = element("svg")
        .set("xmlns", "http://www.w3.org/2000/svg")
        .set("viewBox", &*format!("0 0 {width} {height}"))
        .set("width", width)
        .set("height", height)
        .set("role", "img")
        .set("aria-label", &*format!("{title}. {description}"))
        .set("font-family", FONTS)
        .holding(element("title").saying(title) + element("desc").saying(description) + body);
    Svg::from(picture).into()
}
