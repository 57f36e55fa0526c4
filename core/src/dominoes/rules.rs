//! The rule fields and the presets.

use core::ops::Deref;

use serde::{Deserialize, Serialize};

use super::tile::set_size;
use super::{MAX_PIPS, SetupError, TileSet};
use crate::Seats;
use crate::rule_fields::rule_fields;

/// The most seats at a table.
pub const MAX_PLAYERS: usize = 4;

/// Who opens a hand, and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Opening {
    /// The highest double dealt, else the heaviest tile. With a whole double-six dealt, it is 6-6.
    #[serde(alias = "highest")]
    Highest,
    /// A seat drawn by lot, with any tile.
    #[serde(alias = "lot")]
    Lot,
}

/// Who wins a blocked hand when the lowest pip total is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum BlockedTie {
    /// All that share it.
    #[serde(alias = "all")]
    All,
    /// Nobody.
    #[serde(alias = "nobody")]
    Nobody,
}

/// What the winners score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Scoring {
    /// The pips left with the losing seats.
    #[serde(alias = "losers")]
    Losers,
    /// Every pip left in a hand.
    #[serde(alias = "all")]
    All,
    /// The losers' pips less the winners'.
    #[serde(alias = "net")]
    Net,
}

rule_fields! {
    /// The fields of [`Rules`], unchecked.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[non_exhaustive]
    pub struct RuleFields {
        /// The number of seats, from 2 to 4.
        pub players: u8,
        /// Whether seats 0 and 2 play against 1 and 3.
        pub partners: bool,
        /// The set's highest number: 6 for a double-six, 9 for a double-nine.
        pub max_pips: u8,
        /// The tiles dealt to each seat.
        pub hand_size: u8,
        /// Who opens a hand, and with what.
        pub opening: Opening,
        /// Whether, after a match's first hand, the lead goes round the table and any tile may open.
        pub rotate_lead: bool,
        /// Who wins a blocked hand when the lowest pip total is shared.
        pub blocked_tie: BlockedTie,
        /// What the winners score.
        pub scoring: Scoring,
        /// The score that wins a match, or `None` for a match of one hand.
        pub target: Option<u16>,
        /// Tapicú: whether the doubles of two different open ends may be played as one move.
        pub two_doubles: bool,
        /// Whether a seat may pass though it could play.
        pub free_pass: bool,
        /// Whether a seat that cannot play draws from the stock.
        pub draw: bool,
    }
}

/// A valid set of rules.
///
/// ```
/// use sobremesa::dominoes::{Rules, Scoring};
///
/// let rules = Rules::PARTNERS.with(|rules| rules.scoring = Scoring::All)?;
/// assert_eq!(rules.target, Some(100));
/// # Ok::<(), sobremesa::dominoes::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "RuleFields")]
pub struct Rules(RuleFields);

impl Rules {
    /// The course assignment: four seats, each alone, with tapicú and the free pass.
    pub const DUEL: Self = Self(RuleFields {
        partners: false,
        rotate_lead: false,
        blocked_tie: BlockedTie::All,
        target: None,
        two_doubles: true,
        free_pass: true,
        ..Self::PARTNERS.0
    });
    /// Two pairs, to 100.
    pub const PARTNERS: Self = Self(RuleFields {
        players: 4,
        partners: true,
        max_pips: 6,
        hand_size: 7,
        opening: Opening::Highest,
        rotate_lead: true,
        blocked_tie: BlockedTie::Nobody,
        scoring: Scoring::Losers,
        target: Some(100),
        two_doubles: false,
        free_pass: false,
        draw: false,
    });
    /// Two seats, and the tiles that are not dealt stay out of play.
    pub const BLOCK: Self = Self(RuleFields {
        players: 2,
        partners: false,
        rotate_lead: false,
        scoring: Scoring::Net,
        ..Self::PARTNERS.0
    });
    /// As [`Self::BLOCK`], but a seat that cannot play draws.
    pub const DRAW: Self = Self(RuleFields { draw: true, ..Self::BLOCK.0 });
    /// Two pairs with a double-nine set, to 150.
    pub const CUBAN: Self = Self(RuleFields {
        max_pips: 9,
        hand_size: 10,
        opening: Opening::Lot,
        target: Some(150),
        ..Self::PARTNERS.0
    });
    /// The presets and their names.
    pub const PRESETS: &[(&str, Self)] = &[
        ("duel", Self::DUEL),
        ("partners", Self::PARTNERS),
        ("block", Self::BLOCK),
        ("draw", Self::DRAW),
        ("cuban", Self::CUBAN),
    ];

