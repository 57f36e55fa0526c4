//! Sittings, driven as the app's page drives them.

use serde_json::{Value, json};

use super::summary::Outcome;
use super::{Catalogue, Pastime, Report, Setup, Sitting};
use crate::message;
use crate::testing::{english, spanish};
use sobremesa::host::{Json, Learner};

fn setup(pastime: Pastime, preset: &str, level: &str) -> Setup {
    Setup {
        pastime,
        preset: preset.into(),
        changes: [].into(),
        level: level.into(),
        board: "classic".into(),
        players: 2,
        people: [0].into(),
        names: [].into(),
        seed: "7".into(),
    }
}

fn act(sitting: &mut Sitting, action: &str) -> Report {
    sitting.act(action, sitting.report().screen.serial);
    sitting.report()
}

/// The last thing to tap in the picture, or else a button that moves the game on.
fn next_action(report: &Report) -> Option<String> {
    let picture = &report.screen.frames.last()?.picture;
    let tapped = picture.rsplit_once("data-action=\"").and_then(|it| it.1.split('"').next());
    let main = report.screen.buttons.iter().find(|it| it.is_main).map(|it| it.action.as_str());
    report.screen.is_waiting.then_some("go on").or(tapped).or(main).map(Into::into)
}

fn finish(mut sitting: Sitting) -> Report {
    let mut report = sitting.report();
    while let Some(action) = next_action(&report) {
        report = act(&mut sitting, &action);
    }
    report
}

#[test]
fn a_game_reopened_after_every_move_is_the_same_game() {
    let games = [
        setup(Pastime::Dominoes, "dominican", "hard"),
        setup(Pastime::Dominoes, "duel", "medium"),
        Setup { people: [1].into(), ..setup(Pastime::Snakes, "classic", "") },
        setup(Pastime::Sticks, "last-wins", "perfect"),
    ];
    for game in games {
        let mut sitting = Sitting::start(&game, english()).unwrap();
        let unbroken = finish(sitting.clone());
        while let Some(action) = next_action(&sitting.report()) {
            let save = act(&mut sitting, &action).save.unwrap();
            if !action.starts_with("pick") {
                sitting = Sitting::open(&save, english()).unwrap();
            }
        }
        let Report { save, summary, .. } = sitting.report();
        assert!(summary.is_over && summary.preset == game.preset);
        assert_eq!(summary.outcome == Some(Outcome::Won), summary.sides[game.people[0]].has_won);
        assert_eq!((save, summary), (unbroken.save, unbroken.summary));
    }
}

#[test]
fn names_that_nobody_chose_follow_the_language() {
    let names = ["", "Ana"].map(String::from).into();
    let game = Setup { people: [0, 1].into(), names, ..setup(Pastime::Dominoes, "duel", "easy") };
    let save = Sitting::start(&game, english()).unwrap().report().save.unwrap();
    let sides = Sitting::open(&save, spanish()).unwrap().report().summary.sides;
    assert!(sides.iter().map(|side| &side.names[0]).eq(["Jugador 1", "Ana", "Pato", "Pata"]));
}

#[test]
fn metadata_that_makes_no_sense_is_passed_over_and_kept() {
    let save = Sitting::start(&setup(Pastime::Dominoes, "partners", "easy"), english()).unwrap();
    let mut save: Value = serde_json::from_str(&save.report().save.unwrap()).unwrap();
    save["metadata"] = json!({"names": 3, "people": [9], "level": [], "notes": "?", "own": 1.5});
    let report = Sitting::open(&save.to_string(), english()).unwrap().report();
    assert_eq!(report.summary.level, Some("expert"));
    assert_eq!(serde_json::from_str::<Value>(&report.save.unwrap()).unwrap(), save);
}

#[test]
fn a_link_gives_its_hand_and_any_damage_is_refused() {
    let sitting = Sitting::start(&setup(Pastime::Dominoes, "duel", "easy"), english()).unwrap();
    assert_eq!(sitting.report().link, None);
    let link = finish(sitting).link.unwrap();
    let mut shared = Sitting::shared(&link, spanish()).unwrap();
    assert_eq!(act(&mut shared, "undo").link.unwrap(), link);
    let refusal = |text: &str| Sitting::shared(text, english()).err();
    for place in 2..link.len() {
        let other = if link.as_bytes()[place] == b'A' { 'Q' } else { 'A' };
        assert!(refusal(&format!("{}{other}{}", &link[..place], &link[place + 1..])).is_some());
        assert_eq!(refusal(&link[..place]), Some(message!(error_damaged_link)));
    }
    assert_eq!(refusal(&link.replacen('1', "5", 1)), Some(message!(error_damaged_link)));
    assert_eq!(refusal(&link.repeat(20)), Some(message!(error_long_link)));
}

#[test]
fn a_puzzle_counts_by_its_first_try() {
    let puzzle = Sitting::start(&setup(Pastime::Puzzle, "partners", "easy"), english()).unwrap();
    let hinted = act(&mut puzzle.clone(), "hint");
    assert_eq!(
        (puzzle.report().summary.outcome, hinted.summary.outcome),
        (None, Some(Outcome::Lost))
    );
    let answer =
        sobremesa::host::Puzzle::new(sobremesa::dominoes::Rules::PARTNERS, 7, "easy".parse().ok());
    let mut solved = puzzle;
    for action in [&answer.unwrap().answer().to_string(), "undo", "hint"] {
        assert_eq!(act(&mut solved, action).summary.outcome, Some(Outcome::Won));
    }
}

