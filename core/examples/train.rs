//! Trains the expert's playout policy by policy gradient, against a mix of styles.
//!
//! `cargo run --release --features training --example train -- alone|partners STEPS FILE`

use std::error::Error;

use sobremesa::dominoes::bots::training::{self, Features, ROWS, SCALE, SKILLED, UNITS};
use sobremesa::dominoes::{Game, Rules};
use sobremesa::{Purpose, Stream, below};

const DEALS_PER_STEP: usize = 500;
/// Each deal is played this many times, and each play is judged against the mean of the others.
const PLAYS_PER_DEAL: usize = 4;
const LEARNING_RATE: f32 = 0.01;
/// Keeps the policy unsure where moves are close, so that it can also judge other players.
const ENTROPY_BONUS: f32 = 0.01;
const WEIGHT_DECAY: f32 = 0.005;

type Layer = [f32; UNITS];
/// A row for each feature value, then the output weights.
type Weights = [Layer; ROWS + 1];

#[derive(Clone, Copy)]
struct Scored {
    features: Features,
    units: Layer,
    chance: f32,
}

struct Decision {
    play: usize,
    seat: usize,
    choices: std::ops::Range<usize>,
    chosen: usize,
}

fn fraction(rng: &mut Stream) -> f32 {
    below(rng, 1 << 24) as f32 / (1 << 24) as f32
}

/// Scores a move; `chance` is left to be divided by the sum over the choices.
fn score(weights: &Weights, features: Features) -> Scored {
    let add = |sum: Layer, row: &usize| std::array::from_fn(|unit| sum[unit] + weights[*row][unit]);
    let units = features.iter().fold([0.0; UNITS], add).map(|unit| unit.max(0.0));
    let logit: f32 = units.iter().zip(weights[ROWS]).map(|(unit, out)| unit * out).sum();
    Scored { features, units, chance: logit.clamp(-60.0, 60.0).exp2() }
}

fn add_gradient(
    gradient: &mut Weights,
    weights: &Weights,
    choices: &[Scored],
    chosen: usize,
    gain: f32,
) {
    let entropy: f32 = choices.iter().map(|choice| -choice.chance * choice.chance.ln()).sum();
    for (index, choice) in choices.iter().enumerate() {
        let push = gain * (f32::from(index == chosen) - choice.chance)
            - ENTROPY_BONUS * choice.chance * (choice.chance.ln() + entropy);
        let back: Layer = std::array::from_fn(|unit| {
            gradient[ROWS][unit] += push * choice.units[unit];
            if choice.units[unit] > 0.0 { push * weights[ROWS][unit] } else { 0.0 }
        });
        for row in choice.features {
            gradient[row].iter_mut().zip(back).for_each(|(slope, back)| *slope += back);
        }
    }
}

fn learn_from_deal(gradient: &mut Weights, weights: &Weights, rules: Rules, rng: &mut Stream) {
    let game = Game::new(rules, rng);
    let mut styles = [0; 4].map(|_| (below(rng, 7) as usize).min(SKILLED));
    if rules.partners {
        styles = [SKILLED, styles[1], SKILLED, styles[1]];
    }
    let (mut scored, mut decisions) = (Vec::with_capacity(256), Vec::with_capacity(64));
    let results: [_; PLAYS_PER_DEAL] = std::array::from_fn(|play| {
        training::play(&game, styles, rng, |seat, choices, rng| {
            let first = scored.len();
            scored.extend(choices.map(|features| score(weights, features)));
            let total: f32 = scored[first..].iter().map(|choice| choice.chance).sum();
            let (mut left, mut chosen) = (fraction(rng), 0);
            for (index, choice) in scored[first..].iter_mut().enumerate() {
                choice.chance /= total;
                chosen = if left >= 0.0 { index } else { chosen };
                left -= choice.chance;
            }
            decisions.push(Decision { play, seat, choices: first..scored.len(), chosen });
            chosen
        })
    });
    for Decision { play, seat, choices, chosen } in decisions {
        let (own, all) =
            (results[play][seat], results.iter().map(|shares| shares[seat]).sum::<f32>());
        let gain = own - (all - own) / (PLAYS_PER_DEAL - 1) as f32;
        add_gradient(gradient, weights, &scored[choices], chosen, gain);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [kind, steps, file] = &arguments[..] else {
        return Err("usage: train alone|partners STEPS FILE".into());
    };
    let tables = match kind.as_str() {
        "alone" => [
            vec![Rules::DUEL; 10],
            vec![Rules::BLOCK, Rules::DRAW, Rules::BLOCK, Rules::DRAW],
            vec![Rules::BLOCK.for_players(3)?, Rules::DRAW.for_players(4)?],
        ]
        .concat(),
        "partners" => [vec![Rules::PARTNERS; 5], vec![Rules::CUBAN]].concat(),
        _ => return Err("the first argument is alone or partners".into()),
    };
    let (steps, mut rng) = (steps.parse::<usize>()?, Stream::new(0, Purpose::Bots));
    let mut weights: Weights =
        [[0.0; UNITS]; ROWS + 1].map(|row| row.map(|_| 0.3 * (fraction(&mut rng) - 0.45)));
    // Adam's running means of each slope and of its square.
    let mut moments = vec![(0.0, 0.0); (ROWS + 1) * UNITS];
    for step in 0..steps {
        let mut gradient: Weights = [[0.0; UNITS]; ROWS + 1];
        for &rules in tables.iter().cycle().take(DEALS_PER_STEP) {
            learn_from_deal(&mut gradient, &weights, rules, &mut rng);
        }
        let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
        let slopes = gradient.as_flattened().iter().zip(&mut moments);
        for (weight, (slope, (mean, square))) in weights.as_flattened_mut().iter_mut().zip(slopes) {
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight += rate * (*mean / (square.sqrt() + 0.01) - WEIGHT_DECAY * *weight);
            *weight = weight.clamp(-127.0 / SCALE, 127.0 / SCALE);
        }
    }
    let bytes = weights.as_flattened().iter().map(|weight| (weight * SCALE).round() as i8 as u8);
    Ok(std::fs::write(file, bytes.collect::<Vec<_>>())?)
}