    /// These rules with some fields changed.
    pub fn with(mut self, change: impl FnOnce(&mut RuleFields)) -> Result<Self, SetupError> {
        change(&mut self.0);
        self.0.try_into()
    }

    /// These rules for another number of seats.
    ///
    /// `block` and `draw` deal 7 tiles to two seats and 5 to more. So do rules that are nearer to
    /// those than to any other preset, unless their hand size was changed too.
    pub fn for_players(self, players: u8) -> Result<Self, SetupError> {
        self.with(|rules| (rules.players, rules.hand_size) = (players, self.hand_size_for(players)))
    }

    pub(crate) fn hand_size_for(&self, players: u8) -> u8 {
        let block_hand_size = |players| if players > 2 { 5 } else { 7 };
        let is_like_block = [Self::DUEL, Self::PARTNERS]
            .iter()
            .all(|other| self.differences(&Self::BLOCK) < self.differences(other));
        if is_like_block && self.hand_size == block_hand_size(self.players) {
            block_hand_size(players)
        } else {
            self.hand_size
        }
    }

    /// How many differ, of the fields that tell the double-six presets apart.
    fn differences(&self, other: &Self) -> usize {
        let differs = [
            self.partners != other.partners,
            self.rotate_lead != other.rotate_lead,
            self.blocked_tie != other.blocked_tie,
            self.scoring != other.scoring,
            self.two_doubles != other.two_doubles,
            self.free_pass != other.free_pass,
        ];
        differs.into_iter().filter(|&differs| differs).count()
    }

    /// The whole set.
    #[inline]
    pub const fn tiles(&self) -> TileSet {
        TileSet::up_to(self.0.max_pips)
    }

    /// The number of sides: two with partners, else one for each seat.
    #[inline]
    pub const fn sides(&self) -> usize {
        if self.0.partners { 2 } else { self.seats() }
    }

    /// The seats that win and lose with `seat`, itself among them. None, if there is no such seat.
    #[inline]
    pub const fn side_of(&self, seat: usize) -> Seats {
        if seat < self.seats() { self.side(seat) } else { Seats::NONE }
    }

    /// [`Self::side_of`] for a seat that is known to be at the table.
    #[inline]
    pub(super) const fn side(&self, seat: usize) -> Seats {
        if self.0.partners { Seats(0b101 << (seat % 2)) } else { Seats::only(seat % MAX_PLAYERS) }
    }

    #[inline]
    pub(super) const fn seats(&self) -> usize {
        self.0.players as usize
    }

    /// The number of tiles that are not dealt.
    pub(super) const fn stock_size(&self) -> usize {
        set_size(self.0.max_pips) - self.seats() * self.0.hand_size as usize
    }
}

impl TryFrom<RuleFields> for Rules {
    type Error = SetupError;

    fn try_from(fields: RuleFields) -> Result<Self, SetupError> {
        let RuleFields { players, max_pips, hand_size, .. } = fields;
        if !(2..=MAX_PLAYERS).contains(&players.into()) {
            return Err(SetupError::Players);
        }
        if fields.partners && players != 4 {
            return Err(SetupError::Partners);
        }
        if !(2..=MAX_PIPS).contains(&max_pips) {
            return Err(SetupError::MaxPips);
        }
        let most = set_size(max_pips) as u8 / players;
        if !(1..=most).contains(&hand_size) {
            return Err(SetupError::HandSize(most));
        }
        if fields.target == Some(0) {
            return Err(SetupError::Target);
        }
        Ok(Self(fields))
    }
}

impl Deref for Rules {
    type Target = RuleFields;

    #[inline]
    fn deref(&self) -> &RuleFields {
        &self.0
    }
}
