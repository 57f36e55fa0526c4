//! The deals that fit a view, with a table of their own.

use alloc::vec;

use crate::dominoes::{Deals, View};

/// The largest table for counting deals: more than any preset needs, and filled in a blink.
const MOST_ENTRIES: usize = 1 << 19;

/// Runs `work` on the deals that fit `view`; with `trust_passes`, on those that the bots believe.
pub fn with_deals<T>(view: View<'_>, trust_passes: bool, work: impl FnOnce(Deals<'_>) -> T) -> T {
    let mut table = vec![0; Deals::table_len(view).min(MOST_ENTRIES)];
    work(if trust_passes {
        Deals::trusting_passes(view, &mut table)
    } else {
        Deals::new(view, &mut table)
    })
}
