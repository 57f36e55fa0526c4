//! Tournaments. Each deal is replayed with the entries in every seat, so luck mostly cancels, and
//! depends only on the seed and its number, so the work can be split in any way.

mod duplicate_deal;
mod habits;
mod matches;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub mod tournament;

use core::convert::Infallible;
use core::ops::{AddAssign, ControlFlow};

use super::bots::Bot;
use super::scoring::{WHOLE_WIN, share};
use super::{IllegalMove, MAX_PLAYERS, Move, Rules, SetupError, View};
use duplicate_deal::{DuplicateDeal, Lineup, Played, rotations};
pub use matches::{MAX_HANDS, MatchTally, play_matches};

/// A tournament. Entries 0 and 2 are partners where the rules have them.
#[derive(Clone, Copy, Debug)]
pub struct Arena {
    /// The rules.
    pub rules: Rules,
    /// The bot of each entry, or `None` where a [`Guest`] plays. Those past the last seat are unused.
    pub bots: [Option<Bot>; MAX_PLAYERS],
    /// The seed of the deals and of the bots.
    pub seed: u64,
}

/// The caller's part in a tournament.
pub trait Guest {
    /// Why it cannot go on.
    type Error;

    /// The move for an entry that has no bot.
    fn choose(&mut self, entry: usize, view: View<'_>) -> Result<Move, Self::Error>;

    /// Called during searches. After a break, the results are no longer those of the seed.
    fn poll(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// Why a deal was abandoned, and through which entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault<E> {
    /// It made a move that is not legal.
    #[error("entry {0} played {1}, which is illegal: {2}")]
    Illegal(usize, Move, IllegalMove),
    /// It gave an error instead of a move.
    #[error("entry {0} failed: {1}")]
    Failed(usize, E),
}

/// Results so far. They are whole numbers, so tallies add up exactly in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The number of deals, each played once for each seat.
    pub deals: u64,
    /// Each entry's wins, in twelfths.
    pub wins: [u64; MAX_PLAYERS],
    /// For each entry, the sum over the deals of its wins squared.
    pub squares: [u64; MAX_PLAYERS],
    /// Each entry's points.
    pub points: [i64; MAX_PLAYERS],
}

impl AddAssign for Tally {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.deals += other.deals;
        for entry in 0..MAX_PLAYERS {
            self.wins[entry] += other.wins[entry];
            self.squares[entry] += other.squares[entry];
            self.points[entry] += other.points[entry];
        }
    }
}

impl Tally {
    /// The part of the hands that `entry` won. A tie is split, and partners share one figure.
    /// It is NaN if there is no such entry.
    pub fn win_share(&self, entry: usize, rules: &Rules) -> f64 {
        self.share_of(rules.seats(), entry, rules)
    }

    /// A 95% interval for [`Self::win_share`], with a deal as the unit.
    pub fn interval(&self, entry: usize, rules: &Rules) -> (f64, f64) {
        self.interval_of(rules.seats(), entry, rules)
    }

    /// Adds a hand or a match. An entry that holds both seats of a side is credited once.
    #[inline]
    fn credit(&mut self, played: &Played, seating: Lineup, rules: &Rules) {
        for (seat, &entry) in seating[..rules.seats()].iter().enumerate() {
            let is_own_partner = seat >= rules.sides() && seating[seat - rules.sides()] == entry;
            if !is_own_partner {
                self.wins[entry] += u64::from(share(played.winners, seat, rules));
                self.points[entry] += i64::from(played.points[seat]);
            }
        }
    }

    /// All that has been credited, as the result of one deal.
    #[inline]
    fn as_one_deal(self) -> Self {
        Self { deals: 1, squares: self.wins.map(|wins| wins * wins), ..self }
    }

    /// The win share, where each deal is played so many `times`.
    fn share_of(&self, times: usize, entry: usize, rules: &Rules) -> f64 {
        if entry >= rules.seats() {
            return f64::NAN;
        }
        self.wins[entry] as f64 / (self.deals as f64 * most_wins(times))
    }

    fn interval_of(&self, times: usize, entry: usize, rules: &Rules) -> (f64, f64) {
        if entry >= rules.seats() {
            return (f64::NAN, f64::NAN);
        }
        // As in the Agresti–Coull interval, one deal won and one lost are added, so that a short
        // or one-sided run does not claim to be certain.
        let (most, deals) = (most_wins(times), self.deals as f64 + 2.0);
        let mean = (self.wins[entry] as f64 / most + 1.0) / deals;
        let mean_square = (self.squares[entry] as f64 / (most * most) + 1.0) / deals;
        let margin = 1.96 * libm::sqrt((mean_square - mean * mean) / (deals - 1.0));
        ((mean - margin).max(0.0), (mean + margin).min(1.0))
    }
}

/// The twelfths that an entry can win in a deal that is played so many `times`.
fn most_wins(times: usize) -> f64 {
    f64::from(WHOLE_WIN) * times as f64
}

/// The guest of a tournament that has only bots.
struct Nobody;

impl Guest for Nobody {
    type Error = Infallible;

    fn choose(&mut self, _: usize, _: View<'_>) -> Result<Move, Infallible> {
        unreachable!("every entry has a bot")
    }
}

/// Plays `games` hands between bots, one for each seat, rounded up to whole deals.
///
/// ```
/// use sobremesa::dominoes::bots::Level;
/// use sobremesa::dominoes::{Rules, arena};
///
/// let tally = arena::play(Rules::BLOCK, [Level::Medium, Level::Random], 200, 1)?;
/// assert!(tally.win_share(0, &Rules::BLOCK) > 0.6);
/// # Ok::<(), sobremesa::dominoes::SetupError>(())
/// ```
pub fn play(
    rules: Rules,
    entries: impl IntoIterator<Item = impl Into<Bot>>,
    games: u64,
    seed: u64,
) -> Result<Tally, SetupError> {
    let (arena, mut tally) = (Arena::of_bots(rules, entries, seed)?, Tally::default());
    for deal in 0..games.div_ceil(rules.players.into()) {
        tally += arena.play_deal(deal, &mut Nobody).expect("bots make only legal moves");
    }
    Ok(tally)
}

impl Arena {
    fn of_bots(
        rules: Rules,
        entries: impl IntoIterator<Item = impl Into<Bot>>,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let mut entries = entries.into_iter();
        let bots = core::array::from_fn(|_| entries.next().map(Into::into));
        if bots.iter().flatten().count() != rules.seats() || entries.next().is_some() {
            return Err(SetupError::Entries(rules.players));
        }
        Ok(Self { rules, bots, seed })
    }

    /// Plays the deal with this number.
    pub fn play_deal<G: Guest>(
        &self,
        number: u64,
        guest: &mut G,
    ) -> Result<Tally, Fault<G::Error>> {
        let (mut duplicate, mut tally) = (DuplicateDeal::new(self, number), Tally::default());
        for seating in rotations(self.rules.seats(), self.rules.seats()) {
            tally.credit(&duplicate.play_hand(seating, guest, None)?, seating, &self.rules);
        }
        Ok(tally.as_one_deal())
    }
}
