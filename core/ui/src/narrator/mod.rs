//! A game in words: whose turn it is, what a move did, why one is refused, and how it ended.

mod coach;
mod dominoes;
mod notes;
mod points;
mod reasons;
mod shown;
mod snakes;
mod sticks;

use std::ops::ControlFlow;

pub use points::{Score, SideScore};
pub use shown::Panel;

use super::play::Refusal;
use super::{Language, Play, printable};
use crate::say;
use sobremesa::Seats;

const LONGEST_NAME: usize = 60;

/// A language, and a name for each seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narrator {
    pub words: Language,
    names: Vec<String>,
}

impl Narrator {
    pub fn new(words: Language, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let tidy = |name: &str| printable(name).chars().take(LONGEST_NAME).collect();
        Self { words, names: names.into_iter().map(|name| tidy(name.as_ref())).collect() }
    }

    /// With "Player 1", "Computer 2" and so on.
    pub fn numbering(words: Language, players: usize, is_computer: impl Fn(usize) -> bool) -> Self {
        let name = |seat| {
            if is_computer(seat) {
                say!(words, computer, number = seat + 1)
            } else {
                say!(words, player, number = seat + 1)
            }
        };
        Self::new(words, (0..players).map(name))
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn name(&self, seat: usize) -> &str {
        self.names.get(seat).map_or("", String::as_str)
    }

    /// "Ana", "Ana and Luis", "Ana, Luis and Eva".
    pub fn together(&self, seats: Seats) -> String {
        self.words.list(seats.iter().map(|seat| self.name(seat)))
    }

    /// Whose turn it is, or who won.
    pub fn standing(&self, player: Option<usize>, winners: Seats) -> String {
        match (player, winners.len()) {
            (Some(seat), _) => say!(self.words, to_move, name = self.name(seat)),
            (None, 0) => say!(self.words, nobody_won),
            (None, 1) => say!(self.words, one_won, name = self.together(winners)),
            (None, _) => say!(self.words, several_won, names = self.together(winners)),
        }
    }

    /// What each move did, from the one with the index `first`. A tile that `viewer` drew is named.
    pub fn account(&self, play: &Play, first: usize, viewer: Option<usize>) -> Vec<String> {
        match play {
            Play::Sticks(game) => {
                game.outcomes().skip(first).map(|it| self.tell_take(it)).collect()
            }
            Play::Snakes(game) => {
                game.outcomes().skip(first).map(|it| self.tell_throw(game.game(), it)).collect()
            }
            Play::Hand(game) => self.tell_hand(game, first, viewer),
            Play::Match(series) => self.tell_hand(series.game(), first, viewer),
        }
    }

    /// Why the game or the hand ended, and what came of it. There is nothing to say until then.
    pub fn summary(&self, play: &Play) -> Vec<String> {
        match play {
            Play::Sticks(game) => self.sum_up_sticks(game).into_iter().collect(),
            Play::Snakes(_) => Vec::new(),
            Play::Hand(game) => self.sum_up_hand(game, &[]),
            Play::Match(series) => self.sum_up_match(series.standing()),
        }
    }

    /// Advice for the seat to move. It is cut short if `poll` breaks.
    pub fn hint(
        &self,
        play: &Play,
        seed: u64,
        poll: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> String {
        let hint = match play {
            Play::Sticks(game) => self.hint_take(game.game()),
            Play::Snakes(game) => self.hint_throw(game.game(), poll),
            Play::Hand(_) | Play::Match(_) => {
                play.view_to_move().map(|view| self.hint_tile(view, seed, poll))
            }
        };
        hint.unwrap_or_else(|| say!(self.words, game_over))
    }

    pub fn refusal(&self, why: Refusal) -> String {
        match why {
            Refusal::Notation(_) => say!(self.words, not_a_move),
            Refusal::Sticks(why) => self.refuse_take(why),
            Refusal::Snakes(why) => self.refuse_throw(why),
            Refusal::Dominoes(why) => self.refuse_tile(why),
        }
    }
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}
