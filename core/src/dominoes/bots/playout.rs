//! Playing a sampled deal to its end, with each seat in some style.

use rand_core::Rng;

use super::network::{Decision, Network};
use super::reading::{BySuit, Reading};
use super::styles;
use crate::Seats;
use crate::dominoes::action::{Action, Actions};
use crate::dominoes::position::Position;
use crate::dominoes::{MAX_PLAYERS, Rules, Tile};

/// The kinds of player that the expert expects to meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Careless,
    DoublesFirst,
    HeaviestFirst,
    Skilled,
}

impl Style {
    pub const ALL: [Self; 4] =
        [Self::Careless, Self::DoublesFirst, Self::HeaviestFirst, Self::Skilled];

    /// The plays among which a seat of this style picks at random; all of them for a skilled one.
    #[inline(always)]
    pub fn shortlist(self, plays: Actions) -> Actions {
        match self {
            Self::Careless | Self::Skilled => plays,
            Self::DoublesFirst => styles::highest_ranked(plays),
            Self::HeaviestFirst => styles::heaviest(plays),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Playout {
    pub position: Position,
    reading: Reading,
    suits: [BySuit; MAX_PLAYERS],
}

impl Playout {
    #[inline]
    pub fn new(position: Position, reading: Reading) -> Self {
        Self { position, reading, suits: position.hands.map(BySuit::count) }
    }

    #[inline(always)]
    pub fn decision(&self, rules: &Rules) -> Decision<'_> {
        let Self { position, reading, suits } = self;
        let (layout, plays) = (position.layout, position.plays(rules));
        Decision { reading, layout, hand: position.hand(), suits: suits[layout.turn()], plays }
    }

    /// Makes a move, and returns the winners if it ends the hand.
    #[inline(always)]
    pub fn apply(&mut self, action: Action, rules: &Rules, stock: &[Tile]) -> Option<Seats> {
        let suits = &mut self.suits[self.position.layout.turn()];
        *suits = suits.minus(self.reading.note(self.position.layout, action));
        if action == Action::DRAW {
            *suits = suits.plus(BySuit::count(self.position.next_drawn(stock).into()));
        }
        let ending = self.position.apply(action, rules, stock)?;
        Some(self.position.winners(ending, rules))
    }

    #[inline(always)]
    pub fn choose(&self, style: Style, rules: &Rules, rng: &mut impl Rng) -> Action {
        let decision = self.decision(rules);
        match style {
            _ if !decision.plays.is_choice() => decision.plays.first(),
            Style::Skilled => Network::for_rules(rules).best(decision, rules),
            _ => styles::any_of(style.shortlist(decision.plays), rng),
        }
    }

    /// Plays `action` and the rest of the hand. Returns the winners and the number of moves.
    pub fn finish(
        mut self,
        mut action: Action,
        styles: [Style; MAX_PLAYERS],
        (rules, stock): (&Rules, &[Tile]),
        rng: &mut impl Rng,
    ) -> (Seats, u32) {
        let mut moves = 1;
        loop {
            if let Some(winners) = self.apply(action, rules, stock) {
                return (winners, moves);
            }
            action = self.choose(styles[self.position.layout.turn()], rules, rng);
            moves += 1;
        }
    }
}
