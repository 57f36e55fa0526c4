//! The network in floats, with its gradient and its optimiser.

use std::array;

use sobremesa::Stream;
use sobremesa::dominoes::bots::training::{
    ALWAYS_TRIED, Lesson, MOVE_ROWS, ROWS, SCALE, TABLE_ROWS, UNITS, fraction,
};

const OUTPUT_ROWS: usize = MOVE_ROWS + TABLE_ROWS;
/// The width of the range that the weights start in.
const FIRST_SPREAD: f32 = 0.2;
const LARGEST_WEIGHT: f32 = 127.0 / SCALE;
const WEIGHT_DECAY: f32 = 0.02;
/// How fast Adam's running means follow a slope, and its square.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.01;
/// Slopes much smaller than this move a weight little, so that a rare feature is not all noise.
const SMALL_SLOPE: f32 = 0.05;
/// This keeps the running means of an unused row from becoming subnormal, which is slow.
const LEAST_SLOPE: f32 = 1e-12;

type Layer = [f32; UNITS];

pub struct Learner {
    weights: Vec<Layer>,
    slopes: Vec<Layer>,
    means: Vec<Layer>,
    squares: Vec<Layer>,
}

/// A play, on its way through the network.
struct Activation {
    units: Layer,
    logit: f32,
}

fn add(sum: &mut Layer, other: &Layer) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += other);
}

/// The halves are added first, which vector instructions can do.
fn dot(one: &Layer, other: &Layer) -> f32 {
    let product = |unit: usize| one[unit] * other[unit];
    (0..UNITS / 2).map(|unit| product(unit) + product(unit + UNITS / 2)).sum()
}

impl Learner {
    pub fn new(rng: &mut Stream) -> Self {
        let zeros = vec![[0.0; UNITS]; ROWS];
        let noise = |row: &Layer| row.map(|_| FIRST_SPREAD * (fraction(rng) - 0.5));
        let weights = zeros.iter().map(noise).collect();
        Self { weights, slopes: zeros.clone(), means: zeros.clone(), squares: zeros }
    }

    fn sum(&self, mut sum: Layer, rows: &[usize], first_row: usize) -> Layer {
        rows.iter().for_each(|row| add(&mut sum, &self.weights[first_row + row]));
        sum
    }

    fn add_slope(&mut self, slope: &Layer, rows: &[usize], first_row: usize) {
        rows.iter().for_each(|row| add(&mut self.slopes[first_row + row], slope));
    }

    /// Adds the slope of the lesson's expected value, plus `caution` times the policy's entropy.
    pub fn learn(&mut self, lesson: &Lesson, caution: f32) {
        let start = self.sum([0.0; UNITS], &lesson.table, MOVE_ROWS);
        let output = self.sum([0.0; UNITS], &lesson.table, OUTPUT_ROWS);
        let see = |rows: &[usize]| {
            let units = self.sum(start, rows, 0).map(|unit| if unit > 0.0 { unit } else { 0.0 });
            Activation { units, logit: dot(&units, &output) }
        };
        let seen: Vec<_> = lesson.plays.iter().map(|play| see(&play.rows)).collect();
        let highest = seen.iter().map(|play| play.logit).fold(f32::MIN, f32::max);
        // A play that is tried only now and then counts for more when it is.
        let odds = |play: &Activation| libm::exp2f(play.logit - highest).max(ALWAYS_TRIED);
        let odds: Vec<_> = seen.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        let gain = |play: usize| lesson.plays[play].value - caution * seen[play].logit;
        let mean: f32 = (0..seen.len()).map(|play| odds[play] / total * gain(play)).sum();

        let (mut of_start, mut of_output) = ([0.0; UNITS], [0.0; UNITS]);
        for (number, Activation { units, .. }) in seen.iter().enumerate() {
            let push = odds[number] / total * (gain(number) - mean);
            let of_units =
                array::from_fn(|unit| if units[unit] > 0.0 { push * output[unit] } else { 0.0 });
            self.add_slope(&of_units, &lesson.plays[number].rows, 0);
            add(&mut of_start, &of_units);
            add(&mut of_output, &units.map(|unit| push * unit));
        }
        self.add_slope(&of_start, &lesson.table, MOVE_ROWS);
        self.add_slope(&of_output, &lesson.table, OUTPUT_ROWS);
    }

    /// One step of Adam, with weight decay.
    pub fn step(&mut self, rate: f32) {
        let moments = self.means.as_flattened_mut().iter_mut().zip(self.squares.as_flattened_mut());
        let weights =
            self.weights.as_flattened_mut().iter_mut().zip(self.slopes.as_flattened_mut());
        for ((weight, slope), (mean, square)) in weights.zip(moments) {
            let slope = std::mem::take(slope) + LEAST_SLOPE;
            *mean += MEAN_RATE * (slope - *mean);
            *square += SQUARE_RATE * (slope * slope - *square);
            *weight += rate * (*mean / (square.sqrt() + SMALL_SLOPE) - WEIGHT_DECAY * *weight);
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }

    /// The weights as the crate keeps them.
    pub fn bytes(&self) -> [u8; ROWS * UNITS] {
        let weights = self.weights.as_flattened();
        array::from_fn(|index| ((weights[index] * SCALE).round_ties_even() as i8).cast_unsigned())
    }
}
