//! A small square picture for each thing to play. They are ornaments, with no text alternative.

use super::jumps;
use super::parts::{FELT, GOLD, INK, IVORY};
use super::point::{Point, area, at};
use super::sticks::stick;
use super::svg::{Svg, element, group, rect, text};
use super::tiles::{Mark, standing, tile};
use sobremesa::dominoes::Tile;

const SIDE: f64 = 96.0;
const MIDDLE: Point = at(SIDE / 2.0, SIDE / 2.0);

fn framed(background: &str, body: Svg) -> String {
    let picture = element("svg")
        .set("xmlns", "http://www.w3.org/2000/svg")
        .set("viewBox", &*format!("0 0 {SIDE} {SIDE}"))
        .holding(rect(area(0.0, 0.0, SIDE, SIDE), background) + body);
    Svg::from(picture).into()
}

fn tilted(drawn: Svg, degrees: i8) -> Svg {
    group(drawn).set("transform", &*format!("rotate({degrees} {} {SIDE})", MIDDLE.x)).into()
}

pub fn dominoes() -> String {
    let held = |face, degrees| tilted(standing(MIDDLE, 26.0, face, Mark::None), degrees);
    framed(FELT, held(Tile::new(3, 5), -15) + held(Tile::new(6, 6), 14))
}

pub fn snakes() -> String {
    let snake = jumps::snake(&jumps::spine(at(26.0, 26.0), at(80.0, 84.0), 0.9, 1), 0.9, 1);
    framed("#f3ddb0", jumps::ladder(at(24.0, 82.0), at(72.0, 14.0), 1.1) + snake)
}

pub fn sticks() -> String {
    framed(FELT, [-24.0, 0.0, 24.0].into_iter().map(|x| stick(MIDDLE + at(x, 0.0))).collect())
}

pub fn real_table() -> String {
    let laid = |from, to, numbers| tile([from, to], Some(numbers), Mark::None);
    let line = laid(at(18.0, 38.0), at(38.0, 38.0), [1, 4])
        + laid(at(58.0, 28.0), at(58.0, 48.0), [4, 4])
        + laid(at(58.0, 68.0), at(78.0, 68.0), [4, 2]);
    framed("#7a4e2d", line)
}

pub fn puzzle() -> String {
    let mark =
        text(at(68.0, 66.0), "?", 52.0, GOLD).centred().bold().set("font-family", "sans-serif");
    framed(FELT, standing(at(32.0, 48.0), 28.0, Tile::new(2, 5), Mark::Lit) + mark)
}

pub fn score_pad() -> String {
    let figure = |x, y, figure| {
        text(at(x, y), figure, 24.0, INK).centred().bold().set("font-family", "sans-serif")
    };
    let rules = rect(area(47.0, 12.0, 2.0, 72.0), INK) + rect(area(10.0, 48.0, 76.0, 2.0), INK);
    framed(
        IVORY,
        rules + figure(28.0, 39.0, "32") + figure(68.0, 39.0, "18") + figure(28.0, 76.0, "57"),
    )
}

pub fn lesson() -> String {
    let laid = |from, to, numbers, mark| tile([from, to], Some(numbers), mark);
    let line = laid(at(28.0, 34.0), at(28.0, 62.0), [6, 6], Mark::None);
    framed(FELT, line + laid(at(54.0, 48.0), at(78.0, 48.0), [6, 2], Mark::Lit))
}
