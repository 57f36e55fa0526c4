//! Who sits where.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use super::error::SittingError;
use super::play::Play;
use crate::dominoes::bots::{Bot, Level};
use crate::host::{Learner, quoted};

/// How the computer plays a seat. Its text is a level's name, such as `easy`, `perfect` or
/// `expert budget=5000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Computer {
    /// One of the levels of dominoes. [`Level::Random`] also plays sticks.
    Bot(Bot),
    /// `perfect`, or `best`: it makes no mistake in sticks, or in when to pass in snakes and ladders.
    Perfect,
    /// `never`: it never passes in snakes and ladders.
    NeverPasses,
    /// `learner`: it plays sticks with [`Seating::learner`], which learns from the game.
    Learner,
}

/// A person or the computer, in one seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Occupant {
    /// It is empty if nobody has chosen one.
    pub name: String,
    /// `None` for a person.
    pub computer: Option<Computer>,
}

/// Who plays each seat of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seating {
    /// By seat.
    pub occupants: Vec<Occupant>,
    /// Each of the computer's moves has this seed plus the number of moves before it. So a game
    /// goes on in the same way after an undo, or from a save.
    pub seed: u64,
    /// What [`Computer::Learner`] plays with.
    pub learner: Option<Learner>,
}

impl Computer {
    #[doc(hidden)]
    pub fn strongest_at(play: &Play) -> Self {
        play.hand().map_or(Self::Perfect, |_| Level::Expert.into())
    }

    pub(super) fn can_play(self, play: &Play) -> bool {
        match (play, self) {
            (Play::Sticks(_), Self::Bot(bot)) => bot.level == Level::Random,
            (Play::Sticks(_), _) => self != Self::NeverPasses,
            (Play::Snakes(_), _) => matches!(self, Self::Perfect | Self::NeverPasses),
            (Play::Hand(_) | Play::Match(_), _) => matches!(self, Self::Bot(_)),
        }
    }

    /// The name of its level.
    pub fn level(self) -> &'static str {
        match self {
            Self::Bot(bot) => bot.level.into(),
            Self::Perfect => "perfect",
            Self::NeverPasses => "never",
            Self::Learner => "learner",
        }
    }
}

impl From<Level> for Computer {
    fn from(level: Level) -> Self {
        Self::Bot(level.into())
    }
}

impl Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bot(Bot { level, budget }) if budget != level.default_budget() => {
                write!(f, "{level} budget={budget}")
            }
            _ => f.write_str(self.level()),
        }
    }
}

impl FromStr for Computer {
    type Err = SittingError;

    fn from_str(text: &str) -> Result<Self, SittingError> {
        let found = match text.split_once(" budget=") {
            Some((level, budget)) => {
                let bot = level.parse().ok().zip(budget.parse().ok().filter(|&it| it > 0));
                bot.map(|(level, budget)| Self::Bot(Bot { level, budget }))
            }
            None => match text {
                "perfect" | "best" => Some(Self::Perfect),
                "never" => Some(Self::NeverPasses),
                "learner" => Some(Self::Learner),
                _ => text.parse::<Level>().ok().map(Self::from),
            },
        };
        found.ok_or_else(|| SittingError::NoSuchLevel(quoted(text)))
    }
}

impl Occupant {
    /// The computer or, with `None`, a person.
    pub fn new(name: &str, computer: Option<Computer>) -> Self {
        Self { name: name.to_string(), computer }
    }

    /// A person with this name.
    pub fn person(name: &str) -> Self {
        Self::new(name, None)
    }

    /// The computer, with no name.
    pub fn computer(level: impl Into<Computer>) -> Self {
        Self::new("", Some(level.into()))
    }

    /// Whether it is a person.
    pub const fn is_person(&self) -> bool {
        self.computer.is_none()
    }
}

impl Seating {
    /// With no learner.
    pub fn new(occupants: impl IntoIterator<Item = Occupant>, seed: u64) -> Self {
        Self { occupants: occupants.into_iter().collect(), seed, learner: None }
    }

    /// The seats of the people, lowest first.
    pub fn people(&self) -> Vec<usize> {
        (0..self.occupants.len()).filter(|&seat| self.is_person(seat)).collect()
    }

    pub(super) fn is_person(&self, seat: usize) -> bool {
        self.occupants.get(seat).is_some_and(Occupant::is_person)
    }

    pub(super) fn computers(&self) -> impl Iterator<Item = Computer> {
        self.occupants.iter().filter_map(|occupant| occupant.computer)
    }

    pub(super) fn check(&self, play: &Play) -> Result<(), SittingError> {
        if self.occupants.len() != play.players() {
            return Err(SittingError::Seats(play.players()));
        }
        if let Some(computer) = self.computers().find(|computer| !computer.can_play(play)) {
            return Err(SittingError::WrongGame(computer.level()));
        }
        if let Play::Sticks(game) = play
            && self.computers().any(|computer| computer == Computer::Learner)
            && self.learner.clone().is_none_or(|mut it| it.choose(&game.start()).is_err())
        {
            return Err(SittingError::NoLearner);
        }
        Ok(())
    }
}
