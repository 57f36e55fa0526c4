//! Tiles, moves, players and numbers, picked out of what a person wrote.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use super::NotesError;
use crate::dominoes::{NotedMove, Tile};
use crate::host::quoted;

/// No tile or move takes more bytes.
const LONGEST_ITEM: usize = 32;
const SELF: [&str; 4] = ["me", "yo", "you", "usted"];
const FILLERS: [&str; 16] = [
    "seat", "player", "plays", "played", "opens", "leads", "with", "then", "puesto", "jugador",
    "jugadora", "juega", "jugó", "sale", "con", "luego",
];

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '.')
}

/// Whether an item can end between two letters.
fn can_part(last: char, next: Option<char>) -> bool {
    let is_picture = |letter| ('\u{1F030}'..='\u{1F093}').contains(&letter);
    let is_closed = matches!(last, ']' | ')' | '>') || is_picture(last);
    !is_gap(last) && (is_closed || next.is_none_or(is_gap))
}

/// The longest start of `text` that is an item, and what follows it.
fn leading<T: FromStr>(text: &str) -> Option<(T, &str)> {
    let ends = (1..=text.len().min(LONGEST_ITEM)).rev();
    ends.filter_map(|end| text.split_at_checked(end)).find_map(|(start, rest)| {
        let is_whole = can_part(start.chars().last()?, rest.chars().next());
        Some((is_whole.then(|| start.parse().ok())??, rest))
    })
}

/// The first word, and the rest without any colon between.
pub fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(text.find(|it| is_gap(it) || it == ':').unwrap_or(text.len()));
    (word, rest.trim_start_matches(|it| is_gap(it) || it == ':'))
}

/// The text up to the next gap, for a message.
fn culprit(text: &str) -> String {
    quoted(text.split(|it: char| it.is_whitespace() || it == ';').next().unwrap_or(text))
}

pub fn tiles(mut text: &str) -> Result<Vec<Tile>, NotesError> {
    let mut found = Vec::new();
    loop {
        text = text.trim_start_matches(is_gap);
        if text.is_empty() && !found.is_empty() {
            return Ok(found);
        }
        let (tile, rest) = leading(text).ok_or_else(|| NotesError::NotATile(culprit(text)))?;
        found.push(tile);
        text = rest;
    }
}

pub fn number<T: FromStr>(text: &str) -> Result<T, NotesError> {
    text.trim().parse().map_err(|_| NotesError::NotANumber(quoted(text)))
}

/// As many numbers as one of the `counts`. A hyphen parts two, as in `80-40`, unless it is a sign.
pub fn numbers<T: FromStr>(text: &str, counts: &[usize]) -> Result<Vec<T>, NotesError> {
    let words = text.split(|it| is_gap(it) || matches!(it, '–' | ':' | '|' | '/'));
    let is_a_link = |word: &&str| matches!(*word, "" | "-" | "a" | "to" | "y" | "and");
    let parts = words
        .filter(|word| !is_a_link(word))
        .flat_map(|word| word.splitn(if word.starts_with('-') { 1 } else { usize::MAX }, '-'));
    let found: Option<Vec<T>> = parts.map(|part| part.parse().ok()).collect();
    let found = found.filter(|found| counts.contains(&found.len()));
    found.ok_or_else(|| NotesError::NotNumbers(quoted(text), counts[0]))
}

/// Who is at the table.
#[derive(Clone, Copy, Debug)]
pub struct Players<'a> {
    pub count: usize,
    pub own_seat: usize,
    pub names: &'a [String],
}

impl Players<'_> {
    /// The seat that `text` begins with, by name or by its number from 1, and what follows.
    pub fn leading(self, text: &str) -> Option<(usize, &str)> {
        let after = |name: &str| {
            let (start, rest) = text.split_at_checked(name.len())?;
            let (more, rest) = first_word(rest);
            (more.is_empty() && start.to_lowercase() == name.to_lowercase()).then_some(rest)
        };
        // Notes are written back with seats by number, so a number is never taken as a name.
        let names =
            self.names.iter().enumerate().filter(|(_, name)| name.parse::<usize>().is_err());
        let named = names.filter_map(|(seat, it)| Some((seat, after(it)?)));
        named.min_by_key(|(_, rest)| rest.len()).or_else(|| {
            let (word, rest) = first_word(text);
            let seat = match word.parse::<usize>() {
                Ok(number) => number.checked_sub(1).filter(|&seat| seat < self.count)?,
                Err(_) => SELF.contains(&word.to_lowercase().as_str()).then_some(self.own_seat)?,
            };
            Some((seat, rest))
        })
    }

    pub fn refuse(self, text: &str) -> NotesError {
        NotesError::NotAPlayer(culprit(text), self.count)
    }

    pub fn seat(self, text: &str) -> Result<usize, NotesError> {
        match self.leading(text) {
            Some((seat, "")) => Ok(seat),
            _ => Err(self.refuse(text)),
        }
    }

    /// Moves, each of which may follow its player. The numbers of a numbered list are passed over.
    pub fn moves(self, mut text: &str) -> Result<Vec<NotedMove>, NotesError> {
        let (mut found, mut mover) = (Vec::new(), None);
        loop {
            text = text.trim_start_matches(is_gap);
            let after_digits = text.trim_start_matches(|it: char| it.is_ascii_digit());
            let (word, after_word) = first_word(text);
            if text.is_empty() {
                return mover
                    .map_or(Ok(found), |(_, said)| Err(NotesError::NotAMove(culprit(said))));
            } else if let Some((noted, rest)) = leading::<NotedMove>(text) {
                found.push(mover.take().map_or(noted, |(seat, _)| noted.by(seat)));
                text = rest;
            } else if after_digits.len() < text.len() && after_digits.starts_with(['.', ')']) {
                text = &after_digits[1..];
            } else if let Some((seat, rest)) = self.leading(text).filter(|_| mover.is_none()) {
                (mover, text) = (Some((seat, text)), rest);
            } else if FILLERS.contains(&word.to_lowercase().as_str()) && !after_word.is_empty() {
                text = after_word;
            } else if after_digits.len() < text.len() && after_digits.starts_with(": ") {
                return Err(self.refuse(word));
            } else {
                return Err(NotesError::NotAMove(culprit(text)));
            }
        }
    }
}