#[test]
fn a_real_table_is_saved_from_its_first_tap() {
    let names = ["2", "Luis, #1"].map(String::from).into();
    let table = Setup { names, ..setup(Pastime::RealTable, "block", "") };
    let mut sitting = Sitting::start(&table, english()).unwrap();
    for tile in ["0-0", "0-1", "0-2", "0-3", "0-4", "0-5", "0-6"] {
        act(&mut sitting, &format!("pick {tile}"));
    }
    for action in ["hand: 0-0 0-1 0-2 0-3 0-4 0-5 0-6", "opener 2", "6-6", "undo", "undo", "undo"] {
        let report = act(&mut sitting, action);
        sitting = Sitting::open(&report.save.unwrap(), english()).unwrap();
        assert_eq!(sitting.report().screen.frames, report.screen.frames);
        assert_eq!(action == "6-6", report.screen.note.starts_with("Best: 0-6"));
    }
    assert_eq!(sitting.report().screen.status, "Tap your 7 tiles");
}

#[test]
fn refusals_name_their_cause_in_spanish() {
    let told = |setup: Setup| spanish().say(&Sitting::start(&setup, spanish()).unwrap_err());
    let sticks = || setup(Pastime::Sticks, "last-loses", "perfect");
    let changes = [("pile".into(), "101".into())].into();
    assert_eq!(told(Setup { changes, ..sticks() }), "pile debe estar entre 1 y 100");
    assert!(told(Setup { people: [2].into(), ..sticks() }).ends_with("una persona"));
    assert!(told(Setup { seed: "-1".into(), ..sticks() }).starts_with("la semilla"));
    let huge = " ".repeat(Sitting::MAX_BYTES + 1);
    assert_eq!(spanish().say(&Sitting::open(&huge, spanish()).unwrap_err()), "ocupa más de 1 MiB");
}

#[test]
fn the_catalogue_explains_every_preset_field_and_level() {
    for words in [english(), spanish()] {
        let catalogue = serde_json::to_value(Catalogue::new(words)).unwrap();
        for offering in catalogue["pastimes"].as_object().unwrap().values() {
            let lists = ["presets", "fields", "levels", "boards"]
                .map(|it| offering[it].as_array().unwrap());
            assert!(lists.into_iter().flatten().all(|it| it["title"] != "" && it["about"] != ""));
            let choices = lists[1].iter().flat_map(|field| field["choices"].as_array().unwrap());
            assert!(choices.chain([offering]).all(|it| it["title"] != ""));
        }
    }
}

#[test]
fn a_shared_hand_tells_the_points_that_its_match_added() {
    for (preset, hands) in [("puerto-rican", 2), ("jamaican", 40)] {
        // A link has no names, and these are the friend's.
        let names = (1..=4).map(|number| format!("Player {number}")).collect();
        let game = Setup { names, ..setup(Pastime::Dominoes, preset, "easy") };
        let mut sitting = Sitting::start(&game, english()).unwrap();
        let (mut report, mut shared) = (sitting.report(), 0);
        while let Some(action) = next_action(&report).filter(|_| shared < hands) {
            report = act(&mut sitting, &action);
            let Some(link) = &report.link else { continue };
            let friend = Sitting::shared(link, english()).unwrap().report();
            let points =
                |it: &Report| it.summary.sides.iter().map(|it| it.points).collect::<Vec<_>>();
            assert_eq!(points(&friend), points(&report));
            assert_eq!(friend.screen.summary, report.screen.summary);
            shared += 1;
        }
        assert!(shared >= 2);
    }
}

#[test]
fn a_game_has_one_origin_from_its_start_to_its_end() {
    for (pastime, preset, level) in [
        (Pastime::Dominoes, "partners", "easy"),
        (Pastime::Snakes, "classic", ""),
        (Pastime::Sticks, "last-loses", "random"),
    ] {
        let begun = |seed: &str| {
            Sitting::start(&Setup { seed: seed.into(), ..setup(pastime, preset, level) }, english())
        };
        let ended = finish(begun("7").unwrap());
        let reopened = Sitting::open(&ended.save.unwrap(), spanish()).unwrap();
        assert_eq!(reopened.report().origin, ended.origin);
        assert_ne!(begun("8").unwrap().report().origin, ended.origin);
    }
}

#[test]
fn sticks_keeps_its_opponent_through_a_save() {
    let random =
        Sitting::start(&setup(Pastime::Sticks, "last-loses", "random"), english()).unwrap();
    let mut save: Value = serde_json::from_str(&random.report().save.unwrap()).unwrap();
    assert_eq!(save["metadata"]["opponent"], "random");
    save["metadata"] = json!({"opponent": "learner"});
    assert_eq!(Sitting::open(&save.to_string(), english()).err(), Some(message!(error_no_learner)));
    let start = sobremesa::sticks::Game::new(20, 3).unwrap();
    let untrained =
        Learner::new(start, sobremesa::Stream::new(1, sobremesa::Purpose::Bots)).unwrap();
    save["metadata"]["learner"] = untrained.to_json().into();
    let ended = finish(Sitting::open(&save.to_string(), english()).unwrap());
    let save: Value = serde_json::from_str(&ended.save.unwrap()).unwrap();
    let learner = Learner::from_json(save["metadata"]["learner"].as_str().unwrap()).unwrap();
    assert_eq!((ended.summary.level, learner.games()), (Some("learner"), 1));
}
