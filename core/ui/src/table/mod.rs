//! The table: one state machine for a sitting. It takes an [`Action`], and gives a [`Screen`].

mod action;
mod challenge;
mod computer;
mod review;
mod screen;
#[cfg(test)]
mod tests;
mod visit;

use std::ops::ControlFlow;

pub use action::Action;
pub use challenge::Attempt;
use challenge::Challenge;
pub use computer::Computer;
use review::Reviewed;
pub use screen::{Button, Frame, Screen, Slider};
pub(super) use screen::{button, main_button};
use visit::Visit;

use super::pictures::Room;
use super::play::Refusal;
use super::{Narrator, Play};
use crate::say;
use sobremesa::dominoes::{IllegalMove, Tile};
use sobremesa::{Game as _, Seats};

/// Called while the computer thinks. After a break, it has not moved.
type Poll<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// A game or a match, who sits where, and what is on the screen.
#[derive(Clone, Debug)]
pub struct Table {
    play: Play,
    narrator: Narrator,
    computer: Computer,
    people: Seats,
    /// The seat at the bottom of the picture, whoever is to move.
    bottom: usize,
    /// The seed of the hints.
    seed: u64,
    room: Room,
    /// Whether the computer waits for [`Action::GoOn`] before each of its moves.
    is_paced: bool,
    /// Whether the game is only to be looked at and reviewed.
    is_fixed: bool,
    /// The number of actions answered, by which a page's stale click is known.
    serial: u64,
    /// Of several people, the one who has asked to see their tiles.
    revealed: Option<usize>,
    has_learned: bool,
    moment: Moment,
    /// A move that a person has to find: that of a puzzle, or of a retry.
    challenge: Option<Box<Challenge>>,
    /// The review that is on the screen in place of the game.
    reviewed: Option<Box<Reviewed>>,
    /// The earlier hand that is there in its place.
    visit: Option<Box<Visit>>,
}

/// What the last action put on the screen. The next one clears it.
#[derive(Clone, Debug, Default)]
struct Moment {
    note: String,
    picked: Option<Tile>,
    /// Whether what the table has shown was asked for.
    is_told: bool,
    /// The number of moves shown, if that is fewer than were made.
    past: Option<usize>,
    /// The number of moves before those that were just made.
    moved_from: Option<usize>,
    /// Whether a second click would now do something else, or act for someone else.
    is_guarded: bool,
}

impl Table {
    /// `people` are seats of the game, and the first sits at the bottom. Call [`Self::refresh`] to
    /// let the computer begin.
    pub fn new(
        play: Play,
        narrator: Narrator,
        people: &[usize],
        computer: Computer,
        seed: u64,
    ) -> Self {
        Self {
            people: Seats::matching(play.players(), |seat| people.contains(&seat)),
            bottom: people.first().map_or(0, |seat| seat % play.players()),
            has_learned: play.player().is_none(),
            play,
            narrator,
            computer,
            seed,
            room: Room::default(),
            is_paced: false,
            is_fixed: false,
            serial: 0,
            revealed: None,
            moment: Moment::default(),
            challenge: None,
            reviewed: None,
            visit: None,
        }
    }

    /// This table, with a screen for each of the computer's moves. A person's own move is then seen
    /// at once, however long the others think.
    #[must_use]
    pub fn paced(self) -> Self {
        Self { is_paced: true, ..self }
    }

    /// This table, whose game is over, with no way to change it.
    #[must_use]
    pub fn fixed(self) -> Self {
        Self { is_fixed: true, ..self }
    }

    /// Another table with these names and this screen.
    fn beside(&self, play: Play, people: &[usize]) -> Self {
        let table =
            Self::new(play, self.narrator.clone(), people, self.computer.clone(), self.seed);
        Self { room: self.room, is_paced: self.is_paced, ..table }
    }

    pub const fn narrator(&self) -> &Narrator {
        &self.narrator
    }

    pub const fn people(&self) -> Seats {
        self.people
    }

    pub const fn play(&self) -> &Play {
        &self.play
    }

    pub const fn serial(&self) -> u64 {
        self.serial
    }

    pub fn learner(&self) -> Option<&sobremesa::host::Learner> {
        if let Computer::Learner(learner) = &self.computer { Some(learner) } else { None }
    }

    pub const fn computer_mut(&mut self) -> &mut Computer {
        &mut self.computer
    }

    /// Goes on with the game as someone else has left it, and lets the computer move.
    pub fn refresh(&mut self, play: Play, poll: Poll) {
        if play != self.play {
            (self.play, self.revealed, self.reviewed, self.visit) = (play, None, None, None);
        }
        self.serial += 1;
        self.moment = Moment::default();
        self.answer(self.play.steps(), poll);
    }

    /// As [`Self::refresh`], saying that the game was changed behind the table's back.
    pub fn catch_up(&mut self, play: Play, poll: Poll) {
        self.refresh(play, poll);
        self.moment.note = say!(self.narrator.words, changed_from_a_cell);
    }

