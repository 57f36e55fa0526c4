//! Other people's text in our messages.

use alloc::format;
use alloc::string::String;

/// A user's text for a message: short, and with nothing that a terminal would act on.
pub fn quoted(text: &str) -> String {
    format!("'{}'", excerpt(text))
}

/// As [`quoted`], without the marks.
pub(super) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 40;
    let shown: String = text.chars().take(SHOWN).flat_map(char::escape_debug).collect();
    if text.chars().nth(SHOWN).is_some() { shown + "..." } else { shown }
}
