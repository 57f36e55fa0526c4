//! One token as a Markov chain: the game's own throws, and a choice of when to pass.

use core::ops::ControlFlow;

use crate::snakes::states::{StateSet, States};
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
    pub fn link(&self, state: usize, face: u8) -> Link {
        let step = self.states().token(state).throw(face, &self.board, &self.rules);
        let target = self.states().number(step.token);
        let then_passes = self.passes.contains(target);
        let target = if then_passes { self.after_pass(target) } else { target };
        Link { target, ends_turn: then_passes || !step.again, then_passes }
    }

    /// The link for each face, from 1 up.
    #[inline]
    pub fn links(&self, state: usize) -> impl Iterator<Item = Link> {
        (1..self.rules.die + 1).map(move |face| self.link(state, face))
    }

    pub fn targets(&self, state: usize) -> impl Iterator<Item = usize> {
        self.links(state).map(|link| link.target)
    }

    /// Each state that a throw is made from in a turn that goes on from `state`, and how likely
    /// that is. Only the highest face can keep a turn going.
    pub fn throws_in_turn(&self, state: usize) -> impl Iterator<Item = (usize, f64)> {
        let first = (state != self.states().finish()).then_some((state, 1.0));
        core::iter::successors(first, |&(state, chance): &(usize, f64)| {
            let six = self.link(state, self.rules.die);
            let chance = chance / f64::from(self.rules.die);
            (!six.ends_turn && chance > NEGLIGIBLE).then_some((six.target, chance))
        })
    }

    /// Each way in which such a turn can end: the state, and how likely it is.
    #[inline]
    pub fn each_turn_end(&self, state: usize, mut each: impl FnMut(usize, f64)) {
        for (state, chance) in self.throws_in_turn(state) {
            let chance = chance / f64::from(self.rules.die);
            self.links(state)
                .filter(|link| link.ends_turn)
                .for_each(|link| each(link.target, chance));
        }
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
