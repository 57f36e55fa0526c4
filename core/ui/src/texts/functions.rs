//! The functions that a message may call.

use fluent_bundle::{FluentArgs, FluentValue};

fn text_of(value: Option<&FluentValue<'_>>) -> String {
    match value {
        Some(FluentValue::String(text)) => text.to_string(),
        Some(FluentValue::Number(number)) => number.as_string().into(),
        _ => String::new(),
    }
}

/// `BEGINS($word, with: "i hi", but: "hie")` is `yes` or `no`, whatever the capitals.
pub fn begins<'a>(positional: &[FluentValue<'a>], named: &FluentArgs<'_>) -> FluentValue<'a> {
    let word = text_of(positional.first()).to_lowercase();
    let begins_as =
        |name| text_of(named.get(name)).split_whitespace().any(|start| word.starts_with(start));
    if begins_as("with") && !begins_as("but") { "yes".into() } else { "no".into() }
}

/// `NUMBER($count, mark: ",", from: 4)` marks the thousands of a number with so many digits or more.
pub fn number<'a>(positional: &[FluentValue<'a>], named: &FluentArgs<'_>) -> FluentValue<'a> {
    let written = text_of(positional.first());
    let (sign, digits) = written.split_at(usize::from(written.starts_with('-')));
    if digits.len() < text_of(named.get("from")).parse().unwrap_or(0) {
        return written.into();
    }
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{sign}{}", groups.join(&text_of(named.get("mark")))).into()
}
