//! The catalogue of texts in `locales/`, and the languages that it is in.

mod catalogue;
mod functions;
mod language;
mod message;
mod wording;

pub use catalogue::{SIGNATURES, Signature, ids};
pub use language::Language;
pub use message::Message;
pub use wording::{printable, unworded};
