//! Dominoes in words.

use super::Narrator;
use crate::say;
use crate::texts::unworded;
use sobremesa::Game as _;
use sobremesa::dominoes::{Game, IllegalMove, Move, Outcome, Side, TileSet};

fn lying(tiles: TileSet) -> String {
    let each: Vec<_> = tiles.sorted().map(|it| format!("[{}|{}]", it.low(), it.high())).collect();
    each.join(" ")
}

impl Narrator {
    pub(super) fn tell_hand(
        &self,
        game: &Game,
        first: usize,
        viewer: Option<usize>,
    ) -> Vec<String> {
        let mut replay = game.clone();
        replay.restart();
        let mut lines = Vec::new();
        for (index, (_, choice)) in game.history().enumerate() {
            if let Some(outcome) = replay.play(choice).ok().filter(|_| index >= first) {
                let mut told = vec![self.tell_tile(outcome, viewer)];
                told.extend(replay.last_bonuses().map(|bonus| self.tell_bonus(bonus)));
                lines.push(told.join(" "));
            }
        }
        lines
    }

    fn tell_tile(&self, outcome: Outcome, viewer: Option<usize>) -> String {
        let (words, name, tiles) =
            (self.words, self.name(outcome.seat), lying(outcome.played.tiles()));
        match outcome.played {
            Move::Place(_, None) => say!(words, opens, name, tile = tiles),
            Move::Place(_, Some(Side::Left)) => say!(words, plays_left, name, tile = tiles),
            Move::Place(_, Some(Side::Right)) => say!(words, plays_right, name, tile = tiles),
            Move::TwoDoubles(_) => say!(words, plays_two_doubles, name, tiles),
            Move::Pass => say!(words, passes, name),
            Move::Draw => match outcome.drawn.filter(|_| viewer == Some(outcome.seat)) {
                Some(tile) => say!(words, draws, name, tile = lying(tile.into())),
                None => say!(words, draws_a_tile, name),
            },
            other => unworded(other),
        }
    }

    /// A move as a person would say it.
    pub fn spoken(&self, choice: Move) -> String {
        match choice {
            Move::TwoDoubles(_) => say!(self.words, two_doubles).to_lowercase(),
            _ => self.words.say(&choice.into()),
        }
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn refuse_tile(&self, why: IllegalMove) -> String {
        let words = self.words;
        match why {
            IllegalMove::GameOver => say!(words, game_over),
            IllegalMove::NotInHand(tile) => say!(words, not_in_hand, tile),
            IllegalMove::DoesNotFit(tile) => say!(words, does_not_fit, tile),
            IllegalMove::WrongSide(tile) => say!(words, wrong_side, tile),
            IllegalMove::SideNeeded(tile) => say!(words, which_end, tile),
            IllegalMove::MustLead(tile) => say!(words, must_lead, tile),
            IllegalMove::MustOpen => say!(words, must_open),
            IllegalMove::TwoDoublesOff => say!(words, two_doubles_off),
            IllegalMove::DoublesDoNotFit => say!(words, doubles_do_not_fit),
            IllegalMove::MustPlay => say!(words, must_play),
            IllegalMove::MustDraw => say!(words, must_draw),
            IllegalMove::CannotDraw => say!(words, cannot_draw),
            other => unworded(other),
        }
    }
}
