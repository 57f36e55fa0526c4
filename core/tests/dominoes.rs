//! The rules, against counts and games made with a separate implementation.

mod common;

use common::{dealt, play_all, positions, rng, tiles};
use serde_json::{Value, json};
use sobremesa::dominoes::arena::Tally;
use sobremesa::dominoes::{
    Deal, Game, Goal, IllegalMove, Move, RuleFields, Rules, Scoring, SetupError, Solver,
    SolverEntry, Tile,
};
use sobremesa::{Game as _, NotationError, Seats};

fn cases(kind: &str) -> Vec<(Game, Value)> {
    let all: Value = serde_json::from_str(include_str!("data/dominoes.json")).unwrap();
    let start = |case: &Value| {
        let preset = Rules::PRESETS.iter().find(|preset| case["rules"] == preset.0);
        let solved = Rules::PARTNERS.with(|rules| rules.scoring = Scoring::All).unwrap();
        let hands: Vec<_> = case["hands"]
            .as_array()
            .unwrap()
            .iter()
            .map(|hand| tiles(hand.as_str().unwrap()))
            .collect();
        let (stock, opener) =
            (case["stock"].as_str().map(tiles), case["opener"].as_u64().map(|seat| seat as usize));
        Game::from(
            Deal::new(preset.map_or(solved, |preset| preset.1), &hands, stock.as_deref(), opener)
                .unwrap(),
        )
    };
    all[kind].as_array().unwrap().iter().map(|case| (start(case), case.clone())).collect()
}

fn after(game: &Game, choice: Move) -> Game {
    let mut next = game.clone();
    next.play(choice).unwrap();
    next
}

fn perft(game: &Game, depth: usize) -> u64 {
    if depth == 0 {
        1
    } else {
        game.legal_moves().map(|choice| perft(&after(game, choice), depth - 1)).sum()
    }
}

#[test]
fn move_counts() {
    for (game, case) in cases("perft") {
        let depths = 1..=case["counts"].as_array().unwrap().len();
        assert_eq!(
            json!(depths.map(|depth| perft(&game, depth)).collect::<Vec<_>>()),
            case["counts"]
        );
    }
}

#[test]
fn recorded_games() {
    for (mut game, case) in cases("games") {
        play_all(&mut game, case["moves"].as_str().unwrap());
        assert!(game.is_over(), "{}", case["title"]);
        assert_eq!(json!(game.winners().iter().collect::<Vec<_>>()), case["winners"]);
        assert_eq!(json!(game.points().collect::<Vec<_>>()), case["points"]);
        let history: Vec<_> = game.history().map(|(_, choice)| choice.to_string()).collect();
        assert_eq!(history.join(", "), case["moves"]);
    }
}

/// The values were computed with `dominoes` 6.1.0 from PyPI.
#[test]
fn solved_deals() {
    let mut solver = Solver::new(vec![SolverEntry::default(); 1 << 14]).unwrap();
    for (game, case) in cases("solved") {
        let seat = game.player().unwrap();
        assert_eq!(json!(solver.solve(&game, seat, Goal::Points, u64::MAX).value()), case["value"]);
        let cut = solver.solve(&game, seat, Goal::Points, 500);
        assert!(cut.value().is_none() && cut.nodes == 500 && cut.best.is_some());
        assert!((cut.lower.into()..=cut.upper.into()).contains(&case["value"].as_i64().unwrap()));
    }
}

fn minimax(game: &Game, seat: usize, goal: Goal) -> i16 {
    let side = game.rules().side_of(seat);
    let values = game.legal_moves().map(|choice| minimax(&after(game, choice), seat, goal));
    match game.player() {
        Some(mover) if side.contains(mover) => values.max().unwrap(),
        Some(_) => values.min().unwrap(),
        None if goal == Goal::Win => game.winners().contains(seat).into(),
        None => {
            let bonuses_of = |seats: Seats| -> i16 {
                game.bonuses().filter(|it| seats.contains(it.seat)).map(|it| it.points).sum()
            };
            let points: Vec<_> = game.points().collect();
            let other_winner = game.winners().iter().find(|&other| !side.contains(other));
            let prize = |other| points[other] - bonuses_of(game.rules().side_of(other));
            let others = game.bonuses().map(|it| it.points).sum::<i16>() - bonuses_of(side);
            points[seat] - other_winner.map_or(0, prize) - others
        }
    }
}

