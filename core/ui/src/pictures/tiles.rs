//! One domino.

use super::parts::{GOLD, IVORY, document, piece, pips};
use super::point::{Area, Point, at};
use super::svg::{Svg, circle, rect};
use sobremesa::dominoes::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    /// It was just played.
    Lit,
}

/// The tile whose halves have these centres. With no numbers it lies face down.
pub fn tile([first, second]: [Point; 2], numbers: Option<[u8; 2]>, mark: Mark) -> Svg {
    let (half, middle, is_lying) =
        ((second - first).length(), first.towards(second, 0.5), first.y == second.y);
    let lengthwise = |long, short| {
        if is_lying { Area::around(middle, long, short) } else { Area::around(middle, short, long) }
    };
    let (outline, corner) = (lengthwise(2.0 * half - 1.0, half - 1.0), half * 0.16);
    let body = match (numbers, mark) {
        (None, _) => rect(outline, "#e4d7b8").stroke("#b9ad94", 0.8),
        (_, Mark::None) => rect(outline, IVORY).stroke("#b9ad94", 0.8),
        (_, Mark::Lit) => rect(outline, "#fff0b8").stroke(GOLD, 3.0),
    };
    let shadow = rect(outline.moved(at(1.0, 2.0)), "#000").rounded(corner).set("opacity", 0.35);
    let mut drawn = shadow + body.rounded(corner);
    if let Some([one, other]) = numbers {
        drawn += rect(lengthwise(1.2, half * 0.72), "#7d7461");
        drawn += pips(first, half, one, is_lying) + pips(second, half, other, is_lying);
    }
    drawn + circle(middle, half * 0.05, "#b8860b")
}

/// A tile on end, as in a hand.
pub fn standing(centre: Point, half: f64, face: Option<Tile>, mark: Mark) -> Svg {
    let reach = at(0.0, half / 2.0);
    tile([centre - reach, centre + reach], face.map(|face| [face.low(), face.high()]), mark)
}

/// A tile on end for the table, with its low half at the top.
pub fn picture_of_a_tile(face: Tile) -> String {
    // Drawn small, it has edges that still show when the line has zoomed out.
    const SIDE: f64 = 32.0;
    let drawn = standing(Point::default(), SIDE, Some(face), Mark::None);
    piece(Area::around(Point::default(), SIDE, 2.0 * SIDE), drawn)
}

pub fn of_tile(face: Tile) -> String {
    let [low, high] = [face.low(), face.high()];
    let drawn = tile([at(26.0, 26.0), at(74.0, 26.0)], Some([low, high]), Mark::None);
    document(at(102.0, 54.0), &face.to_string(), &format!("[{low}|{high}]"), drawn)
}
