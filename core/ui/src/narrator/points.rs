//! The points of dominoes in words: bonuses, how a hand adds up, and the score.

use serde::Serialize;

use super::Narrator;
use crate::say;
use crate::texts::unworded;
use sobremesa::dominoes::{BlockWinner, Bonus, BonusKind, Ending, Game, Match, Move, Scoring};
use sobremesa::{Game as _, Seats};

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
    /// The bonuses that it will count when the hand ends, in words; empty if there are none.
    pub to_come: String,
    pub has_won: bool,
}

impl Score {
    pub fn on_one_line(&self) -> String {
        let side = |it: &SideScore| match it.to_come.as_str() {
            "" => format!("{} {}", it.name, it.points),
            to_come => format!("{} {} ({to_come})", it.name, it.points),
        };
        let sides: Vec<_> = self.sides.iter().map(side).collect();
        format!("{}. {}: {}", self.hand, self.title, sides.join(" · "))
    }
}

fn sides_of(game: &Game) -> impl Iterator<Item = Seats> {
    (0..game.rules().sides()).map(|seat| game.rules().side_of(seat))
}

fn bonuses_of(game: &Game, side: Seats) -> impl Iterator<Item = Bonus> {
    game.bonuses().filter(move |bonus| side.contains(bonus.seat))
}

/// One part of what a side scores.
#[derive(Clone)]
pub(super) struct Term {
    points: i64,
    reason: String,
}

fn total(terms: &[Term]) -> i64 {
    terms.iter().map(|term| term.points).sum()
}

impl Narrator {
    fn bonus_name(&self, kind: BonusKind) -> String {
        say!(self.words, bonus_name, kind = <&str>::from(kind))
    }

    pub(super) fn tell_bonus(&self, Bonus { seat, kind, points, .. }: Bonus) -> String {
        say!(
            self.words,
            earns,
            name = self.name(seat),
            points = say!(self.words, points, count = points),
            bonus = self.bonus_name(kind)
        )
    }

    /// `extras` are what a match adds for the winners.
    pub(super) fn sum_up_hand(&self, game: &Game, extras: &[Term]) -> Vec<String> {
        let (Some(ending), Some((last, _))) = (game.ending(), game.history().last()) else {
            return Vec::new();
        };
        let mut lines = vec![match ending {
            Ending::WentOut => say!(self.words, went_out, name = self.name(last)),
            Ending::Blocked => say!(self.words, blocked),
            other => unworded(other),
        }];
        lines.extend(sides_of(game).map(|side| self.pips_of(game, side)));
        lines.extend(self.who_decided_the_block(game).filter(|_| ending == Ending::Blocked));
        lines.extend(sides_of(game).filter_map(|side| self.working(game, side, extras)));
        let (winners, names) = (game.winners(), self.together(game.winners()));
        let totals = winners.iter().map(|seat| total(&self.terms(game, seat, extras)));
        let mut totals: Vec<_> = totals.map(|points| points.to_string()).collect();
        // Winners who share a block may have earned different bonuses.
        if totals.iter().all(|points| *points == totals[0]) {
            totals.truncate(1);
        }
        lines.push(match winners.len() {
            0 => say!(self.words, tied),
            1 => say!(self.words, one_wins_hand, name = names, points = self.words.list(totals)),
            _ => say!(self.words, several_win_hand, names, points = self.words.list(totals)),
        });
        lines
    }

    /// Where that is not simply the side with fewest pips.
    fn who_decided_the_block(&self, game: &Game) -> Option<String> {
        let pips = |seat: usize| say!(self.words, pips, count = game.hands()[seat].pips());
        match game.rules().block_winner {
            BlockWinner::Side => None,
            BlockWinner::Seat => game.won_by().map(|seat| {
                say!(self.words, lightest_seat, name = self.name(seat), pips = pips(seat))
            }),
            BlockWinner::Blocker => {
                let is_a_tile = |choice: &Move| !choice.tiles().is_empty();
                let (blocker, _) = game.history().filter(|(_, choice)| is_a_tile(choice)).last()?;
                let next = (blocker + 1) % game.players();
                let (blocker_name, next_name) = (self.name(blocker), self.name(next));
                Some(say!(
                    self.words,
                    blocker_and_next,
                    blocker = blocker_name,
                    pips = pips(blocker),
                    next = next_name,
                    next_pips = pips(next)
                ))
            }
            other => unworded(other),
        }
    }

