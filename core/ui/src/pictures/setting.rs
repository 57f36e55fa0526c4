//! How a picture is to be shown.

use std::ops::RangeInclusive;

use crate::action::Size;
use crate::narrator::Narrator;

/// The widths that can be asked for. Others are taken as the nearest of these.
pub const WIDTHS: RangeInclusive<u32> = 220..=2400;

#[derive(Clone, Copy, Debug)]
pub struct Setting<'a> {
    pub narrator: &'a Narrator,
    pub size: Size,
    /// Words that go under it, when no page is there to say them.
    pub caption: &'a [String],
    /// Whether the seat to move may click on it.
    pub is_playable: bool,
    /// Whether the last move is to be seen happening.
    pub is_moving: bool,
}

impl<'a> Setting<'a> {
    pub const fn still(narrator: &'a Narrator, size: Size) -> Self {
        Self { narrator, size, caption: &[], is_playable: false, is_moving: false }
    }

    /// The width to use, for a picture that would like to have `ideal`.
    pub fn width_up_to(&self, ideal: f64) -> f64 {
        let most = self.size.width.map(|width| width.clamp(*WIDTHS.start(), *WIDTHS.end()));
        most.map_or(ideal, |most| ideal.min(most.into()))
    }
}
