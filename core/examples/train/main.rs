//! Trains the expert's policy by playing against itself and against simple styles. At each choice
//! the plays are tried out in the real deal, and the policy moves towards those that did better.
//!
//! `cargo run --release --features training --example train -- alone|partners STEPS FILE`

mod hands;
mod learner;

use std::error::Error;

use learner::Learner;
use sobremesa::dominoes::bots::training::{self, Lesson, Network};
use sobremesa::{Purpose, Stream};

const HANDS_PER_STEP: usize = 500;
/// It falls from this to 0.
const LEARNING_RATE: f32 = 0.005;
/// The worth of the policy's entropy, which keeps it unsure where moves are close. Then it tries
/// them all, and can also judge other players. It falls from the first of these to the last.
const FIRST_CAUTION: f32 = 0.04;
const LAST_CAUTION: f32 = 0.012;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [kind, steps, file] = &arguments[..] else {
        return Err("usage: train alone|partners STEPS FILE".into());
    };
    let (tables, steps) = (hands::tables(kind)?, steps.parse::<usize>()?);
    let mut rng = Stream::new(0, Purpose::Bots);
    let mut learner = Learner::new(&mut rng);
    for step in 0..steps {
        let to_go = 1.0 - step as f32 / steps as f32;
        let caution = LAST_CAUTION + (FIRST_CAUTION - LAST_CAUTION) * to_go;
        let network = Network::from_bytes(&learner.bytes());
        for &rules in tables.iter().cycle().take(HANDS_PER_STEP) {
            let (game, view) = hands::any_hand(rules, &mut rng)?;
            let styles = hands::any_styles(rules, &mut rng);
            let learn = |lesson: &Lesson| learner.learn(lesson, caution);
            training::play(&game, view.view(), styles, &network, &mut rng, learn);
        }
        learner.step(LEARNING_RATE * to_go);
    }
    Ok(std::fs::write(file, learner.bytes())?)
}
