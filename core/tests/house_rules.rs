//! The house rules of dominoes. The hands in `data` come from a separate, plain implementation.

mod common;

use common::{any_rules, bytes, dealt, play_all, positions, rng, tiles};
use serde_json::{Value, json};
use sobremesa::dominoes::bots::{self, Level};
use sobremesa::dominoes::{
    BlockWinner, BlockedTie, BonusKind, Deal, Game, Match, Move, RuleFields, Rules, Scoring,
    SetupError, arena,
};
use sobremesa::{Game as _, Purpose, Save, Stream};

fn cases() -> Vec<(Game, Value)> {
    let played = |case: Value| {
        let (_, rules) = Rules::PRESETS.iter().find(|(name, _)| case["rules"] == *name).unwrap();
        let read = |text: &Value| tiles(text.as_str().unwrap());
        let hands: Vec<_> = case["hands"].as_array().unwrap().iter().map(read).collect();
        let opener = case["opener"].as_u64().map(|seat| seat as usize);
        let mut game =
            Game::from(Deal::new(*rules, &hands, Some(&read(&case["stock"])), opener).unwrap());
        play_all(&mut game, case["moves"].as_str().unwrap());
        (game, case)
    };
    let all: Vec<Value> = serde_json::from_str(include_str!("data/house-rules.json")).unwrap();
    all.into_iter().map(played).collect()
}

fn case(rules: &str, shows: &str) -> Game {
    let is_it = |(_, case): &(Game, Value)| case["rules"] == rules && case["shows"][0] == shows;
    cases().into_iter().find(is_it).unwrap().0
}

fn bonuses(game: &Game) -> Vec<(usize, String, i16)> {
    game.bonuses().map(|it| (it.seat, it.kind.to_string(), it.points)).collect()
}

fn points(game: &Game) -> Vec<i16> {
    game.points().collect()
}

#[test]
fn whole_hands_under_each_preset() {
    for (game, case) in cases() {
        let winners: Vec<_> = game.winners().iter().collect();
        let found = json!([winners, points(&game), bonuses(&game), game.won_by()]);
        let expected = json!([case["winners"], case["points"], case["bonuses"], case["won_by"]]);
        assert_eq!(found, expected, "{case}");
    }
}

/// A block with 15, 13, 15 and 33 pips, as on pagat.com's page on partnership dominoes.
fn blocked(change: impl FnOnce(&mut RuleFields)) -> Game {
    let hands = ["0-0 4-6 2-3", "1-1 1-2 4-4", "1-3 1-4 3-3", "6-6 5-6 5-5"];
    let mut game = dealt(Rules::PARTNERS.with(change).unwrap(), &hands);
    play_all(&mut game, "0-0");
    game
}

#[test]
fn one_block_is_settled_in_each_way() {
    assert_eq!(points(&blocked(|_| ())), [46, 0, 46, 0]);
    assert_eq!(points(&blocked(|rules| rules.scoring = Scoring::All)), [76, 0, 76, 0]);
    assert_eq!(points(&blocked(|rules| rules.scoring = Scoring::Hands)), [1, 0, 1, 0]);
    for winner in [BlockWinner::Seat, BlockWinner::Blocker] {
        let game = blocked(|rules| rules.block_winner = winner);
        assert_eq!((points(&game), game.won_by()), (vec![0, 30, 0, 30], Some(1)));
    }
    // Of equals, the first counting from the blocker.
    assert_eq!(blocked(|_| ()).won_by(), Some(0));
}

#[test]
fn equal_seats_tie_only_across_sides_and_the_blocker_wins_a_tie() {
    let winners = |block_winner, blocked_tie, hands: [&str; 4]| {
        let rules = Rules::PARTNERS
            .with(|rules| (rules.block_winner, rules.blocked_tie) = (block_winner, blocked_tie));
        let mut game = dealt(rules.unwrap(), &hands);
        play_all(&mut game, "0-0");
        game.winners().iter().collect::<Vec<_>>()
    };
    let (partners, rivals) = (
        ["0-0 2-5", "3-3 4-4", "1-1 2-3", "6-6 5-5"],
        ["0-0 2-5", "1-1 2-3", "3-3 4-4", "6-6 5-5"],
    );
    assert_eq!(winners(BlockWinner::Seat, BlockedTie::Nobody, partners), [0, 2]);
    assert!(winners(BlockWinner::Seat, BlockedTie::Nobody, rivals).is_empty());
    assert_eq!(winners(BlockWinner::Seat, BlockedTie::All, rivals), [0, 1, 2, 3]);
    assert_eq!(winners(BlockWinner::Blocker, BlockedTie::Nobody, rivals), [0, 2]);
}

