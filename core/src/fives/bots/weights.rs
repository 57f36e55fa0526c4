//! The policy's weights, as `cargo run --release --features training --example fives fit` prints them.

use super::policy::Policy;

pub const FIVES_FOR_TWO: Policy =
    Policy([-0.84, 0.19, 9.63, 2.65, 23.83, 13.64, 3.09, 0.85, -0.71, 2.62, 2.52, 0.79]);
pub const FIVES_FOR_MORE: Policy =
    Policy([-0.73, 0.08, 9.08, 9.1, -1.0, 13.76, 5.53, 1.17, -0.13, 2.62, 0.97, 0.04]);
pub const THREES_FOR_TWO: Policy =
    Policy([-0.68, 0.26, -4.5, 3.72, -0.56, -0.32, 0.32, 0.24, -0.2, 0.12, -0.69, 0.86]);
pub const THREES_FOR_MORE: Policy =
    Policy([-0.57, 0.09, 4.31, 2.53, -1.21, -1.0, -0.0, 0.25, -0.02, 0.1, -0.69, 0.44]);
