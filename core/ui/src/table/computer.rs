//! The seats that no person plays.

use std::ops::ControlFlow;

use crate::Play;
use sobremesa::dominoes::bots::Bot;
use sobremesa::host::Learner;
use sobremesa::snakes::{Analysis, MAX_JUMPS};
use sobremesa::{Purpose, Stream, below, sticks};

#[derive(Clone, Debug)]
pub enum Computer {
    PerfectSticks,
    RandomSticks(Stream),
    /// It learns from each game that it finishes.
    Learner(Box<Learner>),
    Snakes(Box<Analysis<Vec<f64>, MAX_JUMPS>>),
    Dominoes(Bot, Stream),
    /// Each move has the seed plus the number of moves before it, as in the terminal. So a game
    /// goes on in the same way after an undo, or from a save.
    SeededDominoes(Bot, u64),
}

impl Computer {
    /// Its move for the seat whose turn it is, or `None` if it cannot play this game.
    pub(super) fn choose(
        &mut self,
        play: &Play,
        poll: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Option<String> {
        Some(match (self, play) {
            (Self::PerfectSticks, Play::Sticks(game)) => {
                sticks::best_move(game.game())?.to_string()
            }
            (Self::RandomSticks(rng), Play::Sticks(game)) => {
                (1 + below(rng, game.game().largest_take())).to_string()
            }
            (Self::Learner(learner), Play::Sticks(game)) => {
                learner.choose(game.game()).ok()?.to_string()
            }
            (Self::Snakes(analysis), Play::Snakes(game)) => {
                analysis.choose(game.game()).to_string()
            }
            (Self::Dominoes(bot, rng), _) => {
                bot.choose_until(play.view_to_move()?, rng, poll)?.to_string()
            }
            (Self::SeededDominoes(bot, seed), _) => {
                let mut rng = Stream::new(seed.wrapping_add(play.steps() as u64), Purpose::Bots);
                bot.choose_until(play.view_to_move()?, &mut rng, poll)?.to_string()
            }
            _ => return None,
        })
    }
}
