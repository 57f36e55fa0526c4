//! The byte form of a hand: its deal and its moves, which are replayed on loading.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::{
    Deal, Game, MAX_MOVES, MAX_PLAYERS, MAX_TILES, RuleFields, Rules, SavedRules, SetupError, Tile,
};
use crate::frozen::Versioned;
use crate::save::{self, FRAME_BYTES, Payload};
use crate::{BufferTooSmall, Kind, LoadError, Save};

/// What follows the rules, in every version.
#[derive(Serialize, Deserialize)]
pub(super) struct Saved<'a> {
    opener: Option<u8>,
    /// Each hand in turn, then the stock.
    tiles: Vec<u8, MAX_TILES, u8>,
    actions: &'a [u8],
}

impl<'a> Saved<'a> {
    pub fn of(game: &'a Game) -> Self {
        let Deal { hands, stock, opener, .. } = &game.deal;
        let tiles = hands.iter().flat_map(|hand| hand.iter()).chain(stock.iter().copied());
        let tiles = tiles.map(|tile| tile.0).collect();
        Self { opener: *opener, tiles, actions: &game.record.actions }
    }

    pub fn check(self, rules: RuleFields) -> Result<Game, LoadError<SetupError>> {
        let rules = Rules::try_from(rules).map_err(LoadError::Impossible)?;
        let tiles: Option<Vec<Tile, MAX_TILES, u8>> =
            self.tiles.iter().map(|&index| Tile::from_index(index.into())).collect();
        let tiles = tiles.filter(|tiles| tiles.len() == rules.tiles().len());
        let tiles = tiles.ok_or(LoadError::Damaged)?;
        let (dealt, stock) = tiles.split_at(tiles.len() - rules.stock_size());
        let hands: Vec<_, MAX_PLAYERS> = dealt.chunks(rules.hand_size.into()).collect();
        let deal = Deal::new(rules, &hands, Some(stock), self.opener.map(usize::from));
        let mut game = Game::from(deal.map_err(LoadError::Impossible)?);
        for (number, &code) in (1..).zip(self.actions) {
            game.replay(Action(code)).ok_or(LoadError::Impossible(SetupError::Move(number)))?;
        }
        Ok(game)
    }
}

impl Save for Game {
    // The rules of each version, the opener, the tiles and the moves.
    const MAX_BYTES: usize = FRAME_BYTES + 15 + 23 + 5 + 2 + (1 + MAX_TILES) + (2 + MAX_MOVES);
    type SetupError = SetupError;

    fn to_bytes<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], BufferTooSmall> {
        let rules = SavedRules::of(&self.deal.rules);
        save::write(Kind::Dominoes, rules.version(), &(rules, Saved::of(self)), buffer)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError<SetupError>> {
        let mut payload = Payload::open(Kind::Dominoes, bytes)?;
        let (rules, hand): (_, Saved) = (SavedRules::take(&mut payload)?, payload.take()?);
        payload.end()?;
        hand.check(rules)
    }
}
