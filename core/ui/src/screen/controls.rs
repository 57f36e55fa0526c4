//! Buttons, the slider, and panels of text.

use serde::Serialize;

use crate::action::Action;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Button {
    pub label: String,
    pub action: Action,
    pub is_enabled: bool,
    /// Whether it is the one way to go on.
    pub is_main: bool,
}

/// Which of the moves so far is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slider {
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
    /// With this action to close it, it lies over the table. With none, it is folded under its title.
    pub close: Option<Action>,
}

pub const fn button(label: String, action: Action, is_enabled: bool) -> Button {
    Button { label, action, is_enabled, is_main: false }
}

pub const fn main_button(label: String, action: Action) -> Button {
    Button { label, action, is_enabled: true, is_main: true }
}
