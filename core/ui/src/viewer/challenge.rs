//! A position in which a person has to find the move: a puzzle, or a second try after a review.

use sobremesa::dominoes::Move;
use sobremesa::host::Decision;

use crate::say;
use crate::texts::Language;

/// How the first try at a challenge went. To ask for the answer is to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Solved,
    Failed,
}

#[derive(Clone, Debug)]
pub struct Challenge {
    /// It judges the moves, and knows the best.
    decision: Decision,
    /// What the person is asked to do.
    pub task: String,
    pub first_attempt: Option<Attempt>,
}

impl Challenge {
    pub const fn new(decision: Decision, task: String) -> Self {
        Self { decision, task, first_attempt: None }
    }

    /// The number of moves before the one to find.
    pub fn step(&self) -> usize {
        self.decision.number() - 1
    }

    /// The move to find, and why.
    pub fn give_away(&mut self, words: Language) -> String {
        self.first_attempt.get_or_insert(Attempt::Failed);
        words.recommendation(&self.decision.best, self.decision.view().ends())
    }

    /// How good a move is.
    pub fn judge(&mut self, choice: Move, words: Language) -> Option<String> {
        let tried = self.decision.instead(choice).ok()?;
        let verdict = words.verdict(&tried);
        if tried.grade.is_fault() {
            self.first_attempt.get_or_insert(Attempt::Failed);
            Some(format!("{verdict} {}", say!(words, undo_to_try_another)))
        } else {
            self.first_attempt.get_or_insert(Attempt::Solved);
            Some(verdict)
        }
    }
}
