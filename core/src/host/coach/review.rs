//! A hand or a match gone over: each choice graded, and luck told from play.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Adviser, Decision, Hindsight, Poll, never_stop};
use crate::dominoes::bots::Swing;
use crate::dominoes::{Game, Goal, Match, Move, OwnedView, View};
use crate::host::{GrowingSolver, Problem, RecordedMatch, sort_by_key};
use crate::{Game as _, Seats};

/// The positions that may be searched to see how one move really turns out.
const HINDSIGHT_BUDGET: u64 = 200_000;

/// How much of what a hand did to a seat's chance was its own doing. The chance is that of the
/// match, if there is one, and else of the hand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Luck {
    /// The hand's place in its match, from 1.
    pub hand_number: u32,
    /// The seat.
    pub seat: usize,
    /// Its chance before the deal.
    pub before: f64,
    /// Its chance after the hand.
    pub after: f64,
    /// What its faults lost.
    pub lost: f64,
}

impl Luck {
    /// The change that its faults do not account for: the deal, and how the others played.
    pub fn luck(&self) -> f64 {
        self.after - self.before + self.lost
    }
}

/// The choices of a hand or a match.
///
/// ```
/// use sobremesa::dominoes::{Game, Rules, bots};
/// use sobremesa::host::Adviser;
/// use sobremesa::{Game as _, Purpose, Stream};
///
/// let mut game = Game::new(Rules::PARTNERS, &mut Stream::new(1, Purpose::Chance));
/// while let Some(choice) = game.view_to_move().and_then(bots::easy) {
///     game.play(choice)?;
/// }
/// let review = Adviser::new(1).with_budget(50_000).review(&game, None);
/// let worst = review.faults().next().unwrap();
/// assert!(worst.loss() > worst.margin());
/// # Ok::<(), sobremesa::dominoes::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The costliest first. A move with no alternative but a free pass is left out.
    pub decisions: Vec<Decision>,
    /// For each hand that has ended, and each seat that was reviewed.
    pub luck: Vec<Luck>,
}

impl Review {
    /// The choices that were clearly worse than the best, the costliest first.
    pub fn faults(&self) -> impl Iterator<Item = &Decision> {
        self.decisions.iter().filter(|decision| decision.grade.is_fault())
    }

    /// The choices that are worth going over: the faults, then the good ones that were unlucky.
    pub fn lessons(&self) -> impl Iterator<Item = &Decision> {
        let is_unlucky = |it: &&Decision| it.hindsight == Some(Hindsight::Unlucky);
        self.faults().chain(self.decisions.iter().filter(is_unlucky))
    }
}

impl Adviser {
    /// Judges the choices of a lone hand, or those of one `seat`, each from what its seat knew then.
    pub fn review(self, game: &Game, seat: Option<usize>) -> Review {
        let mut reviewing = Reviewing::new(self, seat.as_slice());
        reviewing.add_hand(game);
        reviewing.run(&mut never_stop)
    }

    /// As [`Self::review`], for every hand of a match and by the chance of winning that.
    pub fn review_match(self, series: &RecordedMatch, seat: Option<usize>) -> Review {
        let mut reviewing = Reviewing::new(self, seat.as_slice());
        series.hands().for_each(|hand| reviewing.add_hand_of_a_match(hand));
        reviewing.run(&mut never_stop)
    }
}

/// A review as numbered jobs, for a caller that has threads or must stay awake.
#[derive(Debug)]
pub struct Reviewing {
    adviser: Adviser,
    /// Those to review; all, if there are none.
    seats: Vec<usize>,
    choices: Vec<Choice>,
    luck: Vec<Luck>,
}

#[derive(Debug)]
struct Choice {
    view: OwnedView,
    played: Move,
    /// The hand before the move, and who won it in the end, if it is over.
    ended: Option<(Game, Seats)>,
}

impl Reviewing {
    /// With no `seats`, it reviews them all.
    pub fn new(adviser: Adviser, seats: &[usize]) -> Self {
        Self { adviser, seats: seats.to_vec(), choices: Vec::new(), luck: Vec::new() }
    }

