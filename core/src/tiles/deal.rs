//! Who starts with which tiles.

use heapless::Vec;
use rand_core::Rng;

use super::{MAX_PLAYERS, MAX_TILES, Opening, Tile, TileSet};
use crate::dominoes::{Rules, SetupError};
use crate::{below, shuffle};

/// At least two tiles are dealt.
pub(crate) type Stock = Vec<Tile, { MAX_TILES - 2 }, u8>;

/// A valid start for a hand under some rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(crate) rules: Rules,
    pub(crate) hands: [TileSet; MAX_PLAYERS],
    pub(crate) stock: Stock,
    pub(crate) opener: Option<u8>,
}

impl Deal {
    /// Shuffles and deals, and draws the opener if the rules do so by lot.
    #[inline]
    pub fn shuffled(rules: Rules, rng: &mut impl Rng) -> Self {
        let mut all: [Tile; MAX_TILES] = core::array::from_fn(|index| Tile(index as u8));
        let tiles = &mut all[..rules.set_size()];
        shuffle(rng, tiles);
        let (dealt, stock) = tiles.split_at(tiles.len() - rules.stock_size());
        let mut hands = [TileSet::EMPTY; MAX_PLAYERS];
        for (hand, tiles) in hands.iter_mut().zip(dealt.chunks(rules.hand_size.into())) {
            *hand = tiles.iter().copied().collect();
        }
        let opener =
            (rules.opening == Opening::Lot).then(|| below(rng, rules.players.into()) as u8);
        Self { rules, hands, stock: stock.iter().copied().collect(), opener }
    }

    /// Checks a given deal. `stock` is drawn from its front; without one, it is the other tiles
    /// in order. An `opener` leads any tile; without one, the highest tile leads.
    pub fn new(
        rules: Rules,
        hands: &[impl AsRef<[Tile]>],
        stock: Option<&[Tile]>,
        opener: Option<usize>,
    ) -> Result<Self, SetupError> {
        if hands.len() != rules.seats() {
            return Err(SetupError::Hands(rules.players));
        }
        let mut left = rules.tiles();
        let mut dealt = [TileSet::EMPTY; MAX_PLAYERS];
        for (seat, hand) in hands.iter().map(AsRef::as_ref).enumerate() {
            dealt[seat] = take(hand, &mut left, &rules)?;
            if hand.len() != usize::from(rules.hand_size) {
                return Err(SetupError::TilesDealt { seat, expected: rules.hand_size });
            }
        }
        let stock = match stock {
            None => left.sorted().collect(),
            Some(stock) => {
                take(stock, &mut left, &rules)?;
                left.sorted().try_for_each(|tile| Err(SetupError::Missing(tile)))?;
                stock.iter().copied().collect()
            }
        };
        match opener {
            Some(seat) if seat >= rules.seats() => Err(SetupError::NoSuchSeat),
            None if rules.opening == Opening::Lot => Err(SetupError::OpenerNeeded),
            _ => Ok(Self { rules, hands: dealt, stock, opener: opener.map(|seat| seat as u8) }),
        }
    }

    /// The hands as dealt, by seat.
    pub fn hands(&self) -> &[TileSet] {
        &self.hands[..self.rules.seats()]
    }

    /// The tiles that were not dealt, in the order in which they would be drawn.
    pub fn stock(&self) -> &[Tile] {
        &self.stock
    }

    /// The seat that leads any tile, or `None` if the highest tile leads.
    pub fn opener(&self) -> Option<usize> {
        self.opener.map(usize::from)
    }

    /// The seat that moves first.
    #[inline]
    pub fn first_to_move(&self) -> usize {
        self.opener().unwrap_or_else(|| {
            let dealt = self.hands.iter().fold(TileSet::EMPTY, |all, &hand| all | hand);
            let holder = |lead| self.hands.iter().position(|hand| hand.contains(lead));
            dealt.highest().and_then(holder).unwrap_or_default()
        })
    }
}

/// Takes `tiles` out of those `left`.
pub(crate) fn take(
    tiles: &[Tile],
    left: &mut TileSet,
    rules: &Rules,
) -> Result<TileSet, SetupError> {
    for &tile in tiles {
        if !rules.tiles().contains(tile) {
            return Err(SetupError::NotInSet(tile));
        }
        if !left.contains(tile) {
            return Err(SetupError::Repeated(tile));
        }
        *left -= tile.into();
    }
    Ok(tiles.iter().copied().collect())
}
