//! A viewer on a sitting, driven as a page would drive it.

use sobremesa::dominoes::bots::Level;
use sobremesa::dominoes::{self, Deal, Match, Rules, Tile, TileSet};
use sobremesa::host::{
    Computer, Learner, Occupant, Play, Puzzle, Recorded, RecordedMatch, Saved, Seating, Sitting,
};
use sobremesa::snakes::{self, Board, BoardPreset};
use sobremesa::{Game as _, Purpose, Stream, below, sticks};

use super::{Settings, Viewer};
use crate::exchange::Request;
use crate::pictures::tiles::picture_of_a_tile;
use crate::poll::never_stop;
use crate::screen::{Card, Cue, Mood, Place, RackTile, Screen};
use crate::testing::{action, last_frame, next_action, offered, spanish};
use crate::{Language, say};

#[derive(Clone)]
struct Table {
    sitting: Sitting,
    viewer: Viewer,
}

impl Table {
    fn play(&self) -> &Play {
        self.sitting.play()
    }

    fn screen(&self) -> Screen {
        self.viewer.screen()
    }

    fn first_legal_move(&self) -> String {
        self.play().hand().unwrap().legal_moves().next().unwrap().to_string()
    }
}

fn rng(seed: u64) -> Stream {
    Stream::new(seed, Purpose::Chance)
}

fn sitting(game: impl Into<Saved>, people: &[usize], computer: Computer) -> Sitting {
    let play = Play::of(game.into()).unwrap();
    let occupant = |seat: usize| {
        let mut occupant = Occupant::person(["Ana", "Luis", "Inés", "Eva"][seat]);
        occupant.computer = (!people.contains(&seat)).then_some(computer);
        occupant
    };
    let mut seating = Seating::new((0..play.players()).map(occupant), 1);
    if let Play::Sticks(game) = &play {
        seating.learner =
            Learner::new(game.start(), rng(1)).ok().filter(|_| computer == Computer::Learner);
    }
    Sitting::new(play, seating).unwrap()
}

fn seated(game: impl Into<Saved>, people: &[usize], computer: Computer) -> Table {
    let (mut sitting, settings) =
        (sitting(game, people, computer), Settings::new(spanish(), people, 1));
    let mut viewer = Viewer::new(sitting.seen(settings.sole_seat()), settings);
    let answer = viewer.refresh().answer(&mut sitting, &mut never_stop);
    viewer.receive(answer);
    Table { sitting, viewer }
}

fn at_dominoes(game: impl Into<Saved>, people: &[usize]) -> Table {
    seated(game, people, Level::Easy.into())
}

fn dealt(rules: Rules, hands: &[&str]) -> dominoes::Game {
    let tiles = |hand: &&str| hand.split(' ').map(|tile| tile.parse().unwrap()).collect();
    let hands: Vec<Vec<Tile>> = hands.iter().map(tiles).collect();
    let rules = rules.with(|rules| rules.hand_size = hands[0].len() as u8).unwrap();
    Deal::new(rules, &hands, None, Some(0)).unwrap().into()
}

fn act(Table { sitting, viewer }: &mut Table, text: &str) -> Screen {
    viewer.act_at(sitting, action(text), viewer.serial(), &mut never_stop);
    viewer.screen()
}

fn news(screen: &Screen) -> String {
    last_frame(screen).news.join(" ")
}

fn banners(screen: &Screen) -> Vec<String> {
    let motions = screen.frames.iter().flat_map(|frame| &frame.motion);
    motions.flat_map(|it| &it.banners).map(|it| format!("{} {}", it.title, it.detail)).collect()
}

fn in_the_rack<'a>(screen: &'a Screen, key: &str) -> &'a RackTile {
    last_frame(screen).rack.as_ref().unwrap().tiles.iter().find(|tile| tile.key == key).unwrap()
}

fn sums(card: &Card) -> Vec<String> {
    let rows = card.sums.iter().flat_map(|sum| sum.terms.iter().chain([&sum.total]));
    rows.map(|row| format!("{} {}", row.label, row.points)).collect()
}

