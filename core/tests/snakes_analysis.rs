//! The analysis against published figures, and the simulation against the analysis.

mod common;

use std::ops::ControlFlow::Continue;

use common::rng;
use sobremesa::Game as _;
use sobremesa::snakes::BoardPreset::{Classic, MiltonBradley};
use sobremesa::snakes::{
    Analysis, Board, Distribution, Edge, Game, Overshoot, Passing, Rules, SetupError, Simulator,
    Token, win_chances,
};

fn analyse(board: Board, rules: Rules, passing: Passing) -> Analysis<Vec<f64>> {
    let floats = vec![f64::NAN; Analysis::floats_needed(&board)];
    Analysis::new(board, rules, passing, floats).unwrap()
}

fn lengths(analysis: &mut Analysis<Vec<f64>>) -> Distribution<Vec<f64>> {
    let (mut edges, mut head) =
        (vec![Edge::default(); analysis.edges_needed()], vec![f64::NAN; 50_000]);
    let start = analysis.start();
    analysis
        .distribution(start, &mut edges, &mut head, &mut || Continue(()))
        .unwrap()
        .store(<[f64]>::to_vec)
}

#[track_caller]
fn near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

/// The mean is from Althoen, King and Schilling (1993); the rest from Jake VanderPlas's analysis.
#[test]
fn chutes_and_ladders() {
    let mut analysis = analyse(Board::preset(MiltonBradley), Rules::PLAIN, Passing::Never);
    near(analysis.expected_turns(), 39.225122308, 1e-9);
    near(analysis.expected_throws(), 39.225122308, 1e-9);
    assert_eq!(analysis.shortest().unwrap().0, 7);
    let lengths = lengths(&mut analysis);
    near(lengths.chance(7), 0.0015110596707818924, 1e-17);
    assert_eq!(
        (lengths.quantile(0.0), lengths.mode(), lengths.quantile(0.5)),
        (7.0, Some(22), 32.0)
    );
    near(win_chances(&[lengths.clone(), lengths])[0], 0.5079116, 1e-7);
}

#[test]
fn other_rules() {
    let mean =
        |rules, passing| analyse(Board::preset(MiltonBradley), rules, passing).expected_turns();
    for (overshoot, expected) in [(Overshoot::Win, 35.834938414), (Overshoot::Bounce, 43.324597442)]
    {
        near(
            mean(Rules::PLAIN.with(|rules| rules.overshoot = overshoot).unwrap(), Passing::Never),
            expected,
            1e-9,
        );
    }
    near(mean(Rules::CLASSIC, Passing::Never), 35.568204287, 1e-9);
    near(mean(Rules::CLASSIC, Passing::Best), 33.703078929, 1e-9);
    let lengths =
        lengths(&mut analyse(Board::preset(MiltonBradley), Rules::CLASSIC, Passing::Never));
    near(win_chances(&[lengths.clone(), lengths])[0], 0.5084812, 1e-7);
}

#[test]
fn two_dice() {
    for (board, expected) in [(MiltonBradley, 25.485691666), (Classic, 35.771250869)] {
        let analysis = analyse(Board::preset(board), Rules::TWO_DICE, Passing::Never);
        near(analysis.expected_turns(), expected, 1e-9);
    }
    let exact = Rules::TWO_DICE.with(|rules| rules.overshoot = Overshoot::Stay).unwrap();
    let board: Board = Board::preset(MiltonBradley);
    assert_eq!(board.check_no_trap(exact), Err(SetupError::NeedsAOne(99)));
    let with_three_sixes = exact.with(|rules| rules.three_sixes = true).unwrap();
    assert_eq!(board.check_no_trap(with_three_sixes), Err(SetupError::NeedsAOne(99)));
    // There a snake's head is on 99, so no token rests on it.
    assert_eq!(Board::<32>::preset(Classic).check_no_trap(exact), Ok(()));
}

/// The token waits five turns on average, and then moves as if it had thrown a six.
#[test]
fn a_locked_start() {
    let locked = Rules::PLAIN.with(|rules| rules.start_locked = true).unwrap();
    let mean = |start, rules| {
        let board = Board::new([(12u16, 3u16)], 30, Some(start)).unwrap();
        analyse(board, rules, Passing::Never).expected_turns()
    };
    near(mean(1, locked), 6.0 + mean(7, Rules::PLAIN), 1e-9);
}

