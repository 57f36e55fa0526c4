//! Writing sets as rows of zeros and ones, eight at a time.

const AT_ONCE: usize = 8;

/// The eight bits of each byte, one to a byte.
static SPREAD: [[u8; AT_ONCE]; 256] = {
    let mut spread = [[0; AT_ONCE]; 256];
    let mut index = 0;
    while index < 256 * AT_ONCE {
        let (byte, bit) = (index / AT_ONCE, index % AT_ONCE);
        spread[byte][bit] = (byte >> bit & 1) as u8;
        index += 1;
    }
    spread
};

/// The part of a row that is still to be written. A push may write zeros a little beyond its end.
pub struct Flags<'a>(&'a mut [u8]);

impl<'a> Flags<'a> {
    #[inline(always)]
    pub fn at_the_start_of(row: &'a mut [u8]) -> Self {
        Self(row)
    }

    /// Writes the lowest `count` of these bits, which have none above them.
    #[inline(always)]
    pub fn push(&mut self, bits: u64, count: usize) {
        let eight_from = |start: usize| SPREAD[usize::from((bits >> start) as u8)];
        let row = core::mem::take(&mut self.0);
        // The last eight overlap those before, or else what comes next.
        let last = count.saturating_sub(AT_ONCE);
        for (number, flags) in
            row[..last.next_multiple_of(AT_ONCE)].as_chunks_mut().0.iter_mut().enumerate()
        {
            *flags = eight_from(AT_ONCE * number);
        }
        match row[last..].first_chunk_mut() {
            Some(flags) => *flags = eight_from(last),
            None => row[..count].copy_from_slice(&eight_from(0)[..count]),
        }
        self.0 = &mut row[count..];
    }

    #[inline(always)]
    pub fn push_numbers<const N: usize>(&mut self, numbers: [u8; N]) {
        let (own, rest) = core::mem::take(&mut self.0).split_at_mut(N);
        own.copy_from_slice(&numbers);
        self.0 = rest;
    }
}
