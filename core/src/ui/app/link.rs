//! A finished hand as the text of a link: a seat's number, a full stop, and the byte save in base64.

use alloc::format;
use alloc::string::String;

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::AppError;
use crate::dominoes::Game;
use crate::{Game as _, LoadError, Save};

const LONGEST: usize = 1_000;
const _: () = assert!("4.".len() + Game::MAX_BYTES.div_ceil(3) * 4 <= LONGEST);

pub struct SharedHand {
    pub game: Game,
    /// The seat from which it is seen.
    pub seat: usize,
}

impl SharedHand {
    /// `None` unless the hand is over.
    pub fn write(&self) -> Option<String> {
        let mut buffer = [0; Game::MAX_BYTES];
        let bytes = self.game.to_bytes(&mut buffer).ok().filter(|_| self.game.is_over())?;
        Some(format!("{}.{}", self.seat + 1, URL_SAFE_NO_PAD.encode(bytes)))
    }

    pub fn read(text: &str) -> Result<Self, AppError> {
        if text.len() > LONGEST {
            return Err(AppError::LongLink);
        }
        let (number, encoded) = text.split_once('.').ok_or(AppError::DamagedLink)?;
        let bytes = URL_SAFE_NO_PAD.decode(encoded).or(Err(AppError::DamagedLink))?;
        let game = Game::from_bytes(&bytes).map_err(|why| match why {
            LoadError::Newer(_) => AppError::NewerLink,
            _ => AppError::DamagedLink,
        })?;
        let seat = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let seat = seat.filter(|&seat| seat < game.players() && game.is_over());
        Ok(Self { game, seat: seat.ok_or(AppError::DamagedLink)? })
    }
}