    pub fn act(&mut self, action: Action<'_>, poll: Poll) {
        if let Action::Resize(room) = action {
            (self.room, self.moment.moved_from) = (room, None);
            self.act_in_the_visit(action, poll);
            return self.act_in_the_review(action, poll);
        }
        self.serial += 1;
        let before = std::mem::take(&mut self.moment);
        match action {
            Action::Visit(hand) if self.reviewed.is_none() => self.visit(hand),
            _ if self.visit.is_some() => self.act_in_the_visit(action, poll),
            _ if self.reviewed.is_some() => self.act_in_the_review(action, poll),
            Action::Review | Action::ReviewMatch => {
                self.review(action == Action::ReviewMatch, poll)
            }
            Action::Page(_) | Action::Retry | Action::Back | Action::Visit(_) => {}
            Action::Look(step) => {
                self.moment.past = Some(step).filter(|&step| step < self.play.steps())
            }
            Action::Undo => self.undo(),
            Action::NextHand => self.next_hand(poll),
            Action::Reveal => {
                self.revealed = self.person_to_move();
                self.moment.is_guarded = true;
            }
            // The rest would act on, or tell of, tiles that are not on the screen.
            _ if before.past.is_some() => self.moment.past = before.past,
            _ if self.is_covered() => {}
            _ if self.is_the_computers_turn() => {
                let steps = self.play.steps();
                self.moment.note = before.note;
                self.let_the_computer_move(poll);
                self.answer(steps, poll);
            }
            Action::Hint => {
                let hint = || self.narrator.hint(&self.play, self.seed, poll);
                self.moment.note = self.solution().unwrap_or_else(hint);
                self.record_the_attempt(Attempt::Failed, self.play.steps());
            }
            Action::Shown => self.moment.is_told = !before.is_told,
            Action::Pick(tile) if before.picked == Some(tile) => {}
            Action::Pick(tile) => self.make(&format!("{tile}"), poll),
            Action::Move(text) => self.make(text, poll),
            Action::Resize(_) | Action::GoOn => {}
        }
    }

    fn person_to_move(&self) -> Option<usize> {
        self.play.player().filter(|&seat| self.people.contains(seat))
    }

    fn is_the_computers_turn(&self) -> bool {
        self.play.player().is_some() && self.person_to_move().is_none()
    }

    /// The seat whose tiles may be on the screen while a hand is being played.
    fn viewer(&self) -> Option<usize> {
        let asked = self.revealed.filter(|_| self.revealed == self.play.player());
        if self.people.len() == 1 { Some(self.bottom) } else { asked }
    }

    /// Whether the table waits for the next person to take the screen.
    fn is_covered(&self) -> bool {
        self.play.hand().is_some() && self.person_to_move().is_some() && self.viewer().is_none()
    }

    fn make(&mut self, text: &str, poll: Poll) {
        let (mover, steps) = (self.play.player(), self.play.steps());
        match self.play.play(text) {
            Ok(()) => {
                self.moment.note = self.judge().unwrap_or_default();
                self.answer(steps, poll);
                if self.play.player() != mover {
                    (self.revealed, self.moment.is_guarded) = (None, true);
                }
            }
            Err(why) => {
                if let Refusal::Dominoes(IllegalMove::SideNeeded(tile)) = why {
                    self.moment.picked = Some(tile);
                }
                self.moment.note = self.narrator.refusal(why);
            }
        }
    }

    /// Tells whether it has moved.
    fn let_the_computer_move(&mut self, poll: Poll) -> bool {
        let choice = self.computer.choose(&self.play, poll).filter(|_| poll().is_continue());
        choice.is_some_and(|choice| self.play.play(&choice).is_ok())
    }

    /// Lets the computer play until a person has the turn, unless the table is paced. The moves
    /// after `steps` are new.
    fn answer(&mut self, steps: usize, poll: Poll) {
        while !self.is_paced && self.is_the_computers_turn() && self.let_the_computer_move(poll) {}
        self.moment.moved_from = Some(steps).filter(|&steps| steps < self.play.steps());
        self.learn();
    }

    /// A learner learns from the first ending of a game, and not again after an undo.
    fn learn(&mut self) {
        let (Computer::Learner(learner), Play::Sticks(game)) = (&mut self.computer, &self.play)
        else {
            return;
        };
        let own_seat = (0..game.players()).find(|&seat| !self.people.contains(seat));
        if let Some(seat) = own_seat.filter(|_| game.is_over() && !self.has_learned) {
            self.has_learned = learner.learn(game, seat).is_ok();
            let words = self.narrator.words;
            self.moment.note =
                say!(words, has_learned, games = say!(words, games, count = learner.games()));
        }
    }

    /// The number of moves before a person's last one, if a person has moved.
    fn step_to_undo(&self) -> Option<usize> {
        let movers: Vec<_> = self.play.movers();
        let first = self.challenge.as_ref().map_or(0, |challenge| challenge.step());
        let last = movers.into_iter().rposition(|seat| self.people.contains(seat));
        last.filter(|&step| step >= first && !self.is_fixed)
    }

    fn undo(&mut self) {
        let Some(step) = self.step_to_undo() else { return };
        let before = self.play.player();
        self.play.rewind_to(step);
        if self.play.player() != before {
            self.revealed = None;
        }
        self.moment.note = say!(self.narrator.words, taken_back);
    }

    fn next_hand(&mut self, poll: Poll) {
        if let Play::Match(series) = &mut self.play
            && self.challenge.is_none()
            && !self.is_fixed
            && series.next_hand().is_ok()
        {
            (self.revealed, self.moment.is_guarded) = (None, true);
            self.answer(0, poll);
        }
    }
}
