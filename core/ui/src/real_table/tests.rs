//! Real matches, entered by tapping only what the screen offers.

use super::RealTable;
use crate::Language;
use crate::testing::{action, offered};
use sobremesa::dominoes::{Match, Move, Rules, TileSet, bots};
use sobremesa::host::Question;
use sobremesa::{Game as _, Purpose, Stream};

fn is_offered(table: &RealTable, text: &str) -> bool {
    offered(&table.screen()).iter().any(|it| it == text)
}

fn tap(table: &mut RealTable, text: &str) {
    assert!(is_offered(table, text), "{text} after {:?}", table.entries);
    table.act(action(text), table.serial);
    assert_eq!(table.moment.refusal, "");
}

fn choose(table: &mut RealTable, tiles: TileSet) {
    tiles.iter().for_each(|tile| tap(table, &format!("pick {tile}")));
    tap(table, offered(&table.screen()).iter().find(|it| it.starts_with("note")).unwrap());
}

fn follow_a_hand(table: &mut RealTable, series: &mut Match<Stream>) {
    choose(table, series.game().hands()[0]);
    if table.notes.question() == Question::Opener {
        tap(table, &format!("note opener {}", series.game().player().unwrap() + 1));
    }
    while let Some(choice) = series.view_to_move().and_then(bots::easy) {
        let outcome = series.game_mut().play(choice).unwrap();
        if let Move::Place(tile, _) = choice
            && !is_offered(table, &choice.to_string())
        {
            tap(table, &format!("pick {tile}"));
        }
        tap(table, &choice.to_string());
        if let Some(tile) = outcome.drawn.filter(|_| outcome.seat == 0) {
            tap(table, &format!("note drew {tile}"));
        }
    }
    if matches!(table.notes.question(), Question::Move(_)) {
        tap(table, "note blocked");
    }
    while let Question::Left(seat) = table.notes.question() {
        choose(table, series.game().hands()[seat]);
    }
}

#[test]
fn tapping_keeps_the_true_score_under_every_preset() {
    for (seed, &(name, rules)) in (0..).zip(Rules::PRESETS) {
        let mut series = Match::new(rules, Stream::new(seed, Purpose::Chance));
        let mut table =
            RealTable::new(vec![format!("rules: {name}")], Language::english()).unwrap();
        table.adviser = table.adviser.with_budget(100);
        for _ in 0..3 {
            follow_a_hand(&mut table, &mut series);
            assert!(table.notes.counted().unwrap().scores().eq(series.scores()), "{name}");
            if series.next_hand().is_err() {
                break;
            }
            tap(&mut table, "next_hand");
        }
    }
}

fn at_the_first_move() -> RealTable {
    let entries = ["rules: partners", "hand: 5-5 0-0 0-3 3-3 3-4 4-4 6-6", "opener 2"];
    RealTable::new(entries.map(String::from).into(), crate::testing::spanish()).unwrap()
}

#[test]
fn advice_comes_on_ones_turn_and_undo_outlives_the_pad() {
    let mut table = at_the_first_move();
    for action in ["3-5", "pass", "2-5 R"] {
        assert_eq!(table.screen().note, "");
        tap(&mut table, action);
    }
    assert!(table.screen().note.starts_with("Lo mejor:"));
    let mut reopened = RealTable::new(table.entries.clone(), crate::testing::spanish()).unwrap();
    tap(&mut reopened, "undo");
    assert_eq!(reopened.notes.question(), Question::Move(3));
}

#[test]
fn a_tap_that_cannot_be_true_is_explained_and_other_lines_are_ignored() {
    let mut table = at_the_first_move();
    for action in ["3-5", "pass", "2-5 R", "3-4 L", "2-6 R"] {
        tap(&mut table, action);
    }
    let before = table.notes.to_string();
    for text in ["note rules cuban", "deshacer", "5-6 R"] {
        table.act(action(text), table.serial);
    }
    assert!(table.screen().note.contains("pasó antes"));
    assert_eq!(table.notes.to_string(), before);
}
