//! Each level beats those below it. `make strength` has the figures at full budget.

use sobremesa::dominoes::bots::{Bot, Level};
use sobremesa::dominoes::{Rules, arena};

/// The low end of the 95% interval for the share of hands that one pair wins against another.
fn least_share(ours: Bot, theirs: Level, deals: u64) -> f64 {
    let bots = [ours, theirs.into(), ours, theirs.into()];
    arena::play(Rules::PARTNERS, bots, 4 * deals, 1).unwrap().interval(0, &Rules::PARTNERS).0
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
