//! What a server does: it stores a match as JSON, takes one seat's move, and sends that seat its
//! view, which holds no hidden tile.
//!
//! `cargo run --features alloc --example server`

use std::error::Error;

use sobremesa::dominoes::{Match, Move, OwnedView, Rules, bots};
use sobremesa::host::{Json, RecordedMatch};
use sobremesa::{Game as _, Purpose, Stream};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Answers a request from `seat`. `stored` stands for a row in a database.
fn serve(stored: &mut String, seat: usize, request: Option<&str>) -> Fallible<String> {
    let mut series = RecordedMatch::from_json(stored)?;
    if let Some(request) = request {
        if series.game().player() != Some(seat) {
            return Err("it is not your turn".into());
        }
        series.game_mut().play(serde_json::from_str::<Move>(request)?)?;
        *stored = series.to_json();
    }
    Ok(serde_json::to_string(&series.standing().view(seat).ok_or("there is no such seat")?)?)
}

fn main() -> Fallible<()> {
    let rules: Rules = "partners target=200".parse()?;
    let dealer = Stream::new(1, Purpose::Chance);
    let mut stored = RecordedMatch::new(Match::new(rules, dealer)).to_json();

    // Four clients take turns to ask for their view. One in Rust can hand it to a bot.
    for seat in (0..4).cycle() {
        let reply = serve(&mut stored, seat, None)?;
        let seen: OwnedView = serde_json::from_str(&reply)?;
        if seen.view().ending().is_some() {
            println!("Seat {seat} is sent {reply}");
            break;
        }
        if let Some(choice) = bots::easy(seen.view()) {
            serve(&mut stored, seat, Some(&serde_json::to_string(&choice)?))?;
        }
    }
    let scores: Vec<_> = RecordedMatch::from_json(&stored)?.standing().scores().collect();
    println!("The scores are {scores:?}");
    Ok(())
}
