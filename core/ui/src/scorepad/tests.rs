//! Real matches, entered by tapping only what the screen offers.

use super::Scorepad;
use crate::Language;
use sobremesa::dominoes::{Match, Move, Rules, TileSet, bots};
use sobremesa::host::Question;
use sobremesa::{Game as _, Purpose, Stream};

fn is_offered(pad: &Scorepad, action: &str) -> bool {
    let screen = pad.screen();
    screen.frames[0].picture.contains(&format!("data-action=\"{action}\""))
        || screen.buttons.iter().any(|it| it.is_enabled && it.action == action)
}

fn tap(pad: &mut Scorepad, action: &str) {
    assert!(is_offered(pad, action), "{action} after {:?}", pad.entries);
    pad.act(action.into());
    assert_eq!(pad.moment.refusal, "");
}

fn choose(pad: &mut Scorepad, tiles: TileSet) {
    tiles.iter().for_each(|tile| tap(pad, &format!("pick {tile}")));
    tap(pad, &pad.buttons()[0].action);
}

fn follow_a_hand(pad: &mut Scorepad, series: &mut Match<Stream>) {
    choose(pad, series.game().hands()[0]);
    if pad.notes.question() == Question::Opener {
        tap(pad, &format!("opener {}", series.game().player().unwrap() + 1));
    }
    while let Some(choice) = series.view_to_move().and_then(bots::easy) {
        let outcome = series.game_mut().play(choice).unwrap();
        if let Move::Place(tile, _) = choice
            && !is_offered(pad, &choice.to_string())
        {
            tap(pad, &format!("pick {tile}"));
        }
        tap(pad, &choice.to_string());
        if let Some(tile) = outcome.drawn.filter(|_| outcome.seat == 0) {
            tap(pad, &format!("drew {tile}"));
        }
    }
    if matches!(pad.notes.question(), Question::Move(_)) {
        tap(pad, "blocked");
    }
    while let Question::Left(seat) = pad.notes.question() {
        choose(pad, series.game().hands()[seat]);
    }
}

#[test]
fn tapping_keeps_the_true_score_under_every_preset() {
    for (seed, &(name, rules)) in (0..).zip(Rules::PRESETS) {
        let mut series = Match::new(rules, Stream::new(seed, Purpose::Chance));
        let mut pad = Scorepad::new(vec![format!("rules: {name}")], Language::english()).unwrap();
        pad.adviser = pad.adviser.with_budget(100);
        for _ in 0..3 {
            follow_a_hand(&mut pad, &mut series);
            assert!(pad.notes.counted().unwrap().scores().eq(series.scores()), "{name}");
            if series.next_hand().is_err() {
                break;
            }
            tap(&mut pad, "next");
        }
    }
}

fn at_the_first_move() -> Scorepad {
    let entries = ["rules: partners", "hand: 5-5 0-0 0-3 3-3 3-4 4-4 6-6", "opener 2"];
    Scorepad::new(entries.map(String::from).into(), crate::testing::spanish()).unwrap()
}

#[test]
fn advice_comes_on_ones_turn_and_undo_outlives_the_pad() {
    let mut pad = at_the_first_move();
    for action in ["3-5", "pass", "2-5 R"] {
        assert_eq!(pad.screen().note, "");
        tap(&mut pad, action);
    }
    assert!(pad.screen().note.starts_with("Lo mejor:"));
    let mut reopened = Scorepad::new(pad.entries.clone(), crate::testing::spanish()).unwrap();
    tap(&mut reopened, "undo");
    assert_eq!(reopened.notes.question(), Question::Move(3));
}

#[test]
fn a_tap_that_cannot_be_true_is_explained_and_other_lines_are_ignored() {
    let mut pad = at_the_first_move();
    for action in ["3-5", "pass", "2-5 R", "3-4 L", "2-6 R"] {
        tap(&mut pad, action);
    }
    let before = pad.notes.to_string();
    for action in ["rules cuban", "deshacer", "5-6 R"] {
        pad.act(action.into());
    }
    assert!(pad.screen().note.contains("pasó antes"));
    assert_eq!(pad.notes.to_string(), before);
}
