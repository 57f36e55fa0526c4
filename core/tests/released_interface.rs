//! A caller of the first release that names every public item, with its types and its traits.
//! It has to compile unchanged. What a later release adds goes in a file of its own.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::ops::{AddAssign, BitAnd, BitAndAssign, BitOr, BitOrAssign, ControlFlow, Deref};
use core::ops::{Sub, SubAssign};
use core::panic::{RefUnwindSafe, UnwindSafe};
use core::str::FromStr;

use heapless::{Deque, Vec};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sobremesa::rand_core::Rng;
use sobremesa::{
    BufferTooSmall, Kind, LoadError, NotationError, Purpose, Save, Seats, Stream, below, shuffle,
};
use strum::VariantArray;

type Poll<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

trait Plain: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

/// Each of the types has all the bounds.
macro_rules! have {
    ([$($bound:tt)*] $($type:ty),+) => {{
        fn check<T: Plain + $($bound)*>() {}
        $(check::<$type>();)+
    }};
}

/// Each function takes these arguments and gives this result, or an iterator of these items.
macro_rules! calls {
    ($($function:path [$($name:ident: $argument:ty),*] -> $result:ty;)+) => {
        $(let _ = |$($name: $argument),*| { let _: $result = $function($($name),*); };)+
    };
    ($($function:path [$($name:ident: $argument:ty),*] => $item:ty;)+) => {
        $(let _ = |$($name: $argument),*| { let _: Option<$item> = $function($($name),*).next(); };)+
    };
}

/// The struct has these fields, among others.
macro_rules! fields {
    ($type:ty { $($name:ident: $field:ty),+ }) => {
        let _ = |value: $type| { $(let _: $field = value.$name;)+ };
    };
}

/// The struct has these fields and no others, so that a caller can build it.
macro_rules! only_fields {
    ($type:ident { $($name:ident: $field:ty),+ }) => {
        let _ = |$($name: $field),+| $type { $($name),+ };
    };
}

/// The variants keep their numbers, which `as` gives, and their names.
macro_rules! variants {
    ($type:ident: $($variant:ident $number:literal $($name:literal)?),+) => {$(
        assert_eq!($type::$variant as u8, $number);
        $(assert_eq!(<&str>::from($type::$variant), $name);)?
    )+};
}

/// A caller's own game and save: no method may be added to these traits without a default.
#[derive(Debug)]
struct Own;

impl sobremesa::Game for Own {
    type Move = sobremesa::sticks::Move;
    type Outcome = ();
    type IllegalMove = BufferTooSmall;

    fn players(&self) -> usize {
        1
    }

    fn player(&self) -> Option<usize> {
        None
    }

    fn legal_moves(&self) -> impl Iterator<Item = Self::Move> {
        core::iter::empty()
    }

    fn play(&mut self, _: Self::Move) -> Result<(), BufferTooSmall> {
        Ok(())
    }

    fn winners(&self) -> Seats {
        Seats::NONE
    }
}

impl Save for Own {
    const MAX_BYTES: usize = 0;
    type SetupError = BufferTooSmall;

    fn to_bytes<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], BufferTooSmall> {
        Ok(buffer)
    }

    fn from_bytes(_: &[u8]) -> Result<Self, LoadError<BufferTooSmall>> {
        Ok(Self)
    }
}

