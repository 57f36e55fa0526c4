//! The expert's opinion of a position, and of a whole hand.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::dominoes::bots::{Advice, Level, Ratings};
use crate::dominoes::{Game, Move, OwnedView, View};
use crate::{Game as _, Purpose, Stream};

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
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Adviser {
    budget: u32,
    seed: u64,
}

/// A move that was a choice, beside the best that its seat could have found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Decision {
    /// Its place in the history, from 1.
    pub number: usize,
    /// The seat that made it.
    pub seat: usize,
    /// The move made, with its chance.
    pub played: Advice,
    /// The best move, with its chance.
    pub best: Advice,
}

impl Decision {
    /// The chance of winning that the move gave up.
    pub fn loss(&self) -> f64 {
        self.best.win_chance - self.played.win_chance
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
    pub fn advise(self, view: View<'_>) -> Vec<Advice> {
        let study = Study::of_view(self, view);
        study.advice(study.search_all())
    }

    /// The choices of a hand, or those of one `seat`, the costliest first. Each is judged from what
    /// its seat knew then. A move with no alternative but a free pass is left out.
    pub fn review(self, game: &Game, seat: Option<usize>) -> Vec<Decision> {
        let study = Study::of_hand(self, game, seat);
        study.review(study.search_all())
    }
}

/// An [`Adviser`]'s work as numbered searches, for a caller that has threads or must stay awake.
#[derive(Debug)]
pub struct Study {
    adviser: Adviser,
    /// Each position, with the move that was made there if it is past.
    positions: Vec<(OwnedView, Option<Move>)>,
}

/// What one search of a [`Study`] found.
#[derive(Clone, Debug)]
pub struct Findings {
    search: usize,
    ratings: Ratings,
}

impl Study {
    /// For [`Self::advice`].
    pub fn of_view(adviser: Adviser, view: View<'_>) -> Self {
        Self { adviser, positions: alloc::vec![(view.into(), None)] }
    }

    /// For [`Self::review`].
    pub fn of_hand(adviser: Adviser, game: &Game, seat: Option<usize>) -> Self {
        let (mut replay, mut positions) = (game.clone(), Vec::new());
        replay.restart();
        for (mover, played) in game.history() {
            let view = replay.view(mover).expect("a seat that moved is at the table");
            let listed = view.listed(played).unwrap_or(played);
            let had_a_choice = view.legal_moves().any(|it| it != listed && it != Move::Pass);
            if had_a_choice && seat.is_none_or(|seat| seat == mover) {
                positions.push((view.into(), Some(played)));
            }
            replay.play(played).expect("the move was made before");
        }
        Self { adviser, positions }
    }

    /// The number of searches, which may run in any order.
    pub fn searches(&self) -> usize {
        self.positions.len() * SEARCHES
    }

    /// Runs one of them. It stops early if `poll` breaks.
    pub fn search(&self, search: usize, poll: &mut dyn FnMut() -> ControlFlow<()>) -> Findings {
        let Adviser { budget, seed } = self.adviser;
        let view = self.positions[search / SEARCHES].0.view();
        let mut rng = Stream::numbered(seed, Purpose::Bots, (search % SEARCHES) as u64);
        Findings {
            search,
            ratings: Ratings::search(view, budget / SEARCHES as u32, &mut rng, poll),
        }
    }

    fn search_all(&self) -> Vec<Findings> {
        let never_stop = &mut || ControlFlow::Continue(());
        (0..self.searches()).map(|search| self.search(search, never_stop)).collect()
    }

    /// The advice for each position, from the findings of all the searches.
    fn ratings(&self, mut findings: Vec<Findings>) -> Vec<Vec<Advice>> {
        findings.sort_by_key(|found| found.search);
        let rate = |((view, _), searches): (&(OwnedView, _), &[Findings])| {
            let mut pooled = Ratings::default();
            searches.iter().for_each(|found| pooled += &found.ratings);
            pooled.advice(view.view()).to_vec()
        };
        self.positions.iter().zip(findings.chunks(SEARCHES)).map(rate).collect()
    }

    /// What [`Adviser::advise`] gives.
    pub fn advice(&self, findings: Vec<Findings>) -> Vec<Advice> {
        self.ratings(findings).pop().unwrap_or_default()
    }

    /// What [`Adviser::review`] gives.
    pub fn review(&self, findings: Vec<Findings>) -> Vec<Decision> {
        let judge = |((view, played), rated): (&(OwnedView, Option<Move>), Vec<Advice>)| {
            let (view, choice) = (view.view(), (*played)?);
            let listed = view.listed(choice).ok()?;
            let played = rated.iter().find(|advice| advice.choice == listed)?;
            Some(Decision {
                number: view.history().count() + 1,
                seat: view.seat(),
                played: Advice { choice, ..*played },
                best: *rated.first()?,
            })
        };
        let mut decisions: Vec<_> =
            self.positions.iter().zip(self.ratings(findings)).filter_map(judge).collect();
        decisions.sort_by(|one, other| other.loss().total_cmp(&one.loss()));
        decisions
    }
}
