//! All that passes between a viewer and a sitting, whether they share a thread or only a socket.

use serde::{Deserialize, Serialize};
use sobremesa::host::{Command, Learner, Seen, Sitting};

use crate::message;
use crate::narrator::refusal;
use crate::poll::Poll;
use crate::texts::Message;

/// Whoever owns the sitting has to check that the seat is the sender's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The seat that acts, and whose [`Seen`] is wanted. `None` is a spectator.
    pub seat: Option<usize>,
    pub command: Option<Command>,
    /// The most moves that the computer is then to make.
    pub computer_moves: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub seen: Seen,
    /// The command that was carried out, if one was.
    pub done: Option<Command>,
    /// How many of the latest moves are new, and are to be seen happening.
    pub new_moves: usize,
    /// Why the command was refused, or what else came of it.
    pub note: Option<Message>,
}

impl Request {
    pub fn answer(self, sitting: &mut Sitting, poll: Poll) -> Answer {
        let learned = |sitting: &Sitting| sitting.seating().learner.as_ref().map(Learner::games);
        let learned_before = learned(sitting);
        let acted =
            self.seat.zip(self.command).map(|(seat, it)| sitting.act(seat, &it).map(|()| it));
        let (done, refused) = (acted.clone().and_then(Result::ok), acted.and_then(Result::err));
        let replies = (0..self.computer_moves).take_while(|_| sitting.move_computer_until(poll));
        let new_moves = usize::from(matches!(done, Some(Command::Play(_)))) + replies.count();
        let note = match learned(sitting).filter(|&games| Some(games) != learned_before) {
            Some(count) => Some(message!(has_learned, games = message!(games, count))),
            None if done == Some(Command::Undo) => Some(message!(taken_back)),
            None => refused.map(refusal),
        };
        let seen = match self.seat {
            Some(seat) => sitting.show(seat),
            None => sitting.seen(None),
        };
        Answer { seen, done, new_moves, note }
    }
}
