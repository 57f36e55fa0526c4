//! A caller of the second release that names every public item which that release added.
//! It has to compile unchanged, with no more features than it asks for.

// For its macros.
#[macro_use]
mod released_interface;

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::ops::{AddAssign, ControlFlow};
use core::panic::{RefUnwindSafe, UnwindSafe};
use core::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sobremesa::{BufferTooSmall, NotationError, Stream};
use strum::VariantArray;

type Poll<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

trait Plain: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

trait Serde: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Serde for T {}

#[test]
fn sticks() {
    use sobremesa::sticks::{Game, HatsError};

    calls! {
        Game::last_wins [it: &Game] -> bool;
        Game::with_last_wins [it: Game, last_wins: bool] -> Game;
    }
    const { assert!(matches!(Game::new(7, 3), Ok(game) if game.with_last_wins(true).last_wins())) };
    let _ = [HatsError::LastWins(true), HatsError::NoSuchSeat];
}

#[test]
fn snakes() {
    use sobremesa::snakes::{
        Analysis, Board, BoardPreset, IllegalMove, Move, Overshoot, Passing, RuleFields, Rules,
        SetupError, Token,
    };
    type Solved = Analysis<Box<[f64]>>;

    assert_eq!(Rules::PRESETS[2], ("two-dice", Rules::TWO_DICE));
    assert_eq!(Rules::MAX_DIE_OF_TWO, 16u8);
    have!([Display] BoardPreset, Overshoot, Passing);
    fields!(RuleFields { dice: u8, start_locked: bool });
    calls! {
        Analysis::new_until [board: Board, rules: Rules, passing: Passing, floats: Box<[f64]>, poll: Poll] -> Result<Option<Solved>, BufferTooSmall>;
        Analysis::start [it: &Solved] -> Token;
    }
    let _ = (Move::RolledTwo(1u32, 1u32), IllegalMove::OneDie, IllegalMove::TwoDice);
    let _ = [SetupError::Dice, SetupError::DieOfTwo, SetupError::NeedsAOne(1u16)];
}

