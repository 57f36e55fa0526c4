//! Helpers for the tests. Each test file uses some of them.
#![allow(dead_code)]

use sobremesa::dominoes::{self, BlockWinner, BlockedTie, Deal, Opening, Scoring, Tile};
use sobremesa::{Game, Purpose, Save, Stream, below, fives};

pub fn rng(seed: u64) -> Stream {
    Stream::new(seed, Purpose::Chance)
}

pub fn bytes<T: Save>(value: &T) -> Vec<u8> {
    value.to_bytes(&mut vec![0; T::MAX_BYTES]).unwrap().to_vec()
}

pub fn any_move<G: Game>(game: &G, rng: &mut Stream) -> G::Move {
    let moves: Vec<_> = game.legal_moves().collect();
    moves[below(rng, moves.len() as u32) as usize]
}

/// Every position of a game of random moves, the first and the last included.
pub fn positions<G: Game + Clone>(start: G, seed: u64) -> Vec<G> {
    let mut rng = Stream::new(seed, Purpose::Bots);
    let next = |game: &G| {
        let mut game = Some(game.clone()).filter(|game| !game.is_over())?;
        game.play(any_move(&game, &mut rng)).unwrap();
        Some(game)
    };
    std::iter::successors(Some(start), next).collect()
}

pub fn play_all<G: Game>(game: &mut G, moves: &str) {
    for text in moves.split(", ") {
        game.play(text.parse().unwrap()).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
}

pub fn tiles(text: &str) -> Vec<Tile> {
    text.split_whitespace().map(|tile| tile.parse().unwrap()).collect()
}

/// A game with these hands, whatever their size, that seat 0 opens with any tile.
pub fn dealt(rules: dominoes::Rules, hands: &[&str]) -> dominoes::Game {
    let hands: Vec<_> = hands.iter().map(|hand| tiles(hand)).collect();
    let rules = rules.with(|rules| rules.hand_size = hands[0].len() as u8).unwrap();
    Deal::new(rules, &hands, None, Some(0)).unwrap().into()
}

/// Any valid mix of rule fields, with a set of at most `max_pips` and hands of at most `hand_size`.
pub fn any_rules(max_pips: u32, hand_size: u32, rng: &mut Stream) -> dominoes::Rules {
    let mut pick = |count| below(rng, count) as u8;
    loop {
        let rules = dominoes::Rules::DUEL.with(|rules| {
            (rules.players, rules.max_pips) = (2 + pick(3), 2 + pick(max_pips - 1));
            (rules.hand_size, rules.partners) = (1 + pick(hand_size), pick(3) == 0);
            (rules.two_doubles, rules.free_pass, rules.draw) =
                (pick(2) == 0, pick(2) == 0, pick(2) == 0);
            rules.opening = [Opening::Highest, Opening::Lot][usize::from(pick(2))];
            rules.blocked_tie = [BlockedTie::All, BlockedTie::Nobody][usize::from(pick(2))];
            rules.scoring = [Scoring::Losers, Scoring::All, Scoring::Net][usize::from(pick(3))];
            (rules.rotate_lead, rules.target) =
                (pick(2) == 0, Some(pick(50).into()).filter(|&to| to > 5));
            if pick(2) == 0 {
                add_house_rules(rules, &mut pick);
            }
        });
        if let Ok(rules) = rules {
            return rules;
        }
    }
}

fn add_house_rules(rules: &mut dominoes::RuleFields, pick: &mut impl FnMut(u32) -> u8) {
    rules.block_winner =
        [BlockWinner::Side, BlockWinner::Seat, BlockWinner::Blocker][usize::from(pick(3))];
    if pick(4) == 0 {
        rules.scoring = Scoring::Hands;
    }
    let mut bonus = || [0, 1, 25, dominoes::Rules::MAX_BONUS][usize::from(pick(4))];
    (rules.capicua, rules.key_tile, rules.chuchazo) = (bonus(), bonus(), bonus());
    (rules.all_pass, rules.first_pass) = (bonus(), bonus());
    rules.hand_bonuses = [bonus() % 26, 0, bonus(), 2];
    let newer = (bonus(), bonus());
    if pick(2) == 0 {
        (rules.double_out, rules.cruzada) = newer;
        rules.tens = matches!(rules.scoring, Scoring::Losers | Scoring::All) && pick(2) == 0;
    }
    (rules.winner_leads, rules.tie_carries) = (pick(2) == 0, pick(2) == 0);
    (rules.love, rules.reserve) = (pick(4) == 0, pick(4));
    // Under love, a long match would hardly ever end.
    rules.target = rules.target.map(|target| if rules.love { target % 6 + 1 } else { target });
}

/// Any valid mix of the fields of All Fives and its family.
pub fn any_fives_rules(rng: &mut Stream) -> fives::Rules {
    let mut pick = |count| below(rng, count) as u8;
    loop {
        let (_, preset) = fives::Rules::PRESETS[usize::from(pick(3))];
        let rules = preset.with(|rules| {
            (rules.players, rules.partners, rules.hand_size) =
                (2 + pick(3), pick(2) == 0, 1 + pick(14));
            (rules.spinner, rules.draw, rules.reserve) = (pick(3) > 0, pick(3) > 0, pick(3));
            rules.opening = [Opening::Highest, Opening::Lot][usize::from(pick(2))];
            rules.target = [None, Some(7), Some(31), Some(90)][usize::from(pick(4))];
        });
        if let Ok(rules) = rules {
            return rules;
        }
    }
}
