//! The byte form of a game: its board, its rules, its position and its dice.

use heapless::Vec;

use super::{Board, Game, Jump, MAX_PLAYERS, SavedRules, SetupError};
use crate::frozen::Versioned;
use crate::save::{self, FRAME_BYTES, Payload};
use crate::{BufferTooSmall, Kind, LoadError, Save, Stream};

// `Jump` and `Position` are frozen as they are, since callers build them field by field.
impl<const JUMPS: usize> Save for Game<Stream, JUMPS> {
    // The board, the rules, the position and the dice.
    const MAX_BYTES: usize = FRAME_BYTES + (6 + 4 * JUMPS) + 6 + (3 + 8 * MAX_PLAYERS) + 16;
    type SetupError = SetupError;

    fn to_bytes<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], BufferTooSmall> {
        let (board, rules) = (self.board(), SavedRules::of(&self.rules()));
        let payload =
            (board.size(), board.start(), board.jumps(), rules, self.position(), self.dice());
        save::write(Kind::Snakes, rules.version(), &payload, buffer)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError<SetupError>> {
        let mut payload = Payload::open(Kind::Snakes, bytes)?;
        let (size, start, jumps): (_, _, Vec<Jump, JUMPS>) = payload.take()?;
        let rules = SavedRules::take(&mut payload)?;
        let (position, dice): (_, Stream) = payload.take()?;
        payload.end()?;
        let check = || {
            let rules = rules.try_into()?;
            let mut game =
                Self::new(Board::new(jumps, size, Some(start))?, rules, 1, dice.clone())?;
            game.restore(position, dice).map(|()| game)
        };
        check().map_err(LoadError::Impossible)
    }
}
