//! A table as it looks now, to a seat that did not follow the play.

use rand_core::Rng;

use super::Supposition;
use crate::dominoes::layout::Layout;
use crate::dominoes::position::Position;
use crate::dominoes::record::Record;
use crate::dominoes::{
    MAX_PIPS, MAX_PLAYERS, Move, OwnedView, Rules, ScoreError, SetupError, Tile, TileSet, View,
};
use crate::shuffle;
use crate::tiles::{Stock, take};

/// What the seat to move can see.
#[derive(Clone, Copy, Debug)]
pub struct SnapshotSetup<'a> {
    /// The rules.
    pub rules: Rules,
    /// The seat to move.
    pub seat: usize,
    /// The tiles that it holds now.
    pub hand: &'a [Tile],
    /// The tiles on the table, in any order.
    pub table: &'a [Tile],
    /// The two open numbers. They are needed only if they are equal, as the tiles tell any others.
    pub ends: Option<[u8; 2]>,
    /// The number of tiles that each seat holds, its own too.
    pub counts: &'a [u8],
}

/// Why no table can look like that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SnapshotError {
    /// A seat or a tile is wrong.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The tiles on the table make no line, or none with those ends.
    #[error("the tiles on the table do not make one line with those ends")]
    NoLine,
    /// The ends are equal, and the tiles do not tell their number.
    #[error("both ends show one number, so the ends must be given")]
    EndsNeeded,
    /// There is not a count above 0 for each seat, or the seat's own is not that of its hand.
    #[error("each seat needs a count of at least 1, and yours must be that of your tiles")]
    Counts,
    /// The counts and the table do not add up to the tiles dealt and drawn.
    #[error("the counts do not fit the {0} tiles on the table")]
    Total(usize),
    /// Nobody could play.
    #[error("no tile is left that fits, so the hand is over")]
    Blocked,
}

/// A position without the order of play, so that nothing can be read from who played or passed.
///
/// ```
/// use sobremesa::dominoes::{Rules, Snapshot, SnapshotSetup, Tile};
///
/// let tiles = |text: &str| text.split(' ').map(str::parse).collect::<Result<Vec<Tile>, _>>();
/// let (hand, table) = (tiles("0-1 1-2 2-4 3-4 4-4 5-5")?, tiles("6-6 1-6 3-6 3-3")?);
/// let (rules, counts) = (Rules::PARTNERS, &[6, 6, 6, 6]);
/// let setup = SnapshotSetup { rules, seat: 0, hand: &hand, table: &table, ends: None, counts };
/// assert_eq!(Snapshot::new(setup)?.ends(), [1, 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// It has no history, so only its rules, hand, ends and score are to be believed.
    bare: OwnedView,
    table: TileSet,
    counts: [u8; MAX_PLAYERS],
}

/// The numbers that an odd count of halves show. Those of a line are its ends, unless they are equal.
fn unmatched(table: TileSet) -> impl Iterator<Item = u8> {
    (0..=MAX_PIPS)
        .filter(move |&it| ((table - TileSet::DOUBLES) & TileSet::suit(it)).len() % 2 == 1)
}

fn hangs_together(table: TileSet, from: u8) -> bool {
    let touching = |tile: Tile| TileSet::suit(tile.low()) | TileSet::suit(tile.high());
    let grow =
        |reached: TileSet| reached.iter().fold(reached, |all, it| all | touching(it) & table);
    let reached = (0..MAX_PIPS).fold(table & TileSet::suit(from), |reached, _| grow(reached));
    !table.is_empty() && reached == table
}

fn ends_of(table: TileSet, given: Option<[u8; 2]>) -> Result<[u8; 2], SnapshotError> {
    let mut odd = unmatched(table);
    let ends = match ([odd.next(), odd.next(), odd.next()], given) {
        ([Some(low), Some(high), None], None) => [low, high],
        ([Some(low), Some(high), None], Some(it)) if it == [low, high] || it == [high, low] => it,
        ([None, ..], Some(ends @ [left, right])) if left == right => ends,
        ([None, ..], None) => match table.iter().next() {
            Some(double) if table.len() == 1 => [double.low(); 2],
            Some(_) => return Err(SnapshotError::EndsNeeded),
            None => return Err(SnapshotError::NoLine),
        },
        _ => return Err(SnapshotError::NoLine),
    };
    if hangs_together(table, ends[0]) { Ok(ends) } else { Err(SnapshotError::NoLine) }
}