/// The bonuses as the rules page words them, read from the history alone.
fn plain_bonuses(all: &[Game]) -> Vec<(usize, String, i16)> {
    let (game, rules) = (all.last().unwrap(), all[0].rules());
    let history: Vec<_> = game.history().collect();
    let mut earned = Vec::new();
    for (index, &(seat, choice)) in history.iter().enumerate() {
        let (before, after, tiles) = (&all[index], &all[index + 1], choice.tiles());
        let mut earn = |seat, kind: BonusKind, points: u16| {
            earned.extend((points > 0).then(|| (seat, kind.to_string(), points as i16)));
        };
        if after.hands()[seat].is_empty() {
            let tile = tiles.iter().next().unwrap();
            let ends = before.ends().map(|[left, right]| (left.min(right), left.max(right)));
            if !tile.is_double() && ends == Some((tile.low(), tile.high())) {
                earn(seat, BonusKind::Capicua, rules.capicua);
                let held = after.hands().iter().flat_map(|hand| hand.iter());
                let mut halves =
                    held.chain(after.stock().to_vec()).flat_map(|it| [it.low(), it.high()]);
                if halves.all(|half| half != tile.low() && half != tile.high()) {
                    earn(seat, BonusKind::KeyTile, rules.key_tile);
                }
            }
            if tiles.iter().any(|tile| tile.pips() == 0) {
                earn(seat, BonusKind::Chuchazo, rules.chuchazo);
            }
            if tiles.len() == 1 && tile.is_double() {
                earn(seat, BonusKind::DoubleOut, rules.double_out);
                if ends == Some((tile.low(), tile.high())) {
                    earn(seat, BonusKind::Cruzada, rules.cruzada);
                }
            }
        }
        let placed = history[..=index].iter().rposition(|(_, it)| !it.tiles().is_empty()).unwrap();
        let passes = history[placed..=index].iter().filter(|(_, it)| *it == Move::Pass).count();
        if choice == Move::Pass && passes == game.players() - 1 {
            earn(history[placed].0, BonusKind::AllPass, rules.all_pass);
        }
        if index == 2 && history[1].1 == Move::Pass && !tiles.is_empty() {
            let is_double = history[0].1.tiles().iter().all(|lead| lead.is_double());
            earn(
                history[0].0,
                BonusKind::FirstPass,
                rules.first_pass * if is_double { 1 } else { 2 },
            );
        }
    }
    earned
}

#[test]
fn bonuses_and_the_reserve_follow_their_wording_under_any_rules() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..6000 {
        let rules = any_rules(6, 7, &mut rng(seed));
        let all = positions(Game::new(rules, &mut rng(seed)), seed);
        let last = all.last().unwrap();
        assert_eq!(bonuses(last), plain_bonuses(&all), "{last:?}");
        assert!(all.iter().flat_map(Game::last_bonuses).eq(last.bonuses()));
        assert!(all.iter().all(|game| game.is_over() || game.points().all(|points| points == 0)));
        assert!(last.stock().len() >= all[0].stock().len().min(rules.reserve.into()));
        kinds.extend(last.bonuses().map(|bonus| bonus.kind));
    }
    assert_eq!(kinds.len(), 7);
}

#[test]
fn with_no_reserve_the_whole_stock_is_drawn() {
    let rules = Rules::DRAW.with(|it| (it.max_pips, it.hand_size, it.reserve) = (2, 2, 0)).unwrap();
    let hands = [tiles("0-0 0-1"), tiles("1-1 1-2")];
    let mut game = Game::from(Deal::new(rules, &hands, Some(&tiles("2-2 0-2")), Some(0)).unwrap());
    play_all(&mut game, "0-0, draw, draw, 0-2");
    assert!(game.stock().is_empty());
}