fn after(mut game: dominoes::Game, moves: &[&str]) -> dominoes::Game {
    for choice in moves {
        game.play(choice.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn no_screen_holds_a_tile_hidden_from_its_viewer() {
    let mut compared = 0;
    for seed in 0..60 {
        let rules = Rules::PRESETS[seed as usize % Rules::PRESETS.len()].1;
        let people = [&[1][..], &[0, 1], &[1, 0]][seed as usize % 3];
        let mut table = at_dominoes(RecordedMatch::new(Match::new(rules, rng(seed))), people);
        // Who may be looking is followed here, from the clicks alone.
        let (mut rng, mut looking) = (rng(!seed), None);
        for _ in 0..60 {
            let screen = table.screen();
            let mut actions = offered(&screen);
            actions.retain(|action| action != "hint" || below(&mut rng, 40) == 0);
            actions.extend([format!("look {}", below(&mut rng, 30)), "pass".into()]);
            let action = actions.swap_remove(below(&mut rng, actions.len() as u32) as usize);
            let screen = act(&mut table, &action);
            let game = table.play().hand().unwrap().clone();
            looking = if action == "reveal" {
                game.player()
            } else {
                looking.filter(|_| looking == game.player())
            };
            if game.is_over() {
                continue;
            }
            let viewer = if people.len() == 1 { Some(people[0]) } else { looking };
            let view = game.view(viewer.unwrap_or(0)).unwrap();
            let hidden =
                view.unseen() | if viewer.is_none() { view.hand() } else { TileSet::EMPTY };
            // The coach names tiles that it has worked out.
            let note = if action == "hint" { String::new() } else { screen.note.clone() };
            let sent = Screen { panel: None, note, ..screen.clone() };
            let sent = serde_json::to_string(&sent).unwrap();
            for tile in hidden.iter() {
                let drawn = serde_json::to_string(&picture_of_a_tile(tile)).unwrap();
                let lying = format!("[{}|{}]", tile.low(), tile.high());
                assert!(
                    !sent.contains(&tile.to_string())
                        && !sent.contains(&lying)
                        && !sent.contains(&drawn),
                    "{tile} after {action}"
                );
            }
            assert_eq!(table.viewer.seen.seat, viewer);
            compared += 1;
        }
    }
    assert!(compared > 1500, "{compared}");
}

#[test]
fn a_match_is_played_to_its_end_with_the_score_in_sight() {
    let mut table = at_dominoes(RecordedMatch::new(Match::new(Rules::PARTNERS, rng(1))), &[0]);
    let (mut screen, mut hands) = (table.screen(), 1);
    let is_a_step_on =
        |action: &str| ["next_hand", "pass", "pick"].iter().any(|it| action.starts_with(it));
    while let Some(action) = offered(&screen)
        .into_iter()
        .rfind(|it| it.starts_with(char::is_numeric))
        .or(offered(&screen).into_iter().find(|it| is_a_step_on(it)))
    {
        assert_eq!(screen.score.as_ref().unwrap().target, "a 100");
        assert_eq!(action == "next_hand", screen.card.is_some_and(|card| !card.is_final));
        hands += usize::from(action == "next_hand");
        screen = act(&mut table, &action);
    }
    let score = screen.score.unwrap();
    let winners = score.sides.iter().find(|side| side.has_won).unwrap();
    assert!(hands > 2 && winners.points >= 100 && score.hand == format!("Mano {hands}"));
    let card = screen.card.unwrap();
    assert!(card.is_final && card.title.ends_with(" ganan la partida!"));
    assert_eq!(card.mood, if winners.name == "Nosotros" { Mood::Won } else { Mood::Lost });
}

#[test]
fn the_end_of_a_hand_says_why_and_adds_up_the_pips_by_side() {
    let mut table = at_dominoes(dealt(Rules::PARTNERS, &["6-6", "0-1", "2-3", "0-0"]), &[0]);
    let screen = act(&mut table, "6-6");
    assert_eq!(banners(&screen), ["¡Dominó! Usted"]);
    let card = screen.card.unwrap();
    assert_eq!(card.title, "¡Usted e Inés ganan la mano!");
    assert_eq!(card.lines, ["Usted se quedó sin fichas."]);
    let left = card.hands.iter().map(|it| format!("{} {} {}", it.name, it.label, it.pips));
    assert_eq!(Vec::from_iter(left), ["Usted  0", "Inés 2-3 5", "Luis 0-1 1", "Eva 0-0 0"]);
    assert_eq!(sums(&card), ["Tantos de quienes pierden 1", "Usted e Inés 1"]);
}

#[test]
fn a_block_and_a_capicua_that_earns_nothing_are_called_too() {
    let mut blocked = at_dominoes(dealt(Rules::BLOCK, &["6-6 1-2", "0-1 0-2"]), &[0]);
    assert_eq!(banners(&act(&mut blocked, "6-6")), ["¡Tranca! Nadie puede jugar"]);
    let game = after(dealt(Rules::BLOCK, &["3-6 3-5", "5-6 1-1"]), &["3-6", "5-6"]);
    assert_eq!(banners(&act(&mut at_dominoes(game, &[0]), "3-5 L")), ["¡Capicúa! Usted"]);
}

#[test]
fn a_bonus_is_announced_when_it_is_earned_and_added_up_at_the_end() {
    let rules = Rules::DOMINICAN.with(|rules| rules.hand_bonuses = [10, 0, 0, 0]).unwrap();
    let mut game = dealt(rules, &["1-2 1-3", "5-5 4-5", "2-3 6-6", "4-4 4-6"]);
    for choice in ["1-2", "pass", "2-3", "pass"] {
        game.play(choice.parse().unwrap()).unwrap();
    }
    let series = RecordedMatch::new(Match::resume(game, 0, &[0; 4], rng(1)).unwrap());
    let mut table = at_dominoes(series, &[0]);
    let before = table.screen();
    assert!(news(&before).contains("2-3 por el 2. Usted gana 50 puntos: ¡pase de salida!"));
    assert_eq!(before.score.unwrap().sides[0].to_come, 50);
    let after = act(&mut table, "1-3 L");
    assert_eq!(banners(&after), ["¡Capicúa! Usted +25"]);
    assert_eq!(
        sums(&after.card.unwrap()),
        [
            "Todos los tantos que quedan 49",
            "Pase de salida 50",
            "Capicúa 25",
            "Premio de la mano 1 10",
            "Usted e Inés 134",
        ]
    );
    assert_eq!(after.score.unwrap().sides[0].points, 134);
}

#[test]
fn every_preset_has_its_line_in_both_languages() {
    let dominoes = Rules::PRESETS.iter().map(|preset| preset.0);
    for name in dominoes.chain(snakes::Rules::PRESETS.iter().map(|preset| preset.0)) {
        for words in [Language::english(), spanish()] {
            // A menu puts a number before it, in 80 columns.
            assert!((1..=75).contains(&say!(words, preset_about, name).chars().count()), "{name}");
        }
    }
}

#[test]
fn a_tile_that_fits_both_ends_is_picked_and_refusals_are_in_the_tables_language() {
    let mut game = dealt(Rules::BLOCK, &["3-6 3-5 0-0", "5-6 1-1 1-2"]);
    for text in ["3-6", "5-6"] {
        game.play(text.parse().unwrap()).unwrap();
    }
    let mut table = at_dominoes(game, &[0]);
    assert_eq!(act(&mut table, "0-0").note, "La ficha 0-0 no encaja en ningún extremo.");
    let screen = act(&mut table, "pick 3-5");
    assert_eq!(offered(&screen)[..3], ["pick 3-5", "3-5 L", "3-5 R"]);
    assert!(in_the_rack(&screen, "3-5").is_chosen);
    let put_down = act(&mut table, "pick 3-5");
    assert!(!in_the_rack(&put_down, "3-5").is_chosen);
    let misfit = in_the_rack(&put_down, "0-0");
    assert!(misfit.is_dimmed && misfit.refusal == "La 0-0 no va por el 3 ni por el 5.");
}

#[test]
fn a_tile_goes_to_the_end_that_it_is_dropped_on_when_both_show_its_number() {
    let game = after(dealt(Rules::BLOCK, &["6-6 3-6 0-0", "1-1 1-2 2-6"]), &["6-6"]);
    let table = at_dominoes(game, &[1]);
    let drops = in_the_rack(&table.screen(), "2-6").drops.clone();
    let open_ends = drops.into_iter().map(|drop| {
        let Table { mut sitting, mut viewer } = table.clone();
        viewer.settings.is_paced = true;
        viewer.act_at(&mut sitting, drop.unwrap(), viewer.serial(), &mut never_stop);
        Vec::from_iter(last_frame(&viewer.screen()).stage.ends.iter().map(|end| end.number))
    });
    assert_eq!(Vec::from_iter(open_ends), [[2, 6], [6, 2]]);
}

#[test]
fn a_forced_move_is_offered_to_the_page_and_an_undo_goes_back_through_it() {
    let hands = ["6-6 1-2 1-3", "5-6 0-0 0-4", "4-5 2-2 3-3", "4-4 0-1 0-2"];
    let mut table = at_dominoes(dealt(Rules::PARTNERS, &hands), &[0]);
    assert_eq!(table.screen().forced, None);
    let stuck = act(&mut table, "6-6");
    assert_eq!((stuck.forced, &*stuck.status), (Some(action("pass")), "Nada encaja"));
    let passed = act(&mut table, "pass");
    let own_seat = &last_frame(&passed).seats[0];
    assert!(own_seat.has_passed && own_seat.last_words == "pasó");
    assert_eq!(act(&mut table, "undo").forced, Some(action("undo")));
    assert_eq!(act(&mut table, "undo").forced, None);
    assert_eq!(table.play().steps(), 0);
}

#[test]
fn a_hand_is_sorted_by_number_by_suit_and_by_weight() {
    let hands = ["0-1 2-5 5-5 5-6 3-6", "0-0 0-2 0-3 0-4 0-5"];
    let screen = at_dominoes(dealt(Rules::BLOCK, &hands), &[0]).screen();
    let orders = last_frame(&screen).rack.iter().flat_map(|rack| &rack.orders).map(|order| {
        let top_first = order.tiles.iter().map(|it| match it.is_upside_down {
            true => it.key.chars().rev().collect(),
            false => it.key.clone(),
        });
        Vec::from_iter(top_first).join(" ")
    });
    let expected = ["0-1 2-5 3-6 5-5 5-6", "5-5 5-6 5-2 6-3 1-0", "6-5 5-5 6-3 5-2 1-0"];
    assert_eq!(Vec::from_iter(orders), expected);
}

#[test]
fn a_deal_is_shown_once_before_the_computers_first_moves() {
    let cues = |screen: &Screen| {
        Vec::from_iter(screen.frames.iter().map(|it| it.motion.as_ref().map(|it| it.cue)))
    };
    let mut table = at_dominoes(dealt(Rules::BLOCK, &["6-6 1-2 2-3", "1-6 2-6 0-0"]), &[1]);
    assert_eq!(cues(&table.screen()), [Some(Cue::Deal), Some(Cue::Place)]);
    assert_eq!(cues(&act(&mut table, "look 0")), [None]);
}

#[test]
fn no_table_says_left_or_right_and_a_name_that_runs_leftwards_is_set_apart() {
    let game = dominoes::Game::new(Rules::PARTNERS, &mut rng(1));
    let names = ["", "שרה", "", ""].map(|name| Occupant::new(name, Some(Level::Easy.into())));
    let mut seating = Seating::new(names, 1);
    seating.occupants[0].computer = None;
    let mut sitting = Sitting::new(game, seating).unwrap();
    while sitting.move_computer() {}
    let viewer = Viewer::new(sitting.seen(Some(0)), Settings::new(Language::english(), &[0], 1));
    let (mut table, mut told) = (Table { sitting, viewer }, String::new());
    let seats = last_frame(&table.screen()).seats.clone();
    assert_eq!(
        Vec::from_iter(seats.iter().map(|it| &*it.name)),
        ["You", "\u{2068}שרה\u{2069}", "Iguana", "Coyote"]
    );
    while let Some(next) = next_action(&table.screen()) {
        let screen = act(&mut table, &next);
        told += &[news(&screen), screen.status, screen.note].join(" ");
    }
    assert!(told.contains("You play ") && told.contains("\u{2068}שרה\u{2069} plays "));
    assert!(!told.contains("left") && !told.contains("right") && !told.contains("You plays"));
}

#[test]
fn between_two_people_the_hand_is_covered_and_then_lies_under_its_owners_name() {
    let mut table = at_dominoes(dealt(Rules::DRAW, &["6-6 3-5", "0-1 1-2"]), &[0, 1]);
    assert_eq!(offered(&act(&mut table, "6-6")), ["reveal"]);
    let at_the_bottom = |screen: &Screen| {
        last_frame(screen).seats.iter().find(|it| it.place == Place::Bottom).unwrap().name.clone()
    };
    let seen_by_ana = act(&mut table, "reveal");
    let covered = act(&mut table, "6-6");
    assert!(covered.is_guarded && covered.status == "Pase la pantalla a Luis.");
    assert_eq!(last_frame(&covered).rack.as_ref().unwrap().tiles, []);
    assert_eq!(at_the_bottom(&seen_by_ana), "Ana");
    assert_eq!([&covered, &act(&mut table, "reveal")].map(at_the_bottom), ["Luis", "Luis"]);
    let drawn = act(&mut table, "draw");
    assert!(news(&drawn).ends_with("Luis roba 0-0.") && !drawn.is_guarded);
}

#[test]
fn the_moves_are_told_after_loading_after_undo_and_in_the_past() {
    let mut game = Recorded::new(sticks::Game::new(21, 3).unwrap());
    for take in [1, 3, 2, 2] {
        game.play(sticks::Move(take)).unwrap();
    }
    let mut table = seated(game, &[0], Computer::Perfect);
    assert_eq!(
        last_frame(&table.screen()).news[2..],
        ["Usted retira 2 palitos.", "Luis retira 2 palitos."]
    );
    assert_eq!(news(&act(&mut table, "undo")), "Usted retira 1 palito. Luis retira 3 palitos.");
    let past = act(&mut table, "look 1");
    assert_eq!(
        (news(&past), &*past.status),
        ("Usted retira 1 palito.".into(), "Repasando: jugada 1 de 2")
    );
    assert_eq!(offered(&act(&mut table, "3")), ["look 2"]);
    act(&mut table, "look 2");
    assert!(act(&mut table, "hint").note.contains("está perdido"));
}

#[test]
fn a_learner_learns_once_from_a_game() {
    let mut table =
        seated(Recorded::new(sticks::Game::new(2, 1).unwrap()), &[0], Computer::Learner);
    assert_eq!(act(&mut table, "1").note, "La computadora ya aprendió de 1 partida.");
    act(&mut table, "undo");
    act(&mut table, "1");
    assert_eq!(table.sitting.seating().learner.as_ref().unwrap().games(), 1);
}

fn race(board: Board<999>, rules: &str) -> Table {
    let game = snakes::Game::new(board, rules.parse().unwrap(), 2, rng(1)).unwrap();
    let mut table = seated(Recorded::new(game), &[0, 1], Computer::Perfect);
    table.sitting.use_real_dice();
    table
}

#[test]
fn on_an_open_table_the_next_persons_hint_ends_the_chance_to_undo() {
    let mut table = race(Board::preset(BoardPreset::Classic), "classic");
    assert!(offered(&act(&mut table, "roll 2")).contains(&"undo".into()));
    let hinted = act(&mut table, "hint");
    assert!(!hinted.note.is_empty() && !offered(&hinted).contains(&"undo".into()));
}

#[test]
fn a_token_walks_then_climbs_and_a_six_and_a_bounce_are_told() {
    let screen = act(&mut race(Board::preset(BoardPreset::Classic), "classic"), "roll 3");
    assert_eq!(news(&screen), "Ana saca 3 y va a la casilla 4. ¡La escalera «Fe» sube a la 14!");
    let motion = last_frame(&screen).motion.clone().unwrap();
    assert!(screen.is_guarded && motion.cue == Cue::Climb && motion.route.len() > 4);
    let token = last_frame(&screen).stage.layouts[0].spots[0];
    assert!((motion.route[motion.route.len() - 1] - token.centre).length() < 1e-9);
    let small = Board::new([(2, 3)], 5, None).unwrap();
    let screen = act(&mut race(small, "classic overshoot=bounce"), "roll 6");
    assert_eq!(news(&screen), "Ana saca 6 y rebota a la casilla 3. Con un 6 lanza otra vez.");
}

#[test]
fn lists_and_plurals_are_right_in_both_languages() {
    let [english, spanish] = [Language::english(), spanish()];
    assert_eq!(english.list(["A", "B", "C"]), "A, B and C");
    assert_eq!(spanish.list(["A", "B", "C"]), "A, B y C");
    assert_eq!(spanish.list(["Ana", "Hilda"]), "Ana e Hilda");
    assert_eq!(spanish.list(["Ana", "Hierro"]), "Ana y Hierro");
    assert_eq!(
        [say!(english, games, count = 1), say!(english, games, count = 20_000)],
        ["1 game", "20,000 games"]
    );
    assert_eq!(
        [
            say!(spanish, pips, count = 1),
            say!(spanish, pips, count = 0),
            say!(spanish, points, count = -1)
        ],
        ["1 tanto", "0 tantos", "-1 punto"]
    );
}

#[test]
fn a_review_opens_on_the_worst_move_and_a_retry_leaves_the_game_alone() {
    let hands = ["3-5 0-1", "3-3 5-5", "1-3 1-1", "1-2 2-2"];
    let mut table = at_dominoes(dealt(Rules::DUEL, &hands), &[1]);
    assert!(act(&mut table, "review").panel.is_none(), "a hand in play has no review");
    while table.play().player().is_some() {
        act(&mut table, "pass");
    }
    let (ended, page) = (table.play().clone(), act(&mut table, "review"));
    assert!(page.status.starts_with("Repaso: 1 de"));
    assert!(
        page.summary[1].starts_with("Error grave") && page.summary[2].contains("Mejor: 3-3+5-5")
    );
    assert!(page.panel.unwrap().lines[1].contains("Los fallos costaron"));

    assert_eq!(act(&mut table, "retry").status, "Busque una jugada mejor.");
    assert!(act(&mut table, "3-3").note.ends_with("Deshágala para probar otra."));
    assert!(!offered(&act(&mut table, "undo")).contains(&"undo".into()));
    let solved = act(&mut table, "3-3+5-5");
    assert!(
        solved.note.starts_with("Es la mejor jugada.") && solved.status == "¡Usted gana la mano!"
    );
    assert_eq!(solved.serial, table.viewer.serial());

    assert_eq!(act(&mut table, "back").summary, page.summary);
    assert!(offered(&act(&mut table, "back")).contains(&"review".into()));
    assert_eq!(*table.play(), ended);
}

#[test]
fn a_puzzle_judges_its_move_and_gives_its_answer_only_on_request() {
    let puzzle = Puzzle::new(Rules::PARTNERS, 1, None).unwrap();
    let mut table = at_dominoes(puzzle.game.clone(), &[puzzle.view().seat()]);
    table.viewer.pose(puzzle.decision.clone(), puzzle.difficulty);
    assert!(table.screen().status.starts_with("Problema ("));
    let wrong = dominoes::bots::easy(puzzle.view()).unwrap();
    let verdict = act(&mut table, &wrong.to_string()).note;
    assert!(verdict.contains("cede un") && !verdict.contains("mejor"));
    act(&mut table, "undo");
    assert!(act(&mut table, "hint").note.starts_with("Lo mejor:"));
    assert!(act(&mut table, &puzzle.answer().to_string()).note.starts_with("Es la mejor"));
}

#[test]
fn what_the_table_has_shown_comes_and_goes_with_its_button() {
    let mut table =
        at_dominoes(dealt(Rules::PARTNERS, &["6-6 1-2", "0-1 0-2", "2-6 3-3", "0-0 4-4"]), &[0]);
    act(&mut table, "6-6");
    let panel = act(&mut table, "tiles_seen").panel.unwrap();
    assert_eq!(panel.lines[0], "Luis, con 2 fichas, ya pasó a seises.");
    assert_eq!(panel.rows[6][..4], ["seises", "2", "0", "-"]);
    assert_eq!(act(&mut table, "tiles_seen").panel, None);
}

#[test]
fn a_paced_table_plays_the_same_game_one_move_at_a_time() {
    let game = dominoes::Game::new(Rules::PARTNERS, &mut rng(4));
    let mut whole = seated(game, &[0], Level::Hard.into());
    let mut paced = whole.clone();
    paced.viewer.settings.is_paced = true;
    while whole.play().player().is_some() {
        let choice = whole.first_legal_move();
        assert!(!act(&mut whole, &choice).is_waiting);
        let (before, mut screens) = (paced.play().steps(), vec![act(&mut paced, &choice)]);
        while screens.last().unwrap().is_waiting {
            screens.push(act(&mut paced, "go_on"));
        }
        assert_eq!((paced.play(), paced.play().steps()), (whole.play(), before + screens.len()));
        assert!(screens.iter().all(|screen| screen.frames.len() == 1));
    }
}

#[test]
fn an_earlier_hand_is_replayed_and_reviewed_but_not_changed() {
    let mut series = RecordedMatch::new(Match::new(Rules::SPANISH, rng(1)));
    for hand in 0..3 {
        assert_eq!(series.next_hand().is_ok(), hand > 0);
        while let Some(choice) = series.game().view_to_move().and_then(dominoes::bots::easy) {
            series.game_mut().play(choice).unwrap();
        }
    }
    let mut table = at_dominoes(series, &[0]);
    let (now, play) = (table.screen(), table.play().clone());
    assert!(offered(&now).contains(&"earlier_hand 1".into()));
    let first = act(&mut table, "earlier_hand 0");
    assert_eq!(first.score.as_ref().unwrap().hand, "Mano 1");
    assert_eq!(offered(&first), ["review", "earlier_hand 1", "back"]);
    for action in ["undo", "next_hand"] {
        assert_eq!(act(&mut table, action).frames, first.frames);
    }
    assert!(act(&mut table, "look 3").status.starts_with("Repasando: jugada 3"));
    assert!(act(&mut table, "review").status.starts_with("Repaso"));
    assert_eq!(act(&mut table, "back").card, first.card);
    assert_eq!(act(&mut table, "back").card, now.card);
    assert_ne!(first.card, now.card);
    assert_eq!(*table.play(), play);
}

#[test]
fn a_tile_that_is_down_keeps_its_spot_in_every_layout() {
    for seed in 0..12 {
        let rules = [Rules::PARTNERS, Rules::CUBAN, Rules::DRAW][seed as usize % 3];
        let mut table = at_dominoes(dominoes::Game::new(rules, &mut rng(seed)), &[0]);
        let mut spots = std::collections::BTreeMap::new();
        while let Some(next) = next_action(&table.screen()) {
            for stage in act(&mut table, &next).frames.into_iter().map(|frame| frame.stage) {
                for (index, piece) in stage.pieces.iter().enumerate() {
                    let now = Vec::from_iter(stage.layouts.iter().map(|it| it.spots[index]));
                    assert_eq!(spots.entry(piece.key.clone()).or_insert(now.clone()), &now);
                }
            }
        }
        assert!(spots.len() > 5);
    }
}

#[test]
fn on_a_shared_screen_a_move_is_taken_back_only_until_the_next_person_looks() {
    let mut table = at_dominoes(dealt(Rules::BLOCK, &["6-6 3-5", "0-6 1-2"]), &[0, 1]);
    act(&mut table, "reveal");
    assert_eq!(offered(&act(&mut table, "6-6")), ["reveal", "undo"]);
    // Either of them may have pressed it.
    assert_eq!(act(&mut table, "undo").status, "Pase la pantalla a Ana.");
    for text in ["reveal", "6-6"] {
        act(&mut table, text);
    }
    assert!(!offered(&act(&mut table, "reveal")).contains(&"undo".into()));
    act(&mut table, "undo");
    assert_eq!(table.play().steps(), 1);
}

/// Takes a request as bytes, and gives the answer as bytes.
fn serve(sitting: &mut Sitting, request: &[u8]) -> Vec<u8> {
    let request: Request = serde_json::from_slice(request).unwrap();
    serde_json::to_vec(&request.answer(sitting, &mut never_stop)).unwrap()
}

fn send(request: &Request, viewer: &mut Viewer, sitting: &mut Sitting) {
    let answer = serve(sitting, &serde_json::to_vec(request).unwrap());
    viewer.receive(serde_json::from_slice(&answer).unwrap());
}

fn far_viewer(sitting: &mut Sitting, people: &[usize]) -> Viewer {
    let settings = Settings::new(spanish(), people, 1);
    let seen = serde_json::to_vec(&sitting.seen(settings.sole_seat())).unwrap();
    let mut viewer = Viewer::new(serde_json::from_slice(&seen).unwrap(), settings);
    send(&viewer.refresh(), &mut viewer, sitting);
    viewer
}

#[test]
fn a_viewer_that_is_sent_only_bytes_shows_what_one_at_hand_does() {
    let race =
        snakes::Game::new(Board::preset(BoardPreset::Classic), snakes::Rules::CLASSIC, 2, rng(1));
    let games: [(Saved, Computer); 4] = [
        (RecordedMatch::new(Match::new(Rules::DOMINICAN, rng(1))).into(), Level::Easy.into()),
        (RecordedMatch::new(Match::new(Rules::DRAW, rng(2))).into(), Level::Easy.into()),
        (Recorded::new(race.unwrap()).into(), Computer::Perfect),
        (Recorded::new(sticks::Game::new(21, 3).unwrap()).into(), Computer::Perfect),
    ];
    for (game, computer) in games {
        let (mut near, mut far) =
            (seated(game.clone(), &[1], computer), sitting(game, &[1], computer));
        let (mut viewer, mut rng, mut reviews) = (far_viewer(&mut far, &[1]), rng(3), 0);
        for _ in 0..80 {
            let mut actions = offered(&viewer.screen());
            actions.retain(|it| it != "hint" && (reviews == 0 || !it.starts_with("review")));
            let text = &actions[below(&mut rng, actions.len() as u32) as usize];
            reviews += usize::from(text.starts_with("review"));
            if let Some(request) = viewer.act(action(text), viewer.serial(), &mut never_stop) {
                send(&request, &mut viewer, &mut far);
            }
            assert_eq!(viewer.screen(), act(&mut near, text));
        }
    }
}

#[test]
fn one_sitting_serves_two_people_and_a_spectator_each_on_their_own_screen() {
    let series = RecordedMatch::new(Match::new(Rules::PARTNERS, rng(5)));
    let mut sitting = sitting(series, &[0, 1], Level::Easy.into());
    let mut viewers = [&[0][..], &[1], &[]].map(|people| far_viewer(&mut sitting, people));
    while !viewers[2].seen().is_over {
        let can_move = |viewer: &Viewer| next_action(&viewer.screen());
        let (place, text) =
            (0..2).find_map(|place| Some((place, can_move(&viewers[place])?))).unwrap();
        let mover = &mut viewers[place];
        let Some(request) = mover.act(action(&text), mover.serial(), &mut never_stop) else {
            continue;
        };
        send(&request, mover, &mut sitting);
        for (seat, viewer) in [Some(0), Some(1), None].into_iter().zip(&mut viewers) {
            send(&viewer.refresh(), viewer, &mut sitting);
            assert_eq!(viewer.seen().seat, seat);
            assert_eq!(viewer.is_playable(), seat.is_some() && viewer.seen().player == seat);
        }
        assert_eq!(offered(&viewers[2].screen()), [""; 0]);
    }
    let [ana, luis, watcher] = viewers.map(|viewer| viewer.screen().card.unwrap());
    assert!([&ana, &luis, &watcher].iter().all(|it| it.title.contains("ganan la partida")));
    assert!(ana.mood != luis.mood && watcher.mood == Mood::Neither);
    assert_eq!(ana.sums[0].terms, watcher.sums[0].terms);
}
