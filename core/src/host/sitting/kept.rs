//! A seating in a save's metadata. `docs/formats.md` has the keys.
//!
//! The metadata is also the caller's own, and may have been edited. So a value that makes no sense
//! as seating is passed over, and is never written over.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde_json::Value;

use super::play::Play;
use super::seating::{Computer, Occupant, Seating};
use crate::host::{Json, Learner};

/// `trained` is a learner that the terminal trains before it plays.
fn computer_in(value: &Value) -> Option<Computer> {
    value.as_str().and_then(|it| if it == "trained" { "learner" } else { it }.parse().ok())
}

fn seats_in(value: &Value) -> Option<Vec<usize>> {
    serde_json::from_value(value.clone()).ok()
}

fn levels_in(value: &Value) -> Option<Vec<Option<Computer>>> {
    serde_json::from_value(value.clone()).ok()
}

fn seed_in(kept: &Value) -> Option<u64> {
    kept["computer_seed"].as_u64().or(kept["seed"].as_u64())
}

fn names_in(value: &Value, play: &Play) -> Vec<String> {
    let name = |name: &Value| match name {
        Value::String(name) => name.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    };
    let names = value.as_array().filter(|names| names.len() == play.players());
    (0..play.players()).map(|seat| names.map(|it| name(&it[seat])).unwrap_or_default()).collect()
}

/// Each release's front ends had keys of their own for this.
fn people_in(kept: &Value, play: &Play) -> Vec<usize> {
    let (all, is_sticks) = (0..play.players(), matches!(play, Play::Sticks(_)));
    let has_a_rival = is_sticks && computer_in(&kept["opponent"]).is_some();
    let others = |seats: Vec<usize>| all.clone().filter(|seat| !seats.contains(seat)).collect();
    let listed = seats_in(&kept["people"]).filter(|seats| seats.iter().all(|it| all.contains(it)));
    match listed.or(seats_in(&kept["computers"]).map(others)) {
        _ if is_sticks && kept["opponent"] == "friend" => all.collect(),
        Some(people) if !(has_a_rival && people.len() == all.len()) => people,
        _ => [0].into(),
    }
}

/// By seat.
fn computers_in(kept: &Value, play: &Play) -> Vec<Option<Computer>> {
    let can_play = |computer: &Computer| computer.can_play(play);
    let fits = |levels: &Vec<Option<Computer>>| {
        levels.len() == play.players() && levels.iter().flatten().all(can_play)
    };
    levels_in(&kept["levels"]).filter(fits).unwrap_or_else(|| {
        let [opponent, level] =
            ["opponent", "level"].map(|it| computer_in(&kept[it]).filter(can_play));
        // The app once wrote `perfect` as the opponent, whatever the level.
        let level = opponent.filter(|&it| it != Computer::Perfect).or(level);
        let (people, level) =
            (people_in(kept, play), level.unwrap_or(Computer::strongest_at(play)));
        (0..play.players()).map(|seat| (!people.contains(&seat)).then_some(level)).collect()
    })
}

fn is_the_callers_own(key: &str, value: &Value, play: &Play) -> bool {
    match key {
        _ if value.is_null() => false,
        "names" => value.as_array().is_none_or(|names| names.len() != play.players()),
        "people" | "computers" => seats_in(value).is_none(),
        "level" | "opponent" => computer_in(value).is_none() && value != "friend",
        "levels" => levels_in(value).is_none(),
        "learner" => !value.as_str().is_some_and(|text| text.starts_with('{')),
        // A number there may as well be the seed of the deal.
        "seed" => true,
        _ => false,
    }
}

#[doc(hidden)]
impl Seating {
    pub const KEYS: [&str; 9] = [
        "names",
        "people",
        "computers",
        "level",
        "opponent",
        "levels",
        "seed",
        "computer_seed",
        "learner",
    ];

    /// `kept` is an object with those keys. Where it is silent, a person in seat 0 plays against
    /// the strongest computer, with this `seed`.
    pub fn kept_in(kept: &Value, play: &Play, seed: u64) -> Self {
        let seats = names_in(&kept["names"], play).into_iter().zip(computers_in(kept, play));
        Self {
            occupants: seats.map(|(name, computer)| Occupant { name, computer }).collect(),
            seed: seed_in(kept).unwrap_or(seed),
            learner: kept["learner"].as_str().and_then(|text| Learner::from_json(text).ok()),
        }
    }

    /// The keys to set in `kept`, for it to hold this seating.
    pub fn changes_to(&self, kept: &Value, play: &Play) -> Vec<(&'static str, Value)> {
        let mut changes = self.released_keys(kept, play);
        changes.retain(|(key, _)| !is_the_callers_own(key, &kept[key], play));
        let mut changed = kept.clone();
        changes.iter().for_each(|(key, value)| changed[key] = value.clone());
        let levels: Vec<_> = self.occupants.iter().map(|occupant| occupant.computer).collect();
        if computers_in(&changed, play) != levels
            && !is_the_callers_own("levels", &kept["levels"], play)
        {
            changes.push(("levels", levels.iter().map(|it| it.map(|it| it.to_string())).collect()));
        }
        if seed_in(&changed) != Some(self.seed) {
            changes.push(("computer_seed", self.seed.into()));
        }
        changes.retain(|(key, value)| kept[key] != *value);
        changes
    }

    /// They cannot say that the computer's seats differ, or give a budget.
    fn released_keys(&self, kept: &Value, play: &Play) -> Vec<(&'static str, Value)> {
        let names: Vec<_> = self.occupants.iter().map(|occupant| occupant.name.clone()).collect();
        let level = self.computers().next().map(Computer::level);
        let computers = (0..play.players()).filter(|&seat| !self.is_person(seat));
        let is_trained = level == Some("learner") && kept["opponent"] == "trained";
        let has_an_opponent = matches!(play, Play::Sticks(_)) && !is_trained;
        let learner =
            self.learner.as_ref().filter(|_| self.computers().any(|it| it == Computer::Learner));
        let keys = [
            ("names", (names != names_in(&kept["names"], play)).then(|| names.into())),
            ("people", Some(self.people().into())),
            ("computers", matches!(play, Play::Snakes(_)).then(|| computers.collect())),
            ("level", level.map(Into::into)),
            ("opponent", has_an_opponent.then(|| level.unwrap_or("friend").into())),
            ("seed", Some(self.seed.into())),
            ("learner", learner.map(|learner| learner.to_json().into())),
        ];
        keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }
}