/// After each hand: the scores of the two sides, and who leads any tile next.
fn standings(hands: impl IntoIterator<Item = Game>) -> Vec<([i32; 2], Option<usize>)> {
    let (mut scores, mut carried) = (vec![0; 4], 0);
    let bank = |(game, number)| {
        let series = Match::resume(game, number, &scores, rng(1)).unwrap();
        let mut series = series.carrying(carried).unwrap();
        assert_eq!(Match::from_bytes(&bytes(&series)).unwrap(), series);
        scores = series.scores().collect();
        series.next_hand().unwrap();
        carried = series.carried();
        ([scores[0], scores[1]], series.game().deal().opener())
    };
    hands.into_iter().zip(0..).map(bank).collect()
}

fn played(rules: Rules, hands: &[&str], moves: &str) -> Game {
    let mut game = dealt(rules, hands);
    play_all(&mut game, moves);
    game
}

#[test]
fn a_hand_that_nobody_wins_uses_up_its_bonus_and_keeps_its_leader() {
    let tied = case("puerto-rican", "tied block");
    let leader = tied.deal().first_to_move();
    let all = [case("puerto-rican", "block"), tied, case("puerto-rican", "chuchazo")];
    assert_eq!(
        standings(all),
        [([132, 0], Some(0)), ([132, 0], Some(leader)), ([132, 184], Some(1))]
    );
}

#[test]
fn six_love_carries_a_tie_and_starts_again_when_both_sides_have_scored() {
    let hands = ["out", "tied block", "key_tile"].map(|shows| case("jamaican", shows));
    let answer = played(Rules::JAMAICAN, &["0-0", "0-1", "0-2", "0-3"], "0-0");
    assert_eq!(
        standings(hands.into_iter().chain([answer])),
        [([0, 1], Some(1)), ([0, 1], None), ([0, 4], Some(1)), ([0, 0], None)]
    );
}

#[test]
fn in_cut_throat_the_scores_stand_while_one_seat_has_none() {
    let rules = Rules::JAMAICAN.with(|rules| rules.partners = false).unwrap();
    let after = |scores: [i32; 4]| {
        let won_by_seat_0 = played(rules, &["0-0", "0-1", "0-2", "0-3"], "0-0");
        let series = Match::resume(won_by_seat_0, 9, &scores, rng(1)).unwrap();
        (series.scores().collect::<Vec<_>>(), series.is_over())
    };
    assert_eq!(after([5, 2, 1, 0]), (vec![6, 2, 1, 0], true));
    assert_eq!(after([0, 5, 1, 1]), (vec![0; 4], false));
}

#[test]
fn a_standing_that_the_rules_cannot_reach_is_refused() {
    let resume = |rules, hands, scores: [i32; 4], carried| {
        Match::resume(Game::new(rules, &mut rng(1)), hands, &scores, rng(1))?
            .carrying(carried)
            .map(drop)
    };
    assert_eq!(resume(Rules::PUERTO_RICAN, 1, [400, 0, 400, 0], 0), Ok(()));
    assert_eq!(resume(Rules::JAMAICAN, 3, [2, 0, 2, 0], 2), Ok(()));
    for refused in [
        resume(Rules::JAMAICAN, 1, [3, 0, 3, 0], 0),
        resume(Rules::JAMAICAN, 3, [1, 1, 1, 1], 0),
        resume(Rules::JAMAICAN, 1, [0; 4], 2),
        resume(Rules::PARTNERS, 3, [0; 4], 1),
    ] {
        assert_eq!(refused, Err(SetupError::Scores));
    }
}

#[test]
fn fields_that_make_no_sense_are_refused_with_the_reason() {
    let why = |change: fn(&mut RuleFields)| Rules::DUEL.with(change).unwrap_err().to_string();
    assert_eq!(why(|rules| rules.key_tile = 501), "key_tile must be from 0 to 500");
    assert!(why(|rules| rules.hand_bonuses[3] = 501).starts_with("each of hand_bonuses"));
    assert!(why(|rules| rules.love = true).ends_with("so they need a target"));
    assert!(why(|rules| rules.tie_carries = true).ends_with("so they need a target"));
    assert_eq!(
        why(|rules| (rules.hand_size, rules.reserve) = (5, 9)),
        "reserve must be from 0 to 8 for this stock"
    );
}

