//! A pile of sticks, with those just taken left as outlines.

use super::parts::{GOLD, IVORY, document, felt, fitted, piece, token, width_of};
use super::point::{Area, Point, area, at};
use super::setting::Setting;
use super::svg::{Svg, ellipse, rect, text};
use crate::narrator::Narrator;
use crate::say;
use sobremesa::Game as _;
use sobremesa::host::RecordedSticks;

const IDEAL_WIDTH: f64 = 720.0;
const MARGIN: f64 = 14.0;
const HEADER: f64 = 52.0;
/// The room of one stick.
pub const SLOT: Point = at(26.0, 76.0);
const GROUP_GAP: f64 = 14.0;
pub const GROUP: u32 = 5;
pub const MOST_DRAWN: u32 = 100;

/// Where the sticks stand: in rows of so many groups of five.
#[derive(Clone, Copy)]
pub struct Rows {
    pub groups: u32,
}

impl Rows {
    pub fn centre(self, slot: u32) -> Point {
        let (row, column) = (slot / (self.groups * GROUP), slot % (self.groups * GROUP));
        let gaps = f64::from(column / GROUP) * GROUP_GAP;
        at((f64::from(column) + 0.5) * SLOT.x + gaps, (f64::from(row) + 0.5) * SLOT.y)
    }

    pub fn bounds(self, slots: u32) -> Area {
        let rooms = (0..slots).map(|slot| Area::around(self.centre(slot), SLOT.x, SLOT.y));
        rooms.fold(Area::default(), Area::with)
    }
}

pub fn stick(centre: Point) -> Svg {
    let part = |x, y, width, height| area(x, y, width, height).moved(centre);
    rect(part(-1.0, -21.0, 8.0, 56.0), "#000").rounded(3.0).set("opacity", 0.25)
        + rect(part(-4.0, -24.0, 8.0, 56.0), "#efc98a").rounded(2.0)
        + rect(part(1.0, -22.0, 3.0, 54.0), "#d3a561").rounded(1.0)
        + ellipse(centre - at(0.0, 23.0), at(6.5, 9.0), "#d8432e")
        + ellipse(centre - at(2.0, 26.0), at(1.8, 3.2), "#fff").set("opacity", 0.5)
}

fn outline(centre: Point) -> Svg {
    let dashed = rect(Area::around(centre, 8.0, 64.0), "none").rounded(4.0).stroke(IVORY, 1.0);
    dashed.set("stroke-dasharray", "3 4").set("opacity", 0.6).into()
}

pub fn picture_of_a_stick() -> String {
    piece(Area::around(Point::default(), SLOT.x, SLOT.y), stick(Point::default()))
}

pub fn count_of(recorded: &RecordedSticks, narrator: &Narrator) -> String {
    let count = say!(narrator.words, number, count = recorded.game().remaining());
    say!(narrator.words, sticks_left, count)
}

pub(super) fn draw(recorded: &RecordedSticks, setting: Setting<'_>) -> String {
    let (game, narrator) = (recorded.game(), setting.narrator);
    let (width, slots) = (setting.width_up_to(IDEAL_WIDTH), game.pile().min(MOST_DRAWN));
    let group_width = f64::from(GROUP) * SLOT.x + GROUP_GAP;
    let rows = Rows { groups: ((width - 2.0 * MARGIN + GROUP_GAP) / group_width) as u32 };
    let pile = rows.bounds(slots);
    let centre = |slot| rows.centre(slot) + at((width - pile.width) / 2.0, HEADER);
    let size = at(width, HEADER + pile.height + MARGIN);

    let standing = game.remaining().min(slots);
    let taken = recorded.outcomes().next_back().map_or(0, |last| last.played.0);
    let gone = standing..slots.min(standing.saturating_add(taken));
    let mut body = felt(size, 7.0)
        + (0..standing).map(centre).map(stick).collect::<Svg>()
        + gone.map(centre).map(outline).collect::<Svg>();

    let status = narrator.standing(game.player(), game.winners());
    let count = count_of(recorded, narrator);
    let room = width - 2.0 * MARGIN - 40.0 - width_of(&count, 15.0);
    let seat = game.player().or(game.winners().iter().next()).unwrap_or(0);
    body += token(at(MARGIN + 14.0, 30.0), 11.0, seat);
    body += text(at(MARGIN + 32.0, 35.0), &fitted(&status, 15.0, room), 15.0, IVORY).bold();
    body += text(at(width - MARGIN - 4.0, 35.0), &count, 15.0, GOLD).flush_right().bold();
    document(size, &say!(narrator.words, sticks_title), &format!("{count}. {status}."), body)
}
