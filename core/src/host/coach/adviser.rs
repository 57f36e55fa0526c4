//! The expert's opinion of a position, with its reasons.

use alloc::vec::Vec;
use core::ops::Deref;

use serde::{Deserialize, Serialize};

use super::situation::Situation;
use super::{Decision, Poll, Reason, never_stop};
use crate::dominoes::bots::{Advice, Level, Ratings};
use crate::dominoes::{OwnedView, Snapshot, View};
use crate::host::sort_by_key;
use crate::{Purpose, Stream};

/// Advice is pooled from this many searches, however many threads run them.
const SEARCHES: usize = 4;

/// Rates domino moves, from what the seat to move knows.
///
/// ```
/// use sobremesa::dominoes::{Game, Rules};
/// use sobremesa::host::Adviser;
/// use sobremesa::{Purpose, Stream};
///
/// let game = Game::new(Rules::CUBAN, &mut Stream::new(1, Purpose::Chance));
/// let advice = Adviser::new(1).with_budget(20_000).advise(game.view_to_move().unwrap());
/// assert_eq!(advice.len(), 10);
/// assert!(advice[0].win_chance > advice[9].win_chance);
/// assert!(!advice[0].reasons.is_empty());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Adviser {
    budget: u32,
    seed: u64,
}

/// What to expect of a move, and why. It dereferences to its [`Advice`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RatedMove {
    /// The move and its figures.
    pub advice: Advice,
    /// Up to three, the most telling first. A move that is clearly worse than the best has its
    /// drawbacks; any other has what sets it apart from the best of those that are.
    pub reasons: Vec<Reason>,
}

impl Deref for RatedMove {
    type Target = Advice;

    fn deref(&self) -> &Advice {
        &self.advice
    }
}

impl Adviser {
    /// An adviser that spends twice what the expert does on each position.
    pub const fn new(seed: u64) -> Self {
        Self { budget: 2 * Level::Expert.default_budget(), seed }
    }

    /// The same adviser, simulating this many moves for each position.
    #[must_use]
    pub const fn with_budget(self, budget: u32) -> Self {
        Self { budget, ..self }
    }

    /// Every legal move with what to expect of it, best first. There are none unless it is the
    /// turn of the view's seat.
    pub fn advise(self, view: View<'_>) -> Vec<RatedMove> {
        Study::of_view(self, view).run(&mut never_stop)
    }

    /// As [`Self::advise`], reading nothing from the play.
    pub fn advise_snapshot(self, snapshot: &Snapshot) -> Vec<RatedMove> {
        Study::of_snapshot(self, snapshot.clone()).run(&mut never_stop)
    }

    /// The best move as a decision, which judges any other. `None` unless it is the seat's turn.
    #[doc(hidden)]
    pub fn solve(self, view: View<'_>) -> Option<Decision> {
        let moves = self.rate(view, &mut never_stop);
        Decision::new(view, moves.clone(), moves.first()?.choice).ok()
    }

    /// The figures alone, best first.
    pub(super) fn rate(self, view: View<'_>, poll: Poll) -> Vec<Advice> {
        let study = Study::of_view(self, view);
        study.pooled(study.search_all(poll))
    }
}

/// An [`Adviser`]'s work as numbered searches, for a caller that has threads or must stay awake.
#[derive(Debug)]
pub struct Study {
    adviser: Adviser,
    subject: Subject,
}

#[derive(Debug)]
enum Subject {
    View(OwnedView),
    Snapshot(Snapshot),
}

/// What one search of a [`Study`] found.
#[derive(Clone, Debug)]
pub struct Findings {
    search: usize,
    ratings: Ratings,
}

impl Study {
    /// The number of searches, which may run in any order.
    pub const SEARCHES: usize = SEARCHES;

    /// For [`Adviser::advise`].
    pub fn of_view(adviser: Adviser, view: View<'_>) -> Self {
        Self { adviser, subject: Subject::View(view.into()) }
    }

    /// For [`Adviser::advise_snapshot`].
    pub const fn of_snapshot(adviser: Adviser, snapshot: Snapshot) -> Self {
        Self { adviser, subject: Subject::Snapshot(snapshot) }
    }

    /// Runs one search. It stops early if `poll` breaks.
    pub fn search(&self, search: usize, poll: Poll) -> Findings {
        let budget = self.adviser.budget / SEARCHES as u32;
        let rng = &mut Stream::numbered(self.adviser.seed, Purpose::Bots, search as u64);
        let ratings = match &self.subject {
            Subject::View(view) => Ratings::search(view.view(), budget, rng, poll),
            Subject::Snapshot(snapshot) => Ratings::search_snapshot(snapshot, budget, rng, poll),
        };
        Findings { search, ratings }
    }

    /// The advice, from the findings of all the searches.
    pub fn advice(&self, findings: Vec<Findings>) -> Vec<RatedMove> {
        let situation = match &self.subject {
            Subject::View(view) => Situation::of_view(view.view()),
            Subject::Snapshot(snapshot) => Situation::of_snapshot(snapshot),
        };
        situation.all_rated(&self.pooled(findings))
    }

    /// Runs every search, and gives the advice.
    pub fn run(&self, poll: Poll) -> Vec<RatedMove> {
        self.advice(self.search_all(poll))
    }

    fn search_all(&self, poll: Poll) -> Vec<Findings> {
        (0..SEARCHES).map(|search| self.search(search, poll)).collect()
    }

    fn pooled(&self, mut findings: Vec<Findings>) -> Vec<Advice> {
        sort_by_key(&mut findings, |found| found.search);
        let mut pooled = Ratings::default();
        findings.iter().for_each(|found| pooled += &found.ratings);
        let view = match &self.subject {
            Subject::View(view) => view.view(),
            Subject::Snapshot(snapshot) => snapshot.bare(),
        };
        pooled.advice(view).to_vec()
    }
}
