//! The languages, and the grammar that the texts share.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum Language {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "es")]
    Spanish,
}

impl Language {
    /// "A", "A and B", "A, B and C".
    pub fn list(self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let items: Vec<_> = items.into_iter().collect();
        let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        let and = match (self, items.last()) {
            (Self::English, _) => "and",
            (Self::Spanish, Some(last)) if begins_with_the_sound_i(last) => "e",
            (Self::Spanish, _) => "y",
        };
        match items.split_last() {
            Some((last, others @ [_, ..])) => format!("{} {and} {last}", others.join(", ")),
            _ => items.concat(),
        }
    }

    /// A whole number, with its thousands marked.
    pub fn number(self, number: i128) -> String {
        let (digits, sign) =
            (format!("{}", number.unsigned_abs()), if number < 0 { "-" } else { "" });
        let mark = match self {
            Self::English => ",",
            // Spanish leaves four digits together.
            Self::Spanish if digits.len() <= 4 => "",
            Self::Spanish => "\u{a0}",
        };
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        format!("{sign}{}", groups.collect::<Vec<_>>().join(mark))
    }
}

/// As Inés and Hilda do, and Hierro does not.
fn begins_with_the_sound_i(word: &str) -> bool {
    let word = word.to_lowercase();
    match word.strip_prefix("hi") {
        Some(rest) => !rest.starts_with(['a', 'e', 'o']),
        None => word.starts_with(['i', 'í']) || word.starts_with("hí"),
    }
}

/// The text with a `?` for each character that a terminal would act on, or XML would refuse.
pub fn printable(text: &str) -> String {
    let is_unsafe = |letter: char| {
        let reorders = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        letter.is_control() || reorders || matches!(letter, '\u{fffe}' | '\u{ffff}')
    };
    text.chars().map(|letter| if is_unsafe(letter) { '?' } else { letter }).collect()
}

/// For the last arm over an enum of the core, which has to have one. Where
/// `clippy::wildcard_enum_match_arm` is denied, a variant that would get here fails the lint.
pub fn unworded(variant: impl std::fmt::Debug) -> ! {
    unreachable!("there are no words for {variant:?}")
}
