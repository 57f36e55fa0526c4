//! Dominoes in words.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use serde::Serialize;

use super::{Narrator, percent};
use crate::dominoes::{Ending, Game, IllegalMove, Match, Move, Outcome, Side, TileSet};
use crate::host::Adviser;
use crate::{Game as _, Seats};

/// How a match stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    /// The hand's number, in words.
    pub hand: String,
    /// The heading, with the target.
    pub title: String,
    pub sides: Vec<SideScore>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SideScore {
    pub name: String,
    pub points: i32,
    pub has_won: bool,
}

impl Score {
    pub fn on_one_line(&self) -> String {
        let sides: Vec<_> =
            self.sides.iter().map(|it| format!("{} {}", it.name, it.points)).collect();
        format!("{}. {}: {}", self.hand, self.title, sides.join(" · "))
    }
}

fn lying(tiles: TileSet) -> String {
    let each: Vec<_> = tiles.sorted().map(|it| format!("[{}|{}]", it.low(), it.high())).collect();
    each.join(" ")
}

fn sides_of(game: &Game) -> impl Iterator<Item = Seats> {
    (0..game.rules().sides()).map(|seat| game.rules().side_of(seat))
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
        let outcomes = game.history().filter_map(|(_, choice)| replay.play(choice).ok());
        outcomes.skip(first).map(|outcome| self.tell_tile(outcome, viewer)).collect()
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
        }
    }

    pub(super) fn sum_up_hand(&self, game: &Game) -> Vec<String> {
        let (Some(ending), Some((last, _))) = (game.ending(), game.history().last()) else {
            return Vec::new();
        };
        let mut lines = vec![match ending {
            Ending::WentOut => self.words.went_out(self.name(last)),
            Ending::Blocked => self.words.blocked(),
        }];
        lines.extend(sides_of(game).map(|side| self.pips_of(game, side)));
        let (winners, names) = (game.winners(), self.together(game.winners()));
        let points = winners.iter().next().and_then(|seat| game.points().nth(seat));
        lines.push(match points {
            None => self.words.tied(),
            Some(points) if winners.len() == 1 => self.words.one_wins_hand(names, points),
            Some(points) => self.words.several_win_hand(names, points),
        });
        lines
    }

    /// "Ana and Luis: 12 + 5 = 17 pips".
    fn pips_of(&self, game: &Game, side: Seats) -> String {
        let each = || side.iter().map(|seat| game.hands()[seat].pips());
        let terms: Vec<_> = each().map(|pips| pips.to_string()).collect();
        let working =
            if side.len() > 1 { format!("{} = ", terms.join(" + ")) } else { String::new() };
        format!("{}: {working}{}", self.together(side), self.words.pips(each().sum::<u16>()))
    }

    pub(super) fn sum_up_match(&self, series: &Match) -> Vec<String> {
        let mut lines = self.sum_up_hand(series.game());
        let (winners, names) = (series.winners(), self.together(series.winners()));
        let points = self.words.points(series.scores().max().unwrap_or_default());
        match winners.len() {
            _ if series.game().rules().target.is_none() => {}
            0 => {}
            1 => lines.push(self.words.one_wins_match(names, points)),
            _ => lines.push(self.words.several_win_match(names, points)),
        }
        lines
    }

    pub fn score(&self, series: &Match) -> Score {
        let side_score = |(side, points): (Seats, i32)| SideScore {
            name: self.together(side),
            points,
            has_won: side.iter().all(|seat| series.winners().contains(seat)),
        };
        let target = series.game().rules().target;
        Score {
            hand: self.words.hand_number(u64::from(series.hands_before()) + 1),
            title: target.map_or_else(|| self.words.score(), |target| self.words.score_to(target)),
            sides: sides_of(series.game()).zip(series.scores()).map(side_score).collect(),
        }
    }

    pub(super) fn hint_tile(&self, game: &Game, seed: u64) -> Option<String> {
        let advice = Adviser::new(seed).advise(game.view_to_move()?).into_iter();
        let rated: Vec<_> = advice
            .map(|it| format!("{} {}", self.spoken(it.choice), percent(it.win_chance)))
            .collect();
        Some(self.words.win_chance(rated.join(" · ")))
    }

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
        }
    }
}
