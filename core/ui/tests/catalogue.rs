//! The checks that the build makes of the catalogue.

#[path = "../build/check.rs"]
mod check;
#[path = "../build/messages.rs"]
mod messages;

use std::fs;
use std::path::Path;

use check::{Catalogue, ids_in_macros};

const ENGLISH: &str = "
wins = { $name } wins
tiles = { $count ->
    [0] no tiles
    [one] a tile
   *[other] { $count } tiles
}
";
const SOURCE: &str = "say!(self.words, wins, name); message!(\n  tiles, count = 1)";

fn faults(case: &str, english: &str, french: &str) -> Vec<String> {
    let locales = Path::new(env!("CARGO_TARGET_TMPDIR")).join("locales").join(case);
    for (language, text) in [("en", english), ("fr", french)] {
        fs::create_dir_all(locales.join(language)).unwrap();
        fs::write(locales.join(language).join("games.ftl"), text).unwrap();
    }
    Catalogue::read(&locales).unwrap().faults(&ids_in_macros(SOURCE).map(Into::into).collect())
}

#[test]
fn a_language_may_have_its_own_plural_forms_and_parts() {
    let french = ENGLISH.replace("[one]", "[few]").replace("{ $name }", "{ part_who }");
    assert_eq!(faults("sound", ENGLISH, &(french + "part_who = { $name }")), [""; 0]);
}

#[test]
fn a_message_that_is_missing_unused_or_given_other_arguments_fails_the_build() {
    let cases = [
        ("wins = { $name } wins", "", "fr: wins is missing from games.ftl"),
        ("$name", "$nom", r#"fr: wins is given {"name"}, not {"nom"}"#),
        ("wins =", "loses = x\nwins =", "fr: loses is not used"),
        ("wins =", "part_x = x\nwins =", "fr: part_x is not used"),
        ("wins =", "wins = { $name }\nwins =", "fr: games.ftl: wins is there twice"),
        ("} wins", "} { part_x }", "fr: part_x is missing"),
        ("} wins", "} { wins }", "fr: wins takes itself in"),
        ("    [0] no tiles\n", "", "fr: tiles has no variant [0]"),
        ("} wins", "} { SHOUT($name) }", "fr: games.ftl: wins may use only"),
        ("{ $name }", "{ $name", "fr: games.ftl: this is not Fluent"),
    ];
    for (number, (right, wrong, fault)) in cases.into_iter().enumerate() {
        let found = faults(&number.to_string(), ENGLISH, &ENGLISH.replace(right, wrong));
        assert!(found[0].starts_with(fault), "{found:?}");
    }
    let with_more = format!("{ENGLISH}loses = x");
    assert_eq!(faults("unused", &with_more, &with_more), ["en: loses is not used"]);
}
