//! Yes-or-no searches that close in on a hand's value.

use core::ops::ControlFlow;

use super::{Goal, Solution, SolverEntry};
use crate::Seats;
use crate::dominoes::action::{Action, Actions};
use crate::dominoes::bots::MAX_CHOICES;
use crate::dominoes::position::Position;
use crate::dominoes::record::Turn;
use crate::dominoes::scoring::Deed;
use crate::dominoes::{Bonus, Ending, Rules, Tile, TileSet};

/// The positions between polls.
const POLL_EVERY: u64 = 1 << 14;

pub struct Search<'a> {
    pub rules: Rules,
    pub stock: &'a [Tile],
    pub side: Seats,
    pub goal: Goal,
    pub table: &'a mut [SolverEntry],
    pub number: u16,
    pub nodes: u64,
    pub budget: u64,
    pub poll: &'a mut dyn FnMut() -> ControlFlow<()>,
}

impl Search<'_> {
    pub fn close_in<const BONUSES: bool>(&mut self, position: &Position) -> Solution {
        let (mut lower, mut upper) = self.limits(position);
        let ours = self.side.contains(position.layout.turn());
        let actions = position.layout.actions(position.hand(), &self.rules);
        let mut best = position.plays(&self.rules).first();
        // Who wins is asked first, since that halves the range most cheaply.
        let mut target = 1;
        while lower < upper {
            target = target.clamp(lower + 1, upper);
            let Some((bound, action)) =
                self.try_each::<BONUSES>(position, actions, Some(best), target)
            else {
                break;
            };
            if (bound >= target) == ours {
                best = action;
            }
            if bound >= target {
                (lower, target) = (bound, bound + 1);
            } else {
                (upper, target) = (bound, bound);
            }
        }
        Solution { lower, upper, best: Some(position.layout.describe(best)), nodes: self.nodes }
    }

    /// The least and the most that the hand can still be worth.
    fn limits(&self, position: &Position) -> (i16, i16) {
        if self.goal == Goal::Win {
            return (0, 1);
        }
        let drawable = if self.rules.draw { self.in_stock(position) } else { TileSet::EMPTY };
        let in_play = position.held() | drawable;
        let most = self.rules.most_prize(in_play) + self.rules.most_bonuses(in_play);
        (-most, most)
    }

    fn in_stock(&self, position: &Position) -> TileSet {
        self.stock[self.stock.len() - usize::from(position.layout.stock)..]
            .iter()
            .copied()
            .collect()
    }

    /// Our side's bonuses, less the others'.
    pub fn worth(&self, bonuses: impl Iterator<Item = Bonus>) -> i16 {
        bonuses.map(|it| if self.side.contains(it.seat) { it.points } else { -it.points }).sum()
    }

    /// The worth of the bonuses of the `turn` that led to `position`.
    #[inline]
    fn earned_by(&self, turn: Turn, position: &Position, ending: Option<Ending>) -> i16 {
        let goes_out = ending == Some(Ending::WentOut);
        if !Deed::may_earn(turn, goes_out) {
            return 0;
        }
        let off_table = position.held() | self.in_stock(position);
        self.worth(Deed { turn, goes_out, off_table }.bonuses(&self.rules))
    }

    #[inline]
    pub fn final_value(&self, position: &Position, ending: Ending) -> i16 {
        let winners = position.winners(ending, &self.rules);
        let (won, lost) = (winners.0 & self.side.0 != 0, winners.0 & !self.side.0 != 0);
        match self.goal {
            Goal::Win => won.into(),
            Goal::Points => {
                position.prize(winners, &self.rules) * (i16::from(won) - i16::from(lost))
            }
        }
    }

    /// A bound on the value after `action`: a lower one if it is `target` or more, else an upper
    /// one. `None` means that the search must stop.
    ///
    /// Whether bonuses count is a constant, so that rules without them pay nothing.
    fn after<const BONUSES: bool>(
        &mut self,
        mut position: Position,
        mut action: Action,
        target: i16,
    ) -> Option<i16> {
        let mut earned = 0;
        let actions = loop {
            if self.nodes == self.budget
                || self.nodes % POLL_EVERY == POLL_EVERY - 1 && (self.poll)().is_break()
            {
                return None;
            }
            self.nodes += 1;
            let turn = Turn { before: position.layout, action };
            let ending = position.apply(action, &self.rules, self.stock);
            if BONUSES {
                earned += self.earned_by(turn, &position, ending);
            }
            if let Some(ending) = ending {
                return Some(earned + self.final_value(&position, ending));
            }
            let actions = position.layout.actions(position.hand(), &self.rules);
            if actions.is_choice() {
                break actions;
            }
            action = actions.first();
        };
        let to_come =
            self.at_a_choice::<BONUSES>(&position, actions, target.saturating_sub(earned))?;
        Some(to_come.saturating_add(earned))
    }

    /// The same bound for a position, from the table if that has it.
    #[inline(always)]
    fn at_a_choice<const BONUSES: bool>(
        &mut self,
        position: &Position,
        actions: Actions,
        target: i16,
    ) -> Option<i16> {
        let key = self.key(position);
        let place = ((u128::from(key) * self.table.len() as u128) >> 64) as usize;
        let mut entry = self.table[place];
        let known = entry.key == key && entry.search == self.number;
        if !known {
            entry =
                SolverEntry { key, lower: i16::MIN, upper: i16::MAX, search: self.number, best: 0 };
        } else if entry.lower >= target {
            return Some(entry.lower);
        } else if entry.upper < target {
            return Some(entry.upper);
        }
        let (bound, best) = self.try_each::<BONUSES>(
            position,
            actions,
            known.then_some(Action(entry.best)),
            target,
        )?;
        *if bound >= target { &mut entry.lower } else { &mut entry.upper } = bound;
        self.table[place] = SolverEntry { best: best.0, ..entry };
        Some(bound)
    }

    /// The bound for a position, and the action that gave it.
    #[inline(always)]
    fn try_each<const BONUSES: bool>(
        &mut self,
        position: &Position,
        actions: Actions,
        hint: Option<Action>,
        target: i16,
    ) -> Option<(i16, Action)> {
        let ours = self.side.contains(position.layout.turn());
        let mut queue = heapless::Vec::<i32, MAX_CHOICES>::new();
        queue.extend(actions.iter().map(|action| {
            let promise =
                if hint == Some(action) { 1 << 20 } else { self.promise(position, action) };
            promise * 128 + i32::from(action.0)
        }));
        let mut best = (if ours { i16::MIN } else { i16::MAX }, actions.first());
        while let Some((next, _)) = queue.iter().enumerate().max_by_key(|&(_, key)| key) {
            let action = Action(queue.swap_remove(next) as u8 % 128);
            let bound = self.after::<BONUSES>(*position, action, target)?;
            if if ours { bound > best.0 } else { bound < best.0 } {
                best = (bound, action);
                if (bound >= target) == ours {
                    break;
                }
            }
        }
        Some(best)
    }

    /// A guess at how good a move is: it should leave rivals few replies and friends many.
    #[inline(always)]
    fn promise(&self, position: &Position, action: Action) -> i32 {
        let Some(tile) = action.tile() else {
            return if action == Action::TWO_DOUBLES { 1000 } else { -1000 };
        };
        let mut layout = position.layout;
        let mover = layout.turn();
        layout.apply(action, &self.rules);
        let fitting = layout.fitting() - tile.into();
        let replies = |seat: usize| (position.hands[seat % 4] & fitting).len() as i32;
        let next = layout.turn();
        i32::from(tile.pips()) + 8 * i32::from(tile.is_double()) - 16 * replies(next)
            + 6 * replies(mover)
    }

    /// Positions that differ only in which end is which have the same value, but not the same moves.
    #[inline(always)]
    fn key(&self, position: &Position) -> u64 {
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        let ([a, b, c, d], layout) = (position.hands.map(|hand| hand.0), position.layout);
        let [left, right] = layout.ends();
        // Where no pass is free, a choice is among tiles. The passes before it then matter only to
        // `first_pass`, and with one tile down the hands and the turn tell how many they were.
        let passes = layout.passes * u8::from(self.rules.free_pass);
        let table =
            [left.min(right), left.max(right), layout.turn() as u8, passes, layout.stock, 0, 0, 0];
        let hands = fold(a ^ 0x9E37_79B9_7F4A_7C15, b ^ 0xBF58_476D_1CE4_E5B9)
            ^ fold(c ^ 0x94D0_49BB_1331_11EB, d ^ 0xD6E8_FEB8_6659_FD93);
        fold(hands ^ u64::from_le_bytes(table), 0xA076_1D64_78BD_642F)
    }
}
