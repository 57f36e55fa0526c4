//! Numbers and tiles as players say them, or jot them down. The text is in lower case.

use crate::dominoes::Tile;

const NUMBERS: [&[&str]; 10] = [
    &["blank", "zero", "blanco", "blanca", "cero"],
    &["one", "ace", "uno", "as", "pito"],
    &["two", "deuce", "dos"],
    &["three", "tres"],
    &["four", "cuatro"],
    &["five", "cinco"],
    &["six", "seis"],
    &["seven", "siete"],
    &["eight", "ocho"],
    &["nine", "nueve"],
];
const DOUBLE: [&str; 3] = ["double", "doble", "mula"];

fn digit(text: &str) -> Option<u8> {
    text.parse().ok().filter(|_| text.len() == 1)
}

fn word(text: &str) -> Option<u8> {
    (0..).zip(NUMBERS).find_map(|(number, words)| words.contains(&text).then_some(number))
}

/// `6`, `six` or `seis`.
pub(crate) fn spoken_number(text: &str) -> Option<u8> {
    digit(text).or_else(|| word(text))
}

/// `61`, `6 1`, `6–1`, `seis uno`, `doble 6`, `seis doble` or `mula de seis`. A word and a digit are
/// no tile, since Blanca may be about to play a 4.
pub(crate) fn spoken_tile(text: &str) -> Option<Tile> {
    let parts = text.split([' ', '-', '–', '—', '−', '‑']).filter(|part| !part.is_empty());
    let mut parts = parts.filter(|part| *part != "de");
    let (one, other) = match (parts.next()?, parts.next(), parts.next()) {
        (both, None, _) if both == text => both.split_at_checked(1)?,
        (one, Some(other), None) if text.starts_with(one) && text.ends_with(other) => (one, other),
        _ => return None,
    };
    let double = match (DOUBLE.contains(&one), DOUBLE.contains(&other)) {
        (true, _) => spoken_number(other),
        (_, true) => word(one),
        _ => None,
    };
    let halves = double.zip(double).or(digit(one).zip(digit(other))).or(word(one).zip(word(other)));
    halves.and_then(|(one, other)| Tile::new(one, other))
}
