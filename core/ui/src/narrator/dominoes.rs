//! Dominoes in words.

use super::Narrator;
use crate::language::unworded;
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
            Move::Place(_, None) => words.opens(name, tiles),
            Move::Place(_, Some(Side::Left)) => words.plays_left(name, tiles),
            Move::Place(_, Some(Side::Right)) => words.plays_right(name, tiles),
            Move::TwoDoubles(_) => words.plays_two_doubles(name, tiles),
            Move::Pass => words.passes(name),
            Move::Draw => match outcome.drawn.filter(|_| viewer == Some(outcome.seat)) {
                Some(tile) => words.draws(name, lying(tile.into())),
                None => words.draws_a_tile(name),
            },
            other => unworded(other),
        }
    }

    /// A move as a person would say it.
    pub fn spoken(&self, choice: Move) -> String {
        match choice {
            Move::Place(tile, None) => tile.to_string(),
            Move::Place(tile, Some(Side::Left)) => format!("{tile} {}", self.words.left()),
            Move::Place(tile, Some(Side::Right)) => format!("{tile} {}", self.words.right()),
            Move::TwoDoubles(_) => self.words.two_doubles().to_lowercase(),
            Move::Pass => self.words.pass().to_lowercase(),
            Move::Draw => self.words.draw().to_lowercase(),
            other => unworded(other),
        }
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn refuse_tile(&self, why: IllegalMove) -> String {
        let words = self.words;
        match why {
            IllegalMove::GameOver => words.game_over(),
            IllegalMove::NotInHand(tile) => words.not_in_hand(tile),
            IllegalMove::DoesNotFit(tile) => words.does_not_fit(tile),
            IllegalMove::WrongSide(tile) => words.wrong_side(tile),
            IllegalMove::SideNeeded(tile) => words.which_end(tile),
            IllegalMove::MustLead(tile) => words.must_lead(tile),
            IllegalMove::MustOpen => words.must_open(),
            IllegalMove::TwoDoublesOff => words.two_doubles_off(),
            IllegalMove::DoublesDoNotFit => words.doubles_do_not_fit(),
            IllegalMove::MustPlay => words.must_play(),
            IllegalMove::MustDraw => words.must_draw(),
            IllegalMove::CannotDraw => words.cannot_draw(),
            other => unworded(other),
        }
    }
}
