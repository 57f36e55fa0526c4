//! What has been noted of a real table, and what is half done.

use sobremesa::dominoes::bots::Level;
use sobremesa::dominoes::{Move, Tile, TileSet, View};
use sobremesa::host::{Adviser, Notes, NotesError, Occupant, Play, Question, Seen};

use crate::narrator::Narrator;
use crate::texts::Language;
use crate::viewer::Viewer;

/// Advice is the same each time that a position comes up.
pub const SEED: u64 = 0;

#[derive(Clone, Debug)]
pub struct RealTable {
    pub notes: Notes,
    /// The text that the notes began with, then a line for each tap, which can be taken back.
    pub(super) entries: Vec<String>,
    pub narrator: Narrator,
    pub(super) adviser: Adviser,
    pub(super) serial: u32,
    /// The hidden tiles, as of the last complete move.
    pub(super) unseen: TileSet,
    /// For the seat's own turn.
    pub(super) advice: String,
    pub(super) moment: Moment,
    pub(super) review: Option<Viewer>,
}

/// What is half done. Each entry clears it.
#[derive(Clone, Debug, Default)]
pub(super) struct Moment {
    pub(super) refusal: String,
    /// The tiles of a hand, or of what is left of one, so far.
    pub(super) chosen: TileSet,
    pub(super) picked: Option<Tile>,
    pub(super) is_told: bool,
    /// Whether the ended hand has been put away, to enter the next one's tiles.
    pub(super) is_dealing: bool,
}

impl RealTable {
    /// `entries` are those of an earlier table, or just some notes.
    pub fn new(entries: Vec<String>, words: Language) -> Result<Self, NotesError> {
        let bytes: usize = entries.iter().map(String::len).sum();
        let lines: usize = entries.iter().map(|entry| entry.lines().count().max(1)).sum();
        if bytes > Notes::MAX_BYTES || lines > Notes::MAX_LINES {
            return Err(NotesError::TooLong);
        }
        let mut notes = Notes::new(sobremesa::dominoes::Rules::DUEL);
        let mut unseen = TileSet::ALL;
        for entry in &entries {
            notes.take_in(entry)?;
            unseen = notes.unplaced().unwrap_or(unseen);
        }
        let noted = Narrator::of_notes(words, &notes);
        let people: Vec<_> = noted.names().iter().map(|name| Occupant::person(name)).collect();
        let mut table = Self {
            narrator: Narrator::of_seating(words, &people).for_a_page(Some(notes.seat())),
            unseen: unseen & notes.rules().tiles(),
            notes,
            entries,
            adviser: Adviser::new(SEED),
            serial: 0,
            advice: String::new(),
            moment: Moment::default(),
            review: None,
        };
        table.take_stock();
        Ok(table)
    }

    /// Another match at this table, with the same rules and people.
    pub fn afresh(&self) -> Result<Self, NotesError> {
        let (rules, names) = (self.notes.rules(), self.narrator.names().join(", "));
        let heading = format!("rules: {rules}\nnames: {names}\nseat: {}", self.notes.seat() + 1);
        Self::new([heading].into(), self.narrator.words)
    }

    /// The match so far. A hand counts only when its tiles have been counted.
    pub fn play(&self) -> Option<Play> {
        let mut series = self.notes.matches().pop()?;
        if matches!(self.notes.question(), Question::Left(_)) {
            series.undo();
        }
        Some(Play::Match(series.into()))
    }

    /// That match from the keeper's seat. In a retry, the expert plays the others.
    pub fn seen(&self) -> Option<Seen> {
        let occupant = |(seat, name): (usize, &String)| {
            Occupant::new(name, (seat != self.notes.seat()).then_some(Level::Expert.into()))
        };
        let seating: Vec<_> = self.narrator.names().iter().enumerate().map(occupant).collect();
        Some(Seen::of(&self.play()?, &seating, Some(self.notes.seat())))
    }

    /// What the seat to move may do, as far as the keeper of the notes can tell.
    pub(super) fn candidates(view: View<'_>) -> Vec<Move> {
        if view.player() == Some(view.seat()) {
            return view.legal_moves().collect();
        }
        view.supposed_plays().collect()
    }

    pub(super) fn take_stock(&mut self) {
        self.moment = Moment::default();
        self.unseen = self.notes.unplaced().unwrap_or(self.unseen);
        let own_turn = self.notes.view().filter(|view| view.player() == Some(view.seat()));
        let advice = own_turn.map(|it| self.narrator.words.advice(&self.adviser.advise(it), it));
        self.advice = advice.unwrap_or_default().join("\n");
    }
}