#[test]
fn what_the_games_share() {
    assert!(sobremesa::Game::is_over(&Own));
    have!([Copy + Eq + Error] BufferTooSmall, LoadError, NotationError);
    have!([Into<&'static str>] LoadError, NotationError);
    have!([Copy + Eq] Kind, Purpose);
    have!([Copy + Eq + Hash + Default] Seats);
    have!([Clone + Eq + Rng + Serialize + DeserializeOwned + From<[u8; 16]> + Into<[u8; 16]>] Stream);
    calls! {
        below [rng: &mut Stream, bound: u32] -> u32;
        shuffle [rng: &mut Stream, items: &mut [u8]] -> ();
        Stream::new [seed: u64, purpose: Purpose] -> Stream;
        Stream::numbered [seed: u64, purpose: Purpose, number: u64] -> Stream;
        Kind::of [bytes: &[u8]] -> Result<Kind, LoadError>;
        Kind::from_repr [code: u8] -> Option<Kind>;
        Seats::contains [seats: Seats, seat: usize] -> bool;
        Seats::len [seats: Seats] -> usize;
        Seats::is_empty [seats: Seats] -> bool;
    }
    calls! { Seats::iter [seats: Seats] => usize; }
    const { assert!(Seats::NONE.is_empty() && !Seats::NONE.contains(Seats::NONE.len())) };
    variants!(Kind: Sticks 1, Snakes 2, Dominoes 3, Match 4);
    variants!(Purpose: Chance 0, Bots 1);
    variants!(NotationError: Empty 0 "empty", TooLong 1 "too_long", NotANumber 2 "not_a_number",
        UnknownWord 3 "unknown_word", NotATile 4 "not_a_tile", NotASide 5 "not_a_side",
        NotTwoDoubles 6 "not_two_doubles");
    use LoadError::{Damaged, Foreign, Impossible, Newer, OtherGame, TooLarge};
    let _ = [Foreign, Newer(2u8), Damaged, OtherGame, TooLarge, Impossible(())];
}

#[test]
fn sticks() {
    use sobremesa::sticks::{
        Game, Hats, HatsError, IllegalMove, Move, Outcome, SetupError, best_move, is_winning,
    };
    type Learner = Hats<[u32; 40]>;

    have!([Copy + Eq + Hash + Save<SetupError = SetupError>] Game);
    have!([sobremesa::Game<Move = Move, Outcome = Outcome, IllegalMove = IllegalMove>] Game);
    have!([Copy + Eq + Hash + Display + FromStr<Err = NotationError>] Move);
    have!([Copy + Eq + Error] HatsError, IllegalMove, SetupError);
    have!([Into<&'static str>] IllegalMove);
    have!([Copy + Eq] Outcome);
    have!([Clone + Eq] Learner);
    fields!(Outcome { seat: usize, played: Move, remaining: u32 });
    calls! {
        Move [take: u32] -> Move;
        Game::new [pile: u32, most: u32] -> Result<Game, SetupError>;
        Game::resume [pile: u32, most: u32, left: u32, turn: u8] -> Result<Game, SetupError>;
        Game::pile [game: &Game] -> u32;
        Game::max_take [game: &Game] -> u32;
        Game::remaining [game: &Game] -> u32;
        Game::largest_take [game: &Game] -> u32;
        best_move [game: &Game] -> Option<Move>;
        is_winning [game: &Game] -> bool;
        Hats::words_needed [game: &Game] -> u64;
        Hats::new [game: Game, words: [u32; 40]] -> Result<Learner, HatsError>;
        Hats::start [hats: &Learner] -> &Game;
        Hats::hat [hats: &Learner, pile: u32] -> Result<&[u32], HatsError>;
        Hats::set_hat [hats: &mut Learner, pile: u32, balls: &[u32]] -> Result<(), HatsError>;
        Hats::choose [hats: &Learner, game: &Game, rng: &mut Stream] -> Result<Move, HatsError>;
        Hats::learn [hats: &mut Learner, game: Game, moves: &[Move], seat: usize] -> Result<(), HatsError>;
        Hats::train [hats: &mut Learner, games: u32, rng: &mut Stream] -> ();
        Hats::train_against [hats: &mut Learner, rival: &mut Learner, rng: &mut Stream] -> Result<(), HatsError>;
    }
    const { assert!(matches!(Game::new(Game::MAX_PILE, 3), Ok(game) if game.pile() == 4_000_000_000)) };
    // Callers size their storage by this.
    assert_eq!(Hats::words_needed(&Game::new(10, 3).unwrap()), 40);
    variants!(SetupError: Pile 0, MaxTake 1, Unreachable 2);
    let _ = [IllegalMove::GameOver, IllegalMove::TooFew, IllegalMove::TooMany(1u32)];
    use HatsError::{Balls, GameOver, MaxTake, NoHat, Storage, Unfinished};
    let _ = [Storage, NoHat(1u32), MaxTake(1u32), Balls(1u32), Unfinished, GameOver];
}

#[test]
fn snakes() {
    use sobremesa::snakes::{
        Board, BoardError, BoardPreset, Event, Game, IllegalMove, Jump, MAX_JUMPS, MAX_PLAYERS,
        MAX_SQUARES, Move, Outcome, Overshoot, Player, Position, RandomBoardError, RuleFields,
        Rules, SetupError, Token,
    };

    assert_eq!((MAX_JUMPS, MAX_PLAYERS, MAX_SQUARES, Rules::MAX_DIE), (999, 6, 1000u16, 100u8));
    assert_eq!(Rules::PRESETS[..2], [("classic", Rules::CLASSIC), ("plain", Rules::PLAIN)]);
    have!([Clone + Eq + Save<SetupError = SetupError>] Game, Game<Stream, 4>);
    have!([sobremesa::Game<Move = Move, Outcome = Outcome, IllegalMove = IllegalMove>] Game);
    have!([Clone + Eq + Hash + Serialize] Board, Board<4>);
    have!([Copy + Eq + Hash + Serialize + DeserializeOwned] Jump, Overshoot, RuleFields, Rules);
    have!([Ord + From<(u16, u16)>] Jump);
    have!([Deref<Target = RuleFields> + TryFrom<RuleFields, Error = SetupError>] Rules);
    have!([Clone + Eq + Serialize + DeserializeOwned] Player, Position);
    have!([Copy + Eq + Hash] Event, Move, Token);
    have!([Copy + Eq] BoardPreset, Outcome, Player);
    have!([Copy + Eq + Error] BoardError, IllegalMove, RandomBoardError, SetupError);
    have!([From<BoardError>] RandomBoardError, SetupError);
    have!([Into<&'static str>] BoardError, IllegalMove, SetupError);
    have!([FromStr<Err = strum::ParseError> + VariantArray] BoardPreset, Overshoot);
    only_fields!(Jump { from: u16, to: u16 });
    only_fields!(Player { square: u16, locked: bool, throws: u32 });
    only_fields!(Position { players: Vec<Player, 6>, turn: u8, sixes: u8 });
    only_fields!(Token { square: u16, sixes: u8, locked: bool });
    fields!(RuleFields { die: u8, overshoot: Overshoot, six_repeats: bool, three_sixes: bool });
    fields!(Outcome { seat: usize, played: Move, event: Event, again: bool });
    fields!(Outcome { origin: u16, landed: u16, square: u16 });
    calls! {
        Rules::with [rules: Rules, change: fn(&mut RuleFields)] -> Result<Rules, SetupError>;
        Token::on [square: u16] -> Token;
        Board::new [jumps: [(u16, u16); 1], size: u16, start: Option<u16>] -> Result<Board, BoardError>;
        Board::preset [preset: BoardPreset] -> Board<19>;
        Board::random [size: u16, counts: (usize, usize), rules: Rules, rng: &mut Stream] -> Result<Board, RandomBoardError>;
        Board::with_a_jump_moved [board: &Board, rng: &mut Stream] -> Board;
        Board::size [board: &Board] -> u16;
        Board::start [board: &Board] -> u16;
        Board::jumps [board: &Board] -> &[Jump];
        Board::jump_from [board: &Board, square: u16] -> Option<u16>;
        Board::check_no_trap [board: &Board, rules: Rules] -> Result<(), SetupError>;
        Board::without [board: &Board, square: u16] -> Board;
        Game::new [board: Board, rules: Rules, players: usize, dice: ()] -> Result<Game<()>, SetupError>;
        Game::restore [game: &mut Game, position: Position, dice: Stream] -> Result<(), SetupError>;
        Game::board [game: &Game] -> &Board<32>;
        Game::rules [game: &Game] -> Rules;
        Game::position [game: &Game] -> &Position;
        Game::dice [game: &Game] -> &Stream;
    }
    calls! { Position::tokens [position: &Position] => Token; }
    variants!(BoardPreset: Classic 0 "classic", MiltonBradley 1 "milton-bradley");
    variants!(Overshoot: Stay 0 "stay", Bounce 1 "bounce", Win 2 "win");
    variants!(Event: Moved 0 "moved", Overshot 1 "overshot", Bounced 2 "bounced",
        ThirdSix 3 "third_six", StillLocked 4 "still_locked", Unlocked 5 "unlocked",
        Passed 6 "passed");
    let _ = [Move::Roll, Move::Rolled(1u32), Move::Pass, Move::Advance(1u32)];
    use IllegalMove::{GameOver, Locked, NoSuchFace, PastFinish, TooFew};
    let _ = [GameOver, NoSuchFace(1u8), TooFew, PastFinish(1u16), Locked];
    use BoardError::{
        FromFinish, FromStart, OffBoard, Size, Start, ToItself, TooManyJumps, TwoJumps,
    };
    let _ = [Size, Start, OffBoard { jump: (1, 2).into(), size: 1u16 }, TooManyJumps(1usize)];
    let _ = [FromFinish(1u16), FromStart(1u16), ToItself(1u16), TwoJumps(1u16)];
    let _ = [RandomBoardError::Board(Size), RandomBoardError::Traps];
    use SetupError::{Die, Players, Trap, Turn, Unreachable};
    let _ = [SetupError::Board(Size), Die, Players, Unreachable, Trap(1u16), Turn];
    let _ = SetupError::Token(1usize);
}

#[test]
fn snakes_analysis() {
    use sobremesa::snakes::{
        Analysis, Board, Distribution, DistributionError, Edge, Move, Passing, Rules, SetupError,
        SimulationError, Simulator, Token, win_chances,
    };
    type Solved = Analysis<Box<[f64]>>;
    type Turns = Distribution<&'static [f64]>;
    type Table = Simulator<Box<[u32]>>;
    type Recorder = fn(&[u32]) -> ControlFlow<()>;

    assert_eq!(Simulator::MAX_TURNS, 10_000_000u32);
    have!([Clone] Solved, Table);
    have!([Copy + PartialEq] Turns);
    have!([Copy + Default] Edge);
    have!([Copy + Eq + Hash + FromStr<Err = strum::ParseError> + VariantArray] Passing);
    have!([Copy + Eq + Error] DistributionError, SimulationError);
    have!([From<SetupError>] SimulationError);
    calls! {
        Analysis::floats_needed [board: &Board] -> usize;
        Analysis::new [board: Board, rules: Rules, passing: Passing, floats: Box<[f64]>] -> Result<Solved, BufferTooSmall>;
        Analysis::board [it: &Solved] -> &Board;
        Analysis::rules [it: &Solved] -> Rules;
        Analysis::expected_turns [it: &Solved] -> f64;
        Analysis::finish_probability [it: &Solved] -> f64;
        Analysis::check_no_trap [it: &Solved] -> Result<(), SetupError>;
        Analysis::variance [it: &mut Solved] -> f64;
        Analysis::visits [it: &mut Solved] -> &[f64];
        Analysis::expected_throws [it: &mut Solved] -> f64;
        Analysis::should_pass [it: &Solved, token: Token] -> bool;
        Analysis::each_turn_end [it: &Solved, token: Token, each: fn(Token, f64)] -> ();
        Analysis::edges_needed [it: &Solved] -> usize;
        Analysis::distribution [it: &mut Solved, token: Token, edges: &mut [Edge], head: &'static mut [f64], poll: Poll]
            -> Result<Turns, DistributionError>;
        Distribution::store [turns: &Turns, copy: fn(&[f64]) -> u8] -> Distribution<u8>;
        Distribution::chance [turns: &Turns, turn: usize] -> f64;
        Distribution::quantile [turns: &Turns, chance: f64] -> f64;
        Distribution::mode [turns: &Turns] -> Option<usize>;
        win_chances [tokens: &[Turns]] -> Vec<f64, 6>;
        Simulator::words_needed [board: &Board, rules: Rules] -> usize;
        Simulator::new [board: Board, rules: Rules, table: Box<[u32]>] -> Result<Table, SimulationError>;
        Simulator::following [it: &Solved, table: Box<[u32]>] -> Result<Table, SimulationError>;
        Simulator::run [it: &Table, games: u64, rng: &mut Stream, record: Recorder] -> Result<(), SimulationError>;
    }
    calls! {
        Analysis::passes [it: &Solved] => Token;
        Analysis::tokens [it: &Solved] => Token;
        Analysis::throws_from [it: &Solved, token: Token] => (Token, bool);
    }
    let _ = |it: &mut Solved| -> Option<(u32, Option<Move>)> {
        it.shortest().map(|(turns, mut moves)| (turns, moves.next()))
    };
    variants!(Passing: Never 0 "never", Best 1 "best");
    use DistributionError::{Edges, Stopped, TooLong};
    let _ = [Edges, TooLong(1usize), DistributionError::Token, Stopped];
    let _ = [SimulationError::Setup(SetupError::Die), SimulationError::Table];
    let _ = [SimulationError::TooLong, SimulationError::Stopped];
}

#[test]
fn dominoes() {
    use sobremesa::dominoes::{
        BlockedTie, Deal, Doubles, Ending, Game, IllegalMove, Line, MAX_MOVES, MAX_PIPS,
        MAX_PLAYERS, MAX_TILES, Match, Move, NextHandError, Opening, Outcome, OwnedView,
        RuleFields, Rules, Scoring, SetupError, Side, Tile, TileSet, View,
    };

    assert_eq!((MAX_MOVES, MAX_PIPS, MAX_PLAYERS, MAX_TILES), (495, 9u8, 4, 55));
    let presets = [Rules::DUEL, Rules::PARTNERS, Rules::BLOCK, Rules::DRAW, Rules::CUBAN];
    let named = ["duel", "partners", "block", "draw", "cuban"].into_iter().zip(presets);
    assert!(named.eq(Rules::PRESETS[..5].iter().copied()));
    const { assert!(TileSet::EMPTY.is_empty() && TileSet::ALL.len() == 55) };
    const { assert!(Rules::DUEL.side_of(1).contains(1) && Rules::DUEL.sides() == 4) };
    const { assert!(Rules::DUEL.tiles().contains(Tile::new(6, 6).unwrap())) };
    have!([Clone + Eq + Save<SetupError = SetupError>] Game, Match);
    have!([sobremesa::Game<Move = Move, Outcome = Outcome, IllegalMove = IllegalMove> + From<Deal>] Game);
    have!([Copy + Eq + Hash + Serialize + DeserializeOwned] BlockedTie, Opening, RuleFields, Rules, Scoring);
    have!([Deref<Target = RuleFields> + TryFrom<RuleFields, Error = SetupError>] Rules);
    have!([FromStr<Err = strum::ParseError> + VariantArray] BlockedTie, Opening, Scoring);
    have!([Copy + Eq + Hash] Doubles, Ending, Move, Side, Tile, TileSet);
    have!([FromStr<Err = NotationError>] Move, Side, Tile);
    have!([Ord + Display] Tile);
    have!([Default + From<Tile> + FromIterator<Tile> + BitAndAssign + BitOrAssign + SubAssign] TileSet);
    have!([BitAnd<Output = TileSet> + BitOr<Output = TileSet> + Sub<Output = TileSet>] TileSet);
    have!([Copy + Eq] Outcome, View);
    have!([Clone + Eq] Deal, OwnedView);
    have!([From<View<'static>>] OwnedView);
    have!([Copy + Eq + Error] IllegalMove, NextHandError, SetupError);
    have!([Into<&'static str>] IllegalMove);
    fields!(Outcome { seat: usize, played: Move, drawn: Option<Tile>, ending: Option<Ending> });
    fields!(RuleFields { players: u8, partners: bool, max_pips: u8, hand_size: u8 });
    fields!(RuleFields { opening: Opening, rotate_lead: bool, blocked_tie: BlockedTie });
    fields!(RuleFields { scoring: Scoring, target: Option<u16>, two_doubles: bool });
    fields!(RuleFields { free_pass: bool, draw: bool });
    calls! {
        Rules::with [rules: Rules, change: fn(&mut RuleFields)] -> Result<Rules, SetupError>;
        Rules::for_players [rules: Rules, players: u8] -> Result<Rules, SetupError>;
        Rules::side_of [rules: &Rules, seat: usize] -> Seats;
        Tile::from_index [index: usize] -> Option<Tile>;
        Tile::index [tile: Tile] -> usize;
        Tile::low [tile: Tile] -> u8;
        Tile::high [tile: Tile] -> u8;
        Tile::pips [tile: Tile] -> u8;
        Tile::is_double [tile: Tile] -> bool;
        TileSet::suit [number: u8] -> TileSet;
        TileSet::pips [set: TileSet] -> u16;
        Doubles::of [one: u8, other: u8] -> Option<Doubles>;
        Doubles::tiles [doubles: Doubles] -> [Tile; 2];
        Move::Place [tile: Tile, side: Option<Side>] -> Move;
        Move::TwoDoubles [doubles: Doubles] -> Move;
        Move::tiles [choice: Move] -> TileSet;
        Deal::shuffled [rules: Rules, rng: &mut Stream] -> Deal;
        Deal::new [rules: Rules, hands: &[&[Tile]], stock: Option<&[Tile]>, opener: Option<usize>] -> Result<Deal, SetupError>;
        Deal::hands [deal: &Deal] -> &[TileSet];
        Deal::stock [deal: &Deal] -> &[Tile];
        Deal::opener [deal: &Deal] -> Option<usize>;
        Deal::first_to_move [deal: &Deal] -> usize;
        Game::new [rules: Rules, rng: &mut Stream] -> Game;
        Game::rules [game: &Game] -> Rules;
        Game::deal [game: &Game] -> &Deal;
        Game::hands [game: &Game] -> &[TileSet];
        Game::stock [game: &Game] -> &[Tile];
        Game::line [game: &Game] -> Deque<[u8; 2], 55>;
        Game::ends [game: &Game] -> Option<[u8; 2]>;
        Game::ending [game: &Game] -> Option<Ending>;
        Game::view [game: &Game, seat: usize] -> Option<View>;
        Game::view_to_move [game: &Game] -> Option<View>;
        Game::undo [game: &mut Game] -> Option<Move>;
        Game::restart [game: &mut Game] -> ();
        View::rules [view: View] -> Rules;
        View::seat [view: View] -> usize;
        View::hand [view: View] -> TileSet;
        View::opener [view: View] -> usize;
        View::free_lead [view: View] -> bool;
        View::player [view: View] -> Option<usize>;
        View::ending [view: View] -> Option<Ending>;
        View::stock_size [view: View] -> u8;
        View::line [view: View] -> Line;
        View::ends [view: View] -> Option<[u8; 2]>;
        View::unseen [view: View] -> TileSet;
        OwnedView::view [view: &OwnedView] -> View;
        Match::new [rules: Rules, dealer: &'static mut Stream] -> Match<&mut Stream>;
        Match::resume [game: Game, hands: u32, scores: &[i32], dealer: Stream] -> Result<Match, SetupError>;
        Match::next_hand [series: &mut Match] -> Result<(), NextHandError>;
        Match::game [series: &Match] -> &Game;
        Match::game_mut [series: &mut Match] -> &mut Game;
        Match::hands_before [series: &Match] -> u32;
        Match::dealer [series: &Match] -> &Stream;
        Match::is_over [series: &Match] -> bool;
        Match::winners [series: &Match] -> Seats;
    }
    calls! {
        TileSet::iter [set: TileSet] => Tile;
        TileSet::sorted [set: TileSet] => Tile;
        Game::history [game: &Game] => (usize, Move);
        Game::points [game: &Game] => i16;
        View::counts [view: View] => u8;
        View::history [view: View] => (usize, Move);
        View::legal_moves [view: View] => Move;
        Match::scores [series: &Match] => i32;
    }
    // These iterators outlive what they came from.
    let _ = |game: Game| game.points();
    let _ = |game: Game| game.view(0).map(View::legal_moves);
    let _ = |series: Match| series.scores();
    let _ = |side: Side| match side {
        Side::Left | Side::Right => [Move::Pass, Move::Draw],
    };
    variants!(Side: Left 0, Right 1);
    variants!(Opening: Highest 0 "highest", Lot 1 "lot");
    variants!(BlockedTie: All 0 "all", Nobody 1 "nobody");
    variants!(Scoring: Losers 0 "losers", All 1 "all", Net 2 "net");
    variants!(Ending: WentOut 0 "went_out", Blocked 1 "blocked");
    variants!(NextHandError: HandInPlay 0, MatchOver 1);
    use IllegalMove as Why;
    let _: [fn(Tile) -> Why; 5] =
        [Why::NotInHand, Why::DoesNotFit, Why::WrongSide, Why::SideNeeded, Why::MustLead];
    let _ = [Why::GameOver, Why::MustOpen, Why::TwoDoublesOff, Why::DoublesDoNotFit];
    let _ = [Why::MustPlay, Why::MustDraw, Why::CannotDraw];
    use SetupError as Setup;
    let _: [fn(Tile) -> Setup; 3] = [Setup::Repeated, Setup::NotInSet, Setup::Missing];
    let _ = [Setup::Players, Setup::Partners, Setup::MaxPips, Setup::HandSize(1u8), Setup::Target];
    let _ = [Setup::Hands(1u8), Setup::TilesDealt { seat: 1usize, expected: 1u8 }, Setup::Scores];
    let _ = [Setup::NoSuchSeat, Setup::OpenerNeeded, Setup::Move(1usize)];
}

#[test]
fn the_domino_engine() {
    use sobremesa::dominoes::arena::{Arena, Fault, Guest, Tally};
    use sobremesa::dominoes::bots::{self, Advice, Bot, Level};
    use sobremesa::dominoes::{
        Deals, Game, Goal, IllegalMove, Impossible, Move, Odds, OwnedView, Rules, SetupError,
        Solution, Solver, SolverEntry, TableError, TableSetup, Tile, View, encoding,
    };
    type Small = Solver<[SolverEntry; 1]>;

    struct Own;

    impl Guest for Own {
        type Error = u8;

        fn choose(&mut self, _: usize, _: View<'_>) -> Result<Move, u8> {
            Err(0)
        }
    }

    assert_eq!((bots::MAX_CHOICES, encoding::VERSION), (27, 1u32));
    assert_eq!(size_of::<SolverEntry>(), 16);
    assert!(Guest::poll(&mut Own).is_continue());
    const { assert!(Level::Expert.searches() && Level::Easy.default_budget() == 0u32) };
    have!([Copy + Eq + Hash + FromStr<Err = strum::ParseError> + VariantArray] Goal, Level);
    have!([Copy + Eq + Hash + From<Level>] Bot);
    have!([Copy + Eq + Default + AddAssign] Tally);
    have!([Copy + Eq] Fault<u8>, Solution);
    have!([Copy + PartialEq] Advice);
    have!([Copy + Default] SolverEntry);
    have!([Copy] Arena, TableSetup);
    have!([Clone + PartialEq] Odds);
    have!([Sized] Small);
    have!([Copy + Eq + Error + From<IllegalMove> + Into<&'static str>] Impossible);
    have!([Copy + Eq + Error + From<SetupError>] TableError);
    only_fields!(Arena { rules: Rules, bots: [Option<Bot>; 4], seed: u64 });
    only_fields!(Bot { level: Level, budget: u32 });
    only_fields!(Tally { deals: u64, wins: [u64; 4], squares: [u64; 4], points: [i64; 4] });
    only_fields!(TableSetup { rules: Rules, seat: usize, hand: &'static [Tile], opener: usize, free_lead: bool });
    fields!(Advice { choice: Move, win_chance: f64 });
    fields!(Solution { lower: i16, upper: i16, best: Option<Move>, nodes: u64 });
    calls! {
        bots::random [view: View, rng: &mut Stream] -> Option<Move>;
        bots::easy [view: View] -> Option<Move>;
        bots::medium [view: View, rng: &mut Stream] -> Option<Move>;
        bots::expert [view: View, rng: &mut Stream] -> Option<Move>;
        bots::advise [view: View, budget: u32, rng: &mut Stream, poll: Poll] -> Vec<Advice, 27>;
        Bot::choose [bot: Bot, view: View, rng: &mut Stream] -> Option<Move>;
        Bot::choose_until [bot: Bot, view: View, rng: &mut Stream, poll: Poll] -> Option<Move>;
        Arena::play_deal [arena: &Arena, number: u64, guest: &mut Own] -> Result<Tally, Fault<u8>>;
        Tally::win_share [tally: &Tally, entry: usize, rules: &Rules] -> f64;
        Tally::interval [tally: &Tally, entry: usize, rules: &Rules] -> (f64, f64);
        Solver::new [table: [SolverEntry; 1]] -> Result<Small, BufferTooSmall>;
        Solver::solve [it: &mut Small, game: &Game, seat: usize, goal: Goal, budget: u64] -> Solution;
        Solver::solve_until [it: &mut Small, game: &Game, seat: usize, goal: Goal, budget: u64, poll: Poll] -> Solution;
        Solution::value [solution: &Solution] -> Option<i16>;
        Deals::table_len [view: View] -> usize;
        Deals::new [view: View, table: &mut [u128]] -> Deals;
        Deals::trusting_passes [view: View, table: &mut [u128]] -> Deals;
        Deals::count [deals: &Deals] -> Option<u128>;
        Deals::odds [deals: &mut Deals] -> Odds;
        Deals::is_exact [deals: &Deals] -> bool;
        Deals::sample [deals: &mut Deals, rng: &mut Stream] -> Option<Game>;
        Odds::in_hand [odds: &Odds, tile: Tile, seat: usize] -> f64;
        Odds::in_stock [odds: &Odds, tile: Tile] -> f64;
        OwnedView::from_moves [setup: TableSetup, moves: &[Move]] -> Result<OwnedView, TableError>;
        encoding::layout [rules: &Rules] -> [(&'static str, usize); 7];
        encoding::observation_len [rules: &Rules] -> usize;
        encoding::action_count [rules: &Rules] -> usize;
        encoding::observe [view: View, row: &mut [u8]] -> ();
        encoding::mask [view: View, row: &mut [u8]] -> ();
        encoding::move_of [view: View, action: usize] -> Option<Move>;
        encoding::action_of [view: View, choice: Move] -> Option<usize>;
    }
    let _ = |fault: Fault<u8>| -> (usize, Result<(Move, IllegalMove), u8>) {
        match fault {
            Fault::Illegal(entry, choice, why) => (entry, Ok((choice, why))),
            Fault::Failed(entry, error) => (entry, Err(error)),
        }
    };
    variants!(Goal: Points 0 "points", Win 1 "win");
    variants!(Level: Random 0 "random", Easy 1 "easy", Medium 2 "medium", Expert 3 "expert");
    use Impossible::{AlreadyPlayed, Illegal, NoDeal, NotInSet, PassedBefore, YourTile};
    let _: [fn(Tile) -> Impossible; 4] = [NotInSet, AlreadyPlayed, YourTile, PassedBefore];
    let _ = [Illegal(IllegalMove::GameOver), NoDeal];
    let _ = [
        TableError::Setup(SetupError::Players),
        TableError::HandSize { expected: 1usize, found: 1usize },
        TableError::OwnTiles,
        TableError::Move { number: 1usize, seat: 1usize, choice: Move::Pass, why: NoDeal },
    ];
}
