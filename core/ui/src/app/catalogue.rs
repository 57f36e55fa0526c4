//! All that the app's pages say and offer, in one language. The app is built with it as JSON, so
//! its first screen does not wait for the core to load.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::VariantArray;

use super::pile::Pile;
use super::setup::{Values, values_of};
use super::{Pastime, Sitting};
use crate::texts::app::TEXTS;
use crate::texts::guide::{self, Entry};
use crate::{Language, pictures};
use sobremesa::dominoes::bots::Level;
use sobremesa::host::Difficulty;
use sobremesa::host::fields::{Kind, RuleSet};
use sobremesa::snakes::BoardPreset;
use sobremesa::{dominoes, snakes};

#[derive(Clone, Debug, Serialize)]
pub struct Catalogue {
    /// Some have a gap, such as `{why}`.
    texts: BTreeMap<&'static str, &'static str>,
    pastimes: BTreeMap<Pastime, Offering>,
    terms: Vec<Named>,
    max_bytes: usize,
}

#[derive(Clone, Debug, Serialize)]
struct Offering {
    #[serde(flatten)]
    named: Named,
    picture: String,
    how_to_play: Vec<&'static str>,
    presets: Vec<Preset>,
    fields: Vec<Field>,
    levels: Vec<Named>,
    boards: Vec<Named>,
}

/// Something by its name in code, with its title and a line on it.
#[derive(Clone, Debug, Serialize)]
struct Named {
    name: &'static str,
    title: &'static str,
    about: &'static str,
}

#[derive(Clone, Debug, Serialize)]
struct Preset {
    #[serde(flatten)]
    named: Named,
    values: Values,
}

#[derive(Clone, Debug, Serialize)]
struct Field {
    #[serde(flatten)]
    named: Named,
    /// `flag`, `number`, `target`, `numbers` or `choice`.
    control: &'static str,
    choices: Vec<Named>,
}

impl Named {
    fn of(entry: &Entry, words: Language) -> Self {
        Self {
            name: entry.name,
            title: entry.title.said_in(words),
            about: entry.about.said_in(words),
        }
    }

    fn among(entries: &[Entry], name: &'static str, words: Language) -> Self {
        let entry = entries.iter().find(|entry| entry.name == name);
        Self::of(entry.unwrap_or_else(|| panic!("the guide has no entry for {name}")), words)
    }

    fn each(
        entries: &[Entry],
        names: impl IntoIterator<Item: Into<&'static str>>,
        words: Language,
    ) -> Vec<Self> {
        names.into_iter().map(|name| Self::among(entries, name.into(), words)).collect()
    }
}

impl Offering {
    fn new<Rules: RuleSet>(name: &'static str, picture: String, words: Language) -> Self {
        let preset = |&(name, rules): &(&'static str, Rules)| {
            let named = Named::among(guide::PRESETS, name, words);
            let about = words.about_preset(name).unwrap_or(named.about);
            // The line of a menu begins with the title, which here stands above it.
            let rest = about.strip_prefix(named.title).and_then(|it| it.strip_prefix(": "));
            let about = rest.unwrap_or(about);
            Preset { named: Named { about, ..named }, values: values_of(rules) }
        };
        let field = |field: &sobremesa::host::fields::Field<_>| {
            let (control, choices) = match (field.kind)() {
                Kind::Flag => ("flag", Vec::new()),
                Kind::Number => ("number", Vec::new()),
                Kind::Target => ("target", Vec::new()),
                Kind::Numbers(_) => ("numbers", Vec::new()),
                Kind::Choice(names) => ("choice", names),
            };
            let choices = Named::each(guide::choices_of(field.name), choices, words);
            Field { named: Named::among(guide::FIELDS, field.name, words), control, choices }
        };
        Self {
            named: Named::among(guide::PASTIMES, name, words),
            picture,
            how_to_play: guide::how_to_play(name).iter().map(|it| it.said_in(words)).collect(),
            presets: Rules::PRESETS.iter().map(preset).collect(),
            fields: Rules::FIELDS.iter().map(field).collect(),
            levels: Vec::new(),
            boards: Vec::new(),
        }
    }

    fn of(pastime: Pastime, words: Language) -> Self {
        let of_dominoes = |name, picture| Self::new::<dominoes::Rules>(name, picture, words);
        match pastime {
            Pastime::Dominoes => Self {
                levels: Named::each(guide::LEVELS, Level::LADDER, words),
                ..of_dominoes("dominoes", pictures::emblem::dominoes())
            },
            Pastime::Snakes => Self {
                boards: Named::each(guide::BOARDS, BoardPreset::VARIANTS, words),
                ..Self::new::<snakes::Rules>("snakes", pictures::emblem::snakes(), words)
            },
            Pastime::Sticks => Self {
                levels: Named::each(guide::LEVELS, ["random", "perfect"], words),
                ..Self::new::<Pile>("sticks", pictures::emblem::sticks(), words)
            },
            Pastime::RealTable => of_dominoes("real-table", pictures::emblem::real_table()),
            Pastime::Puzzle => Self {
                levels: Named::each(guide::DIFFICULTIES, Difficulty::VARIANTS, words),
                ..of_dominoes("puzzle", pictures::emblem::puzzle())
            },
        }
    }
}

impl Catalogue {
    pub fn new(words: Language) -> Self {
        Self {
            texts: TEXTS.iter().map(|(name, text)| (*name, text.said_in(words))).collect(),
            pastimes: Pastime::VARIANTS.iter().map(|&it| (it, Offering::of(it, words))).collect(),
            terms: guide::TERMS.iter().map(|entry| Named::of(entry, words)).collect(),
            max_bytes: Sitting::MAX_BYTES,
        }
    }
}
