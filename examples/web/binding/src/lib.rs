//! The core's sittings for JavaScript. Structures cross as JSON, and errors as their sentences.

use serde::Serialize;
use sobremesa_ui::{Language, Message, printable};
use sobremesa_ui::app::{self, Catalogue, Setup};
use wasm_bindgen::prelude::*;

/// The reason for a refusal is thrown as a string, so that it is told from a fault.
type Refusable<T> = Result<T, String>;

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a text")
}

fn speaking<T>(language: &str, work: impl FnOnce(Language) -> Result<T, Message>) -> Refusable<T> {
    let words = Language::with_code(language).unwrap_or_else(Language::english);
    work(words).map_err(|why| printable(&words.say(&why)))
}

fn read_setup(json: &str) -> Refusable<Setup> {
    serde_json::from_str(json).map_err(|why| why.to_string())
}

/// One for each language, English first.
#[wasm_bindgen]
pub fn catalogues() -> String {
    json(&Language::all().into_iter().map(Catalogue::new).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn values(setup: &str, language: &str) -> Result<String, String> {
    let setup = read_setup(setup)?;
    speaking(language, |words| Ok(json(&setup.checked(words)?)))
}

#[wasm_bindgen]
pub struct Sitting(app::Sitting);

#[wasm_bindgen]
impl Sitting {
    pub fn start(setup: &str, language: &str) -> Result<Sitting, String> {
        let setup = read_setup(setup)?;
        speaking(language, |words| app::Sitting::start(&setup, words)).map(Self)
    }

    pub fn open(save: &str, language: &str) -> Result<Sitting, String> {
        speaking(language, |words| app::Sitting::open(save, words)).map(Self)
    }

    pub fn shared(link: &str, language: &str) -> Result<Sitting, String> {
        speaking(language, |words| app::Sitting::shared(link, words)).map(Self)
    }

    pub fn act(&mut self, action: &str, serial: u32) {
        self.0.act(action, serial.into());
    }

    pub fn report(&self) -> String {
        json(&self.0.report())
    }
}
