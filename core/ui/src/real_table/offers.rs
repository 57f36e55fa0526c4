//! The tiles that the player to move can have, and how likely each is to be played.

use sobremesa::dominoes::{Move, Side, TileSet, View, bots};
use sobremesa::host::{sort_by_key, with_deals};
use sobremesa::{Purpose, Stream};

use crate::action::Action;
use crate::forms::tile_key;
use crate::say;
use crate::screen::{Key, KeyGroup, KeyKind, Mark};
use crate::texts::Language;

/// The deals in which a veteran is asked for the player's move.
const DEALS: usize = 120;
/// More tiles than this go in a grid.
const MOST_IN_A_ROW: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct Offers {
    pub each: Vec<Offer>,
    ends: Option<[u8; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub choice: Move,
    /// Beside that of the likeliest, which is 1.
    pub likelihood: f64,
}

/// The hidden tiles that a seat holds in any deal that fits.
pub fn may_hold(view: View<'_>, seat: usize) -> TileSet {
    let odds = with_deals(view, false, |mut deals| deals.odds());
    view.unseen().iter().filter(|&tile| odds.in_hand(tile, seat) > 0.0).collect()
}

impl Offers {
    pub fn at(view: View<'_>) -> Self {
        let each = match view.player() {
            Some(seat) if seat != view.seat() => Self::of_another(view, seat),
            _ => view.legal_moves().map(|choice| Offer { choice, likelihood: 1.0 }).collect(),
        };
        Self { each, ends: view.ends() }
    }

    fn of_another(view: View<'_>, seat: usize) -> Vec<Offer> {
        let mut rng = Stream::new(0, Purpose::Bots);
        let (odds, made) = with_deals(view, false, |mut deals| {
            let reply = |_| bots::veteran(deals.sample(&mut rng)?.view_to_move()?, &mut rng);
            let made: Vec<_> = (0..DEALS).map_while(reply).collect();
            (deals.odds(), made)
        });
        let times = |choice| made.iter().filter(|&&it| it == choice).count() as f64;
        let is_forced = view.ends().is_none() && !view.free_lead() && view.stock_size() == 0;
        let is_possible = |&choice: &Move| match is_forced {
            true => times(choice) > 0.0,
            false => choice.tiles().iter().all(|tile| odds.in_hand(tile, seat) > 0.0),
        };
        let possible: Vec<_> = view.supposed_plays().filter(is_possible).collect();
        let most = possible.iter().copied().map(times).fold(1.0, f64::max);
        possible
            .into_iter()
            .map(|choice| Offer { choice, likelihood: times(choice) / most })
            .collect()
    }

    pub fn two_doubles(&self) -> Option<Move> {
        self.each.iter().map(|it| it.choice).find(|it| matches!(it, Move::TwoDoubles(_)))
    }

    /// Whether they are too many for the place of a rack.
    pub fn are_many(&self) -> bool {
        self.ends.is_none() && self.each.len() > MOST_IN_A_ROW
    }

    /// A row for each open number, so that a tile which fits both is in both, and any move is one tap.
    pub fn groups(
        &self,
        best: Option<Move>,
        action: impl Fn(Move) -> Action,
        words: Language,
    ) -> Vec<KeyGroup> {
        let keys = |wanted: Option<Side>| {
            let key = |&Offer { choice, likelihood }: &Offer| match choice {
                Move::Place(tile, side) if side == wanted => Some(Key {
                    size: likelihood,
                    mark: (best == Some(choice)).then_some(Mark::Good),
                    ..tile_key(tile, action(choice))
                }),
                _ => None,
            };
            let mut keys: Vec<_> = self.each.iter().filter_map(key).collect();
            sort_by_key(&mut keys, |key| key.label.clone());
            keys
        };
        let row = |side, number: u8| KeyGroup {
            heading: number.to_string(),
            ..KeyKind::Row.group(say!(words, open_end, number), keys(Some(side)))
        };
        match self.ends {
            None if self.are_many() => {
                vec![KeyKind::Tiles.group(say!(words, use_tiles), keys(None))]
            }
            None => vec![KeyKind::Row.group(say!(words, use_tiles), keys(None))],
            Some([left, right]) if left == right => vec![row(Side::Right, right)],
            Some([left, right]) => vec![row(Side::Left, left), row(Side::Right, right)],
        }
    }
}
