//! The notes of a real table, taken by tapping. Like the table, it takes actions and gives screens.

mod screen;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow::Continue;

use super::pictures::Room;
use super::table::{Action, Computer, Table};
use super::{Language, Narrator, Play};
use crate::say;
use sobremesa::dominoes::bots::Level;
use sobremesa::dominoes::{Move, Tile, TileSet, View};
use sobremesa::host::{Adviser, Notes, NotesError, Question};

/// Advice is the same each time that a position comes up.
const SEED: u64 = 0;

#[derive(Clone, Debug)]
pub struct Scorepad {
    notes: Notes,
    /// The text that the notes began with, then a line for each tap, which can be taken back.
    entries: Vec<String>,
    narrator: Narrator,
    adviser: Adviser,
    room: Room,
    serial: u64,
    /// The hidden tiles, as of the last complete move.
    unseen: TileSet,
    /// For the seat's own turn.
    advice: String,
    moment: Moment,
    review: Option<Table>,
}

/// What is half done. Each entry clears it.
#[derive(Clone, Debug, Default)]
struct Moment {
    refusal: String,
    /// The tiles of a hand, or of what is left of one, so far.
    chosen: TileSet,
    picked: Option<Tile>,
    is_told: bool,
    /// Whether the ended hand has been put away, to enter the next one's tiles.
    is_dealing: bool,
}

impl Scorepad {
    /// `entries` are those of an earlier pad, or just some notes.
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
        let mut pad = Self {
            narrator: Narrator::of_notes(words, &notes),
            unseen: unseen & notes.rules().tiles(),
            notes,
            entries,
            adviser: Adviser::new(SEED),
            room: Room::default(),
            serial: 0,
            advice: String::new(),
            moment: Moment::default(),
            review: None,
        };
        pad.take_stock();
        Ok(pad)
    }

    pub const fn notes(&self) -> &Notes {
        &self.notes
    }

    pub fn entries(&self) -> &[String] {
        &self.entries
    }

    pub const fn narrator(&self) -> &Narrator {
        &self.narrator
    }

    pub const fn serial(&self) -> u64 {
        self.serial
    }

    /// The match so far. A hand counts only when its tiles have been counted.
    pub fn play(&self) -> Option<Play> {
        let mut series = self.notes.matches().pop()?;
        if matches!(self.notes.question(), Question::Left(_)) {
            series.undo();
        }
        Some(Play::Match(series.into()))
    }

    pub fn act(&mut self, action: Action<'_>) {
        match action {
            Action::Resize(room) => self.room = room,
            _ => self.serial += 1,
        }
        if let Some(review) = &mut self.review {
            review.act(action, &mut || Continue(()));
            self.review.take_if(|table| !table.is_in_a_review());
            return;
        }
        match action {
            Action::Pick(tile) => self.pick(tile),
            Action::Shown => self.moment.is_told = !self.moment.is_told,
            Action::NextHand => self.moment.is_dealing = self.notes.question() == Question::Tiles,
            Action::Review | Action::ReviewMatch => self.review(action),
            Action::Undo => self.undo(),
            Action::Move(line) if self.is_on_offer(line) => self.enter(line),
            _ => {}
        }
    }

    /// What the seat to move may do, as far as the keeper of the notes can tell.
    fn candidates(view: View<'_>) -> Vec<Move> {
        if view.player() == Some(view.seat()) {
            return view.legal_moves().collect();
        }
        view.supposed_plays().collect()
    }

    fn pick(&mut self, tile: Tile) {
        let Moment { chosen, picked, refusal, .. } = &mut self.moment;
        refusal.clear();
        match self.notes.question() {
            Question::Move(_) => *picked = Some(tile).filter(|_| *picked != Some(tile)),
            _ if chosen.contains(tile) => *chosen -= tile.into(),
            _ => *chosen |= tile.into(),
        }
    }

    fn is_on_offer(&self, line: &str) -> bool {
        let is_a_move = matches!(self.notes.question(), Question::Move(_))
            && line.parse::<Move>().is_ok_and(|choice| choice.to_string() == line);
        is_a_move
            || self.offer().tiles.iter().any(|(_, action)| action == line)
            || self.buttons().iter().any(|it| it.is_enabled && it.action == line)
    }

    fn enter(&mut self, line: &str) {
        match self.notes.take_in(line) {
            Ok(_) => {
                self.entries.push(line.into());
                self.take_stock();
            }
            Err(why) => {
                let words = self.narrator.words;
                self.moment.refusal = say!(words, not_noted, why);
                self.moment.picked = None;
            }
        }
    }

    fn undo(&mut self) {
        if self.moment.is_dealing {
            self.moment = Moment::default();
        } else if let [earlier @ .., _] = self.entries.as_slice()
            && !earlier.is_empty()
            && let Ok(before) = Self::new(earlier.to_vec(), self.narrator.words)
        {
            *self = Self { room: self.room, serial: self.serial, ..before };
        }
    }

    fn take_stock(&mut self) {
        self.moment = Moment::default();
        self.unseen = self.notes.unplaced().unwrap_or(self.unseen);
        let own_turn = self.notes.view().filter(|view| view.player() == Some(view.seat()));
        let advice = own_turn.map(|it| self.narrator.words.advice(&self.adviser.advise(it), it));
        self.advice = advice.unwrap_or_default().join("\n");
    }

    fn review(&mut self, action: Action<'_>) {
        let Some(play) = self.play().filter(|_| self.notes.counted().is_some()) else { return };
        let computer = Computer::SeededDominoes(Level::Expert.into(), SEED);
        let seat = self.notes.seat();
        let mut table = Table::new(play, self.narrator.clone(), &[seat], computer, SEED).paced();
        for action in [Action::Resize(self.room), action] {
            table.act(action, &mut || Continue(()));
        }
        self.review = Some(table).filter(Table::is_in_a_review);
    }
}
