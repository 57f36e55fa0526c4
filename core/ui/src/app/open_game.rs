//! What the app has open: a game, a puzzle, a shared hand or a real table.

use crc::{CRC_64_XZ, Crc, NoTable};
use serde::Serialize;
use sobremesa::dominoes::bots::Level;
use sobremesa::host::{
    Difficulty, Document, Json, Occupant, Play, Puzzle, Saved, Seating, Sitting,
};

use super::link::{SharedHand, link_to};
use super::rules_sheet;
use super::setup::{Pastime, Setup, afresh, with_every_seat_named};
use super::summary::{Outcome, Summary};
use crate::action::Action;
use crate::poll::never_stop;
use crate::real_table::RealTable;
use crate::screen::Screen;
use crate::texts::{Language, Message};
use crate::viewer::{Attempt, Settings, Viewer};
use crate::{message, say};

#[derive(Clone, Debug)]
pub enum OpenGame {
    Seated { sitting: Box<Sitting>, viewer: Box<Viewer>, puzzle: Option<Difficulty> },
    RealTable(Box<RealTable>),
}

/// All that the page shows after an action. It holds nothing that the screen's people may not see.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    pub screen: Screen,
    pub summary: Summary,
    /// The text of a link, while the screen shows a hand that is over.
    pub link: Option<String>,
}

/// What storage and files are given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Save {
    /// It has every hand, and the seeds.
    pub text: String,
    /// What tells a game from others, however often it is saved and opened.
    pub origin: Option<String>,
}

impl OpenGame {
    /// The longest save that is opened. A match of fifty hands takes under a tenth of it.
    pub const MAX_BYTES: usize = 1 << 20;

    pub fn start(setup: &Setup, words: Language) -> Result<Self, Message> {
        match setup.pastime {
            Pastime::RealTable => {
                Ok(Self::RealTable(RealTable::new([setup.heading(words)?].into(), words)?.into()))
            }
            Pastime::Puzzle => Self::puzzle(setup, words),
            _ => Self::seated(setup.sitting()?, words, false),
        }
    }

    /// `text` is a JSON save, or notes of a real table that have not reached their first move.
    pub fn open(text: &str, words: Language) -> Result<Self, Message> {
        if text.len() > Self::MAX_BYTES {
            return Err(message!(error_over_a_mebibyte));
        }
        if text.starts_with("rules:") {
            return Ok(Self::RealTable(RealTable::of_first_lines(text, words)?.into()));
        }
        let document = Document::read(text)?;
        match RealTable::kept_in(&document.metadata, words) {
            Some(table) => Ok(Self::RealTable(table.into())),
            None => Self::seated(Sitting::open(document)?, words, false),
        }
    }

    pub fn shared(link: &str, words: Language) -> Result<Self, Message> {
        let SharedHand { play, seat } = SharedHand::read(link)?;
        let mut seating = against_experts(seat, play.players(), 0);
        for (number, occupant) in (1..).zip(&mut seating.occupants) {
            occupant.name = say!(words, player, number);
        }
        Self::seated(Sitting::new(play, seating)?, words, true)
    }

    /// Another game like this one, with other tiles or dice.
    pub fn again(&self, seed: u64) -> Result<Self, Message> {
        match self {
            Self::Seated { sitting, viewer, .. } => {
                Self::seated(afresh(sitting, seed)?, viewer.narrator().words, false)
            }
            Self::RealTable(table) => Ok(Self::RealTable(table.afresh()?.into())),
        }
    }

    /// The rules in force, in sentences.
    pub fn rules_sheet(&self) -> Vec<String> {
        let (words, sentences) = match self {
            Self::Seated { sitting, viewer, .. } => {
                let words = viewer.narrator().words;
                (words, rules_sheet::of(sitting.play(), words))
            }
            Self::RealTable(table) => {
                let words = table.narrator.words;
                (words, rules_sheet::of_dominoes(table.notes.rules(), words))
            }
        };
        sentences.iter().map(|sentence| words.say(sentence)).collect()
    }

