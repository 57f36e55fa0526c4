//! The history, reduced to which hidden tiles can be where.

use heapless::Vec;

use crate::Seats;
use crate::dominoes::action::Action;
use crate::dominoes::{Ending, MAX_PLAYERS, MAX_TILES, Tile, TileSet, View};

/// Stands for the stock where a seat is expected.
pub(super) const STOCK: usize = MAX_PLAYERS;

/// Hidden tiles about which the same is known: the stock, a hand as dealt, or tiles drawn later,
/// of which earlier passes say nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pocket {
    pub allowed: TileSet,
    pub room: u8,
    pub owner: u8,
}

/// A deal is consistent when it puts each of `tiles` in a pocket that allows it, and fills them.
#[derive(Clone, Debug)]
pub(super) struct Evidence {
    /// Each pocket starts with room for a tile, or is the stock.
    pub pockets: Vec<Pocket, MAX_TILES>,
    /// The unseen tiles, and played ones that may have come from more than one pocket.
    pub tiles: TileSet,
    pub unseen: TileSet,
}

/// One of the exclusive ways in which "some seat holds one of these" can be true: the tiles
/// before `witness` are in the stock, and `witness` is with one of `holders`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Case {
    in_stock: TileSet,
    witness: TileSet,
    holders: Seats,
}

impl Evidence {
    #[inline(always)]
    pub const fn none() -> Self {
        Self { pockets: Vec::new(), tiles: TileSet::EMPTY, unseen: TileSet::EMPTY }
    }

    /// What the rules prove, and what follows if the `trusted` seats never passed by choice.
    pub fn gather(view: View<'_>, trusted: Seats) -> Self {
        let mut evidence = Self::none();
        evidence.read(view, trusted);
        while evidence.simplify() {}
        evidence
    }

    /// Becomes what [`Self::gather`] gives, but not simplified.
    pub fn read(&mut self, view: View<'_>, trusted: Seats) {
        let rules = view.rules();
        let tiles = rules.tiles() - view.hand - view.played()[view.seat];
        self.pockets.clear();
        (self.tiles, self.unseen) = (tiles, tiles);
        let lead = match view.turns().next() {
            _ if view.free_lead() => None,
            Some(opening) => opening.action.tile(),
            None => view.hand.highest().filter(|_| view.is_to_move()),
        };
        let dealt = tiles - lead.map_or(TileSet::EMPTY, TileSet::above);
        for seat in (0..rules.seats()).filter(|&seat| seat != view.seat) {
            self.add(seat, rules.hand_size, dealt);
        }
        for turn in view.turns().filter(|turn| turn.seat() != view.seat) {
            let seat = turn.seat();
            if turn.is_proof(&rules) || turn.is_denial() && trusted.contains(seat) {
                self.forbid(turn.before.fitting() & self.unseen, |owner| owner == seat);
            }
            if turn.action == Action::DRAW {
                self.add(seat, 1, self.unseen);
            }
            self.forbid(turn.tiles(), |owner| owner != seat);
            self.unseen -= turn.tiles();
        }
        if view.ending() == Some(Ending::Blocked) {
            self.forbid(view.layout.fitting() & self.unseen, |_| true);
        }
        let in_hands: u8 = self.pockets.iter().map(|pocket| pocket.room).sum();
        self.add(STOCK, (tiles.len() as u8).saturating_sub(in_hands), self.unseen);
    }

    /// Says the same with fewer pockets or tiles, and tells whether it could.
    pub fn simplify(&mut self) -> bool {
        self.merge_pockets() | self.settle_played_tiles()
    }

    fn add(&mut self, owner: usize, room: u8, allowed: TileSet) {
        let pocket = Pocket { allowed, room, owner: owner as u8 };
        self.pockets.push(pocket).expect("there are fewer pockets than tiles");
    }

    fn forbid(&mut self, tiles: TileSet, applies: impl Fn(usize) -> bool) {
        for pocket in self.pockets.iter_mut().filter(|pocket| applies(pocket.owner.into())) {
            pocket.allowed -= tiles;
        }
    }

    fn merge_pockets(&mut self) -> bool {
        let before = self.pockets.len();
        for later in 0..before {
            let Pocket { allowed, room, owner } = self.pockets[later];
            let alike = |pocket: &&mut Pocket| {
                pocket.owner == owner && pocket.allowed & self.tiles == allowed & self.tiles
            };
            if let Some(earlier) = self.pockets[..later].iter_mut().find(alike) {
                earlier.room += room;
                self.pockets[later].room = 0;
            }
        }
        self.pockets.retain(|pocket| pocket.room > 0);
        self.pockets.len() < before
    }

    /// Drops the played tiles that can have come from only one pocket.
    fn settle_played_tiles(&mut self) -> bool {
        let before = self.tiles;
        for tile in (self.tiles - self.unseen).iter() {
            let mut sources = self.pockets.iter_mut().filter(|pocket| pocket.admits(tile));
            if let (Some(source), None) = (sources.next(), sources.next()) {
                source.room -= 1;
                self.tiles -= tile.into();
            }
        }
        self.tiles != before
    }

    /// The seats that have not played a tile which they had denied holding with a pass.
    pub fn never_caught(view: View<'_>) -> Seats {
        let mut denied = [TileSet::EMPTY; MAX_PLAYERS];
        let mut caught = Seats::NONE;
        for turn in view.turns() {
            let denied = &mut denied[turn.seat()];
            match turn.action {
                Action::PASS if turn.shows_a_play(view.rules) => caught.0 |= 1 << turn.seat(),
                Action::PASS => *denied |= turn.before.fitting(),
                Action::DRAW => *denied = TileSet::EMPTY,
                _ => caught.0 |= u8::from(!(*denied & turn.tiles()).is_empty()) << turn.seat(),
            }
        }
        Seats(!caught.0)
    }

    /// Splits by what pockets cannot express: that the opener holds the highest tile dealt, or
    /// that, as the hand goes on, somebody can play.
    pub fn cases(view: View<'_>) -> impl Iterator<Item = Case> {
        let (layout, unseen) = (view.layout, view.unseen());
        let must_lead = layout.lead_is_forced() && !view.is_to_move();
        let must_fit = layout.is_open()
            && view.ending().is_none()
            && (view.hand & layout.fitting()).is_empty()
            && !layout.can_draw(view.rules);
        let (witnesses, holders) = match view.hand.highest() {
            Some(own) if must_lead => (unseen & TileSet::above(own), Seats::only(layout.turn())),
            _ if must_fit => (unseen & layout.fitting(), Seats(0b1111)),
            _ => (TileSet::EMPTY, Seats::NONE),
        };
        let split = witnesses.iter().map(move |tile| Case {
            in_stock: witnesses & TileSet::above(tile),
            witness: tile.into(),
            holders,
        });
        let whole = Case { in_stock: TileSet::EMPTY, witness: TileSet::EMPTY, holders };
        split.chain((!must_lead && !must_fit).then_some(whole))
    }

    pub fn within(&self, case: Case) -> Self {
        let mut narrowed = self.clone();
        narrowed.forbid(case.in_stock, |owner| owner != STOCK);
        narrowed.forbid(case.witness, |owner| !case.holders.contains(owner));
        narrowed
    }
}

impl Pocket {
    #[inline]
    pub fn admits(&self, tile: Tile) -> bool {
        self.room > 0 && self.allowed.contains(tile)
    }
}
