//! A quick hash for the tables of searches, whose keys no adversary chooses.

/// One word that depends on every bit of two, and on their order.
#[inline(always)]
pub fn mix(one: u64, other: u64) -> u64 {
    let product =
        u128::from(one ^ 0x9E37_79B9_7F4A_7C15) * u128::from(other ^ 0xBF58_476D_1CE4_E5B9);
    product as u64 ^ (product >> 64) as u64
}

/// The place of `hash` in a table of `len` entries, which its high bits decide.
#[inline(always)]
pub fn place(hash: u64, len: usize) -> usize {
    ((u128::from(hash) * len as u128) >> 64) as usize
}
