//! The start of a game of sticks as a rule set, so that one form serves all three games.

use std::ops::Deref;

use sobremesa::host::RulesError;
use sobremesa::host::fields::{Field, RuleSet, field};
use sobremesa::sticks;

/// The most that the picture draws.
const LARGEST_PILE: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PileFields {
    pile: u8,
    max_take: u8,
    last_wins: bool,
}

impl PileFields {
    const FIELDS: &[Field<Self>] =
        &[field!(pile: u8, ""), field!(max_take: u8, ""), field!(last_wins: bool, "")];

    fn game(self) -> Result<sticks::Game, sticks::SetupError> {
        let game = sticks::Game::new(self.pile.into(), self.max_take.into())?;
        Ok(game.with_last_wins(self.last_wins))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile(PileFields);

impl Pile {
    const LAST_LOSES: Self = Self(PileFields { pile: 20, max_take: 3, last_wins: false });
    const LAST_WINS: Self = Self(PileFields { pile: 21, last_wins: true, ..Self::LAST_LOSES.0 });

    /// `None` for a game that is too large to have begun here.
    pub fn of(game: &sticks::Game) -> Option<Self> {
        let (pile, max_take) = (game.pile().try_into().ok()?, game.max_take().try_into().ok()?);
        Some(Self(PileFields { pile, max_take, last_wins: game.last_wins() }))
    }

    pub fn game(self) -> sticks::Game {
        self.0.game().expect("the fields are checked")
    }
}

impl Deref for Pile {
    type Target = PileFields;

    fn deref(&self) -> &PileFields {
        &self.0
    }
}

impl RuleSet for Pile {
    const FIELDS: &[Field<PileFields>] = PileFields::FIELDS;
    const PRESETS: &[(&str, Self)] =
        &[("last-loses", Self::LAST_LOSES), ("last-wins", Self::LAST_WINS)];

    fn changed_to(self, fields: PileFields, _: &[&str]) -> Result<Self, RulesError> {
        for (field, count) in [("pile", fields.pile), ("max_take", fields.max_take)] {
            if !(1..=LARGEST_PILE).contains(&count) {
                return Err(RulesError::Count { field, most: LARGEST_PILE });
            }
        }
        Ok(Self(fields))
    }
}
