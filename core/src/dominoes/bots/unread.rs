//! The expert's opinion of a position whose history is not known.

use core::ops::ControlFlow;

use rand_core::Rng;

use super::Ratings;
use super::estimate::Estimate;
use super::memory::NoMemory;
use super::playout::{Playout, Style};
use super::policy_player::PolicyPlayer;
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
        let mut policy_player = PolicyPlayer::new(view);
        policy_player.reading.unplayed = unplayed;
        policy_player.reading.unplayed_census = Census::count(unplayed);
        policy_player.reading.counts[..view.rules.seats()].copy_from_slice(snapshot.counts());
        policy_player.ledger.off_table = unplayed;

        let (mut ratings, mut spent) = (Self::default(), 0u64);
        while spent == 0 || spent < budget.into() && poll().is_continue() {
            let (position, stock) = snapshot.deal(rng);
            for (mut action, estimate) in view.actions().iter().zip(&mut ratings.0) {
                let mut playout =
                    Playout::new(position, policy_player.reading, policy_player.ledger);
                let finish = loop {
                    spent += 1;
                    if let Some(finish) = playout.apply(action, view.rules, &stock) {
                        break finish;
                    }
                    let styles = [Style::Skilled; MAX_PLAYERS];
                    action = playout.choose(
                        styles,
                        &policy_player.policy,
                        &mut NoMemory,
                        view.rules,
                        rng,
                    );
                };
                *estimate += Estimate::of(policy_player.worth(&finish, view), 1.0);
            }
        }
        ratings
    }
}
