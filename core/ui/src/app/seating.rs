//! Who plays, as a save's metadata keeps it. The keys are those of the terminal's play loops.

use std::ops::ControlFlow::Continue;

use crc::{CRC_64_XZ, Crc, NoTable};
use serde_json::{Value, json};

use crate::message;
use crate::say;
use crate::table::{Computer, Table};
use crate::texts::Message;
use crate::{Language, Narrator, Play};
use sobremesa::dominoes::bots::Level;
use sobremesa::host::{Document, Json, Learner, Metadata};
use sobremesa::snakes::{Analysis, Passing};
use sobremesa::{Purpose, Stream};

/// The computer's names in dominoes, from the course assignment.
const DUCKS: [&str; 3] = ["Pato", "Pata", "Patito"];

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Dominoes(Level),
    RandomSticks,
    /// It makes no mistake: in sticks, or in when to pass in snakes and ladders.
    Perfect,
}

impl Strength {
    pub fn named(name: &str, play: &Play) -> Option<Self> {
        match (play, name) {
            (Play::Sticks(_), "random") => Some(Self::RandomSticks),
            (Play::Sticks(_), "perfect") | (Play::Snakes(_), _) => Some(Self::Perfect),
            (Play::Sticks(_), _) => None,
            _ => name.parse().ok().map(Self::Dominoes),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Dominoes(level) => level.into(),
            Self::RandomSticks => "random",
            Self::Perfect => "perfect",
        }
    }

    fn greatest(play: &Play) -> Self {
        play.hand().map_or(Self::Perfect, |_| Self::Dominoes(Level::Expert))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub names: Vec<String>,
    /// Never empty.
    pub people: Vec<usize>,
    pub strength: Strength,
    pub seed: u64,
}

pub fn parsed(metadata: &Metadata) -> Value {
    serde_json::from_str(metadata.as_str()).unwrap_or_default()
}

pub fn written(object: &Value) -> Metadata {
    Metadata::new(&object.to_string()).expect("it is a flat object")
}

/// The opponent of a game of sticks that the terminal began against the learner.
pub fn kept_learner(metadata: &Value, play: &Play) -> Result<Option<Learner>, Message> {
    let (Play::Sticks(game), Some("learner" | "trained")) = (play, metadata["opponent"].as_str())
    else {
        return Ok(None);
    };
    let learner = metadata["learner"].as_str().and_then(|text| Learner::from_json(text).ok());
    let can_play = |it: &Learner| it.clone().choose(&game.start()).is_ok();
    learner.filter(can_play).map(Some).ok_or(message!(error_no_learner))
}

impl Seating {
    /// One person against the strongest computer.
    pub fn alone_in(seat: usize, play: &Play) -> Self {
        Self {
            names: Vec::new(),
            people: [seat].into(),
            strength: Strength::greatest(play),
            seed: 0,
        }
    }

    /// A save may come from a program, or have been edited, so what makes no sense is passed over.
    pub fn kept_in(metadata: &Value, play: &Play) -> Self {
        let seats = |key: &str, is_listed: bool| {
            let listed = metadata[key].as_array()?;
            let seats = (0..play.players()).filter(|&it| listed.contains(&it.into()) == is_listed);
            Some(seats.collect::<Vec<_>>()).filter(|seats| !seats.is_empty())
        };
        let friends = (metadata["opponent"] == "friend").then(|| (0..play.players()).collect());
        let usual = Self::alone_in(0, play);
        let names = metadata["names"].as_array().into_iter().flatten();
        let level = metadata["level"].as_str().or(metadata["opponent"].as_str());
        let level = level.and_then(|name| Strength::named(name, play));
        Self {
            names: names.map(|name| name.as_str().unwrap_or_default().into()).collect(),
            people: seats("people", true)
                .or(seats("computers", false))
                .or(friends)
                .unwrap_or(usual.people),
            strength: level.unwrap_or(usual.strength),
            seed: metadata["seed"].as_u64().unwrap_or(usual.seed),
        }
    }

    /// The same for a game at any point of its play, and for few others.
    pub fn origin(&self, play: &Play) -> String {
        let first = match play {
            Play::Match(series) => series.games().next().cloned().map(|it| Play::Hand(it.into())),
            _ => None,
        };
        let start = Document::new(first.as_ref().unwrap_or(play).at(0).saved()).to_json();
        let all = format!("{start} {:?} {}", self.people, self.seed);
        format!("{:016x}", Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(all.as_bytes()))
    }

    pub fn metadata(&self, play: &Play) -> Metadata {
        let Self { names, people, strength, seed } = self;
        let mut kept =
            json!({"names": names, "people": people, "level": strength.name(), "seed": seed});
        let computers: Vec<_> = (0..play.players()).filter(|it| !people.contains(it)).collect();
        match play {
            Play::Snakes(_) => kept["computers"] = computers.into(),
            Play::Sticks(_) if computers.is_empty() => kept["opponent"] = "friend".into(),
            Play::Sticks(_) => kept["opponent"] = strength.name().into(),
            Play::Hand(_) | Play::Match(_) => {}
        }
        written(&kept)
    }

    /// With a name for every seat. One that nobody chose follows the language.
    #[must_use]
    pub fn named(self, play: &Play, words: Language) -> Self {
        let is_computer = |seat: &usize| !self.people.contains(seat);
        let unchosen = |seat: usize, words: Language| match is_computer(&seat) {
            true if play.hand().is_some() => DUCKS[(0..seat).filter(is_computer).count()].into(),
            true => say!(words, computer, number = seat + 1),
            false => say!(words, player, number = seat + 1),
        };
        let name = |seat: usize| {
            let given = self.names.get(seat).map_or("", |name| name.trim());
            let is_unchosen = Language::all().into_iter().any(|it| given == unchosen(seat, it));
            if is_unchosen || given.is_empty() { unchosen(seat, words) } else { given.into() }
        };
        let names = Narrator::new(words, (0..play.players()).map(name)).names().into();
        Self { names, ..self }
    }

    pub fn table(&self, play: Play, words: Language) -> Table {
        let computer = match (&play, self.strength) {
            (Play::Snakes(game), _) => {
                let (board, rules) = (game.game().board().clone(), game.game().rules());
                let solved = Analysis::allocated(board, rules, Passing::Best, &mut || Continue(()));
                Computer::Snakes(solved.expect("nothing stops it").into())
            }
            (_, Strength::Dominoes(level)) => Computer::SeededDominoes(level.into(), self.seed),
            (_, Strength::RandomSticks) => {
                Computer::RandomSticks(Stream::new(self.seed, Purpose::Bots))
            }
            (_, Strength::Perfect) => Computer::PerfectSticks,
        };
        let narrator = Narrator::new(words, self.clone().named(&play, words).names);
        Table::new(play, narrator, &self.people, computer, self.seed).paced()
    }
}
