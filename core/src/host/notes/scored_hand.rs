//! A hand of which only the score is noted, and how that changes a match.
#![allow(missing_docs, reason = "it is public only to this project's own front ends")]

use alloc::vec::Vec;

use super::NotesError;
use crate::Seats;
use crate::dominoes::{
    BlockedTie, Bonus, BonusKind, MAX_PLAYERS, Match, Rules, Scoring, Settled, Standing, Term,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoredHand {
    /// A seat of each side that won. There are none in a tie.
    pub winners: Vec<usize>,
    /// Those that the winners are awarded. It is not used where a win is worth 1.
    pub pips: i16,
    /// A first pass that counts double is here twice.
    pub bonuses: Vec<SideBonus>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideBonus {
    pub side: usize,
    pub kind: BonusKind,
}

/// Who opens the next hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// The highest tile, or the lot.
    AsAtFirst,
    Seat(usize),
    /// It follows from who opened the last, which nobody has said.
    Unknown,
}

/// A match between two hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub(crate) standing: Standing,
    rules: Rules,
    pub lead: Lead,
    /// Whether the last hand returned every score to 0.
    pub is_wiped: bool,
}

impl SideBonus {
    /// The kinds that are worth anything under these rules.
    pub fn kinds(rules: Rules) -> impl Iterator<Item = BonusKind> {
        BonusKind::ALL.into_iter().filter(move |kind| kind.worth(&rules) > 0)
    }

    /// Whether it can be earned before the hand ends, and so by a side that then loses.
    pub const fn is_earned_in_play(self) -> bool {
        matches!(self.kind, BonusKind::AllPass | BonusKind::FirstPass)
    }

    /// The most times that a side can earn it in one hand.
    pub fn most(self, rules: Rules) -> usize {
        match self.kind {
            _ if self.kind.worth(&rules) == 0 => 0,
            BonusKind::AllPass => rules.hand_size.into(),
            BonusKind::FirstPass => 2,
            _ => 1,
        }
    }

    pub fn term(self, rules: Rules) -> Term {
        Bonus { seat: self.side, kind: self.kind, points: self.kind.worth(&rules) as i16 }.into()
    }
}

impl ScoredHand {
    pub const MOST_PIPS: i16 = 999;

    pub fn is_won_by(&self, side: usize, rules: Rules) -> bool {
        self.winners.iter().any(|&seat| seat % rules.sides() == side)
    }

    pub fn times(&self, bonus: SideBonus) -> usize {
        self.bonuses.iter().filter(|&&it| it == bonus).count()
    }

    /// A key tile is also a capicúa, and a cruzada is also a double.
    pub fn add_implied_bonuses(&mut self, rules: Rules) {
        for SideBonus { side, kind } in self.bonuses.clone() {
            let implied = match kind {
                BonusKind::KeyTile => SideBonus { side, kind: BonusKind::Capicua },
                BonusKind::Cruzada => SideBonus { side, kind: BonusKind::DoubleOut },
                _ => continue,
            };
            if self.times(implied) < implied.most(rules) {
                self.bonuses.push(implied);
            }
        }
    }

    pub(crate) fn check(&self, rules: Rules) -> Result<(), NotesError> {
        if self.winners.len() > 1 && rules.blocked_tie != BlockedTie::All {
            return Err(NotesError::OneWinner);
        }
        let least = if rules.scoring == Scoring::Net { -Self::MOST_PIPS } else { 0 };
        if !(least..=Self::MOST_PIPS).contains(&self.pips) {
            return Err(NotesError::Pips(least, Self::MOST_PIPS));
        }
        self.bonuses.iter().try_for_each(|&bonus| match bonus.most(rules) {
            0 => Err(NotesError::NoSuchBonus(bonus.kind)),
            most if self.times(bonus) > most => Err(NotesError::BonusTimes(bonus.kind, most)),
            _ if bonus.is_earned_in_play() || self.is_won_by(bonus.side, rules) => Ok(()),
            _ => Err(NotesError::BonusOfALoser(bonus.kind)),
        })
    }

    pub(crate) fn check_against_the_set(&self, rules: Rules) -> Result<(), NotesError> {
        let most = rules.tiles().pips() as i16;
        let least = if self.pips < 0 { -most } else { 0 };
        if self.pips.abs() > most { Err(NotesError::Pips(least, most)) } else { Ok(()) }
    }

