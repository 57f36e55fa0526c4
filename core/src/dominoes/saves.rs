//! The byte form of a hand: its deal and its moves, which are replayed on loading.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::{Deal, Game, MAX_MOVES, MAX_TILES, RuleFields, Rules, SavedRules, SetupError};
use crate::frozen::Versioned;
use crate::save::{self, FRAME_BYTES, Payload};
use crate::tiles::SavedTiles;
use crate::{BufferTooSmall, Kind, LoadError, Save};

/// What follows the rules, in every version.
#[derive(Serialize, Deserialize)]
pub(super) struct Saved<'a> {
    opener: Option<u8>,
    tiles: SavedTiles,
    actions: &'a [u8],
}

impl<'a> Saved<'a> {
    pub fn of(game: &'a Game) -> Self {
        let Game { deal, record, .. } = game;
        Self { opener: deal.opener, tiles: deal.saved_tiles(), actions: &record.actions }
    }

    pub fn check(self, rules: RuleFields) -> Result<Game, LoadError<SetupError>> {
        let rules = Rules::try_from(rules).map_err(LoadError::Impossible)?;
        let mut game = Game::from(Deal::of_saved_tiles(rules, &self.tiles, self.opener)?);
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
