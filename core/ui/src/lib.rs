//! What any screen needs: the texts, the pictures, the viewer of a sitting, and the browser app's
//! side of the core.
//!
//! It serves this project's own front ends, and is not published.
#![forbid(unsafe_code)]

pub mod action;
pub mod app;
pub mod errors;
pub mod exchange;
pub mod guide;
pub mod narrator;
pub mod pictures;
pub mod poll;
mod real_table;
pub mod screen;
#[cfg(test)]
mod testing;
pub mod texts;
#[cfg(test)]
mod typescript;
pub mod viewer;

pub use narrator::Narrator;
pub use texts::{Language, Message, printable};

/// The module that shows a [`screen::Screen`] in a page, and its style sheet.
pub const TABLE_SCRIPT: &str = include_str!("../page/table.js");
pub const TABLE_STYLE: &str = include_str!("../page/table.css");
