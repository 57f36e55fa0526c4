//! A pile of sticks, with those just taken left as outlines.

use super::parts::{
    GOLD, IVORY, Picture, TARGET, clickable, document, felt, fitted, token, travelling, width_of,
};
use super::point::{Area, Point, area, at};
use super::setting::Setting;
use super::svg::{Svg, ellipse, rect, text};
use crate::action::Action;
use crate::say;
use sobremesa::Game as _;
use sobremesa::host::RecordedSticks;

const IDEAL_WIDTH: f64 = 720.0;
const MARGIN: f64 = 14.0;
const HEADER: f64 = 52.0;
const ROW_HEIGHT: f64 = 78.0;
const MOST_DRAWN: u32 = 100;
const GROUP: u32 = 5;
const LIFT_MILLISECONDS: u32 = 300;

/// Where the sticks stand: in groups of five, a step apart.
#[derive(Clone, Copy)]
struct Rows {
    step: f64,
    per_row: u32,
    left: f64,
}

impl Rows {
    const GROUP_GAP: f64 = 12.0;

    fn new(step: f64, count: u32, width: f64) -> Self {
        let room = width - 2.0 * MARGIN + Self::GROUP_GAP;
        let groups = (room / (f64::from(GROUP) * step + Self::GROUP_GAP)) as u32;
        let per_row = if groups > 0 { groups * GROUP } else { (room / step) as u32 }.min(count);
        let rows = Self { step, per_row, left: 0.0 };
        Self { left: (width - rows.centre(per_row - 1).x) / 2.0, ..rows }
    }

    fn centre(self, slot: u32) -> Point {
        let (row, column) = (slot / self.per_row, slot % self.per_row);
        let x =
            self.left + f64::from(column) * self.step + f64::from(column / GROUP) * Self::GROUP_GAP;
        at(x, HEADER + (f64::from(row) + 0.5) * ROW_HEIGHT)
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

pub fn draw(recorded: &RecordedSticks, setting: Setting<'_>) -> Picture {
    const MOST_ROOMY_ROWS: u32 = 5;
    const CLOSE_STEP: f64 = 17.0;
    let (game, words) = (recorded.game(), setting.narrator.words);
    let (width, slots) = (setting.width_up_to(IDEAL_WIDTH), game.pile().min(MOST_DRAWN));
    // Sticks far enough apart to be clicked would make a large pile too tall. It has buttons only.
    let roomy = Rows::new(TARGET, slots, width);
    let is_roomy = slots <= roomy.per_row * MOST_ROOMY_ROWS;
    let rows = if is_roomy { roomy } else { Rows::new(CLOSE_STEP, slots, width) };
    let size = at(width, rows.centre(slots - 1).y + ROW_HEIGHT / 2.0 + MARGIN);

    let mut body = felt(size, 7.0);
    let standing = game.remaining().min(slots);
    for slot in 0..standing {
        let (centre, take) = (rows.centre(slot), standing - slot);
        if !setting.is_playable || take > game.max_take() {
            body += stick(centre);
            continue;
        }
        let glow = rect(Area::around(centre, rows.step.min(30.0) - 2.0, ROW_HEIGHT - 4.0), GOLD);
        let lit = glow.rounded(8.0).set("opacity", 0.4) + stick(centre);
        let target = Area::around(centre, TARGET, ROW_HEIGHT);
        body += if is_roomy {
            clickable(lit, target, &Action::play(take), &say!(words, take, count = take))
        } else {
            lit
        };
    }
    let taken = recorded.outcomes().next_back().map_or(0, |last| last.played.0);
    let gone: Svg = (standing..slots.min(standing.saturating_add(taken)))
        .map(|slot| outline(rows.centre(slot)))
        .collect();
    let lift = [at(0.0, 12.0), at(0.0, 0.0)];
    body += if setting.is_moving { travelling(gone, &lift, LIFT_MILLISECONDS) } else { gone };

    let status = setting.narrator.standing(game.player(), game.winners());
    let count = say!(words, sticks_left, count = say!(words, number, count = game.remaining()));
    let room = width - 2.0 * MARGIN - 40.0 - width_of(&count, 15.0);
    body += token(
        at(MARGIN + 14.0, 30.0),
        11.0,
        game.player().or(game.winners().iter().next()).unwrap_or(0),
    );
    body += text(at(MARGIN + 32.0, 35.0), &fitted(&status, 15.0, room), 15.0, IVORY).bold();
    body += text(at(width - MARGIN - 4.0, 35.0), &count, 15.0, GOLD).flush_right().bold();
    let svg = document(size, &say!(words, sticks_title), &format!("{count}. {status}."), body);
    Picture { svg, milliseconds: if setting.is_moving { LIFT_MILLISECONDS } else { 0 } }
}