impl Snapshot {
    /// Checks that a table can look like this.
    pub fn new(setup: SnapshotSetup<'_>) -> Result<Self, SnapshotError> {
        let SnapshotSetup { rules, seat, counts, .. } = setup;
        if seat >= rules.seats() {
            return Err(SetupError::NoSuchSeat.into());
        }
        let mut unseen = rules.tiles();
        let table = take(setup.table, &mut unseen, &rules)?;
        let hand = take(setup.hand, &mut unseen, &rules)?;
        let ends = ends_of(table, setup.ends)?;
        let has_each = counts.len() == rules.seats() && !counts.contains(&0);
        if !has_each || usize::from(counts[seat]) != hand.len() {
            return Err(SnapshotError::Counts);
        }
        let held: usize = counts.iter().copied().map(usize::from).sum();
        let (full, reserve) = (rules.stock_size(), usize::from(rules.reserve));
        let least = if rules.draw { reserve.min(full) } else { full };
        let is_overfull = !rules.draw && counts.iter().any(|&count| count > rules.hand_size);
        let stock = (hand.len() + unseen.len()).checked_sub(held);
        let stock = stock.filter(|stock| (least..=full).contains(stock) && !is_overfull);
        let layout =
            Layout::showing(ends, seat, stock.ok_or(SnapshotError::Total(table.len()))? as u8);
        if ((hand | unseen) & layout.fitting()).is_empty() && !layout.can_draw(&rules) {
            return Err(SnapshotError::Blocked);
        }
        let record = Record::new(layout);
        let bare = OwnedView { rules, record, layout, hand, seat, standing: None };
        let counts = core::array::from_fn(|seat| counts.get(seat).copied().unwrap_or(0));
        Ok(Self { bare, table, counts })
    }

    /// This position as part of a match. The arguments are those of [`OwnedView::in_match`].
    pub fn in_match(
        self,
        scores: &[i32],
        hand_number: Option<u32>,
        carried: u32,
    ) -> Result<Self, ScoreError> {
        Ok(Self { bare: self.bare.in_match(scores, hand_number, carried)?, ..self })
    }

    /// The rules.
    pub const fn rules(&self) -> Rules {
        self.bare.rules
    }

    /// The seat to move.
    pub const fn seat(&self) -> usize {
        self.bare.seat
    }

    /// Its tiles.
    pub const fn hand(&self) -> TileSet {
        self.bare.hand
    }

    /// The tiles on the table.
    pub const fn table(&self) -> TileSet {
        self.table
    }

    /// The left and the right end.
    pub const fn ends(&self) -> [u8; 2] {
        self.bare.layout.ends()
    }

    /// The number of tiles that each seat holds.
    pub fn counts(&self) -> &[u8] {
        &self.counts[..self.bare.rules.seats()]
    }

    /// The tiles that are in other hands or in the stock.
    pub fn unseen(&self) -> TileSet {
        self.rules().tiles() - self.table - self.hand()
    }

    /// The seat's moves.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.bare().legal_moves()
    }

    pub(crate) const fn bare(&self) -> View<'_> {
        self.bare.view()
    }

    /// Any way in which the unseen tiles may lie, each as likely as another.
    pub(in crate::dominoes) fn deal(&self, rng: &mut impl Rng) -> (Position, Stock) {
        loop {
            let mut stock: Stock = self.unseen().iter().collect();
            shuffle(rng, &mut stock);
            let hands = core::array::from_fn(|seat| match seat == self.seat() {
                true => self.hand(),
                false => (0..self.counts[seat]).filter_map(|_| stock.pop()).collect(),
            });
            let position = Position::new(hands, self.bare.layout);
            if !position.is_blocked(&self.bare.rules) {
                return (position, stock);
            }
        }
    }

    pub(crate) fn suppose(&self, rng: &mut impl Rng) -> Supposition {
        Supposition::new(self.deal(rng).0)
    }
}
