//! The bots of All Fives and its family.

mod common;

use std::ops::ControlFlow;

use common::{any_fives_rules, positions, rng, tiles};
use sobremesa::Game as _;
use sobremesa::fives::bots::{Bot, Level, Search};
use sobremesa::fives::{Deal, Game, Match, Rules};

#[test]
fn every_level_moves_legally_and_the_same_in_steps_under_any_rules() {
    for seed in 0..150 {
        let series = Match::new(any_fives_rules(&mut rng(seed)), rng(seed));
        for game in positions(series.game().clone(), seed) {
            let bot = Bot::from(Level::LADDER[game.history().count() % 7]).with_budget(400);
            let Some(view) = game.view_to_move() else {
                assert_eq!(bot.choose(game.view(0).unwrap(), &mut rng(1)), None);
                continue;
            };
            let (mut search, mut stream) = (Search::new(bot, view).unwrap(), rng(1));
            while !search.is_done() {
                assert!(game.legal_moves().any(|it| it == search.best()));
                search.step(&mut stream);
            }
            assert_eq!(bot.choose(view, &mut rng(1)), Some(search.best()));
            assert!(game.legal_moves().any(|it| it == search.best()));
        }
    }
}

fn dealt(hands: [&str; 2], moves: &[&str]) -> Game {
    let hands = hands.map(tiles);
    let rules = Rules::ALL_FIVES.with(|rules| rules.hand_size = hands[0].len() as u8).unwrap();
    let mut game = Game::from(Deal::new(rules, &hands, None, Some(0)).unwrap());
    moves.iter().for_each(|text| _ = game.play(text.parse().unwrap()).unwrap());
    game
}

#[test]
fn a_choice_does_not_depend_on_tiles_that_the_seat_cannot_see() {
    let choices = ["0-1 2-2 4-6", "0-1 5-5 0-5"].map(|rival| {
        let game = dealt(["1-3 3-4 0-6", rival], &["1-3", "0-1@1-3"]);
        let view = game.view_to_move().unwrap();
        Vec::from_iter(
            (0..20)
                .map(|seed| Bot::from(Level::Expert).with_budget(60).choose(view, &mut rng(seed))),
        )
    });
    assert_eq!(choices[0], choices[1]);
}

#[test]
fn the_expert_takes_the_points_that_win_the_match() {
    let game = dealt(["1-3 3-5 0-0 2-3", "0-1 2-2 4-6 6-6"], &["1-3", "0-1@1-3"]);
    let series = Match::resume(game, 5, &[145, 145], rng(1)).unwrap();
    let choice = Bot::from(Level::Expert).choose(series.view_to_move().unwrap(), &mut rng(1));
    assert_eq!(choice, "3-5@1-3".parse().ok());
}

#[test]
fn a_search_stops_when_it_is_asked_to() {
    let series = Match::new(Rules::FIVES_AND_THREES, rng(1));
    let (bot, mut polls) = (Bot::from(Level::Expert).with_budget(u32::MAX), 0);
    let choice = bot.choose_until(series.view_to_move().unwrap(), &mut rng(1), &mut || {
        polls += 1;
        ControlFlow::Break(())
    });
    assert_eq!((choice.is_some(), polls), (true, 1));
}

#[test]
fn the_policy_and_a_small_search_each_beat_the_greedy_player() {
    for (level, matches) in [(Level::Hard, 600), (Level::Veteran, 100)] {
        let is_won = |&seed: &u64| {
            let (mut series, own) =
                (Match::new(Rules::ALL_FIVES, rng(seed / 2)), seed as usize % 2);
            while let Some(view) = series.view_to_move() {
                let bot = Bot::from(if view.seat() == own { level } else { Level::Medium });
                let choice = bot.choose(view, &mut rng(seed)).unwrap();
                series.game_mut().play(choice).unwrap();
                _ = series.next_hand();
            }
            series.winners().contains(own)
        };
        let wins = (0..matches).filter(is_won).count() as u64;
        assert!(100 * wins > 68 * matches, "{level}: {wins} of {matches}");
    }
}