#[test]
fn all_the_figures_agree_with_each_other_and_with_play() {
    for seed in 0..150u8 {
        let rules = Rules::CLASSIC.with(|rules| {
            rules.overshoot =
                [Overshoot::Stay, Overshoot::Bounce, Overshoot::Win][usize::from(seed % 3)];
            (rules.six_repeats, rules.three_sixes) = (seed % 4 > 0, seed % 4 > 1);
            rules.die = [2, 3, 6, 7, 20][usize::from(seed % 5)];
            rules.start_locked = seed >= 72 && seed % 7 < 3;
            if seed >= 90 && rules.overshoot != Overshoot::Stay {
                (rules.dice, rules.die) = (2, rules.die.min(Rules::MAX_DIE_OF_TWO));
            }
        });
        let (rules, mut rng) = (rules.unwrap(), rng(seed.into()));
        let board = Board::random(30, (3, 3), rules, &mut rng).unwrap();
        let passing = if seed % 4 == 3 { Passing::Best } else { Passing::Never };
        let mut analysis = analyse(board.clone(), rules, passing);
        let (mean, variance, lengths) =
            (analysis.expected_turns(), analysis.variance(), lengths(&mut analysis));
        assert!(mean <= analyse(board.clone(), rules, Passing::Never).expected_turns() + 1e-9);
        let moment = |power| {
            (0..100 * mean as usize)
                .map(|turn| lengths.chance(turn) * (turn as f64).powi(power))
                .sum()
        };
        near(moment(0), 1.0, 1e-9);
        near(moment(1), mean, 1e-8 * mean);
        near(moment(2), variance + mean * mean, 1e-7 * mean * mean);
        near(win_chances(&vec![lengths.clone(); 6]).iter().sum(), 1.0, 1e-9);

        let mut game = Game::new(board.clone(), rules, 1, rng.clone()).unwrap();
        let (shortest, moves) = analysis.shortest().unwrap();
        assert_eq!(
            moves.filter(|&choice| !game.play(choice).unwrap().again).count(),
            shortest as usize
        );
        assert!(game.is_over() && lengths.quantile(0.0) == f64::from(shortest));

        let (table, mut all) = (vec![0; Simulator::words_needed(&board, rules)], Vec::new());
        let record = |games: &[u32]| {
            all.extend_from_slice(games);
            Continue(())
        };
        Simulator::following(&analysis, table).unwrap().run(20_003, &mut rng, record).unwrap();
        assert_eq!(all.len(), 20_003);
        near(
            all.iter().map(|&turns| f64::from(turns)).sum::<f64>() / 20_003.0,
            mean,
            4.0 * (variance / 2e4).sqrt(),
        );
    }
}

#[test]
fn a_trap_is_analysed_truthfully() {
    // From square 1, a 1 climbs past the wall of snakes; any other throw is stuck for good.
    let wall = || (11..17).map(|square| (square, 10));
    let mut trap = analyse(
        Board::new(wall().chain([(2, 18)]), 20, None).unwrap(),
        Rules::PLAIN,
        Passing::Never,
    );
    near(trap.finish_probability(), 1.0 / 6.0, 1e-15);
    assert_eq!(
        (trap.expected_turns(), trap.variance(), trap.visits()[10]),
        (f64::INFINITY, f64::INFINITY, f64::INFINITY)
    );
    near(trap.visits()[3], 1.0 / 6.0, 1e-15);
    let chances = lengths(&mut trap);
    assert_eq!((chances.quantile(0.5), chances.mode()), (f64::INFINITY, Some(2)));
    near(win_chances(&[chances.clone(), chances]).iter().sum(), 11.0 / 36.0, 1e-12);

    let mut closed = analyse(Board::new(wall(), 20, None).unwrap(), Rules::CLASSIC, Passing::Best);
    assert!(
        closed.finish_probability() == 0.0
            && closed.shortest().is_none()
            && lengths(&mut closed).mode().is_none()
    );
    assert!(Simulator::following(&closed, vec![0; 1 << 16]).is_err());
}

#[test]
fn passing_can_be_the_only_way_to_finish() {
    // Only a 2 gets on, three times running.
    let rules = Rules::CLASSIC.with(|rules| rules.die = 2).unwrap();
    let board = || Board::new([(2, 1), (4, 1), (6, 1)], 7, None).unwrap();
    assert_eq!(analyse(board(), rules, Passing::Never).finish_probability(), 0.0);
    assert!(analyse(board(), rules, Passing::Best).expected_turns().is_finite());
}

#[test]
fn a_game_of_billions_of_turns_keeps_its_accuracy() {
    // Only a 2 gets on, 30 times running: the mean wait for that is 2^31 - 2.
    let rules = Rules::PLAIN.with(|rules| rules.die = 2).unwrap();
    let mut analysis = analyse(
        Board::new((1..=30).map(|step| (2 * step, 1)), 61, None).unwrap(),
        rules,
        Passing::Never,
    );
    near(analysis.expected_turns(), 2_147_483_646.0, 1e-3);
    near(lengths(&mut analysis).quantile(0.5), 2_147_483_646.0 * std::f64::consts::LN_2, 30.0);
}

#[test]
fn a_short_buffer_is_blamed_and_not_the_board() {
    let mut analysis = analyse(Board::preset(MiltonBradley), Rules::PLAIN, Passing::Never);
    let (mut edges, mut head) = (vec![Edge::default(); analysis.edges_needed()], [0.0; 10]);
    let found = analysis.distribution(Token::on(0), &mut edges, &mut head, &mut || Continue(()));
    assert!(found.unwrap_err().to_string().starts_with("the buffer of chances is too small"));
}

#[test]
fn solving_stops_when_asked() {
    let board: Board = Board::preset(MiltonBradley);
    let floats = vec![0.0; Analysis::floats_needed(&board)];
    let stop = &mut || std::ops::ControlFlow::Break(());
    let solved = Analysis::new_until(board, Rules::CLASSIC, Passing::Never, floats, stop);
    assert!(solved.unwrap().is_none());
}