#[test]
fn dominoes() {
    use sobremesa::dominoes::{
        BlockWinner, BlockedTie, Bonus, BonusKind, Game, Goal, IllegalMove, Impossible, Match,
        Move, NotedMove, Opening, OwnedView, RuleFields, Rules, ScoreError, Scoring, SetupError,
        TableError, TableSetup, View,
    };

    let presets = [
        ("spanish", Rules::SPANISH),
        ("dominican", Rules::DOMINICAN),
        ("puerto-rican", Rules::PUERTO_RICAN),
        ("havana", Rules::HAVANA),
        ("jamaican", Rules::JAMAICAN),
    ];
    assert_eq!(Rules::PRESETS[5..10], presets);
    assert_eq!(Rules::MAX_BONUS, 500u16);
    have!([Copy + Display + Eq + FromStr<Err = strum::ParseError> + Hash + VariantArray] BlockWinner);
    have!([Display] BlockedTie, Goal, Opening, Scoring);
    have!([Copy + Eq + Hash] Bonus);
    have!([Copy + Display + Eq + Hash] BonusKind);
    have!([Serde] BlockWinner);
    have!([Copy + Display + Eq + From<Move> + FromStr<Err = NotationError> + Hash] NotedMove);
    have!([Hash] OwnedView, View);
    have!([Copy + Eq + Error] ScoreError);
    fields!(Bonus { kind: BonusKind, points: i16, seat: usize });
    fields!(NotedMove { choice: Move, on: Option<u8>, seat: Option<usize> });
    fields!(RuleFields { all_pass: u16, block_winner: BlockWinner, capicua: u16, chuchazo: u16 });
    fields!(RuleFields { first_pass: u16, hand_bonuses: [u16; 4], key_tile: u16, love: bool });
    fields!(RuleFields { reserve: u8, tie_carries: bool, winner_leads: bool });
    calls! {
        Game::won_by [it: &Game] -> Option<usize>;
        Match::carried [it: &Match] -> u32;
        Match::carrying [it: Match, points: u32] -> Result<Match, SetupError>;
        Match::view [it: &Match, seat: usize] -> Option<View>;
        Match::view_to_move [it: &Match] -> Option<View>;
        NotedMove::by [it: NotedMove, seat: usize] -> NotedMove;
        OwnedView::from_notes [setup: TableSetup, notes: &[NotedMove]] -> Result<OwnedView, TableError>;
        OwnedView::in_match [it: OwnedView, scores: &[i32], hand_number: Option<u32>, carried: u32] -> Result<OwnedView, ScoreError>;
        View::carried [it: View] -> u32;
        View::hand_number [it: View] -> u32;
        View::listed [it: View, choice: Move] -> Result<Move, IllegalMove>;
        View::read [it: View, noted: NotedMove] -> Result<Move, Impossible>;
        View::scores [it: View] -> Option<&[i32]>;
    }
    calls! {
        Game::bonuses [it: &Game] => Bonus;
        Game::last_bonuses [it: &Game] => Bonus;
        View::bonuses [it: View] => Bonus;
        View::noted_history [it: View] => NotedMove;
    }
    const fn _in_a_constant(series: &Match, noted: NotedMove) -> (u32, NotedMove) {
        (series.carried(), noted.by(0))
    }
    variants!(BlockWinner: Side 0 "side", Seat 1 "seat", Blocker 2 "blocker");
    variants!(Scoring: Hands 3 "hands");
    variants!(BonusKind: Capicua 0 "capicua", KeyTile 1 "key_tile", Chuchazo 2 "chuchazo",
        AllPass 3 "all_pass", FirstPass 4 "first_pass");
    variants!(ScoreError: Seats 0, Partners 1, TargetReached 2, NoTarget 3, HandNumber 4, Carried 5,
        Love 6);
    use SetupError::{Entries, HandBonuses, Reserve, TargetNeeded};
    let _ = [SetupError::Bonus(BonusKind::Capicua), Entries(1u8), HandBonuses, Reserve(1u8)];
    let _ = (TargetNeeded, Impossible::NotOn(1u8), TableError::PassesAndDraws);
}

