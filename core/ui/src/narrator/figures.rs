//! Chances and capitals, as the narrator writes them.

pub fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}

pub fn to_a_tenth(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}

/// In whole numbers, unless the first two would then look the same.
pub fn apart(chances: &[f64]) -> Vec<String> {
    let are_alike = matches!(chances, [one, other, ..] if percent(*one) == percent(*other));
    chances.iter().copied().map(if are_alike { to_a_tenth } else { percent }).collect()
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
