//! A seating as Python has it: `Person` and `Computer`, and the keys of a game's metadata.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyString, PyTuple};
use serde_json::{Value, json};
use sobremesa::host::{self, Computer, Learner, Occupant, Play, Seating};
use sobremesa::rand_core::Rng;
use sobremesa::{Purpose, Stream};

use crate::arguments::{Any, Int, items, seed_or_random, wrong_type};
use crate::errors::invalid;
use crate::speech::read_seats;
use crate::tuples::tuple;
use crate::{dominoes, package, sticks};

/// Metadata may hold anything, and what JSON cannot is `{}`.
fn kept_values(game: &Any) -> PyResult<Value> {
    let (metadata, json) = (game.getattr("metadata")?, game.py().import("json")?);
    let options = [("ensure_ascii", false)].into_py_dict(game.py())?;
    let value = |value: Any| {
        let text = json.call_method("dumps", (value,), Some(&options)).ok()?;
        serde_json::from_str(&text.str().ok()?.to_string_lossy()).ok()
    };
    let entry = |key| Some((key, value(metadata.get_item(key).ok()?).unwrap_or(json!({}))));
    Ok(Seating::KEYS.into_iter().filter_map(entry).collect())
}

/// `people` are those to seat if the metadata names none.
pub fn kept_in(game: &Any, play: &Play, people: Option<&Any>) -> PyResult<Seating> {
    let mut kept = kept_values(game)?;
    if let Some(people) = people.filter(|_| kept["people"].is_null() && kept["computers"].is_null())
    {
        kept["people"] = read_seats("people", people, play.players())?.into();
    }
    Ok(Seating::kept_in(&kept, play, seed_or_random(None)?))
}

pub fn keep(sitting: &host::Sitting, game: &Any) -> PyResult<()> {
    let (metadata, json) = (game.getattr("metadata")?, game.py().import("json")?);
    for (key, value) in sitting.seating().changes_to(&kept_values(game)?, sitting.play()) {
        metadata.set_item(key, json.call_method1("loads", (value.to_string(),))?)?;
    }
    Ok(())
}

pub fn objects<'py>(py: Python<'py>, seating: &Seating) -> PyResult<Bound<'py, PyTuple>> {
    let object = |Occupant { name, computer, .. }: &Occupant| match computer {
        Some(level) => package::call(py, "_seating", "Computer", (level.to_string(), name)),
        None => package::call(py, "_seating", "Person", (name,)),
    };
    tuple(py, seating.occupants.iter().map(object).collect::<PyResult<Vec<_>>>()?)
}

/// What the caller has chosen, over what the game's metadata has.
pub struct Chosen {
    pub seating: Seating,
    pub hats: Option<Py<sticks::Hats>>,
}

impl Chosen {
    pub fn read(game: &Any, play: &Play, given: Option<&Any>, seed: Option<Int>) -> PyResult<Self> {
        let mut chosen = Self { seating: kept_in(game, play, None)?, hats: None };
        if let Some(given) = given {
            let mut occupants = items("seating", given, 100, |it| chosen.occupant(it, play))?;
            for (own, kept) in occupants.iter_mut().zip(&chosen.seating.occupants) {
                if own.name.is_empty() {
                    own.name.clone_from(&kept.name);
                }
            }
            chosen.seating.occupants = occupants;
        }
        if seed.is_some() {
            chosen.seating.seed = seed_or_random(seed)?;
        }
        let Seating { occupants, learner, seed, .. } = &mut chosen.seating;
        let has_a_learner = occupants.iter().any(|it| it.computer == Some(Computer::Learner));
        if let (Play::Sticks(game), None, true) = (play, &learner, has_a_learner) {
            *learner = Some(
                Learner::new(game.start(), Stream::new(*seed, Purpose::Bots)).map_err(invalid)?,
            );
        }
        Ok(chosen)
    }

    fn occupant(&mut self, given: &Any, play: &Play) -> PyResult<Occupant> {
        let is_a =
            |class| given.is_instance(&given.py().import("sobremesa._seating")?.getattr(class)?);
        if !is_a("Person")? && !is_a("Computer")? {
            return Err(wrong_type("each of seating", "a Person or a Computer", given));
        }
        let computer =
            given.getattr_opt("level")?.map(|it| self.computer(&it, play)).transpose()?;
        let name = given.getattr("name")?;
        let text = name.cast::<PyString>().map_err(|_| wrong_type("a name", "a str", &name))?;
        Ok(Occupant::new(&text.to_string_lossy(), computer))
    }

    fn computer(&mut self, level: &Any, play: &Play) -> PyResult<Computer> {
        if level.is_none() {
            Ok(Computer::strongest_at(play))
        } else if let Ok(bot) = level.cast::<dominoes::Bot>() {
            self.seating.seed = bot.try_borrow()?.rng.clone().next_u64();
            Ok(Computer::Bot(bot.try_borrow()?.bot))
        } else if let Ok(hats) = level.cast::<sticks::Hats>() {
            self.seating.learner = Some(hats.try_borrow()?.0.get()?.clone());
            if self.hats.replace(hats.clone().unbind()).is_some_and(|other| !other.is(hats)) {
                return Err(invalid("a sitting has one Hats: for two, use Hats.train(rival=...)"));
            }
            Ok(Computer::Learner)
        } else {
            let name = level
                .cast::<PyString>()
                .map_err(|_| wrong_type("level", "a name, a Bot or Hats", level))?;
            name.to_string_lossy().parse().map_err(invalid)
        }
    }
}
