//! The keys of one seat's view of a hand of dominoes.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use super::dominoes::{read_rules, read_scores, read_tiles};
use super::node::{Node, Object};
use super::{Breach, JsonError, Metadata, Shape, moves_of};
use crate::dominoes::{Ending, MAX_MOVES, Move, OwnedView, SavedRules, TableSetup, TileSet, View};
use crate::frozen::{Version, Versioned};

#[derive(Serialize)]
struct Body<'a, Fields> {
    rules: Fields,
    seat: usize,
    hand: TileSet,
    opener: usize,
    free_lead: bool,
    history: Vec<Move>,
    ending: Option<Ending>,
    #[serde(rename = "match")]
    in_match: Option<InMatch<'a>>,
}

#[derive(Serialize)]
struct InMatch<'a> {
    scores: &'a [i32],
    hand_number: u32,
    carried: u32,
}

pub fn write(view: View<'_>, metadata: &Metadata) -> String {
    let (hand_number, carried) = (view.hand_number(), view.carried());
    // Version 1 has no views, whatever their rules.
    let version = SavedRules::oldest_for(&view.rules()).max(Version::Two);
    let body = Body {
        rules: SavedRules::in_version(version, &view.rules()).flat(),
        seat: view.seat(),
        hand: view.hand(),
        opener: view.opener(),
        free_lead: view.free_lead(),
        history: moves_of(view.history()),
        ending: view.ending(),
        in_match: view.scores().map(|scores| InMatch { scores, hand_number, carried }),
    };
    super::write("view", version, metadata, body)
}

pub fn read(save: &Object<'_>) -> Result<OwnedView, JsonError> {
    let setup = TableSetup {
        rules: read_rules(save)?,
        seat: save.get("seat")?.integer_or(usize::MAX)?,
        hand: &read_tiles(save.get("hand")?)?,
        opener: save.get("opener")?.integer_or(usize::MAX)?,
        free_lead: save.get("free_lead")?.flag()?,
    };
    let notes = OwnedView::from_moves(setup, &read_moves(save.get("history")?)?);
    let notes = notes.map_err(JsonError::impossible)?.ending_in(read_ending(save.get("ending")?)?);
    let notes = notes.ok_or(JsonError::impossible(Breach::Ending))?;
    let in_match = save.get("match")?;
    if in_match.is_null() {
        return Ok(notes);
    }
    let in_match = in_match.object()?;
    let scores = read_scores(in_match.get("scores")?)?;
    let hand_number = in_match.get("hand_number")?.count()?;
    let carried = in_match.get("carried")?.count()?;
    notes.in_match(&scores, Some(hand_number), carried).map_err(JsonError::impossible)
}

fn read_moves(history: Node<'_>) -> Result<Vec<Move>, JsonError> {
    let history = history.list()?;
    if history.len() > MAX_MOVES {
        return Err(JsonError::impossible(Breach::LongHand));
    }
    let read = |(number, entry): (usize, Node<'_>)| {
        let text = entry.text()?;
        let refuse = |why| JsonError::impossible(Breach::Notation(why).in_move(number, &text));
        text.parse().map_err(refuse)
    };
    (1..).zip(history).map(read).collect()
}

fn read_ending(ending: Node<'_>) -> Result<Option<Ending>, JsonError> {
    serde_json::from_str(ending.raw()).map_err(|_| ending.must_be(Shape::Ending))
}
