//! What the feature `alloc` adds: histories, JSON, `serde`, and rules as text.

mod common;

use std::error::Error;
use std::fmt::Debug;

use common::{any_move, any_rules, play_all, positions, rng};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sobremesa::dominoes::arena::{self, Fault};
use sobremesa::dominoes::bots::Level;
use sobremesa::dominoes::{Match, OwnedView, Rules};
use sobremesa::host::{
    Adviser, Document, Json, JsonError, Metadata, Recorded, RecordedMatch, RecordedSnakes,
    RecordedSticks,
};
use sobremesa::snakes::{Board, BoardPreset};
use sobremesa::{Game as _, dominoes, snakes, sticks};

const RELEASED: [&str; 5] = [
    include_str!("data/version-1/sticks.json"),
    include_str!("data/version-1/snakes.json"),
    include_str!("data/version-1/dominoes.json"),
    include_str!("data/version-1/match.json"),
    include_str!("data/version-1/hats.json"),
];

#[test]
fn released_saves_are_read_and_written_to_the_letter() {
    for text in RELEASED {
        assert_eq!(Document::from_json(text).unwrap().to_json(), text);
    }
    assert_eq!(RecordedSticks::from_json(RELEASED[1]), Err(JsonError::OtherGame));
}

#[test]
fn a_save_with_any_byte_changed_is_refused_or_saves_again() {
    for text in RELEASED {
        for place in (0..text.len()).filter(|&place| text.as_bytes()[place] != b' ') {
            for byte in *b"09-\"]" {
                let mut bytes = text.as_bytes().to_vec();
                bytes[place] = byte;
                if let Ok(loaded) = Document::from_json(&String::from_utf8_lossy(&bytes)) {
                    assert_eq!(Document::from_json(&loaded.to_json()), Ok(loaded));
                }
            }
        }
    }
}

#[test]
fn metadata_keeps_what_rust_has_no_type_for() {
    let odd = r#"{"z": 1000000000000000000000000000000, "\ud800": ["\udc80", 1e-07], "a": {}}"#;
    let mut document = Document::from_json(RELEASED[0]).unwrap();
    document.metadata = Metadata::new(odd).unwrap();
    assert_eq!(Document::from_json(&document.to_json()).unwrap().metadata.as_str(), odd);
    for wrong in ["[]", r#"{"a": [{"b": 1, "b": 2}]}"#, r#"{"a": 1e999}"#, "{"] {
        assert_eq!(Metadata::new(wrong).unwrap_err().reason(), "damaged", "{wrong}");
    }
}

#[test]
fn a_history_is_undone_to_its_start() {
    let board = Board::preset(BoardPreset::Classic);
    let start = snakes::Game::new(board, snakes::Rules::CLASSIC, 3, rng(1)).unwrap();
    let mut all = positions(RecordedSnakes::new(start.clone()), 1);
    let mut game = all.pop().unwrap();
    assert_eq!((game.start(), game.history().len()), (start, all.len()));
    assert_eq!(RecordedSnakes::from_json(&game.to_json()).as_ref(), Ok(&game));
    while game.undo().is_some() {
        assert_eq!(Some(&game), all.pop().as_ref());
    }
}

#[test]
fn a_match_keeps_its_hands_through_a_save() {
    for seed in 0..60 {
        let rules = any_rules(9, 10, &mut rng(seed));
        let (mut series, mut rng) = (RecordedMatch::new(Match::new(rules, rng(seed))), rng(!seed));
        for _ in 0..150 {
            if !series.game().is_over() {
                let choice = any_move(series.game(), &mut rng);
                series.game_mut().play(choice).unwrap();
            } else if series.next_hand().is_err() {
                break;
            }
        }
        let loaded = RecordedMatch::from_json(&series.to_json()).unwrap();
        assert!(loaded.games().eq(series.games()));
        assert_eq!(loaded.standing(), series.standing());
    }
}

fn tiny_board_with_bounces() -> RecordedSnakes {
    let board = Board::new([(1, 2)], 3, None).unwrap();
    let rules = "plain overshoot=bounce".parse().unwrap();
    Recorded::new(snakes::Game::new(board, rules, 1, rng(1)).unwrap())
}

#[test]
fn a_bounce_stays_on_the_board() {
    let outcome = tiny_board_with_bounces().play(snakes::Move::Rolled(6)).unwrap();
    assert_eq!((outcome.origin, outcome.landed, outcome.square), (0, 1, 2));
}

