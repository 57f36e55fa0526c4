//! Yes-or-no searches that close in on a hand's value.

use core::ops::ControlFlow;

use super::queue::Queue;
use super::transpositions::Transpositions;
use super::{Goal, Solution};
use crate::Seats;
use crate::dominoes::action::{Action, Actions};
use crate::dominoes::position::Position;
use crate::dominoes::record::Turn;
use crate::dominoes::scoring::MadeMove;
use crate::dominoes::{Bonus, Ending, Game, Rules, Tile, TileSet};
use crate::processor::at_full_speed;

/// The positions between polls.
const POLL_EVERY: u64 = 1 << 14;

/// When a search has to stop.
pub struct Effort<'a> {
    pub budget: u64,
    pub poll: &'a mut dyn FnMut() -> ControlFlow<()>,
}

/// What a search for a target found out.
#[derive(Clone, Copy)]
pub struct Finding {
    /// A lower bound on the value if it reaches the target, and otherwise an upper one.
    pub bound: i16,
    /// The action that gave it.
    pub action: Action,
}

pub struct Search<'a> {
    rules: Rules,
    stock: &'a [Tile],
    side: Seats,
    goal: Goal,
    counts_bonuses: bool,
    table: Transpositions<'a>,
    effort: Effort<'a>,
    nodes: u64,
    /// The count of nodes at which to look at the budget and to poll.
    next_stop: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &'a Game,
        seat: usize,
        goal: Goal,
        table: Transpositions<'a>,
        effort: Effort<'a>,
    ) -> Self {
        let rules = game.rules();
        Self {
            rules,
            stock: game.deal.stock(),
            side: rules.side_of(seat),
            goal,
            counts_bonuses: goal == Goal::Points && rules.has_bonuses(),
            table,
            nodes: 0,
            next_stop: effort.budget.min(POLL_EVERY),
            effort,
        }
    }

    pub fn solve(mut self, game: &Game) -> Solution {
        // The search values only what is still to come.
        let earned = if self.counts_bonuses { self.worth(game.bonuses()) } else { 0 };
        let to_come = match game.ending() {
            Some(ending) => {
                let value = self.final_value(&game.position, ending);
                Solution { lower: value, upper: value, best: None, nodes: 0 }
            }
            None if self.rules.has_plain_play() && !self.counts_bonuses => {
                self.close_in::<true>(&game.position)
            }
            None => self.close_in::<false>(&game.position),
        };
        Solution { lower: earned + to_come.lower, upper: earned + to_come.upper, ..to_come }
    }

    /// `PLAIN` says that play is plain and no bonus counts, so that such rules pay for neither.
    fn close_in<const PLAIN: bool>(&mut self, position: &Position) -> Solution {
        let mut upper = self.most_value(position);
        let mut lower = if self.goal == Goal::Win { 0 } else { -upper };
        let is_ours = self.side.contains(position.layout.turn());
        let actions = position.layout.actions(position.hand(), &self.rules);
        let mut best = position.plays(&self.rules).first();
        // Who wins is asked first, since that halves the range most cheaply.
        let mut target = 1;
        while lower < upper {
            target = target.clamp(lower + 1, upper);
            let Some(Finding { bound, action }) =
                self.try_each::<PLAIN>(position, actions, Some(best), target)
            else {
                break;
            };
            if (bound >= target) == is_ours {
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

    #[inline(always)]
    fn rules<const PLAIN: bool>(&self) -> Rules {
        if PLAIN { self.rules.known_to_be_plain() } else { self.rules }
    }

    /// The rest of the hand is worth no more than this to either side.
    fn most_value(&self, position: &Position) -> i16 {
        if self.goal == Goal::Win {
            return 1;
        }
        let drawable = if self.rules.draw { self.in_stock(position) } else { TileSet::EMPTY };
        let in_play = position.held() | drawable;
        self.rules.most_prize(in_play) + self.rules.most_bonuses(in_play)
    }

    fn in_stock(&self, position: &Position) -> TileSet {
        let drawn = self.stock.len() - usize::from(position.layout.stock);
        self.stock[drawn..].iter().copied().collect()
    }

    /// Our side's bonuses, less the others'.
    fn worth(&self, bonuses: impl Iterator<Item = Bonus>) -> i16 {
        bonuses.map(|it| if self.side.contains(it.seat) { it.points } else { -it.points }).sum()
    }

    /// The worth of the bonuses of the `turn` that led to `position`.
    #[inline]
    fn earned_by(&self, turn: Turn, position: Position, goes_out: bool) -> i16 {
        let off_table = position.held() | self.in_stock(&position);
        self.worth(MadeMove { turn, goes_out, off_table }.bonuses(&self.rules))
    }

    #[inline(always)]
    fn final_value(&self, position: &Position, ending: Ending) -> i16 {
        let winners = position.winners(ending, &self.rules);
        let (won, lost) = (winners.0 & self.side.0 != 0, winners.0 & !self.side.0 != 0);
        match self.goal {
            Goal::Win => won.into(),
            Goal::Points => {
                position.prize(winners, &self.rules) * (i16::from(won) - i16::from(lost))
            }
        }
    }

    /// Whether there is budget left, and no poll has broken.
    #[cold]
    fn may_go_on(&mut self) -> bool {
        self.next_stop = self.effort.budget.min(self.nodes + POLL_EVERY);
        self.nodes < self.effort.budget && (self.effort.poll)().is_continue()
    }

    /// A [bound](Finding::bound) on the value after `action`, or `None` if the search must stop.
    #[inline(always)]
    fn after<const PLAIN: bool>(
        &mut self,
        mut position: Position,
        mut action: Action,
        target: i16,
    ) -> Option<i16> {
        let (rules, mut earned) = (self.rules::<PLAIN>(), 0);
        let actions = loop {
            if self.nodes == self.next_stop && !self.may_go_on() {
                return None;
            }
            self.nodes += 1;
            let turn = Turn { before: position.layout, action };
            let ending = position.apply(action, &rules, self.stock);
            let goes_out = ending == Some(Ending::WentOut);
            if !PLAIN && self.counts_bonuses && MadeMove::may_earn(turn, goes_out) {
                earned += self.earned_by(turn, position, goes_out);
            }
            if let Some(ending) = ending {
                return Some(earned + self.final_value(&position, ending));
            }
            let actions = position.layout.actions(position.hand(), &rules);
            if actions.is_choice() {
                break actions;
            }
            action = actions.first();
        };
        if PLAIN && let Some(bound) = self.bound_by_pips(&position, target) {
            return Some(bound);
        }
        let target = target.saturating_sub(earned);
        let to_come = at_full_speed(
            #[inline(always)]
            || self.at_a_choice::<PLAIN>(&position, actions, target),
        )?;
        Some(to_come.saturating_add(earned))
    }

    /// The same bound for a position, without a search if the table gives one.
    #[inline(always)]
    fn at_a_choice<const PLAIN: bool>(
        &mut self,
        position: &Position,
        actions: Actions,
        target: i16,
    ) -> Option<i16> {
        let mut slot = self.table.slot(position, &self.rules::<PLAIN>());
        if let Some(bound) = slot.bound(target) {
            return Some(bound);
        }
        let finding = self.try_each::<PLAIN>(position, actions, slot.best(), target)?;
        slot.note(finding, target);
        self.table.put(slot);
        Some(finding.bound)
    }

    /// A bound, if the side that would have to lose has too few pips left for the target.
    #[inline(always)]
    fn bound_by_pips(&self, position: &Position, target: i16) -> Option<i16> {
        if self.goal == Goal::Win || self.rules.sides() != 2 {
            return None;
        }
        let losers = if target > 0 { Seats(!self.side.0) } else { self.side };
        let most = position.most_lost_by(losers, &self.rules);
        if target > 0 {
            (most < target).then_some(most)
        } else {
            (-most >= target).then_some(-most)
        }
    }

    /// Tries the actions until one settles the question for the seat to move.
    #[inline(always)]
    fn try_each<const PLAIN: bool>(
        &mut self,
        position: &Position,
        actions: Actions,
        hint: Option<Action>,
        target: i16,
    ) -> Option<Finding> {
        // The other side wants the value low, so its bounds are compared with their signs turned.
        let is_ours = self.side.contains(position.layout.turn());
        let (sign, wanted) =
            if is_ours { (1, i32::from(target)) } else { (-1, 1 - i32::from(target)) };
        let mut queue = Queue::new(actions, hint);
        let (mut highest, mut best) = (i32::MIN, Action::PASS);
        while highest < wanted
            && let Some(action) = queue.take_best(position, &self.rules::<PLAIN>())
        {
            let gain = sign * i32::from(self.after::<PLAIN>(*position, action, target)?);
            if gain > highest {
                (highest, best) = (gain, action);
            }
        }
        Some(Finding { bound: (sign * highest) as i16, action: best })
    }
}
