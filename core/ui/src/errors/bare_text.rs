//! From the English of an error back to its message.
//!
//! It is a guess, kept only because `sobremesa.translate` was released taking a bare text. Nothing
//! else may use it.

use std::cmp::Reverse;
use std::sync::LazyLock;

use crate::texts::{Language, Message, SIGNATURES, Signature};

/// Messages hold others, as a file's holds a line's. None goes deeper than this.
const DEEPEST: u8 = 8;
/// The arguments that are messages themselves.
const NESTED: [&str; 3] = ["why", "place", "what"];
/// Those that have to be numbers, as a text there would swallow a file's name or some advice.
const NUMBERS: [&str; 2] = ["line", "size"];
const GAP: char = '\0';

struct Pattern {
    id: &'static str,
    /// The English before the first gap.
    start: String,
    /// Each gap's argument, and the English after it.
    rest: Vec<(String, String)>,
}

static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    SIGNATURES.iter().filter(|it| it.id.starts_with("error_")).map(Pattern::of).collect()
});

impl Pattern {
    fn of(&Signature { id, arguments, .. }: &Signature) -> Self {
        let gaps = arguments.iter().map(|&name| (name, format!("{GAP}{name}{GAP}").into()));
        let english = Language::english().say(&Message::entry(id, gaps.collect()));
        let mut pieces = english.split(GAP).map(String::from);
        let start = pieces.next().unwrap_or_default();
        Self { id, start, rest: std::iter::from_fn(|| pieces.next().zip(pieces.next())).collect() }
    }

    /// What fills each gap to make `text`.
    fn fillings<'a>(&'static self, text: &'a str) -> Option<Vec<(&'static str, &'a str)>> {
        let (mut left, mut found) = (text.strip_prefix(&self.start)?, Vec::new());
        for (place, (name, after)) in (1..).zip(&self.rest) {
            let is_last = place == self.rest.len();
            let filling;
            (filling, left) =
                if is_last { (left.strip_suffix(after)?, "") } else { left.split_once(after)? };
            if NUMBERS.contains(&name.as_str()) && filling.parse::<u32>().is_err() {
                return None;
            }
            found.push((name.as_str(), filling));
        }
        left.is_empty().then_some(found)
    }

    fn length(&self) -> usize {
        self.start.len() + self.rest.iter().map(|(_, after)| after.len()).sum::<usize>()
    }
}

pub fn recognise(english: &str) -> Message {
    at_depth(english, 0)
}

fn at_depth(text: &str, depth: u8) -> Message {
    let matches = PATTERNS.iter().filter_map(|pattern| Some((pattern, pattern.fillings(text)?)));
    // The outermost message is the one whose own words begin first.
    let outermost = matches.filter(|_| depth < DEEPEST).min_by_key(|(pattern, fillings)| {
        let before = fillings.first().filter(|_| pattern.start.is_empty());
        (before.map_or(0, |(_, filling)| filling.len()), Reverse(pattern.length()))
    });
    let Some((pattern, fillings)) = outermost else { return text.into() };
    let argument = |(name, filling)| match NESTED.contains(&name) {
        true => (name, at_depth(filling, depth + 1)),
        false => (name, filling.into()),
    };
    Message::entry(pattern.id, fillings.into_iter().map(argument).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{english, spanish};

    #[test]
    fn every_error_is_known_by_its_english() {
        for Signature { id, arguments, .. } in
            SIGNATURES.iter().filter(|it| it.file.contains("err"))
        {
            let message = Message::entry(id, arguments.iter().map(|&it| (it, 7.into())).collect());
            assert_eq!(
                spanish().say(&recognise(&english().say(&message))),
                spanish().say(&message)
            );
        }
    }

    #[test]
    fn a_message_within_a_message_is_known_and_a_name_is_left_alone() {
        let said = |text| spanish().say(&recognise(text));
        assert_eq!(
            said("line 3.txt: line 2: move 3 (1-2) is impossible: 1-2 fits neither end"),
            "line 3.txt: línea 2: la jugada 3 (1-2) es imposible: 1-2 no encaja en ningún extremo"
        );
        assert_eq!(
            said("expected a whole number, not 'the hand is over'"),
            "se esperaba un número entero, no 'the hand is over'"
        );
    }
}
