//! What `examples/train.rs` needs of the engine. It is no part of the public interface.

use rand_core::Rng;

use super::playout::{Playout, Style};
use super::reading::{MOVE_FEATURES, Reading, TABLE_FEATURES};
use crate::Seats;
use crate::dominoes::Game;
use crate::dominoes::action::Action;
use crate::dominoes::scoring::{WHOLE_WIN, share};

pub const ROWS: usize = super::reading::ROWS;
pub const UNITS: usize = super::network::UNITS;
pub const SCALE: f32 = super::network::SCALE as f32;
/// The number of the style that the network plays; those below it follow a habit.
pub const SKILLED: usize = Style::ALL.len() - 1;

pub type Features = [usize; TABLE_FEATURES + MOVE_FEATURES];

/// Plays `game` with a style for each seat. `learner` picks among the moves of the skilled seats.
/// Returns each seat's part of the win.
pub fn play<R: Rng>(
    game: &Game,
    styles: [usize; 4],
    rng: &mut R,
    mut learner: impl FnMut(usize, &mut dyn Iterator<Item = Features>, &mut R) -> usize,
) -> [f32; 4] {
    let rules = &game.rules();
    let mut playout = Playout::new(game.position, Reading::new(rules));
    let winners: Seats = loop {
        let decision = playout.decision(rules);
        let (layout, plays, seat) = (decision.layout, decision.plays, decision.layout.turn());
        let is_learned = plays.is_choice() && !plays.contains(Action::TWO_DOUBLES);
        let action = if styles[seat] == SKILLED && is_learned {
            let table = decision.reading.table_features(layout, rules);
            let mut choices = plays.iter().filter_map(|action| {
                let (hand, placing) =
                    ((decision.hand, decision.suits), (action.tile()?, action.side()));
                let own = decision.reading.move_features(hand, placing, layout, rules);
                let mut all = table.into_iter().chain(own);
                Some(core::array::from_fn(|_| all.next().unwrap_or(0)))
            });
            plays.iter().nth(learner(seat, &mut choices, rng)).expect("one of the choices")
        } else {
            playout.choose(Style::ALL[styles[seat]], rules, rng)
        };
        if let Some(winners) = playout.apply(action, rules, game.deal.stock()) {
            break winners;
        }
    };
    core::array::from_fn(|seat| share(winners, seat, rules) as f32 / WHOLE_WIN as f32)
}
