//! A search's [`Memory`] on the heap, of at most 512 KiB. Late in a hand, nearly every sampled hand
//! has come up before.

use alloc::vec;
use alloc::vec::Vec;

use super::inference::Weighed;
use super::memory::Memory;
use crate::dominoes::TileSet;
use crate::dominoes::action::Action;
use crate::hashing::{mix, place};

const MOST_HANDS: u32 = 1 << 13;
const BUDGET_PER_HAND: u32 = 16;
const CHOICES_PER_HAND: usize = 4;

pub struct HeapMemory {
    hands: Vec<KnownHand>,
    /// Each has an action in its low byte, and the low bytes of a hash above that.
    choices: Vec<u64>,
}

/// In an empty entry the hand has no tiles, as no hand in play has.
#[derive(Clone, Copy, Default)]
struct KnownHand {
    /// The tiles, with the seat in bits that no tile uses.
    key: u64,
    weighed: Weighed,
}

#[inline(always)]
fn key_of(seat: usize, hand: TileSet) -> u64 {
    hand.0 | (seat as u64) << 60
}

impl Memory for HeapMemory {
    const TAKES_LONG_STEPS: bool = true;

    fn for_budget(budget: u32) -> Self {
        let hands = (budget / BUDGET_PER_HAND).clamp(1, MOST_HANDS) as usize;
        Self {
            hands: vec![KnownHand::default(); hands],
            choices: vec![0; CHOICES_PER_HAND * hands],
        }
    }

    #[inline(always)]
    fn recall(&self, seat: usize, hand: TileSet) -> Option<Weighed> {
        let key = key_of(seat, hand);
        let known = &self.hands[place(mix(key, 0), self.hands.len())];
        (known.key == key).then_some(known.weighed)
    }

    #[inline(always)]
    fn keep(&mut self, seat: usize, hand: TileSet, weighed: Weighed) {
        let key = key_of(seat, hand);
        let place = place(mix(key, 0), self.hands.len());
        self.hands[place] = KnownHand { key, weighed };
    }

    #[inline(always)]
    fn choice(&mut self, hash: u64, choose: impl FnOnce() -> Action) -> Action {
        let place = place(hash, self.choices.len());
        let (entry, check) = (&mut self.choices[place], hash << u8::BITS);
        if *entry & !u64::from(u8::MAX) != check {
            *entry = check | u64::from(choose().0);
        }
        Action(*entry as u8)
    }
}
