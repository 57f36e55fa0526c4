//! Whatever loads must play on, save again, and open in the browser app.

#![no_main]

use sobremesa::dominoes::bots::{Bot, Level};
use sobremesa::host::{Document, Json, Saved};
use sobremesa::{Purpose, Stream};
use sobremesa_fuzz::play_on;
use sobremesa_ui::Language;
use sobremesa_ui::app::OpenGame;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let rng = &mut Stream::new(0, Purpose::Bots);
    let mut document = match Document::from_json(text) {
        Ok(document) => document,
        Err(why) => return assert!(!why.to_string().contains(char::is_control), "{why:?}"),
    };
    match &mut document.content {
        Saved::Sticks(game) => play_on(&mut **game, rng),
        Saved::Snakes(game) => play_on(&mut **game, rng),
        Saved::Dominoes(game) => play_on(&mut **game, rng),
        Saved::Match(series) => {
            play_on(series.game_mut(), rng);
            assert_eq!(
                series.game().ending().is_some() && !series.standing().is_over(),
                series.next_hand().is_ok()
            );
        }
        Saved::View(known) => {
            let choice = Bot { level: Level::Expert, budget: 30 }.choose(known.view(), rng);
            assert_eq!(choice.is_some(), known.view().legal_moves().next().is_some());
        }
        _ => {}
    }
    let saved = document.to_json();
    assert_eq!(Document::from_json(&saved).unwrap().to_json(), saved);
    if let Ok(game) = OpenGame::open(text, Language::with_code("es").unwrap()) {
        game.report();
    }
});
