//! Odds, samples and bots, against trying every deal.

mod common;

use std::collections::HashMap;

use common::{any_rules, dealt, play_all, positions, rng, tiles};
use sobremesa::Game as _;
use sobremesa::dominoes::bots::{self, Bot, Level};
use sobremesa::dominoes::{
    Deal, Deals, Game, Impossible, Move, OwnedView, Rules, TableError, TableSetup, Tile, TileSet,
    View,
};
use strum::VariantArray;

fn orders(tiles: &mut [Tile], fixed: usize, each: &mut impl FnMut(&[Tile])) {
    if fixed == tiles.len() {
        each(tiles);
    }
    for next in fixed..tiles.len() {
        tiles.swap(fixed, next);
        orders(tiles, fixed + 1, each);
        tiles.swap(fixed, next);
    }
}

/// How many orders of the shuffled tiles give the seat the same view, by the hands they lead to.
fn enumerate(game: &Game, seat: usize) -> HashMap<Vec<TileSet>, f64> {
    let (rules, deal, view) = (game.rules(), game.deal(), game.view(seat).unwrap());
    let size = usize::from(rules.hand_size);
    let real: Vec<_> =
        deal.hands().iter().flat_map(|hand| hand.iter()).chain(deal.stock().to_vec()).collect();
    let own = game
        .history()
        .filter(|&(mover, _)| mover == seat)
        .fold(view.hand(), |own, (_, it)| own | it.tiles());
    let mut hidden: Vec<_> = real.iter().copied().filter(|&tile| !own.contains(tile)).collect();
    let mut found = HashMap::new();
    orders(&mut hidden, 0, &mut |order| {
        let mut order = order.iter();
        let all: Vec<_> = real
            .iter()
            .map(|tile| *if own.contains(*tile) { tile } else { order.next().unwrap() })
            .collect();
        let (hands, stock) = all.split_at(size * game.players());
        let hands: Vec<_> = hands.chunks(size).collect();
        let mut other = Game::from(Deal::new(rules, &hands, Some(stock), deal.opener()).unwrap());
        if game.history().all(|(_, choice)| other.play(choice).is_ok())
            && other.view(seat) == Some(view)
        {
            *found.entry(other.hands().to_vec()).or_default() += 1.0;
        }
    });
    found
}

#[test]
fn odds_and_samples_match_enumeration() {
    let mut rng = rng(1);
    for seed in 0..160 {
        let rules = any_rules(3, 5, &mut rng);
        let all = positions(Game::new(rules, &mut rng), seed);
        let (game, seat) = (&all[seed as usize * 7 % all.len()], seed as usize % all[0].players());
        let (view, found) = (game.view(seat).unwrap(), enumerate(game, seat));
        let total: f64 = found.values().sum();
        let mut table = vec![7; Deals::table_len(view)];
        let mut deals = Deals::new(view, &mut table);
        if !deals.is_exact() {
            assert!(rules.draw && rules.free_pass);
            assert!((0..100).all(|_| found.contains_key(deals.sample(&mut rng).unwrap().hands())));
            continue;
        }
        let odds = deals.odds();
        for (tile, holder) in
            view.unseen().iter().flat_map(|tile| (0..game.players()).map(move |seat| (tile, seat)))
        {
            let with_tile: f64 =
                found.iter().filter(|(hands, _)| hands[holder].contains(tile)).map(|it| it.1).sum();
            assert!(
                (odds.in_hand(tile, holder) - with_tile / total).abs() < 1e-12,
                "{tile} {holder} {game:?}"
            );
        }
        let mut sampled: HashMap<_, f64> = found.keys().map(|hands| (hands.clone(), 0.0)).collect();
        for _ in 0..40_000 {
            *sampled
                .get_mut(deals.sample(&mut rng).unwrap().hands())
                .expect("a consistent deal") += 1.0;
        }
        let gap = |(hands, count): (_, &f64)| {
            (sampled[hands] - 4e4 * count / total).powi(2) / (4e4 * count / total)
        };
        let (chi_squared, freedom) = (found.iter().map(gap).sum::<f64>(), found.len() as f64 - 1.0);
        assert!(
            chi_squared <= freedom + 6.0 * (2.0 * freedom).sqrt() + 1e-9,
            "{chi_squared} for {freedom}"
        );
    }
}

