mod common;

use common::{play_all, rng};
use sobremesa::Game as _;
use sobremesa::sticks::{
    Game, Hats, HatsError, IllegalMove, Move, SetupError, best_move, is_winning,
};

fn hats(pile: u32) -> Hats<Vec<u32>> {
    let start = Game::new(pile, 3).unwrap();
    Hats::new(start, vec![0; Hats::words_needed(&start) as usize]).unwrap()
}

#[test]
fn whoever_takes_the_last_stick_loses() {
    let mut game = Game::new(5, 3).unwrap();
    play_all(&mut game, "3");
    assert_eq!(game.play(Move(3)), Err(IllegalMove::TooMany(2)));
    assert_eq!(game.play("-1".parse().unwrap()), Err(IllegalMove::TooFew));
    play_all(&mut game, "2");
    assert!(game.winners().iter().eq([0]));
}

#[test]
fn perfect_play_agrees_with_search() {
    for (max_take, last_wins) in (1..7).flat_map(|most| [(most, false), (most, true)]) {
        let mut wins = vec![!last_wins];
        for pile in 1..50 {
            let game = Game::new(pile, max_take).unwrap().with_last_wins(last_wins);
            let leaves_a_loss = |take: Move| !wins[(pile - take.0) as usize];
            let can_win = game.legal_moves().any(leaves_a_loss);
            assert_eq!(
                (is_winning(&game), leaves_a_loss(best_move(&game).unwrap())),
                (can_win, can_win)
            );
            wins.push(can_win);
        }
    }
}

#[test]
fn only_reachable_positions_resume() {
    assert!(Game::resume(10, 3, 8, 0).is_ok() && Game::resume(10, 3, 8, 1).is_ok());
    for (max_take, remaining, turn) in [(3, 11, 0), (3, 10, 1), (3, 9, 0), (1, 6, 1), (3, 5, 2)] {
        assert_eq!(Game::resume(10, max_take, remaining, turn), Err(SetupError::Unreachable));
    }
}

#[test]
fn the_learner_doubles_winning_balls_and_keeps_the_last_of_each() {
    let (mut hats, start, moves) = (hats(10), Game::new(10, 3).unwrap(), [3, 2, 1, 3, 1].map(Move));
    hats.learn(start, &moves, 1).unwrap();
    assert_eq!((hats.hat(7), hats.hat(4)), (Ok(&[1, 2, 1][..]), Ok(&[1, 1, 2][..])));
    hats.learn(start, &moves, 0).unwrap();
    assert_eq!(hats.hat(10), Ok(&[1, 1, 1][..]));
    hats.learn(start, &[3, 2, 3, 2].map(Move), 1).unwrap();
    assert_eq!(hats.hat(7), Ok(&[1, 1, 1][..]));
    assert_eq!(hats.learn(start, &moves[..4], 1), Err(HatsError::Unfinished));
    assert_eq!(hats.learn(start, &moves, 2), Err(HatsError::NoSuchSeat));
}

#[test]
fn trained_learners_beat_perfect_play_when_that_can_be_done() {
    let (mut alone, mut first, mut second, mut rng) = (hats(100), hats(100), hats(100), rng(1));
    alone.train(100_000, &mut rng);
    for _ in 0..50_000 {
        first.train_against(&mut second, &mut rng).unwrap();
        second.train_against(&mut first, &mut rng).unwrap();
    }
    for learner in [alone, first] {
        let wins = (0..2000).filter(|_| {
            let mut game = Game::new(100, 3).unwrap();
            while let Some(seat) = game.player() {
                let take =
                    if seat == 0 { learner.choose(&game, &mut rng).ok() } else { best_move(&game) };
                game.play(take.unwrap()).unwrap();
            }
            game.winners().contains(0)
        });
        let wins = wins.count();
        assert!(wins > 1980, "{wins}");
    }
}

#[test]
fn the_learner_follows_last_wins_and_plays_no_other_game() {
    let game = |pile| Game::new(pile, 3).unwrap().with_last_wins(true);
    let mut hats = Hats::new(game(10), [0; 40]).unwrap();
    hats.train(5_000, &mut rng(1));
    for pile in [2, 3, 5, 6, 7, 10] {
        assert_eq!(hats.choose(&game(pile), &mut rng(2)), Ok(Move(pile % 4)));
    }
    let refused = hats.choose(&Game::new(5, 3).unwrap(), &mut rng(2)).unwrap_err();
    assert_eq!(refused.to_string(), "the learner plays only games in which the last stick wins");
}
