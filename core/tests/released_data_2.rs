//! What `serde` wrote in the second release is still read. `data/version-2` never changes.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sobremesa::dominoes::bots::Level;
use sobremesa::dominoes::{self, OwnedView, Rules, TileSet};
use sobremesa::host::{Difficulty, Grade, Hindsight, RatedMove, ReasonKind, Review, Shown};
use sobremesa::{snakes, sticks};

/// The value with this name, which has to be the same in JSON and in postcard, and to be written
/// back to the letter. It stands between two others, which a value that grew would swallow.
fn sample<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str) -> T {
    let lines = include_str!("data/version-2/serde.txt").lines();
    let mut samples = lines.map(|line| line.splitn(3, ' ').collect::<Vec<_>>());
    let [_, hex, json] = samples.find(|sample| sample[0] == name).unwrap()[..] else { panic!() };
    let byte_at = |place: usize| u8::from_str_radix(&hex[place..][..2], 16).unwrap();
    let packed: Vec<_> = (0..hex.len()).step_by(2).map(byte_at).collect();
    let framed: (u8, T, u8) = postcard::from_bytes(&packed).unwrap();
    assert_eq!(serde_json::from_str::<(u8, T, u8)>(json).unwrap(), framed);
    assert_eq!(serde_json::to_string(&framed).unwrap(), json);
    assert_eq!(postcard::to_slice(&framed, &mut vec![0; 2 * packed.len()]).unwrap(), packed);
    framed.1
}

#[test]
fn the_presets_and_every_later_field_keep_their_values() {
    for (name, rules) in &Rules::PRESETS[5..10] {
        assert_eq!(sample::<Rules>(name), *rules);
    }
    let changed = "draw scoring=hands block_winner=seat winner_leads=yes capicua=1 key_tile=2 \
        chuchazo=3 all_pass=4 first_pass=5 hand_bonuses=6,7,8,9 tie_carries=yes love=yes \
        reserve=1 target=5";
    assert_eq!(sample::<Rules>("domino-fields"), changed.parse().unwrap());
    assert_eq!(sample::<snakes::Rules>("two-dice"), snakes::Rules::TWO_DICE);
    assert_eq!(sample::<snakes::Rules>("snakes-fields"), "plain start_locked=yes".parse().unwrap());
}

#[test]
fn moves_and_outcomes_are_read_and_written_back() {
    assert_eq!(sample::<sticks::Outcome>("sticks-outcome").remaining, 5);
    assert_eq!(sample::<snakes::Outcome>("snakes-outcome").square, 14);
    assert_eq!(sample::<[snakes::Event; 7]>("snakes-events")[3], snakes::Event::ThirdSix);
    assert_eq!(sample::<[snakes::Move; 5]>("snakes-moves")[2], snakes::Move::RolledTwo(3, 4));
    assert_eq!(sample::<[dominoes::Move; 6]>("domino-moves")[5], dominoes::Move::Draw);
    assert!(sample::<dominoes::Outcome>("domino-outcome").ending.is_some());
    assert!(sample::<dominoes::Outcome>("draw-outcome").drawn.is_some());
    assert!(sample::<Vec<dominoes::Bonus>>("bonuses").iter().all(|bonus| bonus.points >= 25));
    let seats: Vec<_> = Rules::PARTNERS.side_of(1).iter().collect();
    assert_eq!(sample::<Vec<usize>>("seats"), seats);
    assert_eq!(serde_json::to_string(&Rules::PARTNERS.side_of(1)).unwrap(), "[1,3]");
}

#[test]
fn views_are_read_and_written_back() {
    let in_a_match: OwnedView = sample("match-view");
    assert_eq!((in_a_match.view().hand_number(), in_a_match.view().history().count()), (2, 6));
    assert_eq!(sample::<TileSet>("tiles"), in_a_match.view().hand());
    assert!(sample::<OwnedView>("ended-view").view().ending().is_some());
    assert_eq!(sample::<OwnedView>("lone-view").view().scores(), None);
}

#[test]
fn what_the_coach_found_is_read_and_written_back() {
    assert_eq!(sample::<Vec<Level>>("levels"), Level::LADDER);
    assert_eq!(sample::<Vec<Grade>>("grades")[4], Grade::Blunder);
    assert_eq!(sample::<Vec<Difficulty>>("difficulties")[2], Difficulty::Hard);
    assert_eq!(sample::<Vec<Hindsight>>("hindsights")[1], Hindsight::Lucky);
    assert_eq!(sample::<Vec<ReasonKind>>("reason-kinds")[41], ReasonKind::KillsOwnDouble);
    assert!(!sample::<Vec<RatedMove>>("advice")[0].reasons.is_empty());
    assert_eq!(sample::<Shown>("shown").suits.len(), 7);
    let review: Review = sample("review");
    assert!(review.decisions.iter().all(|decision| decision.view().seat() == 0));
    assert_eq!(review.luck.len(), 1);
}
