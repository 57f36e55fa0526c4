//! What is read as a move is written back the same, and can be tried at a table.

#![no_main]

use sobremesa::dominoes::{self, OwnedView, Rules, TableSetup, bots};
use sobremesa::snakes::{self, Board, BoardPreset};
use sobremesa::{Game, Purpose, Stream, fives, sticks};

fn try_all<G: Game>(mut game: G, text: &str) -> Vec<G::Move> {
    let moves: Vec<G::Move> = text.lines().filter_map(|line| line.parse().ok()).collect();
    for &choice in &moves {
        assert_eq!(choice.to_string().parse(), Ok(choice));
        let turn = game.player();
        assert!(game.play(choice).is_ok() || game.player() == turn);
    }
    moves
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut rng = Stream::new(1, Purpose::Chance);
    let board: Board = Board::preset(BoardPreset::Classic);
    try_all(sticks::Game::new(30, 3).unwrap(), text);
    try_all(snakes::Game::new(board, snakes::Rules::CLASSIC, 2, rng.clone()).unwrap(), text);
    for &(_, rules) in fives::Rules::PRESETS {
        try_all(fives::Game::new(rules, &mut rng), text);
    }
    for &(_, rules) in Rules::PRESETS {
        let game = dominoes::Game::new(rules, &mut rng);
        let hand: Vec<_> = game.hands()[0].iter().collect();
        let setup = TableSetup {
            rules,
            seat: 0,
            hand: &hand,
            opener: 1,
            free_lead: text.len().is_multiple_of(2),
        };
        if let Ok(notes) = OwnedView::from_moves(setup, &try_all(game, text)) {
            let bot = bots::Bot { level: bots::Level::Expert, budget: 30 };
            assert_eq!(
                bot.choose(notes.view(), &mut rng).is_some(),
                notes.view().player() == Some(0)
            );
        }
    }
});