    /// Adds a lone hand.
    pub fn add_hand(&mut self, game: &Game) {
        self.add(game, |view| view.into());
    }

    /// Adds the hand that is on the table.
    pub fn add_hand_of_a_match(&mut self, series: &Match) {
        self.add(series.game(), |view| series.with_the_score(view).into());
    }

    fn add(&mut self, game: &Game, with_the_score: impl Fn(View<'_>) -> OwnedView) {
        let is_wanted = |seat| self.seats.is_empty() || self.seats.contains(&seat);
        let mut replay = game.clone();
        replay.restart();
        for (mover, played) in game.history() {
            let view = replay.view(mover).expect("a seat that moved is at the table");
            let listed = view.listed(played).unwrap_or(played);
            let had_a_choice = view.legal_moves().any(|it| it != listed && it != Move::Pass);
            if had_a_choice && is_wanted(mover) {
                let ended = game.is_over().then(|| (replay.clone(), game.winners()));
                self.choices.push(Choice { view: with_the_score(view), played, ended });
            }
            replay.play(played).expect("the move was made before");
        }
        for seat in (0..game.players()).filter(|&seat| is_wanted(seat)) {
            let view = with_the_score(game.view(seat).expect("it is at the table"));
            if let Some(Swing { before, after }) = Swing::of(game, view.view()) {
                let hand_number = view.view().hand_number();
                self.luck.push(Luck { hand_number, seat, before, after, lost: 0.0 });
            }
        }
    }

    /// Does without hindsight in a hand whose hidden tiles are a guess.
    pub fn forget_the_tiles_of(&mut self, hand_number: u32) {
        let of_that_hand = |it: &&mut Choice| it.view.view().hand_number() == hand_number;
        self.choices.iter_mut().filter(of_that_hand).for_each(|choice| choice.ended = None);
    }

    /// The number of jobs, which may run in any order.
    pub const fn jobs(&self) -> usize {
        self.choices.len()
    }

    /// Does one of them. It stops early if `poll` breaks.
    pub fn judge(&self, job: usize, poll: Poll) -> Decision {
        let Choice { view, played, ended } = &self.choices[job];
        let moves = self.adviser.rate(view.view(), poll);
        let mut decision = Decision::new(view.view(), moves, *played).expect("it was played there");
        if let Some((before, winners)) = ended {
            decision.hindsight = hindsight(&decision, before, *winners);
        }
        decision
    }

    /// The review, from what all the jobs gave.
    pub fn finish(mut self, mut decisions: Vec<Decision>) -> Review {
        sort_by_key(&mut decisions, |it| (it.view().hand_number(), it.number()));
        for luck in &mut self.luck {
            let is_own = |it: &&Decision| {
                (it.view().hand_number(), it.view().seat()) == (luck.hand_number, luck.seat)
            };
            let faults = decisions.iter().filter(is_own).filter(|it| it.grade.is_fault());
            luck.lost = faults.fold(0.0, |lost, fault| lost + fault.loss());
        }
        sort_by_key(&mut decisions, |it| -it.loss());
        Review { decisions, luck: self.luck }
    }

    /// Does every job, and gives the review.
    pub fn run(self, poll: Poll) -> Review {
        let decisions = (0..self.jobs()).map(|job| self.judge(job, poll)).collect();
        self.finish(decisions)
    }
}

fn hindsight(decision: &Decision, before: &Game, winners: Seats) -> Option<Hindsight> {
    let (seat, mut solver) = (decision.view().seat(), GrowingSolver::default());
    let mut wins = |choice| {
        let mut after = before.clone();
        after.play(choice).ok()?;
        let problem = Problem::new(seat, Goal::Win).with_budget(HINDSIGHT_BUDGET);
        Some(solver.solve(&after, problem).solution.value()? == 1)
    };
    if decision.grade.is_fault() {
        let is_lucky = wins(decision.played.choice)? && !wins(decision.best.choice)?;
        return is_lucky.then_some(Hindsight::Lucky);
    }
    let is_unlucky = !winners.contains(seat)
        && !wins(decision.played.choice)?
        && decision.moves().iter().any(|other| wins(other.choice) == Some(true));
    is_unlucky.then_some(Hindsight::Unlucky)
}
