//! What every game must do, checked on each.

mod common;

use std::fmt::Debug;

use common::{any_fives_rules, any_move, any_rules, bytes, positions, rng};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sobremesa::dominoes::{Doubles, Side, TileSet};
use sobremesa::snakes::{Board, BoardPreset, Overshoot};
use sobremesa::{Game, Kind, LoadError, Save, Stream, dominoes, fives, snakes, sticks};

/// `is_legal` says whether a move, listed or not, has to be accepted.
fn conforms<G>(start: G, seed: u64, every_move: &[G::Move], is_legal: impl Fn(&G, G::Move) -> bool)
where
    G: Game + Save + Clone + PartialEq + Debug,
{
    for game in positions(start, seed) {
        assert_eq!(game.is_over(), game.legal_moves().next().is_none());
        assert!(game.is_over() || game.winners().is_empty());
        assert!(game.winners().iter().chain(game.player()).all(|seat| seat < game.players()));
        assert!(game.legal_moves().all(|listed| is_legal(&game, listed)));
        assert_eq!(G::from_bytes(&bytes(&game)).unwrap(), game);
        for &choice in every_move {
            let mut after = game.clone();
            let accepted = after.play(choice).is_ok();
            assert_eq!(accepted, is_legal(&game, choice), "{choice} in {game:?}");
            assert!(accepted || after == game, "refusing {choice} changed the game");
        }
    }
    for &choice in every_move {
        assert_eq!(choice.to_string().parse(), Ok(choice));
    }
}

fn every_domino_move() -> Vec<dominoes::Move> {
    let sides = [None, Some(Side::Left), Some(Side::Right)];
    let placed =
        TileSet::ALL.iter().flat_map(|tile| sides.map(|side| dominoes::Move::Place(tile, side)));
    let doubles = TileSet::ALL.iter().filter_map(|tile| Doubles::of(tile.low(), tile.high()));
    let others = [dominoes::Move::Pass, dominoes::Move::Draw];
    placed.chain(doubles.map(dominoes::Move::TwoDoubles)).chain(others).collect()
}

