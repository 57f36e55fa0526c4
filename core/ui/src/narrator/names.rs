//! Who is spoken of, and in what language.

use sobremesa::Seats;
use sobremesa::host::Occupant;

use crate::texts::{Language, Message, printable};
use crate::{message, say};

const LONGEST_NAME: usize = 60;

/// A language, and a name for each seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narrator {
    pub words: Language,
    names: Vec<String>,
}

fn numbered(seat: usize, is_computer: bool) -> Message {
    let number = seat + 1;
    if is_computer { message!(computer, number) } else { message!(player, number) }
}

impl Narrator {
    pub fn new(words: Language, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let tidy = |name: &str| printable(name).chars().take(LONGEST_NAME).collect();
        Self { words, names: names.into_iter().map(|name| tidy(name.as_ref())).collect() }
    }

    /// With "Player 1", "Computer 2" and so on.
    pub fn numbering(words: Language, players: usize, is_computer: impl Fn(usize) -> bool) -> Self {
        Self::new(words, (0..players).map(|seat| words.say(&numbered(seat, is_computer(seat)))))
    }

    /// A seat with no name is numbered. One that was numbered in another language follows this one.
    pub fn of_seating(words: Language, seating: &[Occupant]) -> Self {
        let name = |(seat, occupant): (usize, &Occupant)| {
            let given = occupant.name.trim();
            let is_given =
                |it: &Message| Language::all().iter().any(|words| words.say(it) == given);
            let found = [false, true].map(|it| numbered(seat, it)).into_iter().find(is_given);
            let unnamed = given.is_empty().then(|| numbered(seat, !occupant.is_person()));
            words.say(&unnamed.or(found).unwrap_or(given.into()))
        };
        Self::new(words, seating.iter().enumerate().map(name))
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
            (None, count) => say!(self.words, won, count, names = self.together(winners)),
        }
    }
}
