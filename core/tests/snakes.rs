mod common;

use common::{play_all, rng};
use sobremesa::Game as _;
use sobremesa::snakes::BoardPreset::{Classic, MiltonBradley};
use sobremesa::snakes::{
    Board, BoardError, Event, Game, IllegalMove, Move, Overshoot, Rules, SetupError,
};

fn after(board: Board, rules: Rules, players: usize, moves: &str) -> Game {
    let mut game = Game::new(board, rules, players, rng(1)).unwrap();
    play_all(&mut game, moves);
    game
}

fn empty() -> Board {
    Board::new([] as [(u16, u16); 0], 100, None).unwrap()
}

fn square(game: &Game) -> u16 {
    game.position().players[0].square
}

#[test]
fn a_ladder_to_the_last_square_wins() {
    let game = after(Board::preset(MiltonBradley), Rules::CLASSIC, 1, "advance 79, roll 1");
    assert!(game.winners().contains(0));
}

#[test]
fn each_overshoot_rule() {
    let with = |overshoot| Rules::PLAIN.with(|rules| rules.overshoot = overshoot).unwrap();
    assert_eq!(square(&after(Board::preset(Classic), Rules::PLAIN, 1, "advance 97, roll 5")), 98);
    assert_eq!(
        square(&after(Board::preset(Classic), with(Overshoot::Bounce), 1, "advance 95, roll 6")),
        98
    );
    assert_eq!(
        square(&after(
            Board::preset(MiltonBradley),
            with(Overshoot::Bounce),
            1,
            "advance 96, roll 6"
        )),
        78
    );
    assert_eq!(square(&after(empty(), with(Overshoot::Win), 1, "advance 97, roll 5")), 100);
    let tiny = Board::new([] as [(u16, u16); 0], 3, None).unwrap();
    assert_eq!(square(&after(tiny, with(Overshoot::Bounce), 1, "roll 6")), 1);
}

#[test]
fn a_move_takes_one_jump_only() {
    let board = || Board::new([(2, 29), (29, 1)], 30, None).unwrap();
    assert_eq!(square(&after(board(), Rules::CLASSIC, 1, "roll 1")), 29);
    assert_eq!(square(&after(board(), Rules::CLASSIC, 1, "roll 1, roll 5, pass")), 29);
}

#[test]
fn sixes_count_only_within_a_turn() {
    assert_eq!(
        square(&after(empty(), Rules::CLASSIC, 1, "roll 6, roll 1, roll 6, roll 1, roll 6")),
        21
    );
    assert_eq!(square(&after(empty(), Rules::CLASSIC, 1, "roll 6, roll 6, pass, roll 6")), 19);
    assert_eq!(square(&after(empty(), Rules::CLASSIC, 1, "roll 6, roll 6, advance 6, roll 6")), 25);
}

#[test]
fn a_third_six_locks_until_a_six_that_counts() {
    let mut game = after(empty(), Rules::CLASSIC, 2, "advance 97, pass, roll 6, roll 6");
    assert_eq!((square(&game), game.player()), (98, Some(0)));
    assert_eq!(game.play(Move::Rolled(6)).unwrap().event, Event::ThirdSix);
    assert_eq!((square(&game), game.player()), (1, Some(1)));
    play_all(&mut game, "pass");
    assert_eq!(game.play(Move::Advance(1)), Err(IllegalMove::Locked));
    play_all(&mut game, "roll 5, pass, roll 6, roll 6");
    assert_eq!(square(&game), 13);
    assert_eq!(game.play(Move::Rolled(6)).unwrap().event, Event::ThirdSix);
    assert_eq!(game.position().players[0].throws, 7);
}

#[test]
fn a_winning_six_ends_the_game() {
    let game = after(empty(), Rules::CLASSIC, 2, "pass, advance 93, pass, roll 6");
    assert!(game.winners().iter().eq([1]));
}

#[test]
fn boards_are_checked() {
    let error = |jumps: &[(u16, u16)], size, start| {
        Board::<2>::new(jumps.to_vec(), size, start).unwrap_err()
    };
    assert_eq!(error(&[], 1001, None), BoardError::Size);
    assert_eq!(error(&[], 10, Some(10)), BoardError::Start);
    assert_eq!(error(&[(1, 5)], 10, Some(1)), BoardError::FromStart(1));
    assert_eq!(error(&[(10, 5)], 10, None), BoardError::FromFinish(10));
    assert_eq!(error(&[(5, 5)], 10, None), BoardError::ToItself(5));
    assert_eq!(error(&[(5, 6), (5, 7)], 10, None), BoardError::TwoJumps(5));
    assert_eq!(error(&[(2, 9), (3, 9), (4, 9)], 10, None), BoardError::TooManyJumps(2));
    assert!(matches!(error(&[(5, 11)], 10, None), BoardError::OffBoard { .. }));
    assert_eq!([Classic, MiltonBradley].map(|preset| Board::<19>::preset(preset).start()), [1, 0]);
}

#[test]
fn a_game_that_might_never_end_is_refused() {
    let wall = (11..17).map(|square| (square, 10));
    let start = |board| Game::<_, 32>::new(board, Rules::PLAIN, 2, rng(1)).unwrap_err();
    assert_eq!(start(Board::new(wall.clone(), 20, None).unwrap()), SetupError::Unreachable);
    assert_eq!(start(Board::new(wall.chain([(2, 18)]), 20, None).unwrap()), SetupError::Trap(3));
}