fn is_legal_domino(game: &dominoes::Game, choice: dominoes::Move) -> bool {
    let is_placed = |listed: &_| matches!(listed, dominoes::Move::Place(..));
    let ways =
        game.legal_moves().filter(is_placed).filter(|way| way.tiles() == choice.tiles()).count();
    let equal_ends = game.ends().is_some_and(|[left, right]| left == right);
    game.legal_moves().any(|listed| listed == choice)
        || ways == 1 && (equal_ends || matches!(choice, dominoes::Move::Place(_, None)))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sticks_conforms(seed: u64, pile in 1..60u32, max_take in 1..9u32) {
        let every_move = [0, 1, 2, 3, 7, 8, 9, u32::MAX].map(sticks::Move);
        conforms(sticks::Game::new(pile, max_take)?, seed, &every_move, |game, take| {
            game.legal_moves().any(|listed| listed == take)
        });
    }

    #[test]
    fn snakes_conforms(seed: u64, players in 1..=6usize, die in 2..9u8, overshoot in 0..3usize, flags: (bool, bool), dice in 1..=2u8, start_locked: bool) {
        use snakes::Move::{Advance, Pass, Roll, Rolled, RolledTwo};
        let rules = snakes::Rules::CLASSIC.with(|rules| {
            rules.overshoot = [Overshoot::Stay, Overshoot::Bounce, Overshoot::Win][overshoot];
            (rules.die, (rules.six_repeats, rules.three_sixes)) = (die, flags);
            (rules.dice, rules.start_locked) = (dice, start_locked);
        })?;
        prop_assume!(dice == 1 || rules.overshoot != Overshoot::Stay);
        let board: Board = Board::random(20, (2, 2), rules, &mut rng(seed))?;
        let every_move = [Roll, Pass, Rolled(0), Rolled(2), Rolled(7), Advance(0), Advance(1), Advance(9), RolledTwo(2, 2), RolledTwo(1, 7), RolledTwo(0, 1)];
        let is_a_face = |face| (1..=die.into()).contains(&face);
        conforms(snakes::Game::new(board, rules, players, rng(seed))?, seed, &every_move, |game, choice| {
            game.player().map(|seat| game.position().players[seat]).is_some_and(|mover| match choice {
                Rolled(face) => dice == 1 && is_a_face(face),
                RolledTwo(first, second) => dice == 2 && is_a_face(first) && is_a_face(second),
                Advance(squares) => !mover.locked && (1..=20 - u32::from(mover.square)).contains(&squares),
                _ => true,
            })
        });
    }

    #[test]
    fn dominoes_conforms_under_any_rules(seed: u64) {
        let game = dominoes::Game::new(any_rules(9, 27, &mut rng(seed)), &mut rng(seed));
        conforms(game, seed, &every_domino_move(), is_legal_domino);
    }

    #[test]
    fn fives_conforms_under_any_rules(seed: u64) {
        let series = fives::Match::new(any_fives_rules(&mut rng(seed)), rng(seed));
        let set = series.game().rules().tiles();
        let on_each = |tile| set.iter().map(move |it| fives::Move::Place(tile, Some(fives::On::Tile(it))));
        let every_move: Vec<_> = set.iter().flat_map(on_each).chain([fives::Move::Pass, fives::Move::Draw]).collect();
        conforms(series.game().clone(), seed, &every_move, |game, choice| game.legal_moves().any(|it| it == choice));
    }

    #[test]
    fn tiles_are_conserved_and_neighbours_match(seed: u64) {
        let rules = any_rules(9, 12, &mut rng(seed));
        let all = positions(dominoes::Game::new(rules, &mut rng(seed)), seed);
        for (before, game) in all.iter().zip(&all[1..]) {
            let line: Vec<_> = game.line().into_iter().collect();
            let mut tiles: Vec<_> = line.iter().filter_map(|&[a, b]| dominoes::Tile::new(a, b)).collect();
            tiles.extend(game.hands().iter().flat_map(|hand| hand.iter()).chain(game.stock().to_vec()));
            tiles.sort();
            prop_assert_eq!(tiles, rules.tiles().sorted().collect::<Vec<_>>());
            prop_assert!(line.windows(2).all(|pair| pair[0][1] == pair[1][0]));
            prop_assert_eq!(game.ends(), Some([line[0][0], line[line.len() - 1][1]]));
            let counts = game.view(0).unwrap().counts().map(usize::from);
            prop_assert!(counts.eq(game.hands().iter().map(|hand| hand.len())));
            let mut undone = game.clone();
            undone.undo();
            prop_assert_eq!(&undone, before);
        }
    }

    #[test]
    fn a_match_ends_and_survives_saving(seed: u64) {
        let rules = any_rules(9, 10, &mut rng(seed));
        prop_assume!(rules.scoring != dominoes::Scoring::Net || !rules.partners);
        let (mut series, mut rng) = (dominoes::Match::new(rules, rng(seed)), rng(!seed));
        while !series.is_over() {
            prop_assert!(series.winners().is_empty());
            let opener = series.game().deal().first_to_move();
            if series.next_hand().is_err() {
                let choice = any_move(series.game(), &mut rng);
                series.game_mut().play(choice)?;
            } else if rules.rotate_lead && !rules.winner_leads && !rules.love {
                prop_assert_eq!(series.game().deal().opener(), Some((opener + 1) % usize::from(rules.players)));
            }
            prop_assert_eq!(&dominoes::Match::from_bytes(&bytes(&series))?, &series);
        }
        prop_assert!(rules.target.is_none_or(|target| series.scores().max() >= Some(target.into())));
    }
}

#[test]
fn the_longest_hands_fit() {
    let rules =
        dominoes::Rules::DUEL.with(|rules| (rules.max_pips, rules.hand_size) = (9, 13)).unwrap();
    let lengths = (0..200).map(|seed| {
        let mut game = dominoes::Game::new(rules, &mut rng(seed));
        while let Some(stalling) = game.legal_moves().last() {
            game.play(stalling).unwrap();
        }
        assert_eq!(dominoes::Game::from_bytes(&bytes(&game)).unwrap(), game);
        game.history().count()
    });
    assert!(lengths.max().unwrap() > 250);
}

