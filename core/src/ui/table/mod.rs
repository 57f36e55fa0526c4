//! The table: one state machine for a sitting. It takes an [`Action`], and gives a [`Screen`].

mod action;
mod challenge;
mod computer;
mod review;
mod screen;
#[cfg(test)]
mod tests;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::ControlFlow;

pub use action::Action;
use challenge::Challenge;
pub use computer::Computer;
use review::Reviewed;
pub use screen::{Button, Frame, Screen, Slider};

use super::play::Refusal;
use super::{Narrator, Play};
use crate::dominoes::{IllegalMove, Tile};
use crate::{Game as _, Seats};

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
    width: Option<u32>,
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
            width: None,
            serial: 0,
            revealed: None,
            moment: Moment::default(),
            challenge: None,
            reviewed: None,
        }
    }

    pub const fn play(&self) -> &Play {
        &self.play
    }

    pub const fn serial(&self) -> u64 {
        self.serial
    }

    pub const fn computer_mut(&mut self) -> &mut Computer {
        &mut self.computer
    }

    /// Goes on with the game as someone else has left it, and lets the computer move.
    pub fn refresh(&mut self, play: Play, poll: Poll) {
        if play != self.play {
            (self.play, self.revealed, self.reviewed) = (play, None, None);
        }
        self.serial += 1;
        self.moment = Moment::default();
        self.answer(self.play.steps(), poll);
    }

    /// As [`Self::refresh`], saying that the game was changed behind the table's back.
    pub fn catch_up(&mut self, play: Play, poll: Poll) {
        self.refresh(play, poll);
        self.moment.note = self.narrator.words.changed_from_a_cell();
    }

    pub fn act(&mut self, action: Action<'_>, poll: Poll) {
        if let Action::Resize(width) = action {
            (self.width, self.moment.moved_from) = (Some(width), None);
            return self.act_in_the_review(action, poll);
        }
        self.serial += 1;
        let before = core::mem::take(&mut self.moment);
        match action {
            _ if self.reviewed.is_some() => self.act_in_the_review(action, poll),
            Action::Review | Action::ReviewMatch => {
                self.review(action == Action::ReviewMatch, poll)
            }
            Action::Page(_) | Action::Retry | Action::Back => {}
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
            _ if self.play.player().is_some() && self.person_to_move().is_none() => {
                self.answer(self.play.steps(), poll)
            }
            Action::Hint => {
                let hint = || self.narrator.hint(&self.play, self.seed, poll);
                self.moment.note = self.solution().unwrap_or_else(hint);
            }
            Action::Shown => self.moment.is_told = !before.is_told,
            Action::Pick(tile) if before.picked == Some(tile) => {}
            Action::Pick(tile) => self.make(&alloc::format!("{tile}"), poll),
            Action::Move(text) => self.make(text, poll),
            Action::Resize(_) => {}
        }
    }

    fn person_to_move(&self) -> Option<usize> {
        self.play.player().filter(|&seat| self.people.contains(seat))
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
                self.moment.note = self.verdict().unwrap_or_default();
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

    /// Lets the computer play until a person has the turn. The moves after `steps` are new.
    fn answer(&mut self, steps: usize, poll: Poll) {
        while self.play.player().is_some() && self.person_to_move().is_none() {
            let choice = self.computer.choose(&self.play, poll).filter(|_| poll().is_continue());
            if choice.is_none_or(|choice| self.play.play(&choice).is_err()) {
                break;
            }
        }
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
            self.moment.note = words.has_learned(words.games(learner.games()));
        }
    }

    /// The number of moves before a person's last one, if a person has moved.
    fn step_to_undo(&self) -> Option<usize> {
        let movers: Vec<_> = self.play.movers();
        let first = self.challenge.as_ref().map_or(0, |challenge| challenge.step());
        movers.into_iter().rposition(|seat| self.people.contains(seat)).filter(|&it| it >= first)
    }

    fn undo(&mut self) {
        let Some(step) = self.step_to_undo() else { return };
        let before = self.play.player();
        self.play.rewind_to(step);
        if self.play.player() != before {
            self.revealed = None;
        }
        self.moment.note = self.narrator.words.taken_back();
    }

    fn next_hand(&mut self, poll: Poll) {
        if let Play::Match(series) = &mut self.play
            && self.challenge.is_none()
            && series.next_hand().is_ok()
        {
            (self.revealed, self.moment.is_guarded) = (None, true);
            self.answer(0, poll);
        }
    }
}
