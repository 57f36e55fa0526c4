//! A hand or a match gone over: each choice graded, and luck told from play.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::of_dominoes::own;
use super::{Adviser, AnyDecision, DecisionOf, Hindsight, Poll, never_stop};
use crate::dominoes::{Game, Goal};
use crate::host::{AnyHand, AnyMove, AnyView, GrowingSolver, Problem, sort_by_key};
use crate::tiles::Swing;
use crate::{Game as _, Seats, fives};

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

/// The choices of a hand or a match, with moves `M` and views `V`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Review")]
#[non_exhaustive]
pub struct ReviewOf<M: Clone, V> {
    /// The costliest first. A move with no alternative but a free pass is left out.
    pub decisions: Vec<DecisionOf<M, V>>,
    /// For each hand that has ended, and each seat that was reviewed.
    pub luck: Vec<Luck>,
}

/// A [`Review`](super::Review) in either game with tiles. That of `fives` has no hindsight.
pub type AnyReview = ReviewOf<AnyMove, AnyView>;

impl<M: Clone, V> ReviewOf<M, V> {
    /// The choices that were clearly worse than the best, the costliest first.
    pub fn faults(&self) -> impl Iterator<Item = &DecisionOf<M, V>> {
        self.decisions.iter().filter(|decision| decision.grade.is_fault())
    }

    /// The choices that are worth going over: the faults, then the good ones that were unlucky.
    pub fn lessons(&self) -> impl Iterator<Item = &DecisionOf<M, V>> {
        let is_unlucky = |it: &&DecisionOf<M, V>| it.hindsight == Some(Hindsight::Unlucky);
        self.faults().chain(self.decisions.iter().filter(is_unlucky))
    }
}

impl Adviser {
    /// As [`Self::review`], for a lone hand or for the hands of a match, in either game with tiles.
    pub fn review_any(self, hands: &[AnyHand], seat: Option<usize>) -> AnyReview {
        let mut reviewing = Reviewing::new(self, seat.as_slice());
        hands.iter().for_each(|hand| reviewing.add_hand(hand));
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
    view: AnyView,
    played: AnyMove,
    is_hand_over: bool,
    /// A hand of `dominoes` before the move, and who won it in the end, if it is over.
    ended: Option<(Game, Seats)>,
}

impl Reviewing {
    /// With no `seats`, it reviews them all.
    pub fn new(adviser: Adviser, seats: &[usize]) -> Self {
        Self { adviser, seats: seats.to_vec(), choices: Vec::new(), luck: Vec::new() }
    }

    /// Adds a lone hand, or one of a match.
    pub fn add_hand(&mut self, hand: &AnyHand) {
        let is_wanted = |seat| self.seats.is_empty() || self.seats.contains(&seat);
        let mut replay = hand.clone();
        replay.restart();
        for (mover, played) in hand.history() {
            let view = replay.view(mover).expect("a seat that moved is at the table");
            let listed = view.listed(played).unwrap_or(played);
            let had_a_choice =
                view.legal_moves().iter().any(|&it| it != listed && it != AnyMove::Pass);
            if had_a_choice && is_wanted(mover) {
                let before = replay.dominoes().filter(|_| hand.is_over());
                let ended = before.map(|before| (before.clone(), hand.winners()));
                self.choices.push(Choice { view, played, is_hand_over: hand.is_over(), ended });
            }
            replay.play(played).expect("the move was made before");
        }
        let hand_number = hand.hands_before().saturating_add(1);
        for seat in (0..hand.players()).filter(|&seat| is_wanted(seat)) {
            if let Some(Swing { before, after }) = swing(hand, seat) {
                self.luck.push(Luck { hand_number, seat, before, after, lost: 0.0 });
            }
        }
    }

    /// Does without hindsight in a hand whose hidden tiles are a guess.
    pub fn forget_the_tiles_of(&mut self, hand_number: u32) {
        let of_that_hand = |it: &&mut Choice| it.view.hand_number() == hand_number;
        self.choices.iter_mut().filter(of_that_hand).for_each(|choice| choice.ended = None);
    }

    /// Leaves `seats` out of the hands added that are still in play, where a choice shows tiles.
    pub fn keep_hidden(&mut self, seats: &[usize]) {
        self.choices.retain(|it| it.is_hand_over || !seats.contains(&it.view.seat()));
    }

    /// The number of jobs, which may run in any order.
    pub const fn jobs(&self) -> usize {
        self.choices.len()
    }

    /// Does one of them. It stops early if `poll` breaks.
    pub fn judge(&self, job: usize, poll: Poll) -> AnyDecision {
        let Choice { view, played, ended, .. } = &self.choices[job];
        let moves = self.adviser.rate(view, poll);
        let mut decision = AnyDecision::new(view, moves, *played).expect("it was played there");
        if let Some((before, winners)) = ended {
            decision.hindsight = hindsight(&decision, before, *winners);
        }
        decision
    }

    /// The review, from what all the jobs gave.
    pub fn finish(mut self, mut decisions: Vec<AnyDecision>) -> AnyReview {
        sort_by_key(&mut decisions, |it| (it.view().hand_number(), it.number()));
        for luck in &mut self.luck {
            let is_own = |it: &&AnyDecision| {
                (it.view().hand_number(), it.view().seat()) == (luck.hand_number, luck.seat)
            };
            let faults = decisions.iter().filter(is_own).filter(|it| it.grade.is_fault());
            luck.lost = faults.fold(0.0, |lost, fault| lost + fault.loss());
        }
        sort_by_key(&mut decisions, |it| -it.loss());
        AnyReview { decisions, luck: self.luck }
    }

    /// Does every job, and gives the review.
    pub fn run(self, poll: Poll) -> AnyReview {
        let decisions = (0..self.jobs()).map(|job| self.judge(job, poll)).collect();
        self.finish(decisions)
    }
}

fn swing(hand: &AnyHand, seat: usize) -> Option<Swing> {
    match hand.view(seat)? {
        AnyView::Dominoes(it) => Swing::of(hand.dominoes()?, it.view()),
        AnyView::Fives(_) => fives::bots::advice::swing(hand.fives()?, seat),
    }
}

fn hindsight(decision: &AnyDecision, before: &Game, winners: Seats) -> Option<Hindsight> {
    let (seat, mut solver) = (decision.view().seat(), GrowingSolver::default());
    let mut wins = |choice| {
        let mut after = before.clone();
        after.play(own(choice)).ok()?;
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
