//! What any screen needs: the texts, the pictures, the table, and the sittings of the browser app.
//!
//! It serves this project's own front ends, and is not published.
#![forbid(unsafe_code)]

pub mod app;
pub mod errors;
pub mod guide;
mod narrator;
pub mod pictures;
mod play;
mod scorepad;
pub mod table;
#[cfg(test)]
mod testing;
pub mod texts;

pub use narrator::{Narrator, Panel, Score, SideScore};
pub use play::Play;
pub use texts::{Language, Message, printable};

/// The module that shows a [`table::Screen`] in a page, and its style sheet.
pub const TABLE_SCRIPT: &str = include_str!("../page/table.js");
pub const TABLE_STYLE: &str = include_str!("../page/table.css");
