//! A sitting in brief, for a list of games and a record of results. It is in no language.

use serde::Serialize;

use super::Pastime;
use super::pile::Pile;
use super::setup::{Values, values_of};
use crate::{Narrator, Play};
use sobremesa::Seats;
use sobremesa::host::fields::RuleSet;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub pastime: Pastime,
    /// The preset that is nearest to the rules.
    pub preset: &'static str,
    pub rules: Values,
    /// `None` if the computer does not play.
    pub level: Option<&'static str>,
    pub sides: Vec<Side>,
    pub is_over: bool,
    /// How it ended for the people, if they were all on one side.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Side {
    pub names: Vec<String>,
    /// Only a match has them.
    pub points: Option<i32>,
    pub has_won: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Tied,
    Lost,
}

impl Summary {
    pub(super) fn of_rules(pastime: Pastime, rules: Option<impl RuleSet>) -> Self {
        Self {
            pastime,
            preset: rules.map_or("", |rules| rules.nearest_preset().0),
            rules: rules.map(values_of).unwrap_or_default(),
            level: None,
            sides: Vec::new(),
            is_over: false,
            outcome: None,
        }
    }

    pub(super) fn of(play: &Play, narrator: &Narrator, people: Seats) -> Self {
        let bare = match play {
            Play::Sticks(game) => Self::of_rules(Pastime::Sticks, Pile::of(game.game())),
            Play::Snakes(game) => Self::of_rules(Pastime::Snakes, Some(game.game().rules())),
            _ => Self::of_rules(Pastime::Dominoes, play.hand().map(|game| game.rules())),
        };
        let (is_over, winners, scores) = match play {
            Play::Match(series) => {
                let series = series.standing();
                (series.is_over(), series.winners(), series.scores().collect())
            }
            _ => (play.player().is_none(), play.winners(), Vec::new()),
        };
        let side_of =
            |seat| play.hand().map_or(Seats::only(seat), |game| game.rules().side_of(seat));
        let side = |seat: usize| Side {
            names: side_of(seat).iter().map(|seat| narrator.name(seat).into()).collect(),
            points: scores.get(seat).copied(),
            has_won: winners.contains(seat),
        };
        let own = people.iter().next().map(side_of);
        let own = own.filter(|own| is_over && people.iter().all(|seat| own.contains(seat)));
        let outcome = own.map(|own| match own.iter().all(|seat| winners.contains(seat)) {
            true if winners == own => Outcome::Won,
            false if !winners.is_empty() => Outcome::Lost,
            _ => Outcome::Tied,
        });
        let sides = play.hand().map_or(play.players(), |game| game.rules().sides());
        Self { sides: (0..sides).map(side).collect(), is_over, outcome, ..bare }
    }
}
