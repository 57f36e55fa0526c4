//! Rules under which a match hardly ever ends.

use crate::dominoes::{Match, Rules, bots};
use crate::{Game as _, Purpose, Stream};

const TRIALS: u64 = 15;
/// About ten evenings of play.
const MOST_HANDS: usize = 500;

/// Whether most matches between equal players would go on beyond all patience. Only `love` takes
/// points away, and how often it does depends on every other rule, so matches are played to see.
pub fn is_endless(rules: Rules) -> bool {
    rules.love && (0..TRIALS).filter(|&seed| ends(rules, seed)).count() as u64 <= TRIALS / 2
}

fn ends(rules: Rules, seed: u64) -> bool {
    let mut series = Match::new(rules, Stream::new(seed, Purpose::Chance));
    (0..MOST_HANDS).any(|_| {
        while let Some(choice) = series.game().view_to_move().and_then(bots::easy) {
            series.game_mut().play(choice).expect("a bot's move is legal");
        }
        series.next_hand().is_err()
    })
}
