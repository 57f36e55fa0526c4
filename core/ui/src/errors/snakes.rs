//! The errors of snakes and ladders.

use sobremesa::snakes::{
    BoardError, IllegalMove, MAX_PLAYERS, MAX_SQUARES, RandomBoardError, Rules, SetupError,
    SimulationError, Simulator,
};

use crate::message;
use crate::texts::Message;

impl From<BoardError> for Message {
    fn from(error: BoardError) -> Self {
        use BoardError::*;
        match error {
            Size => message!(error_board_size, most = MAX_SQUARES),
            Start => message!(error_board_start),
            OffBoard { jump, size } => {
                message!(error_board_off_board, from = jump.from, to = jump.to, size)
            }
            FromFinish(square) => message!(error_board_from_finish, square),
            FromStart(square) => message!(error_board_from_start, square),
            ToItself(square) => message!(error_board_to_itself, square),
            TwoJumps(square) => message!(error_board_two_jumps, square),
            TooManyJumps(most) => message!(error_board_too_many_jumps, most),
            other => other.to_string().into(),
        }
    }
}

impl From<IllegalMove> for Message {
    fn from(error: IllegalMove) -> Self {
        use IllegalMove::*;
        match error {
            GameOver => message!(error_sticks_game_over),
            NoSuchFace(faces) => message!(error_snakes_no_such_face, faces),
            TooFew => message!(error_snakes_too_few),
            PastFinish(squares) => message!(error_snakes_past_finish, squares),
            Locked => message!(error_snakes_locked),
            TwoDice => message!(error_snakes_two_dice),
            OneDie => message!(error_snakes_one_die),
            other => other.to_string().into(),
        }
    }
}

impl From<SetupError> for Message {
    fn from(error: SetupError) -> Self {
        use SetupError::*;
        match error {
            Board(why) => why.into(),
            Die => message!(error_snakes_die, most = Rules::MAX_DIE),
            Players => message!(error_snakes_players, most = MAX_PLAYERS),
            Unreachable => message!(error_snakes_unreachable),
            Trap(square) => message!(error_snakes_trap, square),
            Token(seat) => message!(error_snakes_token, seat),
            Turn => message!(error_snakes_turn),
            Dice => message!(error_snakes_dice),
            DieOfTwo => message!(error_snakes_die_of_two, most = Rules::MAX_DIE_OF_TWO),
            NeedsAOne(square) => message!(error_snakes_needs_a_one, square),
            other => other.to_string().into(),
        }
    }
}

impl From<RandomBoardError> for Message {
    fn from(error: RandomBoardError) -> Self {
        use RandomBoardError::*;
        match error {
            Board(why) => why.into(),
            Traps => message!(error_board_traps),
            other => other.to_string().into(),
        }
    }
}

impl From<SimulationError> for Message {
    fn from(error: SimulationError) -> Self {
        use SimulationError::*;
        match error {
            Setup(why) => why.into(),
            Table => message!(error_simulation_table),
            TooLong => message!(error_simulation_too_long, turns = Simulator::MAX_TURNS),
            Stopped => message!(error_simulation_stopped),
            other => other.to_string().into(),
        }
    }
}
