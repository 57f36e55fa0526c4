//! A real table in the app's storage: a save of its match, with its notes and its taps.

use serde_json::json;
use sobremesa::host::{Json, Metadata, NotesError};

use super::state::RealTable;
use crate::texts::Language;

impl RealTable {
    /// Until the first move, it is just the notes.
    pub fn save(&self) -> String {
        let Some((play, mut document)) = self.play().zip(self.notes.documents().pop()) else {
            return self.notes.to_string();
        };
        let own = vec![("names", json!(self.narrator.names())), ("taps", json!(self.entries))];
        (document.content, document.metadata) = (play.into(), document.metadata.with(own));
        document.to_json()
    }

    /// The tiles of the latest hand can then still be taken back.
    pub fn of_first_lines(text: &str, words: Language) -> Result<Self, NotesError> {
        let entries = <[_; 2]>::from(text.split_at(text.rfind("\nhand: ").unwrap_or(text.len())));
        Self::new(entries.into_iter().filter(|it| !it.is_empty()).map(Into::into).collect(), words)
    }

    /// The taps are good only while they lead to the notes, which the terminal may have added to.
    pub fn kept_in(metadata: &Metadata, words: Language) -> Option<Self> {
        let kept = metadata.values(&["notes", "taps"]);
        let (notes, taps) =
            (kept["notes"].as_str()?, serde_json::from_value(kept["taps"].clone()).ok());
        let tapped = taps.and_then(|taps| Self::new(taps, words).ok());
        let tapped = tapped.filter(|table| table.notes.to_string() == notes);
        tapped.or_else(|| Self::new([notes.into()].into(), words).ok())
    }
}
