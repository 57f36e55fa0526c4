//! How a still picture is to be shown.

use std::ops::RangeInclusive;

use crate::narrator::Narrator;

/// The widths that can be asked for. Others are taken as the nearest of these.
pub const WIDTHS: RangeInclusive<u32> = 220..=2400;

#[derive(Clone, Copy, Debug)]
pub struct Setting<'a> {
    pub narrator: &'a Narrator,
    /// The most pixels that it may take.
    pub width: Option<u32>,
    /// Words that go under it.
    pub caption: &'a [String],
}

impl Setting<'_> {
    /// The width to use, for a picture that would like to have `ideal`.
    pub fn width_up_to(&self, ideal: f64) -> f64 {
        let most = self.width.map(|width| width.clamp(*WIDTHS.start(), *WIDTHS.end()));
        most.map_or(ideal, |most| ideal.min(most.into()))
    }
}
