//! The errors of sticks.

use sobremesa::host::{Learner, LearnerError};
use sobremesa::sticks::{Game, HatsError, IllegalMove, SetupError};

use crate::message;
use crate::texts::Message;

impl From<IllegalMove> for Message {
    fn from(error: IllegalMove) -> Self {
        use IllegalMove::*;
        match error {
            GameOver => message!(error_sticks_game_over),
            TooFew => message!(error_sticks_too_few),
            TooMany(most) => message!(error_sticks_too_many, most),
            other => other.to_string().into(),
        }
    }
}

impl From<SetupError> for Message {
    fn from(error: SetupError) -> Self {
        use SetupError::*;
        match error {
            Pile => message!(error_sticks_pile, most = Game::MAX_PILE),
            MaxTake => message!(error_range, name = "max_take", least = 1, most = Game::MAX_PILE),
            Unreachable => message!(error_sticks_unreachable),
            other => other.to_string().into(),
        }
    }
}

impl From<HatsError> for Message {
    fn from(error: HatsError) -> Self {
        use HatsError::*;
        match error {
            Storage => message!(error_hats_storage),
            NoHat(pile) => message!(error_hats_no_hat, pile),
            MaxTake(most) => message!(error_hats_max_take, most),
            Balls(hat) => message!(error_hats_balls, hat),
            Unfinished => message!(error_hats_unfinished),
            GameOver => message!(error_sticks_game_over),
            NoSuchSeat => message!(error_hats_no_such_seat),
            LastWins(true) => message!(error_hats_last_wins),
            LastWins(_) => message!(error_hats_last_loses),
            other => other.to_string().into(),
        }
    }
}

impl From<LearnerError> for Message {
    fn from(error: LearnerError) -> Self {
        use LearnerError::*;
        match error {
            TooLarge => message!(error_learner_too_large, most = Learner::MAX_WORDS),
            OtherRival => message!(error_learner_other_rival),
            Hats(why) => why.into(),
            other => other.to_string().into(),
        }
    }
}
