//! The keys of a game of snakes and ladders.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use super::node::{Node, Object};
use super::{Damage, JsonError, Metadata, check_now, hexadecimal, moves_of, replay};
use crate::frozen::Versioned;
use crate::host::{Recorded, RecordedSnakes};
use crate::snakes::{self, Event, MAX_JUMPS, Move, Player, Position, SavedRules};
use crate::{Game as _, Stream};

type Board = snakes::Board<MAX_JUMPS>;
type Game = snakes::Game<Stream, MAX_JUMPS>;

#[derive(Serialize)]
struct Now {
    positions: Vec<u16>,
    player: Option<usize>,
}

impl Now {
    fn of(game: &Game) -> Self {
        let positions = game.position().players.iter().map(|player| player.square).collect();
        Self { positions, player: game.player() }
    }
}

pub fn write(game: &RecordedSnakes, metadata: &Metadata) -> String {
    #[derive(Serialize)]
    struct SavedBoard {
        size: u16,
        start: u16,
        jumps: BTreeMap<u16, u16>,
    }
    #[derive(Serialize)]
    struct Start<'a> {
        #[serde(flatten)]
        position: &'a Position,
        dice: String,
    }
    #[derive(Serialize)]
    struct Body<'a, Fields> {
        board: SavedBoard,
        rules: Fields,
        now: Now,
        start: Start<'a>,
        history: Vec<Move>,
        #[serde(skip_serializing_if = "Option::is_none")]
        bounces_off_until: Option<usize>,
    }
    let (start, board) = (game.start(), game.game().board());
    let jumps = board.jumps().iter().map(|jump| (jump.from, jump.to)).collect();
    let last_off = game.outcomes().rposition(|it| it.event == Event::Bounced && it.landed == 0);
    let rules = SavedRules::of(&start.rules());
    let version = rules.version();
    let body = Body {
        board: SavedBoard { size: board.size(), start: board.start(), jumps },
        rules: rules.flat(),
        now: Now::of(game.game()),
        start: Start { position: start.position(), dice: hexadecimal(start.dice()) },
        history: moves_of(game.history()),
        bounces_off_until: last_off.map(|index| index + 1),
    };
    super::write("snakes", version, metadata, body)
}

pub fn read(save: &Object<'_>) -> Result<RecordedSnakes, JsonError> {
    let start = read_start(save)?;
    // The first release let a long bounce on a tiny board go back to square 0, off the board.
    // Its saves are replayed that way if they do not add up otherwise.
    let replayed = |bounces_off_until: usize| {
        let mut game = Recorded::new(start.clone());
        replay::<Game>(save, |number, choice| {
            let off_board = start.board().start() == 0 && number <= bounces_off_until;
            game.record(|game| game.play_bouncing_to(choice, u16::from(!off_board)))
        })?;
        check_now(save, Now::of(game.game()))?;
        Ok(game)
    };
    match save.find("bounces_off_until") {
        Some(moves) => replayed(moves.count()?),
        None => replayed(0).or_else(|why: JsonError| replayed(usize::MAX).or(Err(why))),
    }
}

fn read_start(save: &Object<'_>) -> Result<Game, JsonError> {
    let board = read_board(&save.get("board")?.object()?)?;
    let rules = super::rules::read::<SavedRules>(save, crate::snakes::RuleFields::FIELDS)?;
    let rules = rules.try_into().map_err(JsonError::impossible)?;
    let start = save.get("start")?.object()?;
    let mut position = Position {
        players: heapless::Vec::new(),
        turn: start.get("turn")?.integer_or(u8::MAX)?,
        sixes: start.get("sixes")?.integer_or(u8::MAX)?,
    };
    for player in start.get("players")?.list()? {
        let too_many = JsonError::impossible(snakes::SetupError::Players);
        position.players.push(read_player(player)?).or(Err(too_many))?;
    }
    let dice = start.get("dice")?.generator()?;
    let mut game = Game::new(board, rules, 1, dice.clone()).map_err(JsonError::impossible)?;
    game.restore(position, dice).map_err(JsonError::impossible)?;
    Ok(game)
}

fn read_board(board: &Object<'_>) -> Result<Board, JsonError> {
    let jump = |(from, to): (&str, Node<'_>)| {
        let not_a_square = || JsonError::damaged(Damage::JumpKeys);
        let from: u32 = from.parse().map_err(|_| not_a_square())?;
        Ok((from.try_into().unwrap_or(u16::MAX), to.named("jumps").integer_or(u16::MAX)?))
    };
    let jumps: Result<Vec<_>, _> = board.get("jumps")?.object()?.entries().map(jump).collect();
    let (size, start) = (board.get("size")?, board.get("start")?);
    Board::new(jumps?, size.integer_or(0)?, Some(start.integer_or(u16::MAX)?))
        .map_err(JsonError::impossible)
}

fn read_player(player: Node<'_>) -> Result<Player, JsonError> {
    let player = player.object()?;
    Ok(Player {
        square: player.get("square")?.integer_or(u16::MAX)?,
        locked: player.get("locked")?.flag()?,
        throws: player.get("throws")?.count()?,
    })
}
