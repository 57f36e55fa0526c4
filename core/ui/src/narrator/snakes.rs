//! Snakes and ladders in words.

use std::ops::ControlFlow;

use super::{Narrator, percent};
use crate::language::unworded;
use sobremesa::snakes::{
    self, Analysis, BoardPreset, Event, IllegalMove, MAX_JUMPS, Move, Outcome, Passing,
};
use sobremesa::{Game as _, Stream};

type Board = snakes::Board<MAX_JUMPS>;
type Game = snakes::Game<Stream, MAX_JUMPS>;

impl Narrator {
    pub(super) fn tell_throw(&self, game: &Game, outcome: Outcome) -> String {
        let (words, name) = (self.words, self.name(outcome.seat));
        let Outcome { landed, square, .. } = outcome;
        let throw = match outcome.played {
            Move::Rolled(face) => face.to_string(),
            Move::RolledTwo(first, second) => format!("{first}+{second}"),
            _ => String::new(),
        };
        let throw = throw.as_str();
        let mut told = match (outcome.played, outcome.event) {
            (Move::Advance(count), _) => words.advances(name, count, landed),
            (_, Event::Moved) => words.goes(name, throw, landed),
            (_, Event::Bounced) => words.bounces(name, throw, landed),
            (_, Event::Overshot) => {
                words.overshoots(name, throw, game.board().size() - landed, landed)
            }
            (_, Event::Passed) => words.ends_the_turn(name),
            (_, Event::StillLocked) => words.stays_locked(name, throw),
            (Move::RolledTwo(..), Event::ThirdSix) => words.throws_a_third_double(name, throw),
            (_, Event::ThirdSix) => words.throws_a_third(name, throw),
            (_, Event::Unlocked) => words.gets_out(name, throw, landed),
            other => unworded(other),
        };
        if square != landed {
            let title = self.jump_name(game.board(), landed).map(|name| format!(" «{name}»"));
            let title = title.unwrap_or_default();
            let jump = if square > landed {
                words.ladder_leads(title, square)
            } else {
                words.snake_leads(title, square)
            };
            told = format!("{told} {jump}");
        }
        match outcome.played {
            _ if !outcome.again => told,
            Move::RolledTwo(..) => format!("{told} {}", words.double_earns_a_throw()),
            _ => format!("{told} {}", words.earns_a_throw(throw)),
        }
    }

    /// Only the classic board's jumps have names.
    pub fn jump_name(&self, board: &Board, square: u16) -> Option<&'static str> {
        self.words.classic_jump(square).filter(|_| *board == Board::preset(BoardPreset::Classic))
    }

    /// Where a seat's token is.
    pub(crate) fn whereabouts(&self, game: &Game, seat: usize) -> String {
        match game.position().players[seat] {
            player if player.locked && game.rules().dice == 2 => self.words.needs_a_double(),
            player if player.locked => self.words.needs_a_six(),
            player if player.square == 0 => self.words.off_board(),
            player => self.words.on_square(player.square),
        }
    }

    pub(super) fn hint_throw(
        &self,
        game: &Game,
        poll: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Option<String> {
        let seat = game.player()?;
        let mut analysis =
            Analysis::allocated(game.board().clone(), game.rules(), Passing::Best, poll)?;
        let passes = analysis.choose(game) == Move::Pass;
        let advice = match (passes, game.rules().dice == 2) {
            (true, false) => self.words.hint_pass(),
            (true, true) => self.words.hint_pass_two(),
            (false, false) => self.words.hint_roll(),
            (false, true) => self.words.hint_roll_two(),
        };
        // A board may be so slow that its chances cannot be worked out.
        Some(match analysis.win_chances_from(game, poll) {
            Ok(chances) => format!("{advice} {}.", self.words.win_chance(percent(chances[seat]))),
            Err(_) => advice,
        })
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn refuse_throw(&self, why: IllegalMove) -> String {
        match why {
            IllegalMove::GameOver => self.words.game_over(),
            IllegalMove::NoSuchFace(faces) => self.words.no_such_face(faces),
            IllegalMove::TooFew => self.words.advance_at_least(),
            IllegalMove::PastFinish(squares) => self.words.past_finish(self.words.squares(squares)),
            IllegalMove::Locked => self.words.token_locked(),
            IllegalMove::TwoDice => self.words.enter_two_dice(),
            IllegalMove::OneDie => self.words.enter_one_die(),
            other => unworded(other),
        }
    }
}