/// Plays the real moves from the sample's deal, and compares the games without using their views.
fn assert_looks_the_same(real: &Game, sample: &Game, seat: usize) {
    let (rules, deal) = (real.rules(), sample.deal());
    let hands: Vec<Vec<_>> = deal.hands().iter().map(|hand| hand.iter().collect()).collect();
    let checked = Deal::new(rules, &hands, Some(deal.stock()), real.deal().opener());
    let mut replayed = Game::from(checked.expect("every tile is dealt once"));
    for (mover, choice) in real.history() {
        assert_eq!(replayed.play(choice).map(|outcome| outcome.seat), Ok(mover));
    }
    assert_eq!(replayed.hands(), sample.hands());
    assert_eq!(replayed.hands()[seat], real.hands()[seat]);
    assert_eq!((replayed.player(), replayed.ending()), (real.player(), real.ending()));
}

#[test]
fn a_sample_is_a_game_that_the_seat_cannot_tell_from_the_real_one() {
    let (mut rng, mut with_other_tiles) = (rng(2), 0);
    for seed in 0..250 {
        let preset = Rules::PRESETS.get(seed as usize % 10).map(|preset| preset.1);
        let rules = preset.unwrap_or_else(|| any_rules(9, 12, &mut rng));
        for game in positions(Game::new(rules, &mut rng), seed) {
            let view = game.view(game.player().unwrap_or(0)).unwrap();
            let mut table = vec![0; Deals::table_len(view).min(2000)];
            let trusting = Deals::trusting_passes(view, &mut table).sample(&mut rng);
            let (Some(trusting), Some(swapped)) =
                (trusting, Deals::new(view, &mut table).sample(&mut rng))
            else {
                assert!(rules.draw && rules.free_pass);
                break;
            };
            assert_looks_the_same(&game, &trusting, view.seat());
            assert_looks_the_same(&game, &swapped, view.seat());
            with_other_tiles += usize::from(swapped.hands() != game.hands());
            for &level in Level::LADDER {
                let choose = |view: View<'_>| {
                    Bot { level, budget: 200 }.choose(view, &mut common::rng(seed))
                };
                let choice = choose(view);
                assert_eq!(choice.is_some(), game.legal_moves().any(|legal| Some(legal) == choice));
                assert_eq!(choice.is_none(), game.is_over());
                assert!(choice != Some(Move::Pass) || game.legal_moves().count() == 1);
            }
            let advice =
                bots::advise(view, 50, &mut rng, &mut || std::ops::ControlFlow::Continue(()));
            assert_eq!(advice.len(), game.legal_moves().count());
            assert!(advice.iter().all(|advice| (0.0..=1.0).contains(&advice.win_chance)));
        }
    }
    assert!(with_other_tiles > 3000, "{with_other_tiles}");
}

/// The twin is dealt here, not sampled, so this fails if a view or a bot ever reads a hidden tile.
#[test]
fn exchanging_hidden_tiles_changes_neither_the_view_nor_a_bots_move() {
    let mut compared = 0;
    for seed in 0..300 {
        let rules = Rules::PRESETS[seed as usize % Rules::PRESETS.len()].1;
        let all = positions(Game::new(rules, &mut rng(seed)), seed);
        let game = &all[seed as usize % (all.len() - 1)];
        let (seat, deal) = (game.player().unwrap(), game.deal());
        let next = (seat + 1) % game.players();
        let elsewhere = game.hands()[(seat + 2) % game.players()] - game.hands()[seat];
        let one = game.hands()[next].iter().next().unwrap();
        let other = elsewhere.iter().chain(game.stock().to_vec()).last().unwrap();
        let exchange = |tile| match tile {
            _ if tile == one => other,
            _ if tile == other => one,
            _ => tile,
        };
        let hands: Vec<Vec<_>> =
            deal.hands().iter().map(|hand| hand.iter().map(exchange).collect()).collect();
        let stock: Vec<_> = deal.stock().iter().copied().map(exchange).collect();
        let mut twin = Game::from(Deal::new(rules, &hands, Some(&stock), deal.opener()).unwrap());
        if !game.history().all(|(_, choice)| twin.play(choice).is_ok())
            || twin.player() != Some(seat)
        {
            continue;
        }
        compared += 1;
        assert_ne!(twin.hands(), game.hands());
        assert_eq!(twin.view(seat), game.view(seat));
        for &level in Level::VARIANTS {
            let choice =
                |game: &Game| Bot { level, budget: 500 }.choose(game.view(seat)?, &mut rng(seed));
            assert_eq!(choice(&twin), choice(game));
        }
    }
    assert!(compared > 150, "{compared}");
}

