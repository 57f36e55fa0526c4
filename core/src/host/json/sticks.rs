//! The keys of a game of sticks, and of a learner.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use super::node::{Node, Object};
use super::{Breach, JsonError, Metadata, check_now, hexadecimal, later, moves_of, replay};
use crate::Game as _;
use crate::host::{Learner, Recorded, RecordedSticks};
use crate::sticks::{Game, Move};

#[derive(Serialize)]
struct Now {
    remaining: u32,
    player: Option<usize>,
}

impl Now {
    fn of(game: &Game) -> Self {
        Self { remaining: game.remaining(), player: game.player() }
    }
}

/// The keys that say what is played.
#[derive(Serialize)]
struct Pile {
    pile: u32,
    max_take: u32,
    #[serde(skip_serializing_if = "core::ops::Not::not")]
    last_wins: bool,
}

impl Pile {
    fn of(game: &Game) -> Self {
        Self { pile: game.pile(), max_take: game.max_take(), last_wins: game.last_wins() }
    }

    fn read(save: &Object<'_>) -> Result<Game, JsonError> {
        let (pile, max_take) = (save.get("pile")?, save.get("max_take")?);
        let last_wins = later(save, save, "last_wins")?.map_or(Ok(false), Node::flag)?;
        let game = Game::new(pile.integer_or(0)?, max_take.integer_or(0)?);
        Ok(game.map_err(JsonError::impossible)?.with_last_wins(last_wins))
    }
}

pub fn write_game(game: &RecordedSticks, metadata: &Metadata) -> String {
    #[derive(Serialize)]
    struct Start {
        remaining: u32,
        turn: u8,
    }
    #[derive(Serialize)]
    struct Body {
        #[serde(flatten)]
        pile: Pile,
        now: Now,
        start: Start,
        history: Vec<Move>,
    }
    let start = game.start();
    let body = Body {
        pile: Pile::of(&start),
        now: Now::of(game.game()),
        start: Start { remaining: start.remaining(), turn: start.turn() },
        history: moves_of(game.history()),
    };
    super::write("sticks", start.version(), metadata, body)
}

pub fn read_game(save: &Object<'_>) -> Result<RecordedSticks, JsonError> {
    let (fresh, start) = (Pile::read(save)?, save.get("start")?.object()?);
    let remaining = start.get("remaining")?.integer_or(u32::MAX)?;
    let turn = start.get("turn")?.integer_or(u8::MAX)?;
    let start = Game::resume(fresh.pile(), fresh.max_take(), remaining, turn);
    let mut game =
        Recorded::new(start.map_err(JsonError::impossible)?.with_last_wins(fresh.last_wins()));
    replay::<Game>(save, |_, take| game.play(take))?;
    check_now(save, Now::of(game.game()))?;
    Ok(game)
}

pub fn write_learner(learner: &Learner, metadata: &Metadata) -> String {
    #[derive(Serialize)]
    struct Body<'a> {
        #[serde(flatten)]
        pile: Pile,
        games: u64,
        generator: String,
        hats: Vec<&'a [u32]>,
    }
    let start = learner.hats.start();
    let body = Body {
        pile: Pile::of(start),
        games: learner.games,
        generator: hexadecimal(&learner.rng),
        hats: (1..=start.pile()).filter_map(|pile| learner.hats.hat(pile).ok()).collect(),
    };
    super::write("hats", start.version(), metadata, body)
}

pub fn read_learner(save: &Object<'_>) -> Result<Learner, JsonError> {
    let (start, generator) = (Pile::read(save)?, save.get("generator")?.generator()?);
    let mut learner = Learner::new(start, generator).map_err(JsonError::impossible)?;
    learner.games = save.get("games")?.count()?;
    let hats = save.get("hats")?.list()?;
    if hats.len() != start.pile() as usize {
        return Err(JsonError::impossible(Breach::HatCount(start.pile())));
    }
    for (pile, hat) in (1..).zip(hats) {
        let balls: Result<Vec<_>, _> = hat.list()?.map(|count| count.integer_or(0)).collect();
        learner.hats.set_hat(pile, &balls?).map_err(JsonError::impossible)?;
    }
    Ok(learner)
}
