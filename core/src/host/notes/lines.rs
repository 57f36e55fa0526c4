//! A text that a person wrote, as its lines without their comments and bullets.

use alloc::string::String;

use super::spelling::without_bullet;
use super::{Notes, NotesError};

pub struct Lines(String);

impl Lines {
    pub fn of(text: &str) -> Result<Self, NotesError> {
        let short = Some(text).filter(|text| text.len() <= Notes::MAX_BYTES);
        let text = short.map(|text| text.replace("\r\n", "\n").replace('\r', "\n"));
        text.filter(|it| it.lines().count() <= Notes::MAX_LINES)
            .map(Self)
            .ok_or(NotesError::TooLong)
    }

    pub fn is_one(&self) -> bool {
        self.0.trim().lines().count() <= 1
    }

    /// Those that say something, each with its number from 1.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self.0.trim_start_matches('\u{feff}').lines();
        let said = lines.map(|line| without_bullet(line.split('#').next().unwrap_or(line).trim()));
        (1..).zip(said).filter(|(_, line)| !line.is_empty())
    }

    /// With the line's number, if there are several.
    pub fn locate(&self, number: usize, fault: NotesError) -> NotesError {
        if self.is_one() { fault } else { NotesError::Line(number, fault.into()) }
    }
}
