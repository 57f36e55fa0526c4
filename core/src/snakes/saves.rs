//! The byte form of a game: its board, its rules, its position and its dice.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Board, Game, Jump, MAX_PLAYERS, Position, RuleFields, SetupError, version_1};
use crate::save::{self, FRAME_BYTES};
use crate::{BufferTooSmall, Kind, LoadError, Save, Stream};

/// Version 1. [`Jump`] and [`Position`] are frozen too, as callers build them field by field.
#[derive(Serialize, Deserialize)]
struct Saved<Jumps> {
    size: u16,
    start: u16,
    jumps: Jumps,
    rules: version_1::Rules,
    position: Position,
    dice: Stream,
}

impl<const JUMPS: usize> Saved<Vec<Jump, JUMPS>> {
    fn check(self) -> Result<Game<Stream, JUMPS>, SetupError> {
        let rules = RuleFields::from(self.rules).try_into()?;
        let board = Board::new(self.jumps, self.size, Some(self.start))?;
        let mut game = Game::new(board, rules, 1, self.dice.clone())?;
        game.restore(self.position, self.dice)?;
        Ok(game)
    }
}

impl<const JUMPS: usize> Save for Game<Stream, JUMPS> {
    // The board, the rules, the position and the dice.
    const MAX_BYTES: usize = FRAME_BYTES + (6 + 4 * JUMPS) + 4 + (3 + 8 * MAX_PLAYERS) + 16;
    type SetupError = SetupError;

    fn to_bytes<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], BufferTooSmall> {
        let saved = Saved {
            size: self.board().size(),
            start: self.board().start(),
            jumps: self.board().jumps(),
            rules: (*self.rules()).into(),
            position: self.position().clone(),
            dice: self.dice().clone(),
        };
        save::write(Kind::Snakes, &saved, buffer)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError<SetupError>> {
        let saved: Saved<Vec<Jump, JUMPS>> = save::read(Kind::Snakes, bytes)?;
        saved.check().map_err(LoadError::Impossible)
    }
}