fn refuses_damage<G: Game + Save + Clone + Debug>(start: G) {
    let save = bytes(&positions(start, 1)[6]);
    for place in 0..save.len() {
        assert!(G::from_bytes(&save[..place]).is_err());
        for change in 1..=u8::MAX {
            let mut damaged = save.clone();
            damaged[place] ^= change;
            assert!(matches!(
                G::from_bytes(&damaged),
                Err(LoadError::Damaged | LoadError::Foreign)
            ));
            // With the checksum mended it may load, but then it has to play.
            if let Ok(mut game) = G::from_bytes(&resealed(damaged)) {
                let mut rng = rng(1);
                for _ in 0..50 {
                    assert!(game.is_over() || game.play(any_move(&game, &mut rng)).is_ok());
                }
            }
        }
    }
    assert!(G::from_bytes(&resealed([&save[..], &[0]].concat())).is_err());
    let mut newer = save;
    newer[2] = 4;
    assert!(matches!(G::from_bytes(&resealed(newer)), Err(LoadError::Newer(4))));
}

fn resealed(mut save: Vec<u8>) -> Vec<u8> {
    save.truncate(save.len() - 4);
    save.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&save).to_le_bytes());
    save
}

fn classic_snakes() -> snakes::Game<Stream> {
    snakes::Game::new(Board::preset(BoardPreset::Classic), snakes::Rules::CLASSIC, 2, rng(1))
        .unwrap()
}

#[test]
fn every_damaged_byte_is_refused() {
    refuses_damage(fives::Match::new(fives::Rules::ALL_FIVES, rng(1)).game().clone());
    refuses_damage(sticks::Game::new(50, 3).unwrap());
    refuses_damage(classic_snakes());
    refuses_damage(dominoes::Game::new(dominoes::Rules::DRAW, &mut rng(1)));
    refuses_damage(sticks::Game::new(50, 3).unwrap().with_last_wins(true));
    let board: Board = Board::preset(BoardPreset::Classic);
    refuses_damage(snakes::Game::new(board, snakes::Rules::TWO_DICE, 2, rng(1)).unwrap());
    refuses_damage(dominoes::Game::new(dominoes::Rules::DOMINICAN, &mut rng(1)));
}

#[test]
fn a_save_says_what_it_holds_and_when_it_does_not_fit() {
    let save = bytes(&classic_snakes());
    assert_eq!(Kind::of(&save), Ok(Kind::Snakes));
    assert_eq!(sticks::Game::from_bytes(&save), Err(LoadError::OtherGame));
    assert_eq!(snakes::Game::<Stream, 4>::from_bytes(&save), Err(LoadError::TooLarge));
    assert!((0..save.len()).all(|room| classic_snakes().to_bytes(&mut vec![0; room]).is_err()));
}

#[test]
fn a_save_is_read_from_a_padded_page() {
    // Among so many, some checksums end in what looks like padding.
    for pile in 1..2000 {
        let game = sticks::Game::new(pile, 3).unwrap();
        for padding in [0xFF, 0x00] {
            let mut page = [padding; 1024];
            let length = game.to_bytes(&mut page).unwrap().len();
            assert_eq!(sticks::Game::from_bytes(&page), Ok(game));
            assert_eq!(Kind::of(&page[..=length]), Ok(Kind::Sticks));
            page[length + 9] ^= 1;
            assert_eq!(sticks::Game::from_bytes(&page), Err(LoadError::Damaged));
        }
    }
}

#[test]
fn states_stay_small() {
    assert_eq!(size_of::<sticks::Game>(), 16);
    assert!(size_of::<snakes::Game>() <= 232, "{}", size_of::<snakes::Game>());
    assert!(size_of::<dominoes::Game>() <= 680, "{}", size_of::<dominoes::Game>());
}