#[test]
fn the_domino_engine() {
    use sobremesa::dominoes::arena::{self, Arena, Fault, Guest, MatchTally, Tally};
    use sobremesa::dominoes::bots::{self, Advice, Bot, Level, Search};
    use sobremesa::dominoes::encoding::version_2;
    use sobremesa::dominoes::{
        Game, Goal, Move, Rules, SetupError, Solution, Solver, SolverEntry, View,
    };
    type Small = Solver<[SolverEntry; 1]>;

    struct Own;

    impl Guest for Own {
        type Error = u8;

        fn choose(&mut self, _: usize, _: View<'_>) -> Result<Move, u8> {
            Err(0)
        }
    }

    assert_eq!((version_2::VERSION, arena::MAX_HANDS), (2u32, 10_000u32));
    use Level::{Casual, Easy, Expert, Hard, Medium, Random, Veteran};
    assert_eq!(Level::LADDER, [Random, Easy, Casual, Medium, Hard, Veteran, Expert]);
    have!([Error] Fault<BufferTooSmall>);
    have!([AddAssign + Copy + Default + Eq] MatchTally);
    have!([Display] Level);
    have!([Clone] Search);
    fields!(Advice { margin: f64, match_chance: Option<f64>, points: f64 });
    calls! {
        Solver::try_solve [it: &mut Small, game: &Game, seat: usize, goal: Goal, budget: u64] -> Result<Solution, SetupError>;
        Arena::play_match [it: &Arena, number: u64, guest: &mut Own] -> Result<MatchTally, Fault<u8>>;
        MatchTally::hands [it: &MatchTally] -> u64;
        MatchTally::interval [it: &MatchTally, entry: usize, rules: &Rules] -> (f64, f64);
        MatchTally::matches [it: &MatchTally, rules: &Rules] -> u64;
        MatchTally::points [it: &MatchTally, entry: usize] -> Option<i64>;
        MatchTally::win_share [it: &MatchTally, entry: usize, rules: &Rules] -> f64;
        arena::play [rules: Rules, entries: [Level; 4], games: u64, seed: u64] -> Result<Tally, SetupError>;
        arena::play_matches [rules: Rules, entries: [Level; 4], matches: u64, seed: u64] -> Result<MatchTally, SetupError>;
        Advice::chance [it: &Advice] -> f64;
        Search::best [it: &Search] -> Move;
        Search::is_done [it: &Search] -> bool;
        Search::new [bot: Bot, view: View] -> Option<Search>;
        Search::step [it: &mut Search, rng: &mut Stream] -> ();
        bots::casual [view: View, rng: &mut Stream] -> Option<Move>;
        bots::hard [view: View, rng: &mut Stream] -> Option<Move>;
        bots::veteran [view: View, rng: &mut Stream] -> Option<Move>;
        version_2::observation_len [rules: &Rules] -> usize;
        version_2::observe [view: View, row: &mut [i16]] -> ();
    }
    calls! {
        version_2::layout [rules: &Rules] => (&'static str, usize);
    }
    variants!(Level: Casual 4 "casual", Hard 5 "hard", Veteran 6 "veteran");
}

#[cfg(feature = "alloc")]
mod with_an_allocator {
    use sobremesa::dominoes::{
        self, Game, Move, OwnedView, Rules, SetupError, Tile, TileSet, View,
    };
    use sobremesa::host::{Json, Recordable, RecordedMatch, RulesError};
    use sobremesa::{Seats, snakes, sticks};

    use super::*;

    #[test]
    fn what_the_rules_gain() {
        have!([Serialize] Seats, View);
        have!([Serde] dominoes::Bonus, dominoes::BonusKind, dominoes::Ending, dominoes::Outcome);
        have!([Serde] Move, OwnedView, Tile, TileSet, dominoes::bots::Advice, dominoes::bots::Level);
        have!([Serde] snakes::Event, snakes::Move, snakes::Outcome, sticks::Move, sticks::Outcome);
        have!([Json] Game, OwnedView);
        have!([Recordable] snakes::Game<Stream, { snakes::MAX_JUMPS }>, sticks::Game);
        have!([Display + FromStr<Err = RulesError>] Rules, snakes::Rules);
        have!([Clone + Eq + Error] RulesError);
        let _ = |error: RulesError| match error {
            RulesError::Preset { found, known, .. } => (found, known),
            RulesError::Field { found, known, .. } => (found, known),
            RulesError::Value { field, expected, found, .. } => (expected + &found, vec![field]),
            RulesError::Invalid(why) => (why, Vec::<&'static str>::new()),
            _ => Default::default(),
        };
    }

    #[test]
    fn snapshots() {
        use sobremesa::dominoes::{ScoreError, Snapshot, SnapshotError, SnapshotSetup};

        have!([Clone + Eq] Snapshot);
        have!([Copy + Eq + Error + From<SetupError>] SnapshotError);
        have!([Copy] SnapshotSetup);
        only_fields!(SnapshotSetup { rules: Rules, seat: usize, hand: &'static [Tile], table: &'static [Tile], ends: Option<[u8; 2]>, counts: &'static [u8] });
        calls! {
            Snapshot::counts [it: &Snapshot] -> &[u8];
            Snapshot::ends [it: &Snapshot] -> [u8; 2];
            Snapshot::hand [it: &Snapshot] -> TileSet;
            Snapshot::in_match [it: Snapshot, scores: &[i32], hand_number: Option<u32>, carried: u32] -> Result<Snapshot, ScoreError>;
            Snapshot::new [setup: SnapshotSetup] -> Result<Snapshot, SnapshotError>;
            Snapshot::rules [it: &Snapshot] -> Rules;
            Snapshot::seat [it: &Snapshot] -> usize;
            Snapshot::table [it: &Snapshot] -> TileSet;
            Snapshot::unseen [it: &Snapshot] -> TileSet;
        }
        calls! {
            Snapshot::legal_moves [it: &Snapshot] => Move;
        }
        use SnapshotError::{Blocked, Counts, EndsNeeded, NoLine, Setup, Total};
        let _ = [Blocked, Counts, EndsNeeded, NoLine, Setup(SetupError::Players), Total(1usize)];
    }

    #[test]
    fn histories_and_saves() {
        use sobremesa::dominoes::{Match, NextHandError};
        use sobremesa::host::{
            Document, JsonError, Learner, LearnerError, Metadata, Recorded, RecordedSnakes,
            RecordedSticks, Saved,
        };
        use sobremesa::sticks::{Hats, HatsError};

        assert_eq!((Document::MAX_BYTES, Document::MAX_MOVES), (16usize << 20, 1_000_000usize));
        let _: u64 = Learner::MAX_WORDS;
        have!([Clone + Eq + Json] Document, Learner, RecordedMatch, RecordedSnakes, RecordedSticks);
        have!([Clone + Eq + Error] JsonError);
        have!([Copy + Eq + Error + From<HatsError>] LearnerError);
        have!([Clone + Default + Eq] Metadata);
        have!([sobremesa::Game] RecordedSnakes, RecordedSticks);
        have!([Clone + Eq + From<Game> + From<Learner> + From<OwnedView>] Saved);
        have!([From<RecordedSnakes> + From<RecordedSticks> + From<RecordedMatch>] Saved);
        fields!(Document { content: Saved, metadata: Metadata });
        calls! {
            Document::new [content: Game] -> Document;
            Document::to_checked_json [it: &Document] -> Result<String, JsonError>;
            Json::from_json [text: &str] -> Result<Document, JsonError>;
            Json::to_json [it: &Document] -> String;
            JsonError::reason [it: &JsonError] -> &'static str;
            Learner::choose [it: &mut Learner, game: &sticks::Game] -> Result<sticks::Move, LearnerError>;
            Learner::games [it: &Learner] -> u64;
            Learner::hats [it: &Learner] -> &Hats<Vec<u32>>;
            Learner::learn [it: &mut Learner, game: &RecordedSticks, seat: usize] -> Result<(), LearnerError>;
            Learner::new [start: sticks::Game, rng: Stream] -> Result<Learner, LearnerError>;
            Learner::reseed [it: &mut Learner, rng: Stream] -> ();
            Learner::train [it: &mut Learner, games: u32] -> ();
            Learner::train_against [it: &mut Learner, rival: &mut Learner, games: u32] -> Result<(), LearnerError>;
            Metadata::as_str [it: &Metadata] -> &str;
            Metadata::new [json: &str] -> Result<Metadata, JsonError>;
            Recorded::game [it: &RecordedSticks] -> &sticks::Game;
            Recorded::new [game: sticks::Game] -> RecordedSticks;
            Recorded::start [it: &RecordedSticks] -> sticks::Game;
            Recorded::undo [it: &mut RecordedSticks] -> Option<sticks::Move>;
            RecordedMatch::before_move [it: &RecordedMatch, hand_number: u32, move_number: usize] -> Option<RecordedMatch>;
            RecordedMatch::earlier [it: &RecordedMatch] -> &[Match];
            RecordedMatch::game [it: &RecordedMatch] -> &Game;
            RecordedMatch::game_mut [it: &mut RecordedMatch] -> &mut Game;
            RecordedMatch::new [standing: Match] -> RecordedMatch;
            RecordedMatch::next_hand [it: &mut RecordedMatch] -> Result<(), NextHandError>;
            RecordedMatch::standing [it: &RecordedMatch] -> &Match;
            RecordedMatch::undo [it: &mut RecordedMatch] -> Option<Move>;
        }
        calls! {
            Recorded::history [it: &RecordedSticks] => (usize, sticks::Move);
            Recorded::outcomes [it: &RecordedSticks] => sticks::Outcome;
            RecordedMatch::games [it: &RecordedMatch] => &Game;
            RecordedMatch::hands [it: &RecordedMatch] => &Match;
        }
        let _ = |it: &RecordedSticks| (it.history().len(), it.history().next_back());
        let _ = |it: &RecordedSticks| (it.outcomes().len(), it.outcomes().next_back());
        let _ = |it: &RecordedMatch| {
            it.games().next_back().is_some() && it.hands().next_back().is_some()
        };
        let _: [fn(String) -> JsonError; 3] =
            [JsonError::Damaged, JsonError::Impossible, JsonError::UnknownKind];
        use JsonError::{Foreign, Newer, OtherGame, TooLarge, TooLong};
        let _ = [Foreign, Newer(3u64), OtherGame, TooLarge, TooLong];
        let _ = [
            LearnerError::Hats(HatsError::Storage),
            LearnerError::OtherRival,
            LearnerError::TooLarge,
        ];
        calls! {
            Saved::Sticks [it: Box<RecordedSticks>] -> Saved;
            Saved::Snakes [it: Box<RecordedSnakes>] -> Saved;
            Saved::Dominoes [it: Box<Game>] -> Saved;
            Saved::Match [it: Box<RecordedMatch>] -> Saved;
            Saved::Learner [it: Box<Learner>] -> Saved;
            Saved::View [it: Box<OwnedView>] -> Saved;
        }
    }

    #[test]
    fn the_coach() {
        use core::ops::Deref;

        use sobremesa::dominoes::bots::Advice;
        use sobremesa::dominoes::{Goal, IllegalMove, Snapshot, Solution};
        use sobremesa::host::{
            Adviser, Answer, Decision, Difficulty, Grade, GrowingSolver, Hindsight, Luck, Problem,
            Puzzle, RatedMove, Reason, ReasonKind, Review, SeatShown, Shown, SuitShown,
        };

        const _: Adviser = Adviser::new(1).with_budget(1);
        const _: Problem = Problem::new(0, Goal::Win).with_budget(1).with_line().with_moves();
        have!([Copy + Eq] Adviser, Problem);
        have!([Clone + Eq] Answer);
        have!([Clone + PartialEq + Serde] Decision, Reason, Review, SeatShown, Shown, SuitShown);
        have!([Copy + Display + FromStr<Err = strum::ParseError> + Hash + Ord + Serde + VariantArray] Difficulty);
        have!([Copy + Display + Hash + Ord + Serde + VariantArray] Grade);
        have!([Default] GrowingSolver);
        have!([Copy + Display + Eq + Hash + Serde] Hindsight);
        have!([Copy + PartialEq + Serde] Luck);
        have!([Clone + PartialEq] Puzzle);
        have!([Clone + Deref<Target = Advice> + PartialEq + Serde] RatedMove);
        have!([Copy + Display + Eq + Hash + Serde + VariantArray] ReasonKind);
        fields!(Answer { line: Option<Vec<Move>>, solution: Solution });
        fields!(Answer { values: Option<Vec<(Move, Option<i16>)>> });
        fields!(Decision { best: RatedMove, grade: Grade, hindsight: Option<Hindsight> });
        fields!(Decision { played: RatedMove });
        fields!(Luck { after: f64, before: f64, hand_number: u32, lost: f64, seat: usize });
        fields!(Puzzle { decision: Decision, difficulty: Difficulty, game: Game });
        fields!(RatedMove { advice: Advice, reasons: Vec<Reason> });
        fields!(Reason { chance: Option<f64>, count: Option<u16>, is_drawback: bool });
        fields!(Reason { kind: ReasonKind, numbers: Vec<u8>, other: Option<Move> });
        fields!(Reason { out_of: Option<u16>, seat: Option<usize>, tile: Option<Tile> });
        fields!(Review { decisions: Vec<Decision>, luck: Vec<Luck> });
        fields!(SeatShown { count: u8, likely: Vec<(Tile, f64)>, passed_on: Vec<u8>, seat: usize });
        fields!(SeatShown { suit: Option<u8> });
        fields!(Shown { seats: Vec<SeatShown>, suits: Vec<SuitShown> });
        fields!(SuitShown { expected: Vec<f64>, hidden: u8, number: u8, own: u8, played: u8 });
        calls! {
            Adviser::advise [it: Adviser, view: View] -> Vec<RatedMove>;
            Adviser::advise_snapshot [it: Adviser, snapshot: &Snapshot] -> Vec<RatedMove>;
            Adviser::new [seed: u64] -> Adviser;
            Adviser::review [it: Adviser, game: &Game, seat: Option<usize>] -> Review;
            Adviser::review_match [it: Adviser, series: &RecordedMatch, seat: Option<usize>] -> Review;
            Adviser::with_budget [it: Adviser, budget: u32] -> Adviser;
            Decision::instead [it: &Decision, choice: Move] -> Result<Decision, IllegalMove>;
            Decision::loss [it: &Decision] -> f64;
            Decision::margin [it: &Decision] -> f64;
            Decision::moves [it: &Decision] -> &[Advice];
            Decision::number [it: &Decision] -> usize;
            Decision::view [it: &Decision] -> View;
            Grade::is_fault [it: Grade] -> bool;
            GrowingSolver::solve [it: &mut GrowingSolver, game: &Game, problem: Problem] -> Answer;
            GrowingSolver::solve_until [it: &mut GrowingSolver, game: &Game, problem: Problem, poll: Poll] -> Answer;
            Luck::luck [it: &Luck] -> f64;
            Problem::new [seat: usize, goal: Goal] -> Problem;
            Problem::with_budget [it: Problem, budget: u64] -> Problem;
            Problem::with_line [it: Problem] -> Problem;
            Problem::with_moves [it: Problem] -> Problem;
            Puzzle::answer [it: &Puzzle] -> Move;
            Puzzle::new [rules: Rules, seed: u64, difficulty: Option<Difficulty>] -> Option<Puzzle>;
            Puzzle::new_until [rules: Rules, seed: u64, difficulty: Option<Difficulty>, poll: Poll] -> Option<Puzzle>;
            Puzzle::view [it: &Puzzle] -> View;
            Shown::of [view: View] -> Shown;
        }
        calls! {
            Review::faults [it: &Review] => &Decision;
            Review::lessons [it: &Review] => &Decision;
        }
        variants!(Difficulty: Easy 0 "easy", Medium 1 "medium", Hard 2 "hard");
        variants!(Grade: Best 0 "best", Good 1 "good", Inaccuracy 2 "inaccuracy", Mistake 3 "mistake",
        Blunder 4 "blunder");
        variants!(Hindsight: Unlucky 0 "unlucky", Lucky 1 "lucky");
        variants!(ReasonKind: OnlyMove 0 "only_move", Equal 1 "equal", Unexplained 2 "unexplained",
        GoesOut 3 "goes_out", TwoTiles 4 "two_tiles", Blocks 5 "blocks",
        LikelyBlock 6 "likely_block", AllPass 7 "all_pass", ForcesPass 8 "forces_pass",
        LikelyPass 9 "likely_pass", StopsGoingOut 10 "stops_going_out",
        LeavesRivalVoid 11 "leaves_rival_void", CoversPartnerVoid 12 "covers_partner_void",
        LeavesPartnerSuit 13 "leaves_partner_suit", CoversRivalSuit 14 "covers_rival_suit",
        OwnSuit 15 "own_suit", Squares 16 "squares", KeepsLastOfSuit 17 "keeps_last_of_suit",
        KeepsOnlyOfSuit 18 "keeps_only_of_suit", SavesDouble 19 "saves_double",
        ShedsDouble 20 "sheds_double", OpensForDouble 21 "opens_for_double",
        KillsDouble 22 "kills_double", SetsUpCapicua 23 "sets_up_capicua",
        SetsUpChuchazo 24 "sets_up_chuchazo", ShedsPips 25 "sheds_pips", FewFit 26 "few_fit",
        ForTheScore 27 "for_the_score", WastesTurn 28 "wastes_turn", BadBlock 29 "bad_block",
        LetsPlay 30 "lets_play", LetsGoOut 31 "lets_go_out", CoversRivalVoid 32 "covers_rival_void",
        LeavesPartnerVoid 33 "leaves_partner_void", CoversPartnerSuit 34 "covers_partner_suit",
        LeavesRivalSuit 35 "leaves_rival_suit", CoversOwnSuit 36 "covers_own_suit",
        OpensWeakSuit 37 "opens_weak_suit", SpendsLastOfSuit 38 "spends_last_of_suit",
        SpendsOnlyOfSuit 39 "spends_only_of_suit", KeepsDouble 40 "keeps_double",
        KillsOwnDouble 41 "kills_own_double");
    }

    #[test]
    fn notes() {
        use sobremesa::dominoes::{
            Match, NotedMove, ScoreError, Snapshot, SnapshotError, TableError,
        };
        use sobremesa::host::{Notes, NotesError, Question};

        assert_eq!((Notes::MAX_BYTES, Notes::MAX_LINES), (64usize << 10, 2_000usize));
        have!([Clone + Display] Notes);
        have!([Clone + Eq + Error + From<ScoreError> + From<SnapshotError> + From<TableError>] NotesError);
        have!([From<RulesError>] NotesError);
        have!([Copy + Eq] Question);
        calls! {
            Notes::counted [it: &Notes] -> Option<&Match>;
            Notes::guessed_hands [it: &Notes] -> Vec<Vec<u32>>;
            Notes::matches [it: &Notes] -> Vec<RecordedMatch>;
            Notes::names [it: &Notes] -> &[String];
            Notes::new [rules: Rules] -> Notes;
            Notes::question [it: &Notes] -> Question;
            Notes::rules [it: &Notes] -> Rules;
            Notes::seat [it: &Notes] -> usize;
            Notes::snapshot [it: &Notes] -> Option<&Snapshot>;
            Notes::view [it: &Notes] -> Option<View>;
            Notes::write [it: &mut Notes, text: &str] -> Result<Vec<NotedMove>, NotesError>;
        }
        use Question::{Counts, Drawn, End, Ends, Left, Nothing, Opener, Tiles};
        let tile = Tile::new(1, 2).unwrap();
        let questions =
            [Tiles, Opener, Question::Move(0), End(tile), Drawn, Left(0), Ends, Counts, Nothing];
        let names =
            ["tiles", "opener", "move", "end", "drawn", "left", "ends", "counts", "nothing"];
        assert_eq!(questions.map(<&str>::from), names);
        use NotesError as Why;
        let _: [fn(String) -> Why; 4] =
            [Why::NotALead, Why::NotAMove, Why::NotANumber, Why::NotATile];
        let _: [fn(String, usize) -> Why; 2] = [Why::NotAPlayer, Why::NotNumbers];
        let _: [fn(usize) -> Why; 2] = [Why::Names, Why::NoSuchMove];
        let _ = [Why::HandInPlay, Why::Leftovers, Why::MatchOver, Why::MovesAndTable];
        let _ = [Why::NothingToUndo, Why::TilesFirst, Why::TooLate, Why::TooLong];
        calls! {
            Why::Line [number: usize, why: Box<Why>] -> Why;
            Why::Rules [why: RulesError] -> Why;
            Why::Score [why: ScoreError] -> Why;
            Why::Snapshot [why: SnapshotError] -> Why;
            Why::Table [why: TableError] -> Why;
        }
    }
}
