//! What a move is worth at a glance: a weighted sum of what it scores, gives away and keeps.

use super::styles::Seat;
use super::weights;
use crate::fives::action::Action;
use crate::fives::layout::Layout;
use crate::fives::{Rules, Scoring, Tile, TileSet};

/// The number of things that are weighed.
pub const FEATURES: usize = 12;

/// Each weight is in points. That of the points which a move scores is 1, and is not among them.
#[derive(Clone, Copy, Debug)]
pub struct Policy(pub [f32; FEATURES]);

/// The points that some tiles could score on these ends.
#[derive(Default)]
struct Replies {
    own: u16,
    unseen: u16,
}

impl Replies {
    #[inline(always)]
    fn to(after: &Layout, hand: TileSet, rules: &Rules) -> Self {
        let mut replies = Self::default();
        for (arm, end) in after.ends.open().iter().enumerate() {
            let (rest, is_repeated) = (after.ends.count_without(arm), after.ends.is_repeated(arm));
            let fitting = if is_repeated { TileSet::EMPTY } else { TileSet::suit(end.number) };
            for tile in (after.off_table & fitting).iter() {
                let added = tile.pips() - if tile.is_double() { 0 } else { end.number };
                let points = rules.points_for(rest + added);
                let own = points * u16::from(hand.contains(tile));
                (replies.own, replies.unseen) =
                    (replies.own.max(own), replies.unseen + points - own);
            }
        }
        replies
    }
}

impl Policy {
    /// The one that was fitted to the nearest rules.
    #[inline]
    pub fn for_rules(rules: &Rules) -> &'static Self {
        match (rules.scoring, rules.players) {
            (Scoring::Fives, 2) => &weights::FIVES_FOR_TWO,
            (Scoring::Fives, _) => &weights::FIVES_FOR_MORE,
            (Scoring::FivesAndThrees, 2) => &weights::THREES_FOR_TWO,
            (Scoring::FivesAndThrees, _) => &weights::THREES_FOR_MORE,
        }
    }

    #[inline(always)]
    pub(super) fn choose(&self, seat: Seat<'_>) -> Action {
        seat.best_by(
            #[inline(always)]
            |action| self.merit(seat, action),
        )
    }

    #[inline(always)]
    pub(super) fn merit(&self, Seat { layout, hand, rules }: Seat<'_>, action: Action) -> f32 {
        /// More than any other move can be worth.
        const WINNING: f32 = 100.0;
        let (Some(tile), mut after) = (action.tile(), *layout) else { return 0.0 };
        let points = f32::from(after.apply(action, rules));
        if after.lacking(rules.side(layout.turn())) == 0 {
            return WINNING;
        }
        let features = features(&after, tile, hand - tile.into(), rules);
        points + features.iter().zip(self.0).map(|(feature, weight)| feature * weight).sum::<f32>()
    }
}

/// Of putting down `tile`, which leaves `hand`.
#[inline(always)]
fn features(after: &Layout, tile: Tile, hand: TileSet, rules: &Rules) -> [f32; FEATURES] {
    let (unseen, fitting) = (after.off_table - hand, after.ends.fitting());
    let (replies, number) = (Replies::to(after, hand, rules), |count: usize| count as f32);
    let (next_holds, hidden) = (after.counts[after.turn()], number(unseen.len().max(1)));
    let misfit = 1.0 - number((unseen & fitting).len()) / hidden;
    let next_is_stuck = (0..next_holds).fold(1.0, |chance, _| chance * misfit);
    let suits = (0..=6).filter(|&suit| !(hand & TileSet::suit(suit)).is_empty()).count();
    let (own_fitting, can_draw) = ((hand & fitting).len(), after.can_draw(rules));
    let flag = |is_so: bool| f32::from(u8::from(is_so));
    [
        f32::from(replies.unseen) * f32::from(next_holds) / hidden,
        f32::from(replies.own),
        next_is_stuck * flag(can_draw),
        next_is_stuck * flag(!can_draw),
        next_is_stuck * flag(next_holds == 1),
        misfit,
        flag(own_fitting > 0),
        number(own_fitting),
        number(suits),
        flag(tile.is_double()),
        f32::from(tile.pips()) / 10.0,
        f32::from(after.ends.count()) / 10.0,
    ]
}
