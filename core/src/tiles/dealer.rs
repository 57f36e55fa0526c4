//! A sampler that needs no table. It is close to uniform, and says by how much it is off.

use heapless::Vec;
use rand_core::Rng;

use super::{Evidence, MAX_TILES, STOCK, Stock, Tile, TileSet};
use crate::{below, shuffle};

/// Where the unseen tiles might be: by seat, then the stock.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Guess(pub [TileSet; STOCK + 1]);

impl Guess {
    pub fn shuffled_stock(&self, rng: &mut impl Rng) -> Stock {
        let mut stock: Stock = self.0[STOCK].iter().collect();
        shuffle(rng, &mut stock);
        stock
    }
}

/// Deals the most constrained tiles first, each to a random free place that allows it.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    pub evidence: Evidence,
    order: Vec<Tile, MAX_TILES, u8>,
}

/// A deal in the making.
struct Filling {
    /// The pocket of each tile, by its index.
    pocket_of: [u8; 64],
    placed: TileSet,
    room: [u8; MAX_TILES],
}

impl Dealer {
    /// It knows of no tile yet.
    #[inline(always)]
    pub const fn blank() -> Self {
        Self { evidence: Evidence::none(), order: Vec::new() }
    }

    pub fn new(evidence: Evidence) -> Self {
        let mut dealer = Self { evidence, order: Vec::new() };
        dealer.put_in_order();
        dealer
    }

    /// It has to follow any change to the evidence.
    pub fn put_in_order(&mut self) {
        let Evidence { pockets, tiles, .. } = &self.evidence;
        let mut choices = [0u8; 64];
        for tile in tiles.iter() {
            choices[tile.index()] = pockets.iter().filter(|it| it.admits(tile)).count() as u8;
        }
        self.order.clear();
        for count in 0..=pockets.len() as u8 {
            self.order.extend(tiles.iter().filter(|tile| choices[tile.index()] == count));
        }
    }

    /// A consistent deal, if there is any. It needs no floats.
    #[inline]
    pub fn deal(&self, rng: &mut impl Rng) -> Option<Guess> {
        self.deal_noting(rng, |_, _| {})
    }

    /// The same, with the weight that makes such deals uniform.
    #[inline]
    pub fn weighted_deal(&self, rng: &mut impl Rng) -> Option<(Guess, f32)> {
        let mut weight = 1.0;
        let guess = self.deal_noting(rng, |open, all| weight *= open as f32 / all as f32)?;
        Some((guess, weight))
    }

    /// Tells `note` whenever only so many of all the free places are open to a tile.
    #[inline]
    fn deal_noting(&self, rng: &mut impl Rng, mut note: impl FnMut(u32, u32)) -> Option<Guess> {
        let pockets = &self.evidence.pockets;
        let mut filling =
            Filling { pocket_of: [0; 64], placed: TileSet::EMPTY, room: [0; MAX_TILES] };
        filling.room.iter_mut().zip(pockets).for_each(|(room, pocket)| *room = pocket.room);
        for (dealt, &tile) in self.order.iter().enumerate() {
            let places = pockets.iter().zip(&filling.room);
            let places =
                places.map(|(p, &room)| u32::from(room) * u32::from(p.allowed.contains(tile)));
            let (open, all) = (places.clone().sum(), (self.order.len() - dealt) as u32);
            if open < all {
                note(open, all);
            }
            if open == 0 {
                // A dead end has no part in the uniform estimate, but mending it means never retrying.
                self.make_room(tile, &mut filling)?;
                continue;
            }
            let drawn = below(rng, open);
            let (_, pocket) = places.fold((0, 0), |(passed, pocket), room| {
                (passed + room, pocket + usize::from(passed + room <= drawn))
            });
            filling.room[pocket] -= 1;
            filling.pocket_of[tile.index()] = pocket as u8;
            filling.placed |= tile.into();
        }
        let mut guess = Guess::default();
        for tile in self.evidence.unseen.iter() {
            let pocket = pockets[usize::from(filling.pocket_of[tile.index()])];
            guess.0[usize::from(pocket.owner)] |= tile.into();
        }
        Some(guess)
    }

    /// Places `tile` by moving others along, as in the search for an augmenting path.
    #[cold]
    fn make_room(&self, tile: Tile, filling: &mut Filling) -> Option<()> {
        let pockets = &self.evidence.pockets;
        // For each pocket reached, the tile that would move into it.
        let mut entering = [None; MAX_TILES];
        let mut movable = TileSet::from(tile);
        let mut free = loop {
            let reached = pockets.iter().zip(&entering).position(|(pocket, entering)| {
                entering.is_none() && !(pocket.allowed & movable).is_empty()
            })?;
            entering[reached] = (pockets[reached].allowed & movable).iter().next();
            if filling.room[reached] > 0 {
                break reached;
            }
            let is_inside = |other: &Tile| usize::from(filling.pocket_of[other.index()]) == reached;
            movable |= filling.placed.iter().filter(is_inside).collect();
        };
        filling.room[free] -= 1;
        filling.placed |= tile.into();
        loop {
            let moved = entering[free]?;
            free = core::mem::replace(&mut filling.pocket_of[moved.index()], free as u8).into();
            if moved == tile {
                return Some(());
            }
        }
    }
}
