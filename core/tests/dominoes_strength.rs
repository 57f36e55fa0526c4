//! Each level beats those below it. `make strength` has the figures at full budget.

use sobremesa::dominoes::arena::{Arena, Guest, Tally};
use sobremesa::dominoes::bots::{Bot, Level};
use sobremesa::dominoes::{Move, Rules, View};

struct Nobody;

impl Guest for Nobody {
    type Error = ();

    fn choose(&mut self, _: usize, _: View<'_>) -> Result<Move, ()> {
        Err(())
    }
}

/// The low end of the 95% interval for the share of hands that one pair wins against another.
fn least_share(ours: Bot, theirs: Level, deals: u64) -> f64 {
    let bots = [ours, theirs.into(), ours, theirs.into()].map(Some);
    let arena = Arena { rules: Rules::PARTNERS, bots, seed: 1 };
    let mut tally = Tally::default();
    (0..deals).for_each(|deal| tally += arena.play_deal(deal, &mut Nobody).unwrap());
    tally.interval(0, &arena.rules).0
}

const HURRIED_EXPERT: Bot = Bot { level: Level::Expert, budget: 20_000 };

#[test]
fn the_expert_beats_medium() {
    let share = least_share(HURRIED_EXPERT, Level::Medium, 200);
    assert!(share > 0.52, "{share}");
}

#[test]
fn the_expert_beats_easy() {
    let share = least_share(HURRIED_EXPERT, Level::Easy, 100);
    assert!(share > 0.58, "{share}");
}

#[test]
fn medium_beats_easy_and_easy_beats_random() {
    for (level, below) in [(Level::Medium, Level::Easy), (Level::Easy, Level::Random)] {
        let share = least_share(level.into(), below, 1000);
        assert!(share > 0.52, "{level:?}: {share}");
    }
}
