//! Whatever loads must play on, and save again.

#![no_main]

use std::fmt::Debug;

use sobremesa::dominoes::{self, Deals, bots};
use sobremesa::{Game, Purpose, Save, Stream, fives, snakes, sticks};

fn round_trips<T: Save + PartialEq + Debug>(value: &T) {
    assert_eq!(&T::from_bytes(value.to_bytes(&mut vec![0; T::MAX_BYTES]).unwrap()).unwrap(), value);
}

fn play_on<G: Game + Save + PartialEq + Debug>(game: &mut G, rng: &mut Stream) {
    sobremesa_fuzz::play_on(game, rng);
    round_trips(game);
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let save = sobremesa_fuzz::mended(data);
    let rng = &mut Stream::new(0, Purpose::Bots);
    let may_be_padded = matches!(data.last(), Some(0x00 | 0xFF));
    assert!(sobremesa::Kind::of(data).is_err() || data == save || may_be_padded);
    if let Ok(mut game) = sticks::Game::from_bytes(&save) {
        play_on(&mut game, rng);
    }
    if let Ok(mut game) = snakes::Game::<Stream, { snakes::MAX_JUMPS }>::from_bytes(&save) {
        play_on(&mut game, rng);
    }
    if let Ok(mut game) = dominoes::Game::from_bytes(&save) {
        if let Some(view) = game.view_to_move() {
            if !(game.rules().draw && game.rules().free_pass) {
                Deals::new(view, &mut [0; 256]).sample(rng).unwrap();
            }
            let choice = bots::Bot { level: bots::Level::Expert, budget: 30 }.choose(view, rng);
            game.play(choice.unwrap()).unwrap();
        }
        play_on(&mut game, rng);
    }
    if let Ok(mut series) = dominoes::Match::from_bytes(&save) {
        play_on(series.game_mut(), rng);
        assert_eq!(series.game().is_over() && !series.is_over(), series.next_hand().is_ok());
        series.winners();
    }
    if let Ok(mut game) = fives::Game::from_bytes(&save) {
        play_on(&mut game, rng);
    }
    if let Ok(mut series) = fives::Match::from_bytes(&save) {
        play_on(series.game_mut(), rng);
        assert_eq!(series.game().is_over() && !series.is_over(), series.next_hand().is_ok());
        round_trips(&series);
    }
});
