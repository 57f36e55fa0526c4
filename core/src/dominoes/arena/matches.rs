//! Tournaments of whole matches. Each run of deals is replayed with the entries on every side.

use core::ops::AddAssign;

use super::{Arena, DuplicateDeal, Fault, Guest, Nobody, Tally, rotations};
use crate::dominoes::bots::Bot;
use crate::dominoes::{Rules, SetupError};

/// A match that nobody has won after this many hands is a tie. Under `love` with a high target, a
/// match could otherwise go on for ever.
pub const MAX_HANDS: u32 = 10_000;

/// The results of matches so far. They add up exactly in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchTally {
    /// Its `deals` are the runs of deals, each played once for each side, and its wins are of
    /// matches. Its points are those of the hands.
    sums: Tally,
    hands: u64,
}

impl AddAssign for MatchTally {
    fn add_assign(&mut self, other: Self) {
        self.sums += other.sums;
        self.hands += other.hands;
    }
}

impl MatchTally {
    /// The number of matches played.
    pub fn matches(&self, rules: &Rules) -> u64 {
        self.sums.deals * rules.sides() as u64
    }

    /// The hands in all the matches.
    pub const fn hands(&self) -> u64 {
        self.hands
    }

    /// The points that `entry` scored in those hands, if there can be such an entry.
    pub fn points(&self, entry: usize) -> Option<i64> {
        self.sums.points.get(entry).copied()
    }

    /// The part of the matches that `entry` won. It is NaN if there is no such entry.
    pub fn win_share(&self, entry: usize, rules: &Rules) -> f64 {
        self.sums.share_of(rules.sides(), entry, rules)
    }

    /// A 95% interval for [`Self::win_share`], with a run of deals as the unit.
    pub fn interval(&self, entry: usize, rules: &Rules) -> (f64, f64) {
        self.sums.interval_of(rules.sides(), entry, rules)
    }
}

/// Plays so many `matches` between bots, one for each seat, rounded up to the same number for each
/// side.
///
/// ```
/// use sobremesa::dominoes::bots::Level::{Easy, Hard};
/// use sobremesa::dominoes::{Rules, arena};
///
/// let tally = arena::play_matches(Rules::DOMINICAN, [Hard, Easy, Hard, Easy], 100, 1)?;
/// assert!(tally.win_share(0, &Rules::DOMINICAN) > 0.7);
/// # Ok::<(), sobremesa::dominoes::SetupError>(())
/// ```
pub fn play_matches(
    rules: Rules,
    entries: impl IntoIterator<Item = impl Into<Bot>>,
    matches: u64,
    seed: u64,
) -> Result<MatchTally, SetupError> {
    let (arena, mut tally) = (Arena::of_bots(rules, entries, seed)?, MatchTally::default());
    for number in 0..matches.div_ceil(rules.sides() as u64) {
        tally += arena.play_match(number, &mut Nobody).expect("bots make only legal moves");
    }
    Ok(tally)
}

impl Arena {
    /// Plays the match with this number once for each side, on the same deals.
    pub fn play_match<G: Guest>(
        &self,
        number: u64,
        guest: &mut G,
    ) -> Result<MatchTally, Fault<G::Error>> {
        let (mut duplicate, mut sums, mut hands) =
            (DuplicateDeal::new(self, number), Tally::default(), 0);
        for seating in rotations(self.rules.sides(), self.rules.seats()) {
            let played = duplicate.play_match(seating, guest, None)?;
            sums.credit(&played, seating, &self.rules);
            hands += u64::from(played.hands);
        }
        Ok(MatchTally { sums: sums.as_one_deal(), hands })
    }
}
