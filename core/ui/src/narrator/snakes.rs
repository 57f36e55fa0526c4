//! Snakes and ladders in words.

use super::figures::percent;
use super::names::Narrator;
use crate::poll::Poll;
use crate::texts::unworded;
use crate::{message, say};
use sobremesa::snakes::{self, Analysis, BoardPreset, Event, MAX_JUMPS, Move, Outcome, Passing};
use sobremesa::{Game as _, Stream};

type Board = snakes::Board<MAX_JUMPS>;
type Game = snakes::Game<Stream, MAX_JUMPS>;

impl Narrator {
    pub(super) fn tell_throw(&self, game: &Game, outcome: Outcome) -> String {
        let (words, name, who) = (self.words, self.name(outcome.seat), self.who(outcome.seat));
        let Outcome { landed, square, .. } = outcome;
        let throw = match outcome.played {
            Move::Rolled(face) => face.to_string(),
            Move::RolledTwo(first, second) => format!("{first}+{second}"),
            _ => String::new(),
        };
        let throw = throw.as_str();
        let mut told = match (outcome.played, outcome.event) {
            (Move::Advance(count), _) => say!(words, advances, name, who, count, square = landed),
            (_, Event::Moved) => say!(words, goes, name, who, throw, square = landed),
            (_, Event::Bounced) => say!(words, bounces, name, who, throw, square = landed),
            (_, Event::Overshot) => {
                say!(
                    words,
                    overshoots,
                    name,
                    who,
                    throw,
                    needed = game.board().size() - landed,
                    square = landed
                )
            }
            (_, Event::Passed) => say!(words, ends_the_turn, name, who),
            (_, Event::StillLocked) => say!(words, stays_locked, name, who, throw),
            (Move::RolledTwo(..), Event::ThirdSix) => {
                say!(words, throws_a_third_double, name, who, throw)
            }
            (_, Event::ThirdSix) => say!(words, throws_a_third, name, who, throw),
            (_, Event::Unlocked) => say!(words, gets_out, name, who, throw, square = landed),
            other => unworded(other),
        };
        if square != landed {
            let title = self.jump_name(game.board(), landed).map(|name| format!(" «{name}»"));
            let title = title.unwrap_or_default();
            let jump = if square > landed {
                say!(words, ladder_leads, title, square)
            } else {
                say!(words, snake_leads, title, square)
            };
            told = format!("{told} {jump}");
        }
        match outcome.played {
            _ if !outcome.again => told,
            Move::RolledTwo(..) => format!("{told} {}", say!(words, double_earns_a_throw)),
            _ => format!("{told} {}", say!(words, earns_a_throw, face = throw)),
        }
    }

    /// Only the classic board's jumps have names.
    pub fn jump_name(&self, board: &Board, square: u16) -> Option<String> {
        self.words
            .say_if_any(&message!(classic_jump, square))
            .filter(|_| *board == Board::preset(BoardPreset::Classic))
    }

    /// Where a seat's token is.
    pub(crate) fn whereabouts(&self, game: &Game, seat: usize) -> String {
        match game.position().players[seat] {
            player if player.locked && game.rules().dice == 2 => say!(self.words, needs_a_double),
            player if player.locked => say!(self.words, needs_a_six),
            player if player.square == 0 => say!(self.words, off_board),
            player => say!(self.words, on_square, square = player.square),
        }
    }

    pub(super) fn hint_throw(&self, game: &Game, poll: Poll) -> Option<String> {
        let seat = game.player()?;
        let mut analysis =
            Analysis::allocated(game.board().clone(), game.rules(), Passing::Best, poll)?;
        let passes = analysis.choose(game) == Move::Pass;
        let advice = match (passes, game.rules().dice == 2) {
            (true, false) => say!(self.words, hint_pass),
            (true, true) => say!(self.words, hint_pass_two),
            (false, false) => say!(self.words, hint_roll),
            (false, true) => say!(self.words, hint_roll_two),
        };
        // A board may be so slow that its chances cannot be worked out.
        Some(match analysis.win_chances_from(game, poll) {
            Ok(chances) => format!(
                "{advice} {}.",
                say!(self.words, win_chance, chance = percent(chances[seat]))
            ),
            Err(_) => advice,
        })
    }
}
