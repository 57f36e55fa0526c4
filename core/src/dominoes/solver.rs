//! Exact play with all hands open: yes-or-no searches that close in on the value.

use core::ops::ControlFlow;

use super::action::{Action, Actions};
use super::bots::MAX_CHOICES;
use super::position::Position;
use super::record::Turn;
use super::scoring::Deed;
use super::{Bonus, Ending, Game, Move, Rules, SetupError, Tile, TileSet};
use crate::{BufferTooSmall, Seats};

/// The positions between polls.
const POLL_EVERY: u64 = 1 << 14;

/// What a seat's side plays for, while all the others play against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Goal {
    /// Its points, less those of the other winners and all the other seats' bonuses.
    Points,
    /// 1 if it is among the winners, else 0.
    Win,
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The value is at least this.
    pub lower: i16,
    /// The value is at most this. It equals `lower` unless the search was cut short.
    pub upper: i16,
    /// The best move found for the seat to move, or `None` if the hand is over.
    pub best: Option<Move>,
    /// The positions searched.
    pub nodes: u64,
}

impl Solution {
    /// The exact value, or `None` if the search was cut short.
    pub fn value(&self) -> Option<i16> {
        (self.lower == self.upper).then_some(self.lower)
    }
}

/// One place, of 16 bytes, in a [`Solver`]'s table.
#[derive(Clone, Copy, Debug, Default)]
pub struct SolverEntry {
    key: u64,
    lower: i16,
    upper: i16,
    /// Entries from earlier searches count as empty, so the table is never cleared.
    search: u16,
    best: u8,
}

/// A solver that remembers positions in a table that the caller gives. Any size will do, and
/// 2^15 entries are plenty for four hands of seven.
///
/// ```
/// use sobremesa::dominoes::{Game, Goal, Rules, Solver, SolverEntry};
/// use sobremesa::{Purpose, Stream};
///
/// let game = Game::new(Rules::PARTNERS, &mut Stream::new(1, Purpose::Chance));
/// let mut solver = Solver::new([SolverEntry::default(); 256])?;
/// let ours = solver.solve(&game, 0, Goal::Points, u64::MAX).value().unwrap();
/// assert_eq!(solver.solve(&game, 1, Goal::Points, u64::MAX).value(), Some(-ours));
/// # Ok::<(), sobremesa::BufferTooSmall>(())
/// ```
#[derive(Debug)]
pub struct Solver<S> {
    table: S,
    searches: u16,
}

impl<S: AsMut<[SolverEntry]>> Solver<S> {
    /// Takes a table of at least one entry.
    pub fn new(mut table: S) -> Result<Self, BufferTooSmall> {
        // As if the count had run out, so that the first search clears the table.
        if table.as_mut().is_empty() {
            Err(BufferTooSmall)
        } else {
            Ok(Self { table, searches: u16::MAX })
        }
    }

    /// The value of `game` for the side of `seat`, searching at most `budget` positions.
    ///
    /// A seat that is not at the table has no value: the bounds are those of an `i16`, and there is
    /// no `best` move. [`Self::try_solve`] makes that an error.
    pub fn solve(&mut self, game: &Game, seat: usize, goal: Goal, budget: u64) -> Solution {
        self.solve_until(game, seat, goal, budget, &mut || ControlFlow::Continue(()))
    }

    /// As [`Self::solve`], but a seat that is not at the table is refused.
    pub fn try_solve(
        &mut self,
        game: &Game,
        seat: usize,
        goal: Goal,
        budget: u64,
    ) -> Result<Solution, SetupError> {
        game.view(seat).ok_or(SetupError::NoSuchSeat)?;
        Ok(self.solve(game, seat, goal, budget))
    }

    /// As [`Self::solve`], calling `poll` every few thousand positions and stopping if it breaks.
    pub fn solve_until(
        &mut self,
        game: &Game,
        seat: usize,
        goal: Goal,
        budget: u64,
        poll: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Solution {
        if game.view(seat).is_none() {
            return Solution { lower: i16::MIN, upper: i16::MAX, best: None, nodes: 0 };
        }
        if self.searches == u16::MAX {
            self.table.as_mut().fill(SolverEntry::default());
            self.searches = 0;
        }
        self.searches += 1;
        let (rules, stock, table) = (game.rules(), game.deal.stock(), self.table.as_mut());
        let (side, number) = (rules.side_of(seat), self.searches);
        let counts_bonuses = goal == Goal::Points && rules.has_bonuses();
        let mut search = Search { rules, stock, side, goal, table, number, nodes: 0, budget, poll };
        // The search values only what is still to come.
        let earned = if counts_bonuses { search.worth(game.bonuses()) } else { 0 };
        let to_come = match game.ending() {
            Some(ending) => {
                let value = search.final_value(&game.position, ending);
                Solution { lower: value, upper: value, best: None, nodes: 0 }
            }
            None if counts_bonuses => search.close_in::<true>(&game.position),
            None => search.close_in::<false>(&game.position),
        };
        Solution { lower: earned + to_come.lower, upper: earned + to_come.upper, ..to_come }
    }
}

struct Search<'a> {
    rules: Rules,
    stock: &'a [Tile],
    side: Seats,
    goal: Goal,
    table: &'a mut [SolverEntry],
    number: u16,
    nodes: u64,
    budget: u64,
    poll: &'a mut dyn FnMut() -> ControlFlow<()>,
}

impl Search<'_> {
    fn close_in<const BONUSES: bool>(&mut self, position: &Position) -> Solution {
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
    fn worth(&self, bonuses: impl Iterator<Item = Bonus>) -> i16 {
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
