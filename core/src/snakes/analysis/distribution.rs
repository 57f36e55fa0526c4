//! The distribution of a token's finishing turn, and races between tokens.

use heapless::Vec;

use crate::snakes::MAX_PLAYERS;

/// When a token finishes: the chance for each of the first turns, then a geometric tail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Distribution<S> {
    /// The chance of finishing on each turn, from 0.
    pub(super) head: S,
    /// The chance of finishing later.
    pub(super) tail: f64,
    /// The part of the tail that finishes on each further turn.
    pub(super) hazard: f64,
    pub(super) never: f64,
}

impl<S: AsRef<[f64]>> Distribution<S> {
    /// The same distribution, with its first turns copied to other storage.
    pub fn store<T>(&self, copy: impl FnOnce(&[f64]) -> T) -> Distribution<T> {
        let Self { ref head, tail, hazard, never } = *self;
        Distribution { head: copy(head.as_ref()), tail, hazard, never }
    }

    fn turns(&self) -> usize {
        self.head.as_ref().len()
    }

    /// The logarithm of the part of the tail that is left after a turn.
    fn decay(&self) -> f64 {
        libm::log1p(-self.hazard.min(1.0)).max(-1e3)
    }

    /// What is left of the tail just before `turn`, which is past the head.
    fn tail_before(&self, turn: usize) -> f64 {
        self.tail * libm::exp(self.decay() * (turn - self.turns()) as f64)
    }

    /// The chance of finishing on `turn`.
    pub fn chance(&self, turn: usize) -> f64 {
        self.head
            .as_ref()
            .get(turn)
            .copied()
            .unwrap_or_else(|| self.tail_before(turn) * self.hazard)
    }

    /// The first turn by which the token has finished with at least this chance, and with more
    /// than none. It is a whole number, or infinite if no turn is enough.
    pub fn quantile(&self, chance: f64) -> f64 {
        // A sum that should equal `chance` may fall short of it by rounding.
        const SLACK: f64 = 1e-13;
        let wanted = if chance < 1.0 { chance * (1.0 - SLACK) } else { f64::INFINITY };
        let mut sum = 0.0;
        let in_head = self.head.as_ref().iter().position(|here| {
            sum += here;
            sum > 0.0 && sum >= wanted
        });
        let last = (self.turns() - 1) as f64;
        match in_head {
            Some(turn) => turn as f64,
            None if self.tail == 0.0 && self.never == 0.0 => last,
            None if wanted - sum >= self.tail => f64::INFINITY,
            None => last + libm::ceil(libm::log1p((sum - wanted) / self.tail) / self.decay()),
        }
    }

    /// The likeliest turn to finish on, or `None` if the token cannot finish.
    pub fn mode(&self) -> Option<usize> {
        let chances = self.head.as_ref().iter().enumerate().filter(|(_, chance)| **chance > 0.0);
        chances.rev().max_by(|a, b| a.1.total_cmp(b.1)).map(|(turn, _)| turn)
    }
}

/// Each token's chance of finishing first, given in the order in which they move. Tokens past
/// [`MAX_PLAYERS`] are left out.
pub fn win_chances<S: AsRef<[f64]>>(tokens: &[Distribution<S>]) -> Vec<f64, MAX_PLAYERS> {
    let tokens = &tokens[..tokens.len().min(MAX_PLAYERS)];
    let mut wins: Vec<f64, MAX_PLAYERS> = tokens.iter().map(|_| 0.0).collect();
    let mut playing = [1.0; MAX_PLAYERS];
    let turns = tokens.iter().map(Distribution::turns).max().unwrap_or(0);
    for turn in 0..turns {
        for (seat, token) in tokens.iter().enumerate() {
            let chance = token.chance(turn);
            let others = (0..tokens.len()).filter(|&other| other != seat);
            wins[seat] += chance * others.map(|other| playing[other]).product::<f64>();
            playing[seat] = (playing[seat] - chance).max(0.0);
        }
    }
    // From here each rival is either stuck for good or in its tail: each mix is a geometric series.
    for (seat, token) in tokens.iter().enumerate() {
        for in_tail in (0..1 << tokens.len()).filter(|set| set >> seat & 1 == 0) {
            let (mut first_term, mut decay) = (token.chance(turns), token.decay());
            for (other, rival) in tokens.iter().enumerate().filter(|&(other, _)| other != seat) {
                if in_tail >> other & 1 == 1 {
                    first_term *= rival.tail_before(turns + usize::from(other < seat));
                    decay += rival.decay();
                } else {
                    first_term *= rival.never;
                }
            }
            wins[seat] -= first_term / libm::expm1(decay);
        }
    }
    wins
}
