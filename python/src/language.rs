//! The language of texts and pictures, and messages put into it.

use std::path::PathBuf;
use std::sync::RwLock;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString, PyTuple};
use sobremesa_ui::texts::SIGNATURES;
use sobremesa_ui::{self as ui, Language, Message};

use crate::arguments::{Any, named};
use crate::tuples::tuple;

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
pub fn set_language(lang: &Any) -> PyResult<&'static str> {
    let (before, chosen) = (default_language(), language_named(lang)?);
    *CHOSEN.write().expect("nothing panics while it is held") = Some(chosen);
    Ok(before.code())
}

#[pyfunction]
pub fn checked_language(lang: &Any) -> PyResult<&'static str> {
    language(Some(lang)).map(Language::code)
}

/// The codes of the languages that `lang` can name, English first.
///
/// >>> sobremesa.languages()
/// ('en', 'es')
#[pyfunction]
pub fn languages(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
    tuple(py, Language::all().into_iter().map(Language::code))
}

/// Adds the language of a folder of Fluent files, to try it without a build.
#[pyfunction]
pub fn try_language(folder: PathBuf) -> PyResult<&'static str> {
    Ok(Language::try_out(&folder)?.code())
}

/// Each message's id, with its file and its arguments.
#[pyfunction]
pub fn signatures() -> Vec<(&'static str, &'static str, &'static [&'static str])> {
    SIGNATURES.iter().map(|it| (it.id, it.file, it.arguments)).collect()
}

#[pyfunction]
pub fn say(id: String, arguments: &Bound<'_, PyDict>, lang: &Any) -> PyResult<String> {
    let argument = |(name, value): (Any, Any)| {
        let value = match value.cast::<PyString>() {
            Ok(text) => text.to_string_lossy().into_owned().into(),
            Err(_) => value.extract::<i128>().map_or_else(|_| value.to_string().into(), Into::into),
        };
        (name.to_string().into(), value)
    };
    let message =
        Message::Entry { id: id.into(), arguments: arguments.iter().map(argument).collect() };
    Ok(language(Some(lang))?.say(&message))
}

#[pyfunction]
pub fn translate_bare_text(english: &Bound<'_, PyString>, lang: &Any) -> PyResult<String> {
    Ok(language(Some(lang))?.say(&ui::errors::recognise(&english.to_string_lossy())))
}

/// A message on its way to Python, where it is English that can still be said in any language.
pub struct Said(pub Message);

impl Said {
    pub fn of(message: impl Into<Message>) -> Self {
        Self(message.into())
    }
}

impl<'py> IntoPyObject<'py> for Said {
    type Target = PyAny;
    type Output = Any<'py>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Any<'py>> {
        match self.0 {
            Message::Verbatim(text) => text.into_bound_py_any(py),
            Message::Number(number) => number.into_bound_py_any(py),
            Message::Entry { id, arguments } => {
                let arguments = arguments.into_iter().map(|(name, value)| (name, Self(value)));
                let class = py.import("sobremesa._language")?.getattr("Message")?;
                class.call((id,), Some(&arguments.into_py_dict(py)?))
            }
        }
    }
}

/// The text with a `?` for each character that a terminal would act on, or XML would refuse.
#[pyfunction]
pub fn printable(text: &Any) -> PyResult<String> {
    let encoded = text.str()?.call_method1("encode", ("utf-8", "replace"))?;
    Ok(ui::printable(&String::from_utf8_lossy(encoded.extract()?)))
}
