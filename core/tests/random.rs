//! The samplers are fair, and their output is pinned.

mod common;

use std::collections::HashMap;
use std::convert::Infallible;

use common::rng;
use sobremesa::rand_core::{Rng, TryRng};
use sobremesa::{Purpose, Stream, below, shuffle};

struct Words<I>(I);

impl<I: Iterator<Item = u32>> TryRng for Words<I> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.next().unwrap())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        panic!("only 32-bit draws are the same on every target")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        panic!("only 32-bit draws are the same on every target")
    }
}

#[test]
fn words_that_would_bias_a_die_are_thrown_away() {
    // 2^32 mod 6 is 4, and these are the four words left over.
    let mut words = Words([0, 0x2AAA_AAAB, 0x8000_0000, 0xAAAA_AAAB, u32::MAX].into_iter());
    assert_eq!(below(&mut words, 6), 5);
}

#[test]
fn every_order_of_a_shuffle_is_as_likely() {
    let (mut seen, mut rng) = (HashMap::<_, f64>::new(), rng(1));
    for _ in 0..240_000 {
        let mut order = [0, 1, 2, 3];
        shuffle(&mut rng, &mut order);
        *seen.entry(order).or_default() += 1.0;
    }
    let chi_squared: f64 = seen.values().map(|count| (count - 1e4).powi(2) / 1e4).sum();
    assert!(seen.len() == 24 && chi_squared < 49.7, "{chi_squared}");
}

#[test]
fn streams_are_pinned() {
    assert_eq!(rng(1).next_u32(), 2_536_242_806);
    assert_eq!(Stream::new(1, Purpose::Bots).next_u32(), 2_797_569_324);
    assert_eq!(Stream::numbered(1, Purpose::Chance, 7).next_u32(), 3_522_678_421);
    let mut dice = rng(1);
    assert_eq!([0; 10].map(|_| 1 + below(&mut dice, 6)), [4, 3, 3, 6, 2, 2, 6, 2, 1, 4]);
}
