//! What a page is given to show. `page/table.js` shows it, and knows nothing of any game.

use serde::Serialize;

use crate::action::{Action, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Screen {
    /// An action goes back with this number, by which a stale click is known.
    pub serial: u32,
    pub language: &'static str,
    /// What the pictures were laid out for.
    pub size: Size,
    /// One for each move just made, or else just one. The last stays.
    pub frames: Vec<Frame>,
    pub score: Option<Score>,
    /// Whose turn it is, who won, or that this is the past.
    pub status: String,
    /// How the game or the hand ended.
    pub summary: Vec<String>,
    /// The answer to the last action, such as a hint or a refusal.
    pub note: String,
    /// What the table has shown, or the summary of a review.
    pub panel: Option<Panel>,
    pub buttons: Vec<Button>,
    /// A review has none.
    pub history: Option<Slider>,
    /// Whether to ignore the second click of a double click.
    pub is_guarded: bool,
    /// Whether the page is to send `go_on`, once the last frame has had its time.
    pub is_waiting: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    /// SVG, in which what can be tapped has its action as JSON in `data-action`.
    pub picture: String,
    /// The moves that led here, in words.
    pub news: Vec<String>,
    /// How long it is shown before the next.
    pub milliseconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Button {
    pub label: String,
    pub action: Action,
    pub is_enabled: bool,
    /// Whether it is the one way to go on.
    pub is_main: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slider {
    pub label: String,
    /// The labels of the buttons for one step back, and one on.
    pub step_labels: [String; 2],
    pub step: usize,
    pub steps: usize,
}

/// Some sentences under a title, and perhaps a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Panel {
    pub title: String,
    pub lines: Vec<String>,
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// How a match stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    /// The hand's number, in words.
    pub hand: String,
    /// The heading, with the target.
    pub title: String,
    pub sides: Vec<ScoreBox>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoreBox {
    pub name: String,
    pub points: i32,
    /// The bonuses that it will count when the hand ends, in words; empty if there are none.
    pub to_come: String,
    pub has_won: bool,
}

impl Frame {
    pub const fn still(picture: String, news: Vec<String>) -> Self {
        Self { picture, news, milliseconds: 0 }
    }
}

pub const fn button(label: String, action: Action, is_enabled: bool) -> Button {
    Button { label, action, is_enabled, is_main: false }
}

pub const fn main_button(label: String, action: Action) -> Button {
    Button { label, action, is_enabled: true, is_main: true }
}

impl Score {
    pub fn on_one_line(&self) -> String {
        let side = |it: &ScoreBox| match it.to_come.as_str() {
            "" => format!("{} {}", it.name, it.points),
            to_come => format!("{} {} ({to_come})", it.name, it.points),
        };
        let sides: Vec<_> = self.sides.iter().map(side).collect();
        format!("{}. {}: {}", self.hand, self.title, sides.join(" · "))
    }
}
