//! What a throw can be. The game, the analysis and the simulator all ask here.

use rand_core::Rng;

use super::{IllegalMove, Move, Rules};
use crate::below;

/// What the dice show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Throw {
    first: u8,
    /// 0 with one die.
    second: u8,
    /// Whether it is one die's highest face, or a double.
    pub is_six: bool,
}

impl Throw {
    #[inline]
    pub fn squares(self) -> u16 {
        u16::from(self.first) + u16::from(self.second)
    }

    pub fn as_move(self) -> Move {
        match self.second {
            0 => Move::Rolled(self.first.into()),
            second => Move::RolledTwo(self.first.into(), second.into()),
        }
    }
}

impl Rules {
    #[inline]
    pub(crate) fn has_two_dice(&self) -> bool {
        self.dice == 2
    }

    #[inline]
    fn showing(&self, first: u8, second: u8) -> Throw {
        Throw { first, second, is_six: first == if second == 0 { self.die } else { second } }
    }

    /// The number of throws, which are equally likely. It is at most 256.
    #[inline]
    pub(super) fn throw_count(&self) -> u16 {
        u16::from(self.die) * if self.has_two_dice() { self.die.into() } else { 1 }
    }

    /// The throw with this index, from 0: by the first face, and then by the second.
    #[inline]
    pub(super) fn throw(&self, index: u16) -> Throw {
        let index = index as u8;
        if self.has_two_dice() {
            self.showing(index / self.die + 1, index % self.die + 1)
        } else {
            self.showing(index + 1, 0)
        }
    }

    #[inline]
    pub(super) fn throws(self) -> impl Iterator<Item = Throw> {
        (0..self.throw_count()).map(move |index| self.throw(index))
    }

    /// The throws that count as a six.
    #[inline]
    pub(super) fn sixes(self) -> impl Iterator<Item = Throw> {
        let lowest = if self.has_two_dice() { 1 } else { self.die };
        (lowest..=self.die)
            .map(move |face| self.showing(face, face * u8::from(self.has_two_dice())))
    }

    pub(super) fn draw_throw(&self, rng: &mut impl Rng) -> Throw {
        self.throw(below(rng, self.throw_count().into()) as u16)
    }

    /// Checks a throw of real dice, with its `second` face if two were entered.
    pub(super) fn check_throw(
        &self,
        first: u32,
        second: Option<u32>,
    ) -> Result<Throw, IllegalMove> {
        let face = |number: u32| {
            let face = u8::try_from(number).ok().filter(|face| (1..=self.die).contains(face));
            face.ok_or(IllegalMove::NoSuchFace(self.die))
        };
        match (second, self.has_two_dice()) {
            (None, false) => Ok(self.showing(face(first)?, 0)),
            (Some(second), true) => Ok(self.showing(face(first)?, face(second)?)),
            (None, true) => Err(IllegalMove::TwoDice),
            (Some(_), false) => Err(IllegalMove::OneDie),
        }
    }
}
