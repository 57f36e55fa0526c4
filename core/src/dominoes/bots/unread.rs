//! The expert's opinion of a position whose history is not known.

use core::ops::ControlFlow;

use rand_core::Rng;

use super::Ratings;
use super::estimate::Estimate;
use super::instinct::Instinct;
use super::memory::NoMemory;
use super::playout::{Playout, Style};
use super::reading::Census;
use crate::dominoes::{MAX_PLAYERS, Snapshot};

impl Ratings {
    /// Every deal is as likely as another, and every seat is taken to be skilled.
    pub fn search_snapshot(
        snapshot: &Snapshot,
        budget: u32,
        rng: &mut impl Rng,
        poll: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Self {
        let (view, unplayed) = (snapshot.bare(), snapshot.hand() | snapshot.unseen());
        let mut instinct = Instinct::new(view);
        instinct.reading.unplayed = unplayed;
        instinct.reading.unplayed_census = Census::count(unplayed);
        instinct.reading.counts[..view.rules.seats()].copy_from_slice(snapshot.counts());
        instinct.ledger.off_table = unplayed;

        let (mut ratings, mut spent) = (Self::default(), 0u64);
        while spent == 0 || spent < budget.into() && poll().is_continue() {
            let (position, stock) = snapshot.deal(rng);
            for (mut action, estimate) in view.actions().iter().zip(&mut ratings.0) {
                let mut playout = Playout::new(position, instinct.reading, instinct.ledger);
                let finish = loop {
                    spent += 1;
                    if let Some(finish) = playout.apply(action, view.rules, &stock) {
                        break finish;
                    }
                    let styles = [Style::Skilled; MAX_PLAYERS];
                    action =
                        playout.choose(styles, &instinct.policy, &mut NoMemory, view.rules, rng);
                };
                *estimate += Estimate::of(instinct.worth(&finish, view), 1.0);
            }
        }
        ratings
    }
}
