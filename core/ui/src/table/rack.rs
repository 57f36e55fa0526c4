//! The tiles that can be tapped, dragged and sorted.

use std::cmp::Reverse;

use sobremesa::dominoes::{Move, Side, Tile, TileSet};
use sobremesa::host::sort_by_key;

use crate::action::Action;
use crate::pictures::tiles::picture_of_a_tile;
use crate::say;
use crate::screen::{Held, Order, Rack, RackTile};
use crate::texts::Language;

/// The moves that may be made on a screen.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub moves: Vec<Move>,
    /// The tile that waits for an end.
    pub picked: Option<Tile>,
}

impl Choices {
    fn ways_to_play(&self, tile: Tile) -> impl Iterator<Item = Move> {
        self.moves
            .iter()
            .copied()
            .filter(move |it| matches!(it, Move::Place(own, _) if *own == tile))
    }

    pub fn tiles(&self) -> TileSet {
        TileSet::ALL.iter().filter(|&tile| self.ways_to_play(tile).next().is_some()).collect()
    }

    /// A tap plays a tile, or picks it up if there are two ways to play it.
    pub fn tap(&self, tile: Tile) -> Option<Action> {
        let mut ways = self.ways_to_play(tile);
        Some(match (ways.next()?, ways.next()) {
            (only, None) => Action::play(only),
            _ => Action::Pick(tile),
        })
    }

    /// For each of the open `ends`. Two that show one number both take it, though one is listed.
    pub fn drops(&self, tile: Tile, ends: &[u8]) -> Vec<Option<Action>> {
        let drop = |(side, &end): (Side, &u8)| {
            let fits = self.tap(tile).is_some() && TileSet::suit(end).contains(tile);
            fits.then(|| Action::play(Move::Place(tile, Some(side))))
        };
        [Side::Left, Side::Right].into_iter().zip(ends).map(drop).collect()
    }

    pub fn offer(&self, tile: Tile, ends: &[u8]) -> RackTile {
        RackTile {
            action: self.tap(tile),
            drops: self.drops(tile, ends),
            is_chosen: self.picked == Some(tile),
            ..plain(tile)
        }
    }

    /// Why a tile that is not among the moves cannot be played.
    fn refusal(&self, tile: Tile, ends: &[u8], words: Language) -> String {
        let mut numbers: Vec<_> = ends.iter().map(|&number| words.end(number)).collect();
        numbers.dedup();
        match (self.tiles().iter().next(), &numbers[..]) {
            (Some(lead), []) => say!(words, must_lead, tile = lead),
            (_, [one, other]) => say!(words, fits_neither, tile, one, other),
            _ => say!(words, fits_no_end, tile, end = numbers.concat()),
        }
    }

    /// A person's own tiles. `idle` is what each says while there is no move to make.
    pub fn rack(&self, hand: TileSet, ends: &[u8], idle: &str, words: Language) -> Rack {
        let held = |tile| match self.offer(tile, ends) {
            offer if offer.action.is_some() => {
                RackTile { refusal: say!(words, wrong_side, tile), ..offer }
            }
            offer if self.moves.is_empty() => RackTile { refusal: idle.into(), ..offer },
            offer => {
                RackTile { refusal: self.refusal(tile, ends, words), is_dimmed: true, ..offer }
            }
        };
        Rack {
            label: say!(words, your_tiles),
            seat: None,
            tiles: hand.sorted().map(held).collect(),
            orders: orders(hand, words),
        }
    }
}

pub fn plain(tile: Tile) -> RackTile {
    RackTile { key: tile.to_string(), picture: picture_of_a_tile(tile), ..RackTile::default() }
}

fn with_on_top(tile: Tile, number: u8) -> Held {
    Held { key: tile.to_string(), is_upside_down: number != tile.low() }
}

/// The longest suit first, with its number on top and its double at its head; then the longest of
/// what is left.
fn by_suit(mut hand: TileSet) -> Vec<Held> {
    let mut held = Vec::new();
    while let Some(highest) = hand.iter().map(Tile::high).max() {
        let length = |&number: &u8| (hand & TileSet::suit(number)).len();
        let number = (0..=highest).max_by_key(length).unwrap_or(highest);
        let mut suit: Vec<_> = (hand & TileSet::suit(number)).sorted().collect();
        sort_by_key(&mut suit, |tile| Reverse((tile.is_double(), tile.pips())));
        held.extend(suit.into_iter().map(|tile| with_on_top(tile, number)));
        hand -= TileSet::suit(number);
    }
    held
}

fn orders(hand: TileSet, words: Language) -> Vec<Order> {
    let mut heaviest_first: Vec<_> = hand.sorted().collect();
    sort_by_key(&mut heaviest_first, |tile| Reverse((tile.pips(), tile.high())));
    vec![
        Order {
            label: say!(words, sorted_by_number),
            tiles: hand.sorted().map(|tile| with_on_top(tile, tile.low())).collect(),
        },
        Order { label: say!(words, sorted_by_suit), tiles: by_suit(hand) },
        Order {
            label: say!(words, sorted_by_weight),
            tiles: heaviest_first.into_iter().map(|tile| with_on_top(tile, tile.high())).collect(),
        },
    ]
}
