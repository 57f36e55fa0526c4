//! A 64-bit number in decimal. The standard way divides, which takes 1.2 KiB of flash.

use core::fmt::{self, Display, Write};

const MOST_DIGITS: usize = 20;

pub struct Decimal(pub u64);

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Each bit, from the highest, doubles the digits so far and is added to them.
        let (mut bits, mut digits) = (self.0, [0u8; MOST_DIGITS]);
        for _ in 0..u64::BITS {
            let mut carry = bits >> 63 == 1;
            bits <<= 1;
            for digit in &mut digits {
                let doubled = 2 * *digit + u8::from(carry);
                carry = doubled >= 10;
                *digit = if carry { doubled - 10 } else { doubled };
            }
        }
        let highest = digits.iter().rposition(|&digit| digit > 0).unwrap_or(0);
        digits[..=highest].iter().rev().try_for_each(|digit| f.write_char((b'0' + digit).into()))
    }
}

#[test]
fn it_writes_what_the_standard_way_does() {
    extern crate std;
    use std::string::ToString;
    for number in [0, 9, 10, 1_000_000_007, u32::MAX.into(), 10u64.pow(19), u64::MAX] {
        assert_eq!(Decimal(number).to_string(), number.to_string());
    }
}
