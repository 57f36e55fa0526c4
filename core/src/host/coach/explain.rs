//! Which of the true things about a move are worth saying.

use alloc::vec;
use alloc::vec::Vec;

use super::contrasts::{Contrast, contrasts};
use super::situation::Situation;
use super::{RatedMove, Reason, ReasonKind};
use crate::dominoes::Move;
use crate::dominoes::bots::Advice;

const MOST_REASONS: usize = 3;
/// A reason that weighs less than this part of the first would only be padding.
const WORTH_ADDING: f64 = 0.3;

/// The 95% error of the gap between two moves' chances.
pub fn margin_between(one: &Advice, other: &Advice) -> f64 {
    libm::hypot(one.margin, other.margin)
}

pub fn is_clearly_better(one: &Advice, other: &Advice) -> bool {
    one.chance() - other.chance() > margin_between(one, other)
}

fn most_telling(found: Vec<Contrast>, say: impl Fn(Contrast) -> Option<Reason>) -> Vec<Reason> {
    let said: Vec<_> = found.into_iter().filter_map(|it| Some((it.size, say(it)?))).collect();
    let least = said.first().map_or(0.0, |(size, _)| size * WORTH_ADDING);
    said.into_iter().filter(|(size, _)| *size >= least).map(|(_, reason)| reason).collect()
}

impl Situation {
    fn between(&self, better: Advice, worse: Advice) -> Vec<Contrast> {
        let sequels = self.sequel(better).zip(self.sequel(worse));
        sequels.map_or_else(Vec::new, |(this, that)| contrasts(self, &this, &that))
    }

    /// What `better` does, or else what `worse` would do instead.
    fn in_favour(&self, better: Advice, worse: Advice) -> Vec<Reason> {
        let say = |it: Contrast| it.merit.or_else(|| Some(it.drawback?.other(worse.choice)));
        let found = most_telling(self.between(better, worse), say);
        if found.is_empty() {
            vec![ReasonKind::Unexplained.reason().other(worse.choice)]
        } else {
            found
        }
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
            let against = most_telling(self.between(best, advice), |it| it.drawback);
            return self.rated_with(advice, against);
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
