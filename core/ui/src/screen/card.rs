//! The score of a match, and the card that a hand or a game ends with.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    /// The hand's number, in words.
    pub hand: String,
    /// In words, and empty if there is none.
    pub target: String,
    pub sides: Vec<ScoreBox>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoreBox {
    pub name: String,
    /// For where the name would not fit.
    pub initials: String,
    pub colour: &'static str,
    pub points: i32,
    /// The bonuses that it will count when the hand ends.
    pub to_come: i32,
    pub has_won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    /// Who won.
    pub title: String,
    pub mood: Mood,
    /// Whether the game, or the whole match, is over.
    pub is_final: bool,
    /// Why it ended as it did.
    pub lines: Vec<String>,
    pub hands: Vec<LeftOver>,
    /// For each side that scored.
    pub sums: Vec<Sum>,
}

/// How it went for the people at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Won,
    Lost,
    Neither,
}

/// The tiles that a seat was left with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeftOver {
    pub name: String,
    pub colour: &'static str,
    /// SVG.
    pub tiles: Vec<String>,
    /// Those tiles, for a screen reader.
    pub label: String,
    pub pips: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sum {
    pub colour: &'static str,
    pub terms: Vec<Summand>,
    pub total: Summand,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summand {
    pub label: String,
    pub points: i32,
}
