//! `serde` for tiles, moves and views. A tile or a move is its text, in every format.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Computer;
use crate::dominoes::{self, Ending, OwnedView, Rules, TableSetup, Tile, TileSet, View};
use crate::{Seats, snakes, sticks};

macro_rules! as_text {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}

as_text!(Tile, dominoes::Move, snakes::Move, sticks::Move, Computer);

impl Serialize for TileSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sorted().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for TileSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Tile>::deserialize(deserializer)?.into_iter().collect())
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let seats = Vec::<usize>::deserialize(deserializer)?;
        let set = Self::matching(snakes::MAX_PLAYERS, |seat| seats.contains(&seat));
        (set.len() == seats.len()).then_some(set).ok_or_else(|| D::Error::custom("no such seats"))
    }
}

/// A game as the text of its JSON save, which is checked when it is read.
pub(super) mod as_a_save {
    use super::{Deserialize, Deserializer, Error, Serializer, String};
    use crate::host::Json;

    pub fn serialize<S: Serializer>(game: &impl Json, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&game.to_json())
    }

    pub fn deserialize<'de, T: Json, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        T::from_json(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
struct SentView {
    rules: Rules,
    seat: usize,
    hand: Vec<Tile>,
    opener: usize,
    free_lead: bool,
    history: Vec<dominoes::Move>,
    ending: Option<Ending>,
    /// `None` in a lone hand.
    #[serde(default, rename = "match")]
    in_match: Option<SentMatch>,
    #[serde(default)]
    now: Now,
}

#[derive(Serialize, Deserialize)]
struct SentMatch {
    scores: Vec<i32>,
    hand_number: u32,
    carried: u32,
}

/// What follows from the rest, for a client that has no rules. Reading ignores it.
#[derive(Default, Serialize, Deserialize)]
struct Now {
    player: Option<usize>,
    line: Vec<[u8; 2]>,
    counts: Vec<u8>,
    stock_size: u8,
    legal_moves: Vec<dominoes::Move>,
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sent = SentView {
            rules: self.rules(),
            seat: self.seat(),
            hand: self.hand().sorted().collect(),
            opener: self.opener(),
            free_lead: self.free_lead(),
            history: self.history().map(|(_, choice)| choice).collect(),
            ending: self.ending(),
            in_match: self.scores().map(|scores| SentMatch {
                scores: scores.to_vec(),
                hand_number: self.hand_number(),
                carried: self.carried(),
            }),
            now: Now {
                player: self.player(),
                line: self.line().into_iter().collect(),
                counts: self.counts().collect(),
                stock_size: self.stock_size(),
                legal_moves: self.legal_moves().collect(),
            },
        };
        sent.serialize(serializer)
    }
}

impl Serialize for OwnedView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.view().serialize(serializer)
    }
}

/// It is checked as notes of a real table are.
impl<'de> Deserialize<'de> for OwnedView {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SentView { rules, seat, hand, opener, free_lead, history, ending, in_match, .. } =
            SentView::deserialize(deserializer)?;
        let setup = TableSetup { rules, seat, hand: &hand, opener, free_lead };
        let mut notes = Self::from_moves(setup, &history).map_err(D::Error::custom)?;
        if let Some(SentMatch { scores, hand_number, carried }) = in_match {
            let in_match = notes.in_match(&scores, Some(hand_number), carried);
            notes = in_match.map_err(D::Error::custom)?;
        }
        notes.ending_in(ending).ok_or_else(|| D::Error::custom("the moves do not fit the ending"))
    }
}
