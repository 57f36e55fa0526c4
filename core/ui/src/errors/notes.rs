//! The errors of a real table.

use sobremesa::dominoes::{Impossible, SnapshotError, TableError};
use sobremesa::host::NotesError;

use crate::message;
use crate::texts::Message;

impl From<Impossible> for Message {
    fn from(error: Impossible) -> Self {
        use Impossible::*;
        match error {
            Illegal(why) => why.into(),
            NotInSet(tile) => message!(error_dominoes_not_in_set, tile),
            AlreadyPlayed(tile) => message!(error_table_already_played, tile),
            YourTile(tile) => message!(error_table_your_tile, tile),
            PassedBefore(tile) => message!(error_table_passed_before, tile),
            NoDeal => message!(error_table_no_deal),
            NotOn(number) => message!(error_table_not_on, number),
            other => other.to_string().into(),
        }
    }
}

impl From<TableError> for Message {
    fn from(error: TableError) -> Self {
        use TableError::*;
        match error {
            Setup(why) => why.into(),
            HandSize { expected, found } => message!(error_table_hand_size, expected, found),
            OwnTiles => message!(error_table_own_tiles),
            Move { number, choice, why, .. } => message!(error_table_move, number, choice, why),
            PassesAndDraws => message!(error_table_passes_and_draws),
            other => other.to_string().into(),
        }
    }
}

impl From<SnapshotError> for Message {
    fn from(error: SnapshotError) -> Self {
        use SnapshotError::*;
        match error {
            Setup(why) => why.into(),
            NoLine => message!(error_snapshot_no_line),
            EndsNeeded => message!(error_snapshot_ends_needed),
            Counts => message!(error_snapshot_counts),
            Total(count) => message!(error_snapshot_total, count),
            Blocked => message!(error_snapshot_blocked),
            other => other.to_string().into(),
        }
    }
}

impl From<NotesError> for Message {
    fn from(error: NotesError) -> Self {
        use NotesError::*;
        match error {
            Line(line, why) => {
                message!(error_located, place = message!(error_line, line), why = *why)
            }
            TooLong => message!(error_notes_too_long),
            NotAMove(text) => message!(error_notes_not_a_move, text),
            NotATile(text) => message!(error_notes_not_a_tile, text),
            NotAPlayer(text, players) => message!(error_notes_not_a_player, text, players),
            NotNumbers(text, count) => message!(error_notes_not_numbers, count, text),
            NotANumber(text) => message!(error_notes_not_a_number, text),
            NotALead(text) => message!(error_notes_not_a_lead, text),
            Names(count) => message!(error_notes_names, count),
            NoSuchMove(number) => message!(error_notes_no_such_move, number),
            TilesFirst => message!(error_notes_tiles_first),
            TooLate => message!(error_notes_too_late),
            MovesAndTable => message!(error_notes_moves_and_table),
            HandInPlay => message!(error_notes_hand_in_play),
            Leftovers => message!(error_notes_leftovers),
            MatchOver => message!(error_match_over),
            NothingToUndo => message!(error_notes_nothing_to_undo),
            Rules(why) => why.into(),
            Table(why) => why.into(),
            Snapshot(why) => why.into(),
            Score(why) => why.into(),
            other => other.to_string().into(),
        }
    }
}