#[test]
fn notes_of_any_hand_give_the_seats_own_view() {
    let mut rng = rng(3);
    for seed in 0..300 {
        for game in
            positions(Game::new(any_rules(9, 10, &mut rng), &mut rng), seed).iter().step_by(3)
        {
            let view = game.view(seed as usize % game.players()).unwrap();
            let (hand, moves): (Vec<_>, Vec<_>) =
                (view.hand().iter().collect(), view.history().map(|it| it.1).collect());
            let setup = TableSetup {
                rules: view.rules(),
                seat: view.seat(),
                hand: &hand,
                opener: view.opener(),
                free_lead: view.free_lead(),
            };
            let notes = OwnedView::from_moves(setup, &moves)
                .unwrap_or_else(|error| panic!("{error} in {game:?}"));
            // Notes cannot show a block that depends on what is in the stock.
            assert!(
                notes.view() == view || game.is_over() && notes.view().history().eq(view.history()),
                "{game:?}"
            );
        }
    }
}

#[test]
fn impossible_notes_are_explained() {
    let hand = tiles("0-1 0-6 1-2 2-4 3-4 3-6 5-5");
    let why = |moves: &str| {
        let setup =
            TableSetup { rules: Rules::PARTNERS, seat: 0, hand: &hand, opener: 2, free_lead: true };
        match OwnedView::from_moves(
            setup,
            &moves.split(", ").map(|it| it.parse().unwrap()).collect::<Vec<_>>(),
        ) {
            Err(TableError::Move { number, why, .. }) => (number, why),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(why("6-6, 0-6"), (2, Impossible::YourTile(tiles("0-6")[0])));
    assert_eq!(why("6-6, 6-6"), (2, Impossible::AlreadyPlayed(tiles("6-6")[0])));
    assert_eq!(
        why("6-6, pass, 0-6, 0-0, 0-2, 1-6"),
        (6, Impossible::PassedBefore(tiles("1-6")[0]))
    );
    assert_eq!(why("6-6, pass, pass").0, 3);
    assert_eq!(why("6-6, pass, 0-6, pass, pass"), (5, Impossible::NoDeal));
}

fn small_table_with_free_passes_and_draws(hand_size: u8) -> Rules {
    let rules = Rules::DUEL.with(|rules| {
        (rules.players, rules.max_pips, rules.draw) = (2, 4, true);
        rules.hand_size = hand_size;
    });
    rules.unwrap()
}

#[test]
fn a_draw_by_a_seat_that_could_play_is_refused_after_a_pass_by_choice() {
    let (rules, hand) = (small_table_with_free_passes_and_draws(3), &tiles("2-4 2-3 4-4 1-2"));
    let setup = TableSetup { rules, seat: 0, hand, opener: 0, free_lead: true };
    let moves = ["2-3", "pass", "draw"].map(|text| text.parse().unwrap());
    assert_eq!(OwnedView::from_moves(setup, &moves), Err(TableError::PassesAndDraws));
}

#[test]
fn notes_with_a_wrong_tile_are_accepted_only_if_some_deal_leads_to_them() {
    let (mut rng, mut refused) = (rng(4), 0);
    for seed in 0..400 {
        let rules = small_table_with_free_passes_and_draws(2 + seed as u8 % 2);
        for game in positions(Game::new(rules, &mut rng), seed).iter().take(9) {
            let view = game.view(seed as usize % 2).unwrap();
            let moves: Vec<_> = view.history().map(|(_, choice)| choice).collect();
            let wrong = view.unseen().iter().nth(seed as usize % view.unseen().len());
            let hand: &Vec<_> = &view.hand().iter().skip(1).chain(wrong).collect();
            let (seat, opener) = (view.seat(), view.opener());
            let setup = TableSetup { rules, seat, hand, opener, free_lead: true };
            match OwnedView::from_moves(setup, &moves) {
                Ok(notes) => {
                    let witness = Deals::new(notes.view(), &mut []).sample(&mut rng);
                    assert!(witness.is_some(), "{hand:?} {moves:?}");
                }
                Err(why) => refused += usize::from(why == TableError::PassesAndDraws),
            }
        }
    }
    assert!(refused > 50, "{refused}");
}

#[test]
fn easy_plays_two_doubles_then_a_double_then_the_heaviest() {
    for (hand, expected) in
        [("3-3 5-5 5-6", "3-3+5-5"), ("3-3 4-4 5-6", "3-3 L"), ("3-6 4-5 0-5", "3-6 L")]
    {
        let mut game = dealt(Rules::DUEL, &["3-5 0-0 0-1", hand, "1-1 1-2 1-3", "2-2 2-3 2-4"]);
        play_all(&mut game, "3-5");
        assert_eq!(bots::easy(game.view(1).unwrap()).unwrap().to_string(), expected);
        assert_eq!(bots::easy(game.view(2).unwrap()), None);
    }
}
