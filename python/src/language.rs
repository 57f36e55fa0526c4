//! The language of texts and pictures, and errors put into it.

use std::sync::RwLock;

use pyo3::prelude::*;
use sobremesa_ui::{self as ui, Language, say};

use crate::arguments::{Any, named};
use crate::errors::invalid;

/// The one that `set_language` chose, if it has been called.
static CHOSEN: RwLock<Option<Language>> = RwLock::new(None);

pub fn default_language() -> Language {
    CHOSEN.read().expect("nothing panics while it is held").unwrap_or_else(Language::english)
}

/// The one named, or else the default.
pub fn language(lang: Option<&Any>) -> PyResult<Language> {
    lang.filter(|lang| !lang.is_none()).map_or_else(|| Ok(default_language()), language_named)
}

fn language_named(lang: &Any) -> PyResult<Language> {
    let all: Vec<_> = Language::all().into_iter().map(|it| (it.code(), it)).collect();
    named("lang", lang, &all)
}

/// Chooses English (`en`) or Spanish (`es`) for every table, plot, picture, widget and reason that
/// is not given a `lang` of its own, and returns the language that it was. Exceptions stay English.
///
/// >>> before = sobremesa.set_language("es")
/// >>> sobremesa.Narrator(sticks.Game(7)).names
/// ('Jugador 1', 'Jugador 2')
/// >>> _ = sobremesa.set_language(before)
#[pyfunction]
fn set_language(lang: &Any) -> PyResult<&'static str> {
    let (before, chosen) = (default_language(), language_named(lang)?);
    *CHOSEN.write().expect("nothing panics while it is held") = Some(chosen);
    Ok(before.code())
}

#[pyfunction]
fn checked_language(lang: &Any) -> PyResult<&'static str> {
    language(Some(lang)).map(Language::code)
}

/// `more` are patterns for the package's own errors.
#[pyfunction]
fn error_in_spanish(message: &str, more: Vec<(String, String)>) -> String {
    let more: Vec<_> = more.iter().map(|(one, other)| (one.as_str(), other.as_str())).collect();
    Language::with_code("es").expect("it is built in").error(message, &more)
}

/// A number of games, hands or matches, with its noun, for the tables and the plots.
#[pyfunction]
#[pyo3(signature = (count, noun, lang = None))]
fn counted(count: i128, noun: &str, lang: Option<&Any>) -> PyResult<String> {
    let words = lang.map_or(Ok(Language::english()), language_named)?;
    match noun {
        "game" => Ok(say!(words, games, count)),
        "hand" => Ok(say!(words, hands, count)),
        "match" => Ok(say!(words, matches, count)),
        "deal" => Ok(say!(words, deals, count)),
        "" => Ok(say!(words, number, count)),
        _ => Err(invalid(format!("there is no plural for {noun}"))),
    }
}

/// The text with a `?` for each character that a terminal would act on, or XML would refuse.
#[pyfunction]
fn printable(text: &Any) -> PyResult<String> {
    let encoded = text.str()?.call_method1("encode", ("utf-8", "replace"))?;
    Ok(ui::printable(&String::from_utf8_lossy(encoded.extract()?)))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(set_language, module)?)?;
    module.add_function(wrap_pyfunction!(checked_language, module)?)?;
    module.add_function(wrap_pyfunction!(error_in_spanish, module)?)?;
    module.add_function(wrap_pyfunction!(counted, module)?)?;
    module.add_function(wrap_pyfunction!(printable, module)?)
}
