//! A position in which a person has to find the move: a puzzle, or a second try after a review.

use alloc::format;
use alloc::string::String;

use super::Table;
use crate::host::{Decision, Difficulty};

#[derive(Clone, Debug)]
pub(super) struct Challenge {
    /// It judges the moves, and knows the best.
    pub decision: Decision,
    /// What the person is asked to do.
    pub task: String,
}

impl Challenge {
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
        Self { challenge: Some(Challenge { decision: solution, task }.into()), ..self }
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
    pub(super) fn verdict(&self) -> Option<String> {
        let (words, challenge) = (self.narrator.words, self.challenge_at(self.play.steps() - 1)?);
        let (_, choice) = self.play.hand()?.history().last()?;
        let attempt = challenge.decision.instead(choice).ok()?;
        Some(match attempt.grade.is_fault() {
            true => format!("{} {}", words.verdict(&attempt), words.undo_to_try_another()),
            false => words.verdict(&attempt),
        })
    }
}