    /// All that the side of `seat` gets from an ended hand.
    #[deny(clippy::wildcard_enum_match_arm)]
    fn terms(&self, game: &Game, seat: usize, extras: &[Term]) -> Vec<Term> {
        let (words, has_won) = (self.words, game.winners().contains(seat));
        let reason = match game.rules().scoring {
            Scoring::Losers => say!(words, losers_pips),
            Scoring::All => say!(words, all_pips),
            Scoring::Net => say!(words, net_pips),
            Scoring::Hands => say!(words, the_hand),
            other => unworded(other),
        };
        let prize = has_won.then(|| Term { points: game.prize().into(), reason });
        let bonuses = bonuses_of(game, game.rules().side_of(seat))
            .map(|bonus| Term { points: bonus.points.into(), reason: self.bonus_name(bonus.kind) });
        prize.into_iter().chain(bonuses).chain(extras.iter().filter(|_| has_won).cloned()).collect()
    }

    /// "Ana and Luis: 32 (all the pips left) + 25 (capicúa) = 57 points".
    fn working(&self, game: &Game, side: Seats, extras: &[Term]) -> Option<String> {
        let seat = side.iter().next()?;
        let terms = self.terms(game, seat, extras);
        let is_only_the_prize = terms.len() == 1 && game.winners().contains(seat);
        if terms.is_empty() || is_only_the_prize && game.rules().scoring != Scoring::All {
            return None;
        }
        let each: Vec<_> =
            terms.iter().map(|it| format!("{} ({})", it.points, it.reason)).collect();
        let sum = format!(" = {}", say!(self.words, points, count = total(&terms)));
        let sum = if terms.len() > 1 { sum.as_str() } else { "" };
        Some(format!("{}: {}{sum}", self.together(side), each.join(" + ")))
    }

    /// "Ana and Luis: 12 + 5 = 17 pips".
    fn pips_of(&self, game: &Game, side: Seats) -> String {
        let each = || side.iter().map(|seat| game.hands()[seat].pips());
        let terms: Vec<_> = each().map(|pips| pips.to_string()).collect();
        let working =
            if side.len() > 1 { format!("{} = ", terms.join(" + ")) } else { String::new() };
        format!(
            "{}: {working}{}",
            self.together(side),
            say!(self.words, pips, count = each().sum::<u16>())
        )
    }

    pub(super) fn sum_up_match(&self, series: &Match) -> Vec<String> {
        let Some(banking) = series.banking() else { return Vec::new() };
        let hand_number = u64::from(series.hands_before()) + 1;
        let hand_bonus = series.game().rules().hand_bonus(series.hands_before());
        let extras = [
            Term {
                points: hand_bonus.into(),
                reason: say!(self.words, hand_bonus, number = hand_number),
            },
            Term { points: series.carried().into(), reason: say!(self.words, carried) },
        ];
        let extras: Vec<_> = extras.into_iter().filter(|term| term.points > 0).collect();
        let mut lines = self.sum_up_hand(series.game(), &extras);
        if banking.is_wiped {
            lines.push(say!(self.words, scores_are_wiped));
        }
        if banking.after.carried > 0 && !series.is_over() {
            lines.push(say!(
                self.words,
                carries,
                points = say!(self.words, points, count = banking.after.carried)
            ));
        }
        let (winners, names) = (series.winners(), self.together(series.winners()));
        let points = say!(self.words, points, count = series.scores().max().unwrap_or_default());
        match winners.len() {
            _ if series.game().rules().target.is_none() => {}
            0 => {}
            1 => lines.push(say!(self.words, one_wins_match, name = names, points)),
            _ => lines.push(say!(self.words, several_win_match, names, points)),
        }
        lines
    }

    pub fn score(&self, series: &Match) -> Score {
        let side_score = |(side, points): (Seats, i32)| SideScore {
            name: self.together(side),
            points,
            to_come: match bonuses_of(series.game(), side).map(|it| it.points).sum::<i16>() {
                earned @ 1.. if !series.game().is_over() => {
                    say!(self.words, bonuses_to_come, points = earned)
                }
                _ => String::new(),
            },
            has_won: side.iter().all(|seat| series.winners().contains(seat)),
        };
        let target = series.game().rules().target;
        Score {
            hand: say!(self.words, hand_number, number = u64::from(series.hands_before()) + 1),
            title: target.map_or_else(
                || say!(self.words, score_title),
                |target| say!(self.words, score_to, target),
            ),
            sides: sides_of(series.game()).zip(series.scores()).map(side_score).collect(),
        }
    }
}
