//! Scoring. The game, the match, the solver, the playouts and the arena all call this.

mod hand;

pub(super) use hand::{WHOLE_WIN, share};
