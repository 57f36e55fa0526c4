//! Any lines beside a real table: a refusal changes nothing, and what is accepted can be advised on,
//! written out, read again and saved.

#![no_main]

use sobremesa::dominoes::Rules;
use sobremesa::dominoes::bots::{Bot, Level};
use sobremesa::host::{Json, Notes, RecordedMatch};
use sobremesa::{Purpose, Stream};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mut notes, rng) = (Notes::new(Rules::PARTNERS), &mut Stream::new(0, Purpose::Bots));
    for line in text.lines() {
        let before = notes.to_string();
        if let Err(why) = notes.write(line) {
            assert!(!why.to_string().contains(char::is_control), "{why:?}");
            assert_eq!(notes.to_string(), before);
        }
    }
    if let Some(view) = notes.view() {
        let choice = Bot { level: Level::Expert, budget: 30 }.choose(view, rng);
        assert_eq!(choice.is_some(), view.legal_moves().next().is_some());
    }
    let (written, mut again) = (notes.to_string(), Notes::new(Rules::PARTNERS));
    again.write(&written).unwrap_or_else(|why| panic!("{why} in\n{written}"));
    assert_eq!((again.to_string(), again.view()), (written, notes.view()));
    for series in notes.matches() {
        RecordedMatch::from_json(&series.to_json()).unwrap();
    }
});
