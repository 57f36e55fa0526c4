//! A ladder and a snake. `scale` is 1 on a square of 56 pixels.

use std::f64::consts::PI;

use super::parts::INK;
use super::point::{Point, at};
use super::svg::{Svg, circle, ellipse, group, polygon, polyline};

struct Skin {
    body: &'static str,
    marks: &'static str,
}

const SKINS: [Skin; 4] = [
    Skin { body: "#2e8b57", marks: "#d6f0a8" },
    Skin { body: "#b23a48", marks: "#ffd9a0" },
    Skin { body: "#5b4b9a", marks: "#e3d4ff" },
    Skin { body: "#1f7a99", marks: "#c4f0f5" },
];

pub fn ladder(foot: Point, top: Point, scale: f64) -> Svg {
    let across = (top - foot).unit().across() * (8.0 * scale);
    let count = libm::round((top - foot).length() / (17.0 * scale)).clamp(2.0, 60.0);
    let steps = (0..count as u32).map(|rung| foot.towards(top, (f64::from(rung) + 0.5) / count));
    let rungs: Svg = steps.map(|step| polyline([step - across, step + across])).collect();
    let rails = polyline([foot - across, top - across]) + polyline([foot + across, top + across]);
    let wooden = |bars: Svg, width: f64| {
        group(bars.clone()).stroke("#5c3a1c", (width + 2.0) * scale)
            + group(bars).stroke("#d9a05b", width * scale)
    };
    group(wooden(rungs, 2.6) + wooden(rails, 3.6)).set("stroke-linecap", "round").into()
}

/// The middle of the snake with this number, from its head to its tail.
pub fn spine(head: Point, tail: Point, scale: f64, number: usize) -> Vec<Point> {
    let length = (tail - head).length();
    let bends = libm::round(length / (60.0 * scale)).max(2.0);
    let first_way = if number.is_multiple_of(2) { 1.0 } else { -1.0 };
    let sway = (tail - head).unit().across() * ((13.0 * scale).min(length / 8.0) * first_way);
    let count = (12.0 * bends).min(96.0);
    let parts = (0..=count as u32).map(|step| f64::from(step) / count);
    parts.map(|part| head.towards(tail, part) + sway * libm::sin(bends * PI * part)).collect()
}

pub fn snake(spine: &[Point], scale: f64, number: usize) -> Svg {
    let (skin, last) = (&SKINS[number % SKINS.len()], spine.len() - 1);
    let ahead =
        |index: usize| (spine[(index + 1).min(last)] - spine[index.saturating_sub(1)]).unit();
    let flank = |index: usize| {
        // It swells behind the head, and tapers to the tail.
        let part = index as f64 / last as f64;
        let girth = 0.6 + 6.4 * (0.7 + 2.0 * part).min(1.0) * (1.0 - part * part * part);
        ahead(index).across() * (girth * scale)
    };
    let one_side = (0..=last).map(|index| spine[index] + flank(index));
    let other_side = (0..=last).rev().map(|index| spine[index] - flank(index));
    let body = polygon(one_side.chain(other_side), skin.body).stroke(INK, 1.2 * scale);
    let marks = polyline(spine[..last * 5 / 6].iter().copied()).stroke(skin.marks, 4.0 * scale);
    let turn = libm::atan2(ahead(0).y, ahead(0).x).to_degrees();
    let placing =
        format!("translate({:.1} {:.1})rotate({turn:.0})scale({scale:.2})", spine[0].x, spine[0].y);
    body.set("stroke-linejoin", "round")
        + marks.set("stroke-dasharray", "1 10").set("stroke-linecap", "round")
        + group(face(skin)).set("transform", &*placing)
}

/// It looks to the left.
fn face(skin: &Skin) -> Svg {
    let tongue = [at(-9.0, 0.0), at(-17.0, 0.0), at(-21.0, -3.0), at(-17.0, 0.0), at(-21.0, 3.0)];
    let eye = |y| circle(at(-2.0, y), 3.0, "#fff") + circle(at(-2.8, y), 1.5, INK);
    polyline(tongue).stroke("#c1121f", 1.5)
        + ellipse(at(0.0, 0.0), at(11.5, 8.5), skin.body).stroke(INK, 1.2)
        + eye(-4.0)
        + eye(4.0)
}
