//! What the bots play for, what the advice says, and thinking in slices.

mod common;

use std::ops::ControlFlow;

use common::{any_rules, dealt, play_all, positions, rng};
use sobremesa::Game as _;
use sobremesa::dominoes::bots::{self, Advice, Bot, Level, Search};
use sobremesa::dominoes::{Game, Match, Opening, OwnedView, Rules, ScoreError, Scoring, View};
use strum::VariantArray;

fn advise(view: View<'_>, budget: u32, seed: u64) -> Vec<Advice> {
    bots::advise(view, budget, &mut rng(seed), &mut || ControlFlow::Continue(())).to_vec()
}

/// The moves of the searching levels, with a few seeds each, without repeats.
fn choices(view: View<'_>) -> Vec<String> {
    let bots = [Bot::from(Level::Medium), Bot { level: Level::Expert, budget: 20_000 }];
    let choose = |seed| bots.map(|bot| bot.choose(view, &mut rng(seed)).unwrap().to_string());
    let mut all: Vec<_> = (0..5).flat_map(choose).collect();
    all.dedup();
    all
}

/// The position after `moves`, with a double-three set and nothing hidden.
fn face_up(rules: Rules, hands: [&str; 2], moves: &str) -> Game {
    let small = rules.with(|rules| (rules.max_pips, rules.hand_size) = (3, 5)).unwrap();
    let mut game = dealt(small, &hands);
    play_all(&mut game, moves);
    game
}

fn at_score(game: &Game, scores: &[i32]) -> OwnedView {
    OwnedView::from(game.view_to_move().unwrap()).in_match(scores, None, 0).unwrap()
}

fn losers_pips() -> Rules {
    Rules::BLOCK.with(|rules| rules.scoring = Scoring::Losers).unwrap()
}

#[test]
fn of_two_sure_wins_the_larger_is_taken() {
    let hands = ["0-0 0-1 0-2 0-3 1-3", "1-1 1-2 2-2 2-3 3-3"];
    let game = face_up(losers_pips(), hands, "0-0, pass, 0-2 R, 1-2 R, 1-3 R, 2-3 R");
    let view = game.view_to_move().unwrap();
    assert_eq!(choices(view), ["0-1 L"]);
    assert_eq!(choices(at_score(&game, &[99, 50]).view()), ["0-1 L"]);
    let advice = advise(view, 20_000, 1);
    let told: Vec<_> =
        advice.iter().map(|it| (it.win_chance, it.points.round(), it.match_chance)).collect();
    assert_eq!(told, [(1.0, 6.0, None), (1.0, 2.0, None)]);
}

#[test]
fn of_two_sure_losses_the_smaller_is_taken() {
    let hands = ["0-0 0-2 2-2 2-3 3-3", "0-1 0-3 1-1 1-2 1-3"];
    let game = face_up(losers_pips(), hands, "0-2, 1-2 R, 0-0 L, 0-1 L, pass, 1-1 R, pass, 1-3 R");
    assert_eq!(choices(game.view_to_move().unwrap()), ["2-3 R"]);
    let advice = advise(at_score(&game, &[50, 93]).view(), 20_000, 1);
    assert_eq!((advice[0].points.round(), advice[1].points.round()), (-6.0, -9.0));
    assert!(advice[0].chance() > 0.0 && advice[1].chance() == 0.0, "{advice:?}");
}

/// Seat 1 has earned 50. Seat 0 can win the hand and score 2, or earn 25 and lose it by 3.
#[test]
fn the_score_decides_whether_a_hand_is_worth_its_price() {
    let rules = losers_pips().with(|rules| rules.all_pass = 25).unwrap();
    let hands = ["0-0 0-1 0-2 1-2 2-2", "0-3 1-1 1-3 2-3 3-3"];
    let game = face_up(rules, hands, "2-2, 2-3 R, 0-2 L, 0-3 L, pass, 3-3 R, pass, 1-3 R");
    assert_eq!(choices(game.view_to_move().unwrap()), ["1-2 R"]);
    assert_eq!(choices(at_score(&game, &[0, 47]).view()), ["1-2 R"]);
    let level = at_score(&game, &[0, 0]);
    assert_eq!(choices(level.view()), ["0-1 R"]);
    let advice = advise(level.view(), 20_000, 1);
    let told: Vec<_> = advice.iter().map(|it| (it.win_chance, it.points.round())).collect();
    assert_eq!(told, [(0.0, -28.0), (1.0, -48.0)]);
}

#[test]
fn a_view_of_a_match_knows_the_score() {
    let mut series = Match::new(Rules::PUERTO_RICAN, rng(1));
    assert_eq!(series.game().view(0).unwrap().scores(), None);
    assert_eq!(series.view(0).unwrap().scores(), Some(&[0; 4][..]));
    while let Some(choice) = series.view_to_move().and_then(bots::easy) {
        series.game_mut().play(choice).unwrap();
    }
    let after: Vec<_> = series.scores().collect();
    series.next_hand().unwrap();
    let view = series.view(3).unwrap();
    assert_eq!((view.scores(), view.hand_number()), (Some(&after[..]), 2));
    let alone = || OwnedView::from(series.game().view(3).unwrap());
    assert_eq!(alone().in_match(&after, Some(2), 0).unwrap().view(), view);
    assert_eq!(alone().in_match(&after, None, 0).unwrap().view().hand_number(), 5);
    assert_eq!(alone().in_match(&[0; 4], None, 0).unwrap().view().hand_number(), 1);
    for (scores, number, why) in [
        (&[10, 0, 10][..], None, ScoreError::Seats),
        (&[10, 0, 20, 0], None, ScoreError::Partners),
        (&[500, 0, 500, 0], None, ScoreError::TargetReached),
        (&[10, 0, 10, 0], Some(1), ScoreError::HandNumber),
        (&[0, 0, 0, 0], Some(0), ScoreError::HandNumber),
        (&[i32::MIN, 0, i32::MIN, 0], Some(2), ScoreError::HandNumber),
    ] {
        assert_eq!(alone().in_match(scores, number, 0), Err(why));
    }
}

