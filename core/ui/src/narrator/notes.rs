//! The notes of a real table in words: what they need next, and what they took down.

use super::Narrator;
use crate::Language;
use crate::language::unworded;
use sobremesa::dominoes::{Ending, Move, NotedMove, View};
use sobremesa::host::{Notes, Question};

impl Narrator {
    pub fn of_notes(words: Language, notes: &Notes) -> Self {
        match notes.names() {
            [] => Self::numbering(words, notes.rules().players.into(), |_| false),
            names => Self::new(words, names),
        }
    }

    /// What to ask next, unless the notes need nothing.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn question(&self, notes: &Notes) -> Option<String> {
        let words = self.words;
        Some(match notes.question() {
            Question::Tiles => words.ask_tiles(notes.rules().hand_size),
            Question::Opener => words.ask_opener(notes.seat() + 1),
            Question::Move(seat) if seat == notes.seat() => words.you(self.name(seat)),
            Question::Move(seat) => self.name(seat).into(),
            Question::End(tile) => words.ask_end(tile, tile.low(), tile.high()),
            Question::Drawn => words.ask_drawn(),
            Question::Left(seat) => {
                words.ask_left(self.name(seat), words.tiles(notes.view()?.counts().nth(seat)?))
            }
            Question::Ends => words.ask_ends(),
            Question::Counts => words.ask_counts(),
            Question::Nothing => return None,
            other => unworded(other),
        })
    }

    /// How the latest hand ended, and the score. Pips that nobody counted are not told.
    pub fn sum_up_notes(&self, notes: &Notes) -> Vec<String> {
        let Some(series) = notes.counted() else { return Vec::new() };
        let (mut lines, rules) = (self.sum_up_match(series), notes.rules());
        if series.game().ending() == Some(Ending::WentOut) {
            lines.drain(1..=rules.sides());
        }
        lines.extend(rules.target.map(|_| self.score(series).on_one_line()));
        lines
    }

    /// Each move so far, with the number that it covered rather than its side.
    pub fn noted_moves(&self, view: View<'_>) -> Vec<String> {
        let words = self.words;
        let tell = |noted: NotedMove| {
            let name = self.name(noted.seat.unwrap_or_default());
            match (noted.choice, noted.on) {
                (Move::Place(tile, _), Some(number)) => {
                    words.plays_on(name, tile, words.end(number))
                }
                (Move::Place(tile, _), None) => words.opens(name, tile),
                (Move::TwoDoubles(_), _) => words.plays_two_doubles(name, noted.choice),
                (Move::Pass, _) => words.passes(name),
                (Move::Draw, _) => words.draws_a_tile(name),
                other => unworded(other),
            }
        };
        view.noted_history().map(tell).collect()
    }
}