#[test]
fn the_arena_counts_the_points_that_the_games_do() {
    for (_, rules) in Rules::PRESETS {
        let seats = usize::from(rules.players);
        let tally = arena::play(*rules, vec![Level::Easy; seats], 100 * seats as u64, 5).unwrap();
        let deal = |number| {
            let mut game = Game::new(*rules, &mut Stream::numbered(5, Purpose::Chance, number));
            while let Some(choice) = game.view_to_move().and_then(bots::easy) {
                game.play(choice).unwrap();
            }
            game.points().map(i64::from).sum::<i64>()
        };
        // Each entry sits once in every seat.
        assert_eq!(tally.points[0], (0..100).map(deal).sum::<i64>(), "{rules:?}");
    }
}

/// Seat 0 leads, the others each play or pass once, and seat 0 goes out.
fn brazilian(hands: [&str; 4], moves: &str) -> Game {
    let mut game = dealt(Rules::BRAZILIAN, &hands);
    play_all(&mut game, moves);
    game
}

#[test]
fn a_brazilian_win_is_worth_one_to_four() {
    let on_three_and_five = |last: &str, choice: &str| {
        let hands = [&format!("3-4 {last}"), "4-5 0-0", "0-1 0-2", "1-1 2-2"];
        points(&brazilian(hands, &format!("3-4, 4-5, pass, pass, {choice}")))[0]
    };
    assert_eq!(on_three_and_five("1-3", "1-3"), 1);
    assert_eq!(on_three_and_five("3-3", "3-3"), 2);
    assert_eq!(on_three_and_five("3-5", "3-5 L"), 3);

    let hands = ["3-4 3-3", "4-5 0-0", "3-5 0-2", "1-1 2-2"];
    let cruzada = brazilian(hands, "3-4, 4-5, 3-5 R, pass, 3-3");
    assert_eq!(points(&cruzada), [4, 0, 4, 0]);
    let series = Match::resume(cruzada, 9, &[5, 0, 5, 0], Stream::new(1, Purpose::Chance));
    assert_eq!(series.unwrap().carrying(1).unwrap().scores().next(), Some(10));
}

#[test]
fn tens_round_to_the_nearest_and_are_at_least_one() {
    let tens = Rules::BLOCK.with(|rules| (rules.scoring, rules.tens) = (Scoring::Losers, true));
    for (left, scored) in [("0-0 0-1", 1), ("6-6 1-1", 1), ("6-6 0-3", 2), ("6-6 5-6", 2)] {
        let mut game = dealt(tens.unwrap(), &["2-4 2-2", left]);
        play_all(&mut game, "2-4, pass, 2-2");
        assert_eq!(points(&game), [scored, 0], "{left}");
    }
    assert_eq!(points(&blocked(|rules| rules.tens = true)), [5, 0, 5, 0]);
    for rules in [Rules::BLOCK, Rules::JAMAICAN] {
        assert_eq!(rules.with(|rules| rules.tens = true), Err(SetupError::Tens));
    }
}

#[test]
fn version_3_is_written_only_for_the_rules_that_need_it() {
    let version = |rules| bytes(&Game::new(rules, &mut rng(1)))[2];
    assert_eq!([Rules::PARTNERS, Rules::JAMAICAN, Rules::BRAZILIAN].map(version), [1, 2, 3]);
    let saved = bytes(&Game::new(Rules::PARTNERS.with(|it| it.tens = true).unwrap(), &mut rng(1)));
    let of_version_2 = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2];
    assert_eq!((saved[2], &saved[17..31], &saved[31..34]), (3, &of_version_2[..], &[0, 0, 1][..]));

    let mut buffer = [0; 99];
    let framed = (7u8, Rules::BRAZILIAN, 9u8);
    assert_eq!(postcard::from_bytes(postcard::to_slice(&framed, &mut buffer).unwrap()), Ok(framed));
    assert_eq!(serde_json::from_value::<Rules>(json!(Rules::BRAZILIAN)).unwrap(), Rules::BRAZILIAN);
}
