//! What an attentive player keeps track of.

use crate::dominoes::action::Action;
use crate::dominoes::layout::Layout;
use crate::dominoes::{MAX_PIPS, MAX_PLAYERS, MAX_TILES, Rules, Side, Tile, TileSet, View};

/// The lowest of the four bits that each suit has in a [`Census`].
const EVERY_SUIT: u64 = 0x11_1111_1111;

const NO_SUIT: usize = MAX_PIPS as usize + 1;

/// Counts of some tiles, packed so that one addition updates them all: four bits for the tiles of
/// each suit, then their pips, their number and their doubles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Census(u64);

impl Census {
    const PIPS: u32 = 40;
    const TILES: u32 = 50;
    const DOUBLES: u32 = 56;

    #[inline]
    pub fn count(tiles: TileSet) -> Self {
        Self(tiles.iter().map(|tile| Self::of(tile.0).0).sum())
    }

    /// The count for the tile that an action places: all 0 for any other action.
    #[inline]
    pub fn of(code: u8) -> Self {
        static ONE_TILE: [u64; 64] = {
            let mut counts = [0; 64];
            let mut index = 0;
            while index < MAX_TILES {
                let tile = Tile(index as u8);
                counts[index] = (1 << (4 * tile.low()) | 1 << (4 * tile.high()))
                    | (tile.pips() as u64) << Census::PIPS
                    | 1 << Census::TILES
                    | (tile.is_double() as u64) << Census::DOUBLES;
                index += 1;
            }
            counts
        };
        Self(ONE_TILE[code as usize % 64])
    }

    /// The count for the tiles that `action` puts down on `layout`.
    #[inline(always)]
    pub fn placed(layout: Layout, action: Action) -> Self {
        if action == Action::TWO_DOUBLES {
            Self::count(layout.tiles_of(action))
        } else {
            Self::of(action.0)
        }
    }

    #[inline]
    pub fn in_suit(self, suit: u8) -> usize {
        (self.0 >> (4 * suit) & 15) as usize
    }

    #[inline]
    pub fn pips(self) -> usize {
        (self.0 >> Self::PIPS & 1023) as usize
    }

    #[inline]
    pub fn tiles(self) -> usize {
        (self.0 >> Self::TILES & 63) as usize
    }

    #[inline]
    pub fn doubles(self) -> usize {
        (self.0 >> Self::DOUBLES) as usize
    }

    /// The number of suits that have a tile.
    #[inline]
    pub fn suits(self) -> usize {
        let pairs = self.0 | self.0 >> 2;
        let present = (pairs | pairs >> 1) & EVERY_SUIT;
        // The product adds every suit's bit into the place of the highest.
        (present.wrapping_mul(EVERY_SUIT) >> 36 & 15) as usize
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline]
    pub fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// What a seat can have done about a suit. Each has three bits in [`Marks`], from this one on.
#[derive(Clone, Copy, Debug)]
enum Mark {
    /// It has left the suit as an end, which suggests more of it.
    Shown = 0,
    /// It has passed on the suit.
    Lacks = 3,
    /// It has played on the other end while the suit was open.
    Skipped = 6,
    /// It has covered the suit with another.
    Covered = 9,
    /// It has shown the suit twice.
    Repeated = 12,
}

/// What the seats have done about one suit. Each seat has 16 bits, in which the others come in
/// the order in which they play after it. The last bit is whether it has shown the suit itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks(u64);

impl Marks {
    const OWN_SHOWN: usize = 15;

    /// The bit that stands for `seat` in each other seat's part, for the first kind of mark.
    #[inline(always)]
    fn of_seat(seat: usize, rules: &Rules) -> u64 {
        static BY_TABLE: [[u64; MAX_PLAYERS]; MAX_PLAYERS] = {
            let mut bits = [[0; MAX_PLAYERS]; MAX_PLAYERS];
            let mut index = 0;
            while index < MAX_PLAYERS.pow(3) {
                let (seats, seat, viewer) = (index / 16 + 1, index / 4 % 4, index % 4);
                if seat != viewer && seat < seats && viewer < seats {
                    bits[seats - 1][seat] |=
                        1 << (16 * viewer + (seat + seats - viewer - 1) % seats);
                }
                index += 1;
            }
            bits
        };
        BY_TABLE[(rules.seats() - 1) % MAX_PLAYERS][seat]
    }

