//! What the first release wrote is still read. The files in `data/version-1` never change.

mod common;

use std::fmt::Debug;

use common::{bytes, play_all, rng};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sobremesa::dominoes::{BlockedTie, Opening, Scoring, bots};
use sobremesa::snakes::{Board, BoardPreset, Overshoot};
use sobremesa::{Game as _, Save, dominoes, snakes, sticks};

fn is_saved_as<T: Save + PartialEq + Debug>(expected: &T, sample: &[u8]) {
    assert_eq!(&T::from_bytes(sample).unwrap(), expected);
    assert_eq!(bytes(expected), sample);
}

fn play_as_easy(game: &mut dominoes::Game) {
    game.play(bots::easy(game.view_to_move().unwrap()).unwrap()).unwrap();
}

#[test]
fn byte_saves() {
    let mut pile = sticks::Game::new(31, 4).unwrap();
    play_all(&mut pile, "4, 1, 3");
    is_saved_as(&pile, include_bytes!("data/version-1/sticks.bin"));

    let board: Board = Board::preset(BoardPreset::MiltonBradley);
    let mut race = snakes::Game::new(board, snakes::Rules::CLASSIC, 3, rng(7)).unwrap();
    play_all(&mut race, &["roll"; 9].join(", "));
    play_all(&mut race, "advance 2, pass, roll 6, roll 6, roll 6, roll 6");
    is_saved_as(&race, include_bytes!("data/version-1/snakes.bin"));

    let mut hand = dominoes::Game::new(dominoes::Rules::DUEL, &mut rng(7));
    (0..14).for_each(|_| play_as_easy(&mut hand));
    is_saved_as(&hand, include_bytes!("data/version-1/dominoes.bin"));

    let mut series = dominoes::Match::new(dominoes::Rules::DRAW, rng(7));
    for _ in 0..50 {
        if series.game().is_over() {
            series.next_hand().unwrap();
        }
        play_as_easy(series.game_mut());
    }
    is_saved_as(&series, include_bytes!("data/version-1/match.bin"));
}

/// A value between two others, as it might be in a user's own data. Postcard marks no ends, so a
/// value that grew would swallow its neighbour.
fn is_serialised_as<T>(name: &str, value: T)
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    let lines = include_str!("data/version-1/serde.txt").lines();
    let mut samples = lines.map(|line| line.split(' ').collect::<Vec<_>>());
    let [_, hex, json] = samples.find(|sample| sample[0] == name).unwrap()[..] else { panic!() };
    let byte_at = |place: usize| u8::from_str_radix(&hex[place..][..2], 16).unwrap();
    let packed: Vec<_> = (0..hex.len()).step_by(2).map(byte_at).collect();
    let framed = (1u8, value, 2u8);
    assert_eq!(serde_json::from_str::<(u8, T, u8)>(json).unwrap(), framed);
    assert_eq!(postcard::from_bytes::<(u8, T, u8)>(&packed).unwrap(), framed);
    assert_eq!(serde_json::to_string(&framed).unwrap(), json);
    assert_eq!(postcard::to_slice(&framed, &mut [0; 99]).unwrap(), packed);
}

#[test]
fn serde_output() {
    for (name, rules) in &dominoes::Rules::PRESETS[..5] {
        is_serialised_as(name, *rules);
    }
    let changed = dominoes::Rules::DRAW.with(|rules| {
        (rules.opening, rules.blocked_tie) = (Opening::Lot, BlockedTie::All);
        (rules.scoring, rules.target) = (Scoring::All, Some(1000));
    });
    is_serialised_as("domino-fields", *changed.unwrap());
    for (name, rules) in &snakes::Rules::PRESETS[..2] {
        is_serialised_as(name, *rules);
    }
    let changed = snakes::Rules::PLAIN.with(|rules| {
        (rules.die, rules.overshoot) = (100, Overshoot::Win);
    });
    is_serialised_as("snakes-fields", *changed.unwrap());
    is_serialised_as("stream", rng(1));
    let board: Board = Board::preset(BoardPreset::Classic);
    is_serialised_as("jump", board.jumps()[0]);
    let mut race = snakes::Game::new(board, snakes::Rules::CLASSIC, 2, rng(1)).unwrap();
    play_all(&mut race, "roll 3, roll 6");
    is_serialised_as("position", race.position().clone());
}

#[test]
fn rules_are_read_from_the_rules_of_a_json_save() {
    let rules_in = |save: &str| serde_json::from_str::<Value>(save).unwrap()["rules"].take();
    let series = rules_in(include_str!("data/version-1/match.json"));
    assert_eq!(serde_json::from_value::<dominoes::Rules>(series).unwrap(), dominoes::Rules::DRAW);
    let race = rules_in(include_str!("data/version-1/snakes.json"));
    assert_eq!(serde_json::from_value::<snakes::Rules>(race).unwrap(), snakes::Rules::CLASSIC);
}

#[test]
fn house_rules_are_serialised_beside_their_neighbours_and_only_when_they_are_set() {
    fn survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(rules: T) {
        let framed = (1u8, rules, 2u8);
        let packed = postcard::to_slice(&framed, &mut [0; 99]).unwrap().to_vec();
        assert_eq!(postcard::from_bytes::<(u8, T, u8)>(&packed).unwrap(), framed);
        let json = serde_json::to_string(&framed).unwrap();
        assert_eq!(serde_json::from_str::<(u8, T, u8)>(&json).unwrap(), framed);
    }
    (0..300).for_each(|seed| survives(common::any_rules(9, 10, &mut rng(seed))));
    survives(snakes::Rules::TWO_DICE);
    let mut packed = [0; 99];
    let packed = postcard::to_slice(&snakes::Rules::TWO_DICE, &mut packed).unwrap();
    assert_eq!(packed, [0, 6, 1, 1, 0, 1, 2, 1, 0]);
}

#[test]
fn version_2_is_written_only_where_version_1_will_not_do() {
    let version = |rules| bytes(&dominoes::Match::new(rules, rng(1)))[2];
    let versions: Vec<_> =
        dominoes::Rules::PRESETS.iter().map(|preset| version(preset.1)).collect();
    assert_eq!(versions[..10], [1, 1, 1, 1, 1, 1, 2, 2, 2, 2]);
    assert_eq!(version(dominoes::Rules::BLOCK.with(|it| it.scoring = Scoring::Hands).unwrap()), 2);
}