    fn puzzle(setup: &Setup, words: Language) -> Result<Self, Message> {
        let (seed, wanted) = (setup.seed()?, setup.level.parse().ok());
        let found = Puzzle::new(setup.rules()?, seed, wanted).ok_or(message!(error_no_puzzle))?;
        let seating =
            against_experts(found.view().seat(), found.view().rules().players.into(), seed);
        let mut sitting = Sitting::new(found.game, seating)?;
        sitting.settle();
        let mut opened = Self::seated(sitting, words, false)?;
        if let Self::Seated { viewer, puzzle, .. } = &mut opened {
            viewer.pose(found.decision, found.difficulty);
            *puzzle = Some(found.difficulty);
        }
        Ok(opened)
    }

    fn seated(mut sitting: Sitting, words: Language, is_read_only: bool) -> Result<Self, Message> {
        let mut seating = sitting.seating().clone();
        // The terminal can leave every seat to the computer.
        if seating.people().is_empty() {
            seating.occupants[0].computer = None;
        }
        let settings = Settings::new(words, &seating.people(), seating.seed);
        let settings = Settings { is_paced: true, is_read_only, ..settings };
        sitting.reseat(with_every_seat_named(seating, words))?;
        let viewer = Viewer::new(sitting.seen(settings.sole_seat()), settings).into();
        Ok(Self::Seated { sitting: sitting.into(), viewer, puzzle: None })
    }

    /// `serial` is that of the screen on which the action was taken.
    pub fn act(&mut self, action: Action, serial: u32) {
        match self {
            Self::Seated { sitting, viewer, .. } => {
                viewer.act_at(sitting, action, serial, &mut never_stop)
            }
            Self::RealTable(table) => table.act(action, serial),
        }
    }

    pub fn report(&self) -> Report {
        let (viewer, puzzle) = match self {
            Self::Seated { viewer, puzzle, .. } => (viewer, puzzle),
            Self::RealTable(table) => {
                return Report {
                    screen: table.screen(),
                    summary: Summary::of_a_real_table(table),
                    link: None,
                };
            }
        };
        let mut summary = Summary::of(viewer.seen(), viewer.narrator());
        if let Some(difficulty) = puzzle {
            let outcome = viewer.first_attempt().map(|attempt| match attempt {
                Attempt::Solved => Outcome::Won,
                Attempt::Failed => Outcome::Lost,
            });
            let (pastime, level, is_over) =
                (Pastime::Puzzle, Some(difficulty.into()), outcome.is_some());
            summary = Summary { pastime, level, sides: Vec::new(), is_over, outcome, ..summary };
        }
        let seat = viewer.seen().occupants.iter().position(Occupant::is_person);
        let link =
            viewer.result().zip(seat).and_then(|(result, seat)| link_to(&result.record, seat));
        Report { screen: viewer.screen(), summary, link }
    }

    /// A puzzle has none.
    pub fn save(&self) -> Option<Save> {
        match self {
            Self::Seated { puzzle: Some(_), .. } => None,
            Self::Seated { sitting, .. } => {
                Some(Save { text: sitting.save().to_json(), origin: Some(origin(sitting)) })
            }
            Self::RealTable(table) => Some(Save { text: table.save(), origin: None }),
        }
    }
}

fn against_experts(own: usize, players: usize, seed: u64) -> Seating {
    let occupant =
        |seat| if seat == own { Occupant::person("") } else { Occupant::computer(Level::Expert) };
    Seating::new((0..players).map(occupant), seed)
}

/// The same for a game at any point of its play, and for few others.
fn origin(sitting: &Sitting) -> String {
    let first = match sitting.play() {
        Play::Match(series) => series.games().next().cloned().map(|it| Play::Hand(it.into())),
        _ => None,
    };
    let start = Saved::from(first.as_ref().unwrap_or(sitting.play()).at(0)).to_json();
    let all = format!("{start} {:?} {}", sitting.seating().people(), sitting.seating().seed);
    format!("{:016x}", Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(all.as_bytes()))
}
