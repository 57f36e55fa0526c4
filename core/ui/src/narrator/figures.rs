//! Chances and capitals, as the narrator writes them.

pub fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}

pub fn to_a_tenth(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