#[test]
fn a_hand_too_large_to_score_whole_is_led_from_its_high_numbers() {
    let rules = Rules::BLOCK.with(|rules| (rules.max_pips, rules.hand_size) = (9, 27)).unwrap();
    let rules = rules.with(|rules| rules.opening = Opening::Lot).unwrap();
    for seed in 0..20 {
        let game = Game::new(rules, &mut rng(seed));
        let lead = bots::veteran(game.view_to_move().unwrap(), &mut rng(seed)).unwrap();
        assert!(lead.tiles().iter().all(|tile| tile.high() >= 6), "{lead}");
    }
}

#[test]
fn one_sample_is_not_told_as_a_certainty() {
    for seed in 0..40 {
        let game = Game::new(Rules::CUBAN, &mut rng(seed));
        for view in [game.view_to_move().unwrap().into(), at_score(&game, &[140, 140, 140, 140])] {
            for advice in advise(view.view(), 1, seed) {
                assert!((0.2..0.8).contains(&advice.win_chance), "{advice:?}");
                assert!((0.2..0.8).contains(&advice.chance()), "{advice:?}");
                assert!(advice.margin > 0.5, "{advice:?}");
            }
        }
    }
}

#[test]
fn the_margin_covers_the_long_run_about_95_times_in_100() {
    let (mut covered, mut all) = (0, 0);
    for seed in 0..24 {
        let game =
            &positions(Game::new(Rules::PARTNERS, &mut rng(seed)), seed)[2 + seed as usize / 2];
        let view = if seed % 2 == 0 {
            game.view_to_move().unwrap().into()
        } else {
            at_score(game, &[60, 75, 60, 75])
        };
        let long_run = advise(view.view(), 600_000, 99);
        for advice in (0..12).flat_map(|seed| advise(view.view(), 15_000, seed)) {
            let truth = long_run.iter().find(|it| it.choice == advice.choice).unwrap().chance();
            covered += usize::from((advice.chance() - truth).abs() <= advice.margin);
            all += 1;
        }
    }
    assert!((90..99).contains(&(100 * covered / all)), "{covered} of {all}");
}

/// Positions under any rules, half of them with a score.
fn any_views() -> impl Iterator<Item = (u64, OwnedView)> {
    (0..120).flat_map(|seed| {
        let rules = any_rules(9, 27, &mut rng(seed));
        let mut series = Match::new(rules, rng(seed));
        if seed % 2 == 0 {
            *series.game_mut() = positions(series.game().clone(), seed).pop().unwrap();
            _ = series.next_hand();
        }
        let games = positions(series.game().clone(), seed).into_iter().step_by(4);
        games.filter_map(move |game| {
            *series.game_mut() = game;
            let view =
                if seed % 4 == 1 { series.game().view_to_move() } else { series.view_to_move() };
            Some((seed, view?.into()))
        })
    })
}

#[test]
fn a_search_in_slices_is_always_legal_and_ends_as_the_whole_one_does() {
    for (seed, view) in any_views() {
        for &level in Level::LADDER {
            let (bot, view) =
                (Bot { level, budget: if seed % 8 == 0 { 4_000 } else { 400 } }, view.view());
            let (mut search, mut sliced, mut whole) =
                (Search::new(bot, view).unwrap(), rng(seed), rng(seed));
            while !search.is_done() {
                assert!(view.legal_moves().any(|legal| legal == search.best()));
                search.step(&mut sliced);
            }
            search.step(&mut sliced);
            assert_eq!(Some(search.best()), bot.choose(view, &mut whole));
            assert_eq!(sliced, whole);
        }
    }
    let game = Game::new(Rules::PARTNERS, &mut rng(1));
    let waiting = game.view((game.player().unwrap() + 1) % 4).unwrap();
    assert!(Search::new(Level::Easy.into(), waiting).is_none());
}

#[test]
fn advice_is_ranked_and_in_range_under_any_rules() {
    for (seed, view) in any_views() {
        let advice = advise(view.view(), 300, seed);
        assert!(advice.is_sorted_by(|a, b| (a.chance(), a.points) >= (b.chance(), b.points)));
        for it in advice {
            assert_eq!(it.match_chance.is_some(), view.view().scores().is_some());
            let parts = [it.win_chance, it.chance(), it.margin];
            assert!(parts.iter().all(|part| (0.0..=1.0).contains(part)), "{it:?}");
            assert!(it.points.is_finite());
        }
    }
}

#[test]
fn the_ladder_has_every_level() {
    assert_eq!(Level::LADDER.len(), Level::VARIANTS.len());
    assert!(Level::VARIANTS.iter().all(|level| Level::LADDER.contains(level)));
}