#[test]
fn the_solver_agrees_with_plain_minimax_whatever_its_table() {
    let mut solvers =
        [1, 7, 4096].map(|entries| Solver::new(vec![SolverEntry::default(); entries]).unwrap());
    for seed in 0..4000 {
        let rules = common::any_rules(6, 7, &mut rng(seed));
        let is_small = |game: &Game| {
            let held: usize = game.hands().iter().map(|hand| hand.len()).sum();
            held + game.stock().len() * usize::from(rules.draw)
                <= if rules.free_pass { 6 } else { 14 }
        };
        let Some(game) =
            positions(Game::new(rules, &mut rng(seed)), seed).into_iter().find(is_small)
        else {
            continue;
        };
        let seat = seed as usize % game.players();
        for goal in [Goal::Points, Goal::Win] {
            let value = minimax(&game, seat, goal);
            for solver in &mut solvers {
                let solution = solver.solve(&game, seat, goal, u64::MAX);
                assert_eq!(solution.value(), Some(value), "{game:?}");
                assert!(
                    solution
                        .best
                        .is_none_or(|best| minimax(&after(&game, best), seat, goal) == value)
                );
            }
        }
    }
}

fn on_three_and_five(hand: &str) -> Game {
    let others = ["3-5 0-0 0-2", "1-1 1-2 1-4", "4-4 4-6 3-6"].map(|tiles| &tiles[..hand.len()]);
    let mut game = dealt(Rules::DUEL, &[others[0], hand, others[1], others[2]]);
    play_all(&mut game, "3-5");
    game
}

#[test]
fn two_doubles_go_down_together_or_not_at_all() {
    for spelling in ["3-3+5-5", "[5|5] + [3|3]"] {
        let game = after(&on_three_and_five("3-3 5-5 0-1"), spelling.parse().unwrap());
        assert!(
            game.hands()[1].iter().eq(tiles("0-1"))
                && game.line().into_iter().eq([[3, 3], [3, 5], [5, 5]])
        );
    }
    assert!(
        after(&on_three_and_five("3-3 5-5"), "3-3+5-5".parse().unwrap()).winners().iter().eq([1])
    );
    let mut game = on_three_and_five("3-3 2-2 0-1");
    assert_eq!(game.play("3-3+2-2".parse().unwrap()), Err(IllegalMove::DoublesDoNotFit));
    assert_eq!(game.play("3-3+5-5".parse().unwrap()), Err(IllegalMove::NotInHand(tiles("5-5")[0])));
    assert_eq!(game, on_three_and_five("3-3 2-2 0-1"));
}

#[test]
fn a_pass_never_blocks_a_hand() {
    let mut game = dealt(Rules::DUEL, &["6-6 5-6", "0-0 0-1", "1-1 1-2", "2-2 2-3"]);
    play_all(&mut game, "6-6, pass, pass, pass, pass, pass, pass, pass");
    assert_eq!((game.player(), game.play(Move::Pass)), (Some(0), Err(IllegalMove::MustPlay)));
}

#[test]
fn with_equal_ends_left_is_accepted_and_honoured() {
    let mut game = dealt(Rules::BLOCK, &["6-6 5-6", "1-6 0-1"]);
    play_all(&mut game, "6-6, 1-6 L");
    assert_eq!(game.ends(), Some([1, 6]));
}