    #[inline(always)]
    fn set_if(&mut self, condition: bool, mark: Mark, seat_bits: u64) {
        self.0 |= (seat_bits * u64::from(condition)) << mark as u32;
    }

    /// As `seat` sees them: who has shown the suit and who lacks it, below 64; who has skipped it
    /// and who has covered it, below 64; and who has repeated it, with its own showing, below 16.
    #[inline(always)]
    pub fn seen_by(self, seat: usize) -> [usize; 3] {
        let own = usize::from((self.0 >> (16 * seat)) as u16);
        [own % 64, (own >> Mark::Skipped as u32) % 64, own >> Mark::Repeated as u32]
    }
}

/// The public facts that the policy looks at.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub unplayed: TileSet,
    pub unplayed_census: Census,
    /// The tiles that each seat has denied holding.
    pub denied: [TileSet; MAX_PLAYERS],
    /// By suit. The last takes the marks for the ends of a hand that has none yet.
    pub marks: [Marks; NO_SUIT + 1],
    pub counts: [u8; MAX_PLAYERS],
    /// The seat that put down the tile at the left end, and at the right one.
    pub placers: [u8; 2],
    pub opener: u8,
    pub lead: Census,
}

impl Reading {
    pub fn new(rules: &Rules, opener: usize) -> Self {
        Self {
            unplayed: rules.tiles(),
            unplayed_census: Census::count(rules.tiles()),
            denied: [TileSet::EMPTY; MAX_PLAYERS],
            marks: Default::default(),
            counts: [rules.hand_size; MAX_PLAYERS],
            placers: [opener as u8; 2],
            opener: opener as u8,
            lead: Census::default(),
        }
    }

    /// The table as it is now.
    pub fn of(view: View<'_>) -> Self {
        let mut reading = Self::new(view.rules, view.opener());
        view.turns().for_each(|turn| _ = reading.note(turn.before, turn.action, view.rules));
        reading
    }

    /// Takes note of `action`, made on `layout`, and returns the count of the tiles put down.
    #[inline(always)]
    pub fn note(&mut self, layout: Layout, action: Action, rules: &Rules) -> Census {
        let seat = layout.turn();
        let bits = Marks::of_seat(seat, rules);
        let [left, right] = layout.ends().map(|end| usize::from(end).min(NO_SUIT));
        if action == Action::DRAW {
            // The new tile may be of any suit.
            self.marks.iter_mut().for_each(|marks| marks.0 &= !(bits << Mark::Lacks as u32));
            self.denied[seat] = TileSet::EMPTY;
            self.counts[seat] += 1;
        }
        if action == Action::PASS || action == Action::DRAW {
            self.marks[left].set_if(true, Mark::Lacks, bits);
            self.marks[right].set_if(true, Mark::Lacks, bits);
            self.denied[seat] |= layout.fitting();
            return Census::default();
        }
        let placed = Census::placed(layout, action);
        let is_left = action.side() == Side::Left;
        let (played_on, other) = if is_left { (left, right) } else { (right, left) };
        match action.tile() {
            Some(lead) if !layout.is_open() => {
                self.lead = placed;
                self.show(lead.low().into(), true, seat, bits);
                self.show(lead.high().into(), !lead.is_double(), seat, bits);
            }
            Some(tile) => {
                self.show(usize::from(tile.pips()) - played_on, !tile.is_double(), seat, bits);
                self.marks[played_on].set_if(!tile.is_double(), Mark::Covered, bits);
                self.marks[other].set_if(other != played_on, Mark::Skipped, bits);
            }
            None => {}
        }
        self.placers[usize::from(!is_left)] = seat as u8;
        self.counts[seat] -= placed.tiles() as u8;
        self.unplayed -= layout.tiles_of(action);
        self.unplayed_census = self.unplayed_census.minus(placed);
        placed
    }

    #[inline(always)]
    fn show(&mut self, suit: usize, is_shown: bool, seat: usize, bits: u64) {
        let marks = &mut self.marks[suit.min(NO_SUIT)];
        marks.set_if(is_shown, Mark::Repeated, marks.0 & bits);
        marks.set_if(is_shown, Mark::Shown, bits | 1 << (16 * seat + Marks::OWN_SHOWN));
    }
}
