//! What the tests share.

use crate::texts::Language;

pub fn english() -> Language {
    Language::english()
}

pub fn spanish() -> Language {
    Language::with_code("es").unwrap()
}
