//! Errors in Spanish. The errors themselves stay English, so a finished message is matched against
//! patterns, in which `{}` stands for any text.

use std::cmp::Reverse;

use super::Language;
use super::error_patterns::ERRORS;

/// Messages hold others, as a file's holds a line's. None goes deeper than this.
const DEEPEST: u8 = 8;

/// An English message and the Spanish one, which has the same gaps in the same order.
pub type Pattern<'a> = (&'a str, &'a str);

/// The texts that fill the gaps of `english` to make `message`.
fn fillings<'a>(english: &str, message: &'a str) -> Option<Vec<&'a str>> {
    let Some((start, rest)) = english.split_once("{}") else {
        return (english == message).then(Vec::new);
    };
    let (middles, end) = rest.rsplit_once("{}").map_or((None, rest), |(it, end)| (Some(it), end));
    let mut left = message.strip_prefix(start)?.strip_suffix(end)?;
    let mut found = Vec::new();
    for middle in middles.into_iter().flat_map(|middles| middles.split("{}")) {
        let (filling, after) = left.split_once(middle)?;
        found.push(filling);
        left = after;
    }
    found.push(left);
    Some(found)
}

fn in_spanish(message: &str, more: &[Pattern<'_>], depth: u8) -> String {
    let is_quoted =
        message.starts_with('\'') && message.ends_with('\'') && message.matches('\'').count() == 2;
    let patterns = ERRORS.iter().chain(more).filter(|_| depth < DEEPEST && !is_quoted);
    let matches = patterns.filter_map(|&(english, spanish)| {
        let fillings = fillings(english, message)?;
        // The outermost message is the one whose own words begin first.
        let begins = if english.starts_with("{}") { fillings[0].len() } else { 0 };
        Some(((begins, Reverse(english.len())), spanish, fillings))
    });
    let Some((_, spanish, fillings)) = matches.min_by_key(|(rank, ..)| *rank) else {
        return message.into();
    };
    let mut fillings = fillings.into_iter().map(|filling| in_spanish(filling, more, depth + 1));
    spanish
        .split("{}")
        .flat_map(|words| [words.into(), fillings.next().unwrap_or_default()])
        .collect()
}

impl Language {
    /// An error's message in this language, as far as it is known. A front end has `more` patterns
    /// for errors of its own.
    pub fn error(self, message: &str, more: &[Pattern<'_>]) -> String {
        if self.code() == "es" { in_spanish(message, more, 0) } else { message.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_gives_its_own_spanish() {
        for (english, spanish) in ERRORS {
            let [message, expected] = [english, spanish].map(|it| it.replace("{}", "7"));
            assert_eq!(crate::testing::spanish().error(&message, &[]), expected);
            assert_eq!(english.matches("{}").count(), spanish.matches("{}").count(), "{english}");
        }
    }

    #[test]
    fn a_message_within_a_message_is_translated_and_a_quotation_is_not() {
        let said = |message| crate::testing::spanish().error(message, &[]);
        assert_eq!(
            said("a.txt: line 2: move 3 (1-2) is impossible: 1-2 fits neither end"),
            "a.txt: línea 2: la jugada 3 (1-2) es imposible: 1-2 no encaja en ningún extremo"
        );
        assert_eq!(
            said("expected a whole number, not 'the hand is over'"),
            "se esperaba un número entero, no 'the hand is over'"
        );
    }
}
