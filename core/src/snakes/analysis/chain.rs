//! One token as a Markov chain: the game's own throws, and a choice of when to pass.

use core::ops::ControlFlow;

use crate::snakes::states::{MAX_STATES, StateSet, States};
use crate::snakes::throw::Throw;
use crate::snakes::{Board, Rules};

/// A run of sixes less likely than this is below what an `f64` can add to 1.
const NEGLIGIBLE: f64 = 1e-18;

#[derive(Clone, Debug)]
pub(in crate::snakes) struct Chain<const J: usize> {
    pub board: Board<J>,
    pub rules: Rules,
    /// The states, after a six, in which the player passes.
    pub passes: StateSet,
}

/// Where a throw leads, with any pass that follows it.
#[derive(Clone, Copy, Debug)]
pub(in crate::snakes) struct Link {
    pub target: usize,
    pub ends_turn: bool,
    pub then_passes: bool,
}

impl<const J: usize> Chain<J> {
    pub fn never_passing(board: Board<J>, rules: Rules) -> Self {
        Self { board, rules, passes: StateSet::EMPTY }
    }

    #[inline]
    pub fn states(&self) -> States<'_, J> {
        States { board: &self.board, rules: self.rules }
    }

    /// The state in which a pass leaves the token.
    pub fn after_pass(&self, state: usize) -> usize {
        self.states().number(self.states().token(state).pass().token)
    }

    #[inline]
    pub fn link(&self, state: usize, throw: Throw) -> Link {
        let step = self.states().token(state).throw(throw, &self.board, &self.rules);
        let target = self.states().number(step.token);
        let then_passes = self.passes.contains(target);
        let target = if then_passes { self.after_pass(target) } else { target };
        Link { target, ends_turn: then_passes || !step.again, then_passes }
    }

    /// The link for each throw.
    #[inline]
    pub fn links(&self, state: usize) -> impl Iterator<Item = Link> {
        self.rules.throws().map(move |throw| self.link(state, throw))
    }

    pub fn targets(&self, state: usize) -> impl Iterator<Item = usize> {
        self.links(state).map(|link| link.target)
    }

    /// The states in which the turn goes on after a throw from `state`.
    #[inline]
    fn throws_again_from(&self, state: usize) -> impl Iterator<Item = usize> {
        let links = self.rules.sixes().map(move |six| self.link(state, six));
        links.filter(|link| !link.ends_turn).map(|link| link.target)
    }

    /// Each state that a throw is made from in a turn that goes on from `state`, and the mean
    /// number of such throws. A state may come more than once.
    #[inline]
    pub fn each_throw_in_turn(&self, mut state: usize, mut each: impl FnMut(usize, f64)) {
        if state == self.states().finish() {
            return;
        }
        if !self.rules.six_repeats {
            return each(state, 1.0);
        }
        if self.rules.has_two_dice() {
            return self.each_throw_in_branching_turn(state, &mut each);
        }
        // Only one throw keeps the turn going, so there is a single path to follow.
        let mut chance = 1.0;
        while chance > NEGLIGIBLE {
            each(state, chance);
            let Some(next) = self.throws_again_from(state).next() else { break };
            (state, chance) = (next, chance / f64::from(self.rules.throw_count()));
        }
    }

    /// Each double leads its own way, so the paths are merged by state. It is out of line so that
    /// only these rules pay for its 47 KiB of stack.
    #[inline(never)]
    fn each_throw_in_branching_turn(&self, first: usize, each: &mut dyn FnMut(usize, f64)) {
        let (mut waiting, mut thrown) = ([0.0; MAX_STATES], [0.0; MAX_STATES]);
        waiting[first] = 1.0;
        let mut is_going_on = true;
        while core::mem::take(&mut is_going_on) {
            for state in 0..self.states().len() {
                if waiting[state] > NEGLIGIBLE {
                    let chance = core::mem::take(&mut waiting[state]);
                    thrown[state] += chance;
                    for next in self.throws_again_from(state) {
                        waiting[next] += chance / f64::from(self.rules.throw_count());
                        is_going_on = true;
                    }
                }
            }
        }
        let states = thrown[..self.states().len()].iter().enumerate();
        states
            .filter(|&(_, &throws)| throws > 0.0)
            .for_each(|(state, &throws)| each(state, throws));
    }

    /// Each way in which such a turn can end: the state, and how likely it is.
    #[inline]
    pub fn each_turn_end(&self, state: usize, mut each: impl FnMut(usize, f64)) {
        self.each_throw_in_turn(state, |state, chance| {
            let chance = chance / f64::from(self.rules.throw_count());
            self.links(state)
                .filter(|link| link.ends_turn)
                .for_each(|link| each(link.target, chance));
        });
    }

    /// Adds passes wherever throwing on could never finish and passing could.
    pub fn pass_to_escape(&mut self, poll: &mut dyn FnMut() -> ControlFlow<()>) -> ControlFlow<()> {
        loop {
            poll()?;
            let able = self.states().able_to_finish(|state| self.targets(state));
            let mut changed = false;
            for state in self.states().turn_starts()..self.states().len() {
                if !able.contains(state) && able.contains(self.after_pass(state)) {
                    changed |= self.passes.insert(state);
                }
            }
            if !changed {
                return ControlFlow::Continue(());
            }
        }
    }
}