#[test]
fn a_released_save_in_which_a_token_bounced_off_the_board_opens_and_goes_on() {
    let mut game = RecordedSnakes::from_json(include_str!("data/version-1/bounce.json")).unwrap();
    assert!(game.outcomes().map(|outcome| outcome.square).eq([2, 0, 0]));
    play_all(&mut game, "roll 6");
    let loaded = RecordedSnakes::from_json(&game.to_json()).unwrap();
    assert!(loaded.outcomes().map(|outcome| outcome.square).eq([2, 0, 0, 2]));
}

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> Value {
    let packed = postcard::to_slice(value, &mut [0; 4096]).unwrap().to_vec();
    assert_eq!(&postcard::from_bytes::<T>(&packed).unwrap(), value);
    assert_eq!(&serde_json::from_value::<T>(json!(value)).unwrap(), value);
    json!(value)
}

#[test]
fn moves_and_outcomes_go_through_serde_as_their_text() {
    let mut hand = dominoes::Game::new(Rules::DUEL, &mut rng(1));
    let seat = hand.player();
    assert_eq!(
        round_trip(&hand.play("6-6".parse().unwrap()).unwrap()),
        json!({"seat": seat, "played": "6-6", "drawn": null, "ending": null})
    );
    let outcome = tiny_board_with_bounces().play(snakes::Move::Rolled(6)).unwrap();
    assert_eq!(round_trip(&outcome)["event"], "bounced");
    let outcome = sticks::Game::new(5, 3).unwrap().play(sticks::Move(2)).unwrap();
    assert_eq!(round_trip(&outcome), json!({"seat": 0, "played": "2", "remaining": 3}));
}

#[test]
fn a_view_goes_through_serde_without_a_hidden_tile() {
    for seed in 0..150 {
        let start = dominoes::Game::new(any_rules(9, 8, &mut rng(seed)), &mut rng(seed));
        for game in positions(start, seed).iter().rev().step_by(7) {
            let view = game.view(seed as usize % game.players()).unwrap();
            let sent = round_trip(&OwnedView::from(view)).to_string();
            assert!(view.unseen().iter().all(|tile| !sent.contains(&tile.to_string())));
        }
    }
}

#[test]
fn a_view_of_a_match_goes_through_serde_with_its_score() {
    let game = dominoes::Game::new(Rules::JAMAICAN, &mut rng(1));
    let view = OwnedView::from(game.view(0).unwrap()).in_match(&[3, 0, 3, 0], Some(7), 1).unwrap();
    let mut sent = round_trip(&view);
    assert_eq!(sent["match"], json!({"scores": [3, 0, 3, 0], "hand_number": 7, "carried": 1}));
    sent["match"]["scores"] = json!([3, 1, 3, 1]);
    assert!(serde_json::from_value::<OwnedView>(sent).is_err());
}

#[test]
fn rules_and_levels_are_written_and_read_as_text() -> Result<(), Box<dyn Error>> {
    assert_eq!("expert".parse::<Level>()?.to_string(), "expert");
    assert_eq!("cuban".parse::<Rules>()?, Rules::CUBAN);
    assert_eq!("block players=3".parse::<Rules>()?.hand_size, 5);
    assert_eq!(Rules::PARTNERS.with(|it| it.target = None)?.to_string(), "partners target=none");
    for seed in 0..300 {
        let rules = any_rules(9, 12, &mut rng(seed));
        assert_eq!(rules.to_string().parse::<Rules>()?, rules);
    }
    for (text, why) in [
        ("chess", "rules must be one of duel, partners, "),
        ("duel colour=red", "there is no rule field 'colour'; the fields are players, partners, "),
        ("duel scoring=most", "scoring must be one of losers, all, net"),
        ("duel draw", "draw must be yes or no, not ''"),
        ("duel players=300", "dominoes is for 2 to 4 players"),
    ] {
        let message = text.parse::<Rules>().unwrap_err().to_string();
        assert!(message.starts_with(why), "{message}");
    }
    Ok(())
}

#[test]
fn an_arena_of_bots_needs_one_for_each_seat() {
    let refusal = arena::play(Rules::DUEL, [Level::Easy; 3], 4, 1).unwrap_err();
    assert_eq!(refusal.to_string(), "these rules need 4 players");
    assert!(arena::play(Rules::DUEL, [Level::Easy; 5], 4, 1).is_err());
    let fault: Box<dyn Error> = Box::new(Fault::Failed(2, refusal));
    assert!(fault.to_string().starts_with("entry 2 failed"));
}

#[test]
fn a_review_finds_a_thrown_away_win() {
    let mut game = common::dealt(Rules::DUEL, &["3-5 0-0", "3-3 5-5", "1-3 1-1", "1-2 2-2"]);
    play_all(&mut game, "3-5, pass");
    let worst = &Adviser::new(1).with_budget(20_000).review(&game, Some(1)).decisions[0];
    assert_eq!((worst.number(), worst.best.choice.to_string()), (2, "3-3+5-5".into()));
    assert!(worst.best.win_chance == 1.0 && worst.loss() > 0.2);
}
