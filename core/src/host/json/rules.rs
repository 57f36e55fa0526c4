//! The `rules` of a save: every field of its version, by name.

use alloc::format;
use alloc::string::String;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::node::{Node, Object};
use super::{JsonError, version_of};
use crate::frozen::{Frozen, Later, SavedRules, Version, Versioned};
use crate::host::quoted;

/// The fields of both parts, as one object.
#[derive(Serialize)]
struct Flat<One, Two> {
    #[serde(flatten)]
    one: One,
    #[serde(flatten)]
    two: Later<Two>,
}

impl<One: Frozen, Two: Frozen<Fields = One::Fields>> SavedRules<One, Two> {
    pub(super) fn flat(self) -> impl Serialize {
        Flat { one: self.one, two: self.two }
    }

    pub(super) fn read(save: &Object<'_>) -> Result<One::Fields, JsonError> {
        let (rules, version, base) = (save.get("rules")?, version_of(save)?, &One::Fields::BASE);
        check_names(rules, Flat { one: One::of(base), two: Later::of(version, Two::of(base)) })?;
        let one = parse(rules)?;
        let two =
            if version == Version::One { Later::LeftOut } else { Later::Written(parse(rules)?) };
        Self { one, two }.fields().ok_or(JsonError::impossible("these rules need version 2"))
    }
}

/// The rules must have exactly the fields of `like`: a default would be a guess.
fn check_names(rules: Node<'_>, like: impl Serialize) -> Result<(), JsonError> {
    let like = serde_json::to_string(&like).expect("every key is a text");
    let (expected, found) = (Node::parse(&like, 0)?.object()?, rules.object()?);
    for (these, those, fault) in [(&expected, &found, "missing"), (&found, &expected, "unknown")] {
        if let Some((name, _)) = these.entries().find(|(name, _)| those.find(name).is_none()) {
            return Err(JsonError::damaged(format!("the rule {} is {fault}", quoted(name))));
        }
    }
    Ok(())
}

fn parse<T: DeserializeOwned>(rules: Node<'_>) -> Result<T, JsonError> {
    serde_json::from_str(rules.raw()).map_err(|error| {
        // Its message may quote the save.
        let why: String = format!("in the rules, {error}").escape_debug().take(200).collect();
        let is_wrong_type = why.contains("invalid type");
        if is_wrong_type { JsonError::Damaged(why) } else { JsonError::Impossible(why) }
    })
}
