//! Learning dominoes: a first hand with a guide, and lessons of a few positions each.

mod positions;
#[cfg(test)]
mod tests;

pub use positions::Subject;