    /// Those of the hand alone.
    fn terms(&self, side: usize, rules: Rules) -> impl Iterator<Item = Term> {
        let prize = Term::prize(
            if rules.scoring == Scoring::Hands { 1 } else { rules.worth_of(self.pips) },
            &rules,
        );
        let bonuses = self.bonuses.iter().filter(move |it| it.side == side);
        let prize = self.is_won_by(side, rules).then_some(prize);
        prize.into_iter().chain(bonuses.map(move |it| it.term(rules)))
    }
}

impl Tally {
    /// `scores` are by side or by seat. With no `number`, the hand is the first at 0–0, and
    /// otherwise one that comes after any `hand_bonuses`.
    pub(crate) fn new(rules: Rules, scores: &[i32], number: Option<u32>, carried: u32) -> Self {
        let mut by_seat = [0; MAX_PLAYERS];
        let seats = by_seat.iter_mut().take(rules.players.into());
        seats.zip(scores.iter().cycle()).for_each(|(to, &score)| *to = score);
        let hands_played = number.map_or_else(
            || Standing::hands_behind(scores, carried, &rules),
            |it| it.saturating_sub(1),
        );
        let is_passed_on = rules.rotate_lead || rules.winner_leads;
        Self {
            standing: Standing { scores: by_seat, hands_played, carried },
            rules,
            lead: if hands_played > 0 && is_passed_on { Lead::Unknown } else { Lead::AsAtFirst },
            is_wiped: false,
        }
    }

    /// After the hand on the table, if that is over.
    pub(super) fn of_match(series: &Match) -> Option<Self> {
        series.banking().map(|banking| Self {
            standing: banking.after,
            rules: series.game().rules(),
            lead: banking.next_opener.map_or(Lead::AsAtFirst, Lead::Seat),
            is_wiped: banking.is_wiped,
        })
    }

    #[must_use]
    pub(crate) fn led_by(self, opener: Option<usize>) -> Self {
        Self { lead: opener.map_or(self.lead, Lead::Seat), ..self }
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// By side.
    pub fn scores(&self) -> &[i32] {
        &self.standing.scores[..self.rules.sides()]
    }

    /// That of the next hand, from 1.
    pub const fn hand_number(&self) -> u32 {
        self.standing.hands_played.saturating_add(1)
    }

    /// The number that the next hand would most likely have, if the score were this instead.
    pub fn number_at(&self, scores: &[i32]) -> u32 {
        let least = Self::new(self.rules, scores, None, self.carried()).hand_number();
        if scores == self.scores() { self.hand_number() } else { least.max(self.hand_number()) }
    }

    /// What tied hands have left for the next winners.
    pub const fn carried(&self) -> u32 {
        self.standing.carried
    }

    /// The seats that have won the match. There are none until it is over.
    pub fn winners(&self) -> Seats {
        let highest = self.scores().iter().copied().max().unwrap_or(0);
        let is_reached = self.rules.target.is_some_and(|target| highest >= target.into());
        let has_won = |seat: usize| is_reached && self.standing.scores[seat] == highest;
        Seats::matching(self.rules.players.into(), has_won)
    }

    pub fn is_over(&self) -> bool {
        !self.winners().is_empty()
    }

    /// Each part of what a side scores, if this is the next hand.
    pub fn terms(&self, hand: &ScoredHand, side: usize) -> Vec<Term> {
        let added = self.standing.added_terms(&self.rules);
        let has_won = hand.is_won_by(side, self.rules);
        hand.terms(side, self.rules).chain(added.filter(|_| has_won)).collect()
    }

    /// The sum of those.
    pub fn gain(&self, hand: &ScoredHand, side: usize) -> i32 {
        self.terms(hand, side).iter().fold(0, |sum, term| sum.saturating_add(term.points))
    }

    #[must_use]
    pub fn after(self, hand: &ScoredHand) -> Self {
        let (rules, seats) = (self.rules, usize::from(self.rules.players));
        let points = |seat: usize| match seat < seats {
            true => hand.terms(seat % rules.sides(), rules).map(|term| term.points as i16).sum(),
            false => 0,
        };
        let settled = Settled {
            winners: Seats::matching(seats, |seat| hand.is_won_by(seat % rules.sides(), rules)),
            points: core::array::from_fn(points),
        };
        let bank =
            |opener| self.standing.bank(settled, opener, hand.winners.first().copied(), &rules);
        let (banking, is_known) = match self.lead {
            Lead::Seat(opener) => (bank(opener), true),
            _ => (bank(0), bank(0).next_opener == bank(1).next_opener),
        };
        let lead = match banking.next_opener {
            _ if !is_known => Lead::Unknown,
            opener => opener.map_or(Lead::AsAtFirst, Lead::Seat),
        };
        Self { standing: banking.after, rules, lead, is_wiped: banking.is_wiped }
    }
}
