//! A token's states, numbered, and which of them lead to which.

use super::{Board, MAX_SQUARES, Overshoot, Rules, SetupError, Token};

/// The numbering: the squares from 0, then the locked token, then the squares again after one six
/// and after two. The states in which a turn can begin thus come first.
#[derive(Clone, Copy, Debug)]
pub(super) struct States<'a, const J: usize> {
    pub board: &'a Board<J>,
    pub rules: Rules,
}

pub(super) const MAX_STATES: usize = 3 * (MAX_SQUARES as usize + 2);

/// A set of state numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct StateSet([u32; MAX_STATES.div_ceil(32)]);

impl StateSet {
    pub const EMPTY: Self = Self([0; MAX_STATES.div_ceil(32)]);

    #[inline]
    pub fn contains(&self, state: usize) -> bool {
        self.0[state / 32] >> (state % 32) & 1 == 1
    }

    /// Returns whether the state is new.
    #[inline]
    pub fn insert(&mut self, state: usize) -> bool {
        let new = !self.contains(state);
        self.0[state / 32] |= 1 << (state % 32);
        new
    }

    pub fn remove(&mut self, state: usize) {
        self.0[state / 32] &= !(1 << (state % 32));
    }

    fn pop(&mut self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        let state = word * 32 + self.0[word].trailing_zeros() as usize;
        self.remove(state);
        Some(state)
    }
}

impl<const J: usize> States<'_, J> {
    /// The number of states in which a turn can begin.
    #[inline]
    pub fn turn_starts(&self) -> usize {
        usize::from(self.board.size()) + 2
    }

    pub fn len(&self) -> usize {
        self.turn_starts() * if self.rules.counts_sixes() { 3 } else { 1 }
    }

    pub fn start(&self) -> usize {
        self.number(Token::starting(self.board, &self.rules))
    }

    #[inline]
    pub fn finish(&self) -> usize {
        self.board.size().into()
    }

    #[inline]
    pub fn number(&self, token: Token) -> usize {
        let place = if token.locked { self.finish() + 1 } else { token.square.into() };
        usize::from(token.sixes) * self.turn_starts() + place
    }

    #[inline]
    pub fn token(&self, state: usize) -> Token {
        let (sixes, place) = (state / self.turn_starts(), state % self.turn_starts());
        let locked = place > self.finish();
        let square = if locked { self.board.start() } else { place as u16 };
        Token { square, sixes: sixes as u8, locked }
    }

    /// Whether a game under these rules can hold this token.
    pub fn is_possible(&self, token: Token) -> bool {
        let Token { square, sixes, locked } = token;
        let board = self.board;
        let can_rest =
            board.jump_from(square).is_none() || board.jumps().iter().any(|jump| jump.to == square);
        let can_be_locked = self.rules.counts_sixes() || self.rules.start_locked;
        (board.lowest()..=board.size()).contains(&square)
            && can_rest
            && sixes <= if self.rules.counts_sixes() && square < board.size() { 2 } else { 0 }
            && (!locked || can_be_locked && square == board.start() && sixes == 0)
    }

    /// Where each throw leads.
    #[inline]
    pub fn targets(self, state: usize) -> impl Iterator<Item = usize> {
        let token = self.token(state);
        let after = move |throw| self.number(token.throw(throw, self.board, &self.rules).token);
        self.rules.throws().map(after)
    }

    /// The states that `next` leads to from the start.
    pub fn reachable<I>(&self, next: impl Fn(usize) -> I) -> StateSet
    where
        I: Iterator<Item = usize>,
    {
        let mut seen = StateSet::EMPTY;
        seen.insert(self.start());
        let mut waiting = seen.clone();
        while let Some(state) = waiting.pop() {
            for target in next(state).filter(|_| state != self.finish()) {
                if seen.insert(target) {
                    waiting.insert(target);
                }
            }
        }
        seen
    }

    /// The states from which `next` leads to the finish.
    pub fn able_to_finish<I>(&self, next: impl Fn(usize) -> I) -> StateSet
    where
        I: Iterator<Item = usize>,
    {
        let mut able = StateSet::EMPTY;
        let mut grew = able.insert(self.finish());
        while core::mem::take(&mut grew) {
            for state in (0..self.len()).rev() {
                if !able.contains(state) && next(state).any(|target| able.contains(target)) {
                    grew = able.insert(state);
                }
            }
        }
        able
    }

    /// Checks that a token which follows `next` is sure to finish.
    pub fn check_no_trap<I>(&self, next: impl Fn(usize) -> I + Copy) -> Result<(), SetupError>
    where
        I: Iterator<Item = usize>,
    {
        let (able, reachable) = (self.able_to_finish(next), self.reachable(next));
        let is_trap = |&state: &usize| reachable.contains(state) && !able.contains(state);
        // This is refused even where three doubles in a row would send the token back to the start.
        let last_but_one = self.finish() - 1;
        let needs_the_exact_number = self.rules.overshoot == Overshoot::Stay;
        if self.rules.has_two_dice() && needs_the_exact_number && reachable.contains(last_but_one) {
            return Err(SetupError::NeedsAOne(last_but_one as u16));
        }
        if !able.contains(self.start()) {
            return Err(SetupError::Unreachable);
        }
        match (0..self.len()).find(is_trap) {
            Some(state) => Err(SetupError::Trap(self.token(state).square)),
            None => Ok(()),
        }
    }
}
