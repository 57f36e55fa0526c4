//! A position in which a person has to find the move: a puzzle, or a second try after a review.

use super::Table;
use crate::say;
use sobremesa::host::{Decision, Difficulty};

/// How the first try at a challenge went. To ask for the answer is to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Solved,
    Failed,
}

#[derive(Clone, Debug)]
pub(super) struct Challenge {
    /// It judges the moves, and knows the best.
    decision: Decision,
    /// What the person is asked to do.
    task: String,
    first_attempt: Option<Attempt>,
}

impl Challenge {
    pub const fn new(decision: Decision, task: String) -> Self {
        Self { decision, task, first_attempt: None }
    }

    /// The number of moves before the one to find.
    pub fn step(&self) -> usize {
        self.decision.number() - 1
    }
}

impl Table {
    /// This table, whose game is at a puzzle with this solution, with the next move to be judged.
    #[must_use]
    pub fn posing(self, solution: Decision, difficulty: Difficulty) -> Self {
        let task = self.narrator.words.puzzle(difficulty);
        Self { challenge: Some(Challenge::new(solution, task).into()), ..self }
    }

    pub fn first_attempt(&self) -> Option<Attempt> {
        self.challenge.as_ref()?.first_attempt
    }

    /// It counts if `step` is that of the move to find.
    pub(super) fn record_the_attempt(&mut self, attempt: Attempt, step: usize) {
        if let Some(challenge) = self.challenge.as_mut().filter(|it| it.step() == step) {
            challenge.first_attempt.get_or_insert(attempt);
        }
    }

    fn challenge_at(&self, step: usize) -> Option<&Challenge> {
        self.challenge.as_deref().filter(|challenge| challenge.step() == step)
    }

    /// What the person is asked to do, if the game is at the move to find.
    pub(super) fn task(&self) -> Option<String> {
        self.challenge_at(self.play.steps()).map(|challenge| challenge.task.clone())
    }

    /// The move to find and why, if the game is there.
    pub(super) fn solution(&self) -> Option<String> {
        let decision = &self.challenge_at(self.play.steps())?.decision;
        Some(self.narrator.words.recommendation(&decision.best, decision.view().ends()))
    }

    /// How good the last move was, if it was the one to find.
    pub(super) fn judge(&mut self) -> Option<String> {
        let (words, step) = (self.narrator.words, self.play.steps() - 1);
        let challenge = self.challenge_at(step)?;
        let (_, choice) = self.play.hand()?.history().last()?;
        let tried = challenge.decision.instead(choice).ok()?;
        let verdict = words.verdict(&tried);
        if tried.grade.is_fault() {
            self.record_the_attempt(Attempt::Failed, step);
            Some(format!("{verdict} {}", say!(words, undo_to_try_another)))
        } else {
            self.record_the_attempt(Attempt::Solved, step);
            Some(verdict)
        }
    }
}
