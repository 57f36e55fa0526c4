//! One game on the app's screen, from its start or its save.

use std::ops::ControlFlow::Continue;

use serde::Serialize;
use serde_json::{Value, json};

use super::link::{SharedHand, link_to};
use super::seating::{Seating, kept_learner, parsed, written};
use super::summary::Outcome;
use super::{Pastime, Setup, Summary};
use crate::message;
use crate::say;
use crate::scorepad::Scorepad;
use crate::table::{Action, Attempt, Computer, Screen, Table};
use crate::texts::Message;
use crate::{Language, Play};
use sobremesa::Seats;
use sobremesa::host::{Document, Json, Metadata, Puzzle};

#[derive(Clone, Debug)]
pub struct Sitting(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Game { table: Box<Table>, level: &'static str, metadata: Metadata, origin: String },
    Puzzle { table: Box<Table>, difficulty: &'static str },
    RealTable(Box<Scorepad>),
}

/// All that the page needs after an action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub screen: Screen,
    pub summary: Summary,
    /// The text that [`Sitting::open`] goes on from. A puzzle has none.
    pub save: Option<String>,
    /// The text for [`Sitting::shared`], while the screen shows a hand that is over.
    pub link: Option<String>,
    /// What tells a game from others, however often it is saved and opened.
    pub origin: Option<String>,
}

impl Sitting {
    /// The longest save that is opened. A match of fifty hands takes under a tenth of it.
    pub const MAX_BYTES: usize = 1 << 20;

    pub fn start(setup: &Setup, words: Language) -> Result<Self, Message> {
        match setup.pastime {
            Pastime::RealTable => Self::real_table([setup.heading(words)?].into(), words),
            Pastime::Puzzle => Self::puzzle(setup, words),
            Pastime::Dominoes | Pastime::Snakes | Pastime::Sticks => {
                let play = setup.play()?;
                let seating = setup.seating(&play, words)?;
                let metadata = seating.metadata(&play);
                Ok(Self::game(seating.table(play, words), &seating, metadata))
            }
        }
    }

    /// `text` is a JSON save, or notes of a real table that have not reached their first move.
    pub fn open(text: &str, words: Language) -> Result<Self, Message> {
        if text.len() > Self::MAX_BYTES {
            return Err(message!(error_over_a_mebibyte));
        }
        if text.starts_with("rules:") {
            return Self::real_table(entries_of_the_first_lines(text), words);
        }
        let document = Document::read(text)?;
        let kept = parsed(&document.metadata);
        if let Some(pad) = Self::kept_scorepad(&kept, words) {
            return Ok(Self(Kind::RealTable(pad.into())));
        }
        let play = Play::of(document.content).ok_or(message!(error_not_a_game))?;
        let seating = Seating::kept_in(&kept, &play);
        let learner = kept_learner(&kept, &play)?;
        let mut table = seating.table(play, words);
        if let Some(learner) = learner {
            *table.computer_mut() = Computer::Learner(learner.into());
        }
        Ok(Self::game(table, &seating, document.metadata))
    }

    pub fn shared(link: &str, words: Language) -> Result<Self, Message> {
        let SharedHand { play, seat } = SharedHand::read(link)?;
        let names = (1..=play.players()).map(|number| say!(words, player, number)).collect();
        let seating = Seating { names, ..Seating::alone_in(seat, &play) };
        let metadata = seating.metadata(&play);
        Ok(Self::game(seating.table(play, words).fixed(), &seating, metadata))
    }

    fn game(table: Table, seating: &Seating, metadata: Metadata) -> Self {
        let level = table.learner().map_or(seating.strength.name(), |_| "learner");
        let origin = seating.origin(table.play());
        Self(Kind::Game { table: table.into(), level, metadata, origin })
    }

    fn real_table(entries: Vec<String>, words: Language) -> Result<Self, Message> {
        Ok(Self(Kind::RealTable(Scorepad::new(entries, words)?.into())))
    }

    /// The taps are good only while they lead to the notes, which the terminal may have added to.
    fn kept_scorepad(kept: &Value, words: Language) -> Option<Scorepad> {
        let notes = kept["notes"].as_str()?;
        let taps = serde_json::from_value(kept["taps"].clone()).ok();
        let tapped = taps.and_then(|taps| Scorepad::new(taps, words).ok());
        let tapped = tapped.filter(|pad| pad.notes().to_string() == notes);
        tapped.or_else(|| Scorepad::new([notes.into()].into(), words).ok())
    }

    fn puzzle(setup: &Setup, words: Language) -> Result<Self, Message> {
        let (seed, wanted) = (setup.seed()?, setup.level.parse().ok());
        let puzzle = Puzzle::new(setup.rules()?, seed, wanted).ok_or(message!(error_no_puzzle))?;
        let (seat, play) = (puzzle.view().seat(), Play::Hand(puzzle.game.into()));
        let table = Seating { seed, ..Seating::alone_in(seat, &play) }.table(play, words);
        let table = table.posing(puzzle.decision, puzzle.difficulty).into();
        Ok(Self(Kind::Puzzle { table, difficulty: puzzle.difficulty.into() }))
    }

    /// `serial` is that of the screen on which the action was taken. A stale one is a second tap
    /// that was on its way while the first was answered, and does nothing.
    pub fn act(&mut self, action: &str, serial: u64) {
        let action = Action::from(action);
        let is_due = |now| serial == now || matches!(action, Action::Resize(_));
        match &mut self.0 {
            Kind::Game { table, .. } | Kind::Puzzle { table, .. } if is_due(table.serial()) => {
                table.act(action, &mut || Continue(()));
            }
            Kind::RealTable(pad) if is_due(pad.serial()) => pad.act(action),
            _ => {}
        }
    }

    pub fn report(&self) -> Report {
        let link =
            |table: &Table| link_to(table.play_on_the_screen(), table.people().iter().next()?);
        match &self.0 {
            Kind::Game { table, level, metadata, origin } => {
                let (play, people) = (table.play(), table.people());
                let level = Some(*level).filter(|_| people.len() < play.players());
                Report {
                    screen: table.screen(),
                    summary: Summary { level, ..Summary::of(play, table.narrator(), people) },
                    save: Some(save(play, with_the_learner(metadata, table))),
                    link: link(table),
                    origin: Some(origin.clone()),
                }
            }
            Kind::Puzzle { table, difficulty } => Report {
                screen: table.screen(),
                summary: summary_of_a_puzzle(table, difficulty),
                save: None,
                link: link(table),
                origin: None,
            },
            Kind::RealTable(pad) => report_of_a_real_table(pad),
        }
    }
}

/// What a learner has learned here goes back into the save.
fn with_the_learner(metadata: &Metadata, table: &Table) -> Metadata {
    let Some(learner) = table.learner() else { return metadata.clone() };
    let mut kept = parsed(metadata);
    kept["learner"] = learner.to_json().into();
    written(&kept)
}

fn save(play: &Play, metadata: Metadata) -> String {
    let mut document = Document::new(play.saved());
    document.metadata = metadata;
    document.to_json()
}

/// The tiles, which come after a blank line, can then still be taken back.
fn entries_of_the_first_lines(text: &str) -> Vec<String> {
    text.splitn(2, "\n\n").filter(|it| !it.trim().is_empty()).map(Into::into).collect()
}

fn summary_of_a_puzzle(table: &Table, difficulty: &'static str) -> Summary {
    let outcome = table.first_attempt().map(|attempt| match attempt {
        Attempt::Solved => Outcome::Won,
        Attempt::Failed => Outcome::Lost,
    });
    let bare = Summary::of_rules(Pastime::Puzzle, table.play().hand().map(|game| game.rules()));
    Summary { level: Some(difficulty), is_over: outcome.is_some(), outcome, ..bare }
}

fn report_of_a_real_table(pad: &Scorepad) -> Report {
    let (notes, play) = (pad.notes(), pad.play());
    let summary = match &play {
        Some(play) => Summary::of(play, pad.narrator(), Seats::only(notes.seat())),
        None => Summary::of_rules(Pastime::RealTable, Some(notes.rules())),
    };
    let metadata = written(&json!({
        "names": pad.narrator().names(),
        "people": [notes.seat()],
        "guessed_hands": notes.guessed_hands().pop().unwrap_or_default(),
        "notes": notes.to_string(),
        "taps": pad.entries(),
    }));
    Report {
        screen: pad.screen(),
        summary: Summary { pastime: Pastime::RealTable, ..summary },
        save: Some(play.map_or_else(|| notes.to_string(), |play| save(&play, metadata))),
        link: None,
        origin: None,
    }
}