#[test]
fn every_spelling_is_read() {
    for text in ["3-5", "5-3", "[3|5]", "(3|5)", "3/5", "3,5", "3:5", " 3 - 5 ", "🁋", "🁽", "🁗"]
    {
        assert_eq!(text.parse::<Tile>().ok(), Tile::new(3, 5), "{text}");
        for (side, letter) in [(" L", 'L'), ("i", 'L'), (" r", 'R'), (" D ", 'R')] {
            assert_eq!(
                format!("{text}{side}").parse::<Move>().unwrap().to_string(),
                format!("3-5 {letter}")
            );
        }
    }
    for text in ["35", "3-55", "3-10", "[3|5)", "²-3", "3-é", "🀰", "3-3+"] {
        assert_eq!(text.parse::<Move>(), Err(NotationError::NotATile), "{text}");
    }
    assert_eq!("3-5 X".parse::<Move>(), Err(NotationError::NotASide));
    assert_eq!("3-3+3-3".parse::<Move>(), Err(NotationError::NotTwoDoubles));
    assert_eq!("9".repeat(5000).parse::<Move>(), Err(NotationError::TooLong));
}

#[test]
fn setups_are_checked_also_when_deserialised() {
    let rules = Rules::BLOCK.with(|rules| rules.hand_size = 1).unwrap();
    let error = |hands: [&str; 2], stock: Option<&[Tile]>| {
        Deal::new(rules, &hands.map(tiles), stock, None).unwrap_err()
    };
    assert_eq!(error(["1-2", "2-1"], None), SetupError::Repeated(tiles("1-2")[0]));
    assert_eq!(error(["1-2", "7-7"], None), SetupError::NotInSet(tiles("7-7")[0]));
    assert_eq!(error(["1-2", ""], None), SetupError::TilesDealt { seat: 1, expected: 1 });
    assert_eq!(error(["1-2", "1-3"], Some(&[])), SetupError::Missing(tiles("0-0")[0]));
    let mut fields = json!(Rules::DUEL);
    fields["hand_size"] = json!(8);
    assert!(
        serde_json::from_value::<Rules>(fields).unwrap_err().to_string().contains("from 1 to 7")
    );
}

#[test]
fn a_seat_that_is_not_at_the_table_gets_no_answer() {
    let game = Game::new(Rules::BLOCK, &mut rng(1));
    let mut solver = Solver::new([SolverEntry::default(); 64]).unwrap();
    for seat in [2, 7, usize::MAX] {
        let solution = solver.solve(&game, seat, Goal::Points, u64::MAX);
        assert_eq!((solution.value(), solution.best), (None, None));
        assert_eq!(solver.try_solve(&game, seat, Goal::Win, 9), Err(SetupError::NoSuchSeat));
        assert!(game.rules().side_of(seat).is_empty());
        let tally = Tally { deals: 1, ..Tally::default() };
        assert!(tally.win_share(seat, &Rules::BLOCK).is_nan());
        assert!(tally.interval(seat, &Rules::BLOCK).0.is_nan());
    }
    assert!(solver.try_solve(&game, 1, Goal::Win, u64::MAX).unwrap().value().is_some());
}

#[test]
fn block_and_draw_deal_five_to_more_than_two_whatever_else_was_changed() {
    let changes: [fn(&mut RuleFields); 5] = [
        |_| {},
        |rules| rules.target = None,
        |rules| rules.scoring = Scoring::Losers,
        |rules| rules.max_pips = 9,
        |rules| (rules.free_pass, rules.rotate_lead) = (true, true),
    ];
    for change in changes {
        for preset in [Rules::BLOCK, Rules::DRAW] {
            let for_two = preset.with(change).unwrap();
            let for_three = for_two.for_players(3).unwrap();
            assert_eq!(for_three.hand_size, 5);
            assert_eq!(for_three.for_players(4).unwrap().hand_size, 5);
            assert_eq!(for_three.for_players(2), Ok(for_two));
        }
        let duel = Rules::DUEL.with(change).unwrap();
        assert_eq!(duel.for_players(2).unwrap().for_players(4), Ok(duel));
    }
    let chosen = Rules::BLOCK.with(|rules| rules.hand_size = 6).unwrap();
    assert_eq!(chosen.for_players(4).unwrap().hand_size, 6);
}
