//! The errors of dominoes.

use sobremesa::dominoes::{IllegalMove, MAX_PIPS, NextHandError, Rules, ScoreError, SetupError};

use crate::message;
use crate::texts::Message;

impl From<IllegalMove> for Message {
    fn from(error: IllegalMove) -> Self {
        use IllegalMove::*;
        match error {
            GameOver => message!(error_dominoes_game_over),
            NotInHand(tile) => message!(error_dominoes_not_in_hand, tile),
            DoesNotFit(tile) => message!(error_dominoes_does_not_fit, tile),
            WrongSide(tile) => message!(error_dominoes_wrong_side, tile),
            SideNeeded(tile) => message!(error_dominoes_side_needed, tile),
            MustLead(tile) => message!(error_dominoes_must_lead, tile),
            MustOpen => message!(error_dominoes_must_open),
            TwoDoublesOff => message!(error_dominoes_two_doubles_off),
            DoublesDoNotFit => message!(error_dominoes_doubles_do_not_fit),
            MustPlay => message!(error_dominoes_must_play),
            MustDraw => message!(error_dominoes_must_draw),
            CannotDraw => message!(error_dominoes_cannot_draw),
            other => other.to_string().into(),
        }
    }
}

impl From<SetupError> for Message {
    fn from(error: SetupError) -> Self {
        use SetupError::*;
        match error {
            Players => message!(error_dominoes_players),
            Partners => message!(error_dominoes_partners),
            MaxPips => message!(error_range, name = "max_pips", least = 2, most = MAX_PIPS),
            HandSize(most) => message!(error_dominoes_hand_size, most),
            Target => message!(error_dominoes_target),
            Hands(count) => message!(error_dominoes_hands, count),
            TilesDealt { seat, expected } => message!(error_dominoes_tiles_dealt, seat, expected),
            Repeated(tile) => message!(error_dominoes_repeated, tile),
            NotInSet(tile) => message!(error_dominoes_not_in_set, tile),
            Missing(tile) => message!(error_dominoes_missing, tile),
            NoSuchSeat => message!(error_dominoes_no_such_seat),
            OpenerNeeded => message!(error_dominoes_opener_needed),
            Move(number) => message!(error_dominoes_move, number),
            Scores => message!(error_dominoes_scores),
            Entries(count) => message!(error_dominoes_entries, count),
            Bonus(kind) => {
                message!(error_range, name = <&str>::from(kind), least = 0, most = Rules::MAX_BONUS)
            }
            HandBonuses => message!(error_dominoes_hand_bonuses, most = Rules::MAX_BONUS),
            TargetNeeded => message!(error_dominoes_target_needed),
            Tens => message!(error_dominoes_tens),
            Reserve(most) => message!(error_dominoes_reserve, most),
            other => other.to_string().into(),
        }
    }
}

impl From<NextHandError> for Message {
    fn from(error: NextHandError) -> Self {
        use NextHandError::*;
        match error {
            HandInPlay => message!(error_hand_in_play),
            MatchOver => message!(error_match_over),
            other => other.to_string().into(),
        }
    }
}

impl From<ScoreError> for Message {
    fn from(error: ScoreError) -> Self {
        use ScoreError::*;
        match error {
            Seats => message!(error_score_seats),
            Partners => message!(error_score_partners),
            TargetReached => message!(error_score_target_reached),
            NoTarget => message!(error_score_no_target),
            HandNumber => message!(error_score_hand_number),
            Carried => message!(error_score_carried),
            Love => message!(error_score_love),
            other => other.to_string().into(),
        }
    }
}
