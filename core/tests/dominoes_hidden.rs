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
        for _ in 0..4000 {
            *sampled
                .get_mut(deals.sample(&mut rng).unwrap().hands())
                .expect("a consistent deal") += 1.0;
        }
        let gap = |(hands, count): (_, &f64)| {
            (sampled[hands] - 4e3 * count / total).powi(2) / (4e3 * count / total)
        };
        let (chi_squared, freedom) = (found.iter().map(gap).sum::<f64>(), found.len() as f64 - 1.0);
        assert!(
            chi_squared <= freedom + 6.0 * (2.0 * freedom).sqrt() + 1e-9,
            "{chi_squared} for {freedom}"
        );
    }
}

#[test]
fn a_sample_keeps_the_view_and_the_bots_choice() {
    let mut rng = rng(2);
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
            assert_eq!(trusting.view(view.seat()), Some(view));
            for level in [Level::Random, Level::Easy, Level::Medium, Level::Expert] {
                let choose = |view: View<'_>| {
                    Bot { level, budget: 200 }.choose(view, &mut common::rng(seed))
                };
                let choice = choose(view);
                assert_eq!(choice, choose(swapped.view(view.seat()).unwrap()));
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
