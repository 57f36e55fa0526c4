//! The language of texts and pictures, and errors put into it.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::prelude::*;
use sobremesa_ui::{self as ui, Language};

use crate::arguments::{Any, variant};
use crate::errors::invalid;

static IS_SPANISH: AtomicBool = AtomicBool::new(false);

/// The one that `set_language` chose.
pub fn default_language() -> Language {
    if IS_SPANISH.load(Relaxed) { Language::Spanish } else { Language::English }
}

/// The one named, or else the default.
pub fn language(lang: Option<&Any>) -> PyResult<Language> {
    lang.filter(|lang| !lang.is_none()).map_or(Ok(default_language()), |it| variant("lang", it))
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
    let (before, chosen): (_, Language) = (default_language(), variant("lang", lang)?);
    IS_SPANISH.store(chosen == Language::Spanish, Relaxed);
    Ok(before.into())
}

#[pyfunction]
fn checked_language(lang: &Any) -> PyResult<&'static str> {
    language(Some(lang)).map(Into::into)
}

/// `more` are patterns for the package's own errors.
#[pyfunction]
fn error_in_spanish(message: &str, more: Vec<(String, String)>) -> String {
    let more: Vec<_> = more.iter().map(|(one, other)| (one.as_str(), other.as_str())).collect();
    Language::Spanish.error(message, &more)
}

/// A number of games, hands or matches, with its noun, for the tables and the plots.
#[pyfunction]
#[pyo3(signature = (count, noun, lang = None))]
fn counted(count: i128, noun: &str, lang: Option<&Any>) -> PyResult<String> {
    let words = lang.map_or(Ok(Language::English), |lang| variant("lang", lang))?;
    match noun {
        "game" => Ok(words.games(count)),
        "hand" => Ok(words.hands(count)),
        "match" => Ok(words.matches(count)),
        "deal" => Ok(words.deals(count)),
        "" => Ok(words.number(count)),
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
