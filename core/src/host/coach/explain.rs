//! Which of the true things about a move are worth saying.

use alloc::vec;
use alloc::vec::Vec;

use super::contrasts::{Contrast, contrasts, contrasts_played_out};
use super::situation::Situation;
use super::{RatedMove, Reason, ReasonKind};
use crate::dominoes::Move;
use crate::dominoes::bots::Advice;
use crate::host::sort_by_key;

const MOST_REASONS: usize = 3;
/// A reason that weighs less than this part of the first would only be padding.
const WORTH_ADDING: f64 = 0.3;
/// So would one that accounts for less than this part of the gap between two moves.
const WORTH_SAYING: f64 = 0.1;
/// If the rules of thumb account for less than this part of it, the hand is played out.
const ENOUGH: f64 = 0.25;

/// The 95% error of the gap between two moves' chances.
pub fn margin_between(one: &Advice, other: &Advice) -> f64 {
    libm::hypot(one.margin, other.margin)
}

pub fn is_clearly_better(one: &Advice, other: &Advice) -> bool {
    one.chance() - other.chance() > margin_between(one, other)
}

impl Situation {
    /// The most telling first.
    fn between(&self, better: Advice, worse: Advice) -> Vec<Contrast> {
        let Some((this, that)) = self.sequel(better).zip(self.sequel(worse)) else {
            return Vec::new();
        };
        let gap = better.win_chance - worse.win_chance;
        let mut found = contrasts(self, &this, &that);
        found.retain(|it| it.size >= WORTH_SAYING * gap && it.has_words());
        if found.is_empty() || found.iter().map(|it| it.size).sum::<f64>() < ENOUGH * gap {
            found.extend(contrasts_played_out(self, &this, &that));
            sort_by_key(&mut found, |it| -it.size);
        }
        let least = found.first().map_or(0.0, |first| first.size * WORTH_ADDING);
        found.retain(|it| it.size >= least.max(WORTH_SAYING * gap));
        found
    }

    /// What `better` does, or else what `worse` would do instead.
    fn in_favour(&self, better: Advice, worse: Advice) -> Vec<Reason> {
        let say = |it: Contrast| it.merit.or_else(|| Some(it.drawback?.other(worse.choice)));
        let found: Vec<_> = self.between(better, worse).into_iter().filter_map(say).collect();
        if found.is_empty() {
            vec![ReasonKind::Unexplained.reason().other(worse.choice)]
        } else {
            found
        }
    }

    /// What `worse` does, or else what it misses.
    fn against(&self, better: Advice, worse: Advice) -> Vec<Reason> {
        let found = self.between(better, worse);
        let drawbacks: Vec<_> = found.iter().filter_map(|it| it.drawback.clone()).collect();
        let missed = found.into_iter().find_map(|it| it.merit).map(Reason::into_a_miss);
        if drawbacks.is_empty() { Vec::from_iter(missed) } else { drawbacks }
    }

    fn rated_with(&self, advice: Advice, reasons: Vec<Reason>) -> RatedMove {
        let reasons = reasons.into_iter().take(MOST_REASONS).map(|it| self.worded(it));
        RatedMove { advice, reasons: reasons.collect() }
    }

    /// A move, with why it is clearly better than another.
    pub fn rated_above(&self, better: Advice, worse: Advice) -> RatedMove {
        self.rated_with(better, self.in_favour(better, worse))
    }

    /// One of the legal moves, with its reasons. `all` are those moves, best first.
    pub fn rated(&self, advice: Advice, all: &[Advice]) -> RatedMove {
        let best = all.first().copied().unwrap_or(advice);
        if is_clearly_better(&best, &advice) {
            return self.rated_with(advice, self.against(best, advice));
        }
        let others = || all.iter().filter(|other| other.choice != advice.choice);
        let is_as_good = |other: &&Advice| !is_clearly_better(&best, other);
        // Nobody needs telling why a move is better than a pass.
        let next_best = others().find(|it| it.choice != Move::Pass && !is_as_good(it));
        let mut reasons = match (others().find(is_as_good), next_best) {
            (Some(equal), _) => vec![ReasonKind::Equal.reason().other(equal.choice)],
            (None, None) => vec![ReasonKind::OnlyMove.reason()],
            (None, Some(_)) => Vec::new(),
        };
        if let Some(&next_best) = next_best.filter(|it| is_clearly_better(&advice, it)) {
            reasons.extend(self.in_favour(advice, next_best));
        }
        self.rated_with(advice, reasons)
    }

    pub fn all_rated(&self, all: &[Advice]) -> Vec<RatedMove> {
        all.iter().map(|&advice| self.rated(advice, all)).collect()
    }
}
