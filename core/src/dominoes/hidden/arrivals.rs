//! Whether any deal, with any order of the stock, leads to a history in which seats passed by
//! choice while the stock was open.
//!
//! Such a pass shows that the seat held *some* tile that fitted, which pockets cannot express. So
//! here each tile is matched to one place of the shuffled set, and each pass is tried with each
//! tile that could explain it.

use heapless::Vec;

use crate::dominoes::action::Action;
use crate::dominoes::{Ending, MAX_MOVES, MAX_PLAYERS, MAX_TILES, Tile, TileSet, View};

/// The matchings tried before the history gets the benefit of the doubt.
const MOST_MATCHINGS: u32 = 20_000;

/// A bit for each place in the shuffled set: the hands as dealt, then the stock from its front.
type Places = u64;

/// One of `tiles` has to be in one of `places`.
#[derive(Clone, Copy)]
struct Need {
    tiles: TileSet,
    places: Places,
}

pub(super) struct Arrivals {
    tiles: TileSet,
    /// Where each tile can have been, by its index.
    allowed: [Places; MAX_TILES],
    needs: Vec<Need, { MAX_MOVES + 1 }>,
    matchings_left: u32,
}

impl Arrivals {
    pub fn of(view: View<'_>) -> Self {
        let rules = view.rules();
        let first = |count: usize| -> Places { (1 << count) - 1 };
        let hand_size = usize::from(rules.hand_size);
        let dealt = first(rules.seats() * hand_size);
        let mut arrivals = Self {
            tiles: rules.tiles(),
            allowed: [first(rules.tiles().len()); MAX_TILES],
            needs: Vec::new(),
            matchings_left: MOST_MATCHINGS,
        };
        // The places whose tiles each seat has been given so far.
        let mut given: [Places; MAX_PLAYERS] =
            core::array::from_fn(|seat| first(hand_size) << (seat * hand_size) & dealt);
        let (mut next_drawn, mut unplayed) = (dealt + 1, rules.tiles());
        for turn in view.turns() {
            let (places, fitting) = (given[turn.seat()], turn.before.fitting() & unplayed);
            if let Some(lead) = turn.action.tile().filter(|_| turn.before.lead_is_forced()) {
                arrivals.confine(TileSet::above(lead), !dealt);
            }
            if turn.is_proof(&rules) {
                arrivals.confine(fitting, !places);
            } else if turn.shows_a_play(&rules) {
                arrivals.needs.extend([Need { tiles: fitting, places }]);
            }
            if turn.action == Action::DRAW {
                given[turn.seat()] |= next_drawn;
                next_drawn <<= 1;
            }
            arrivals.confine(turn.tiles(), places);
            unplayed -= turn.tiles();
        }
        arrivals.confine(view.hand, given[view.seat]);
        arrivals.confine(unplayed - view.hand, !given[view.seat]);
        let (fitting, in_hands) = (view.layout.fitting() & unplayed, next_drawn - 1);
        match view.ending() {
            Some(Ending::Blocked) => arrivals.confine(fitting, !in_hands),
            None if !view.layout.can_draw(&rules) => {
                arrivals.needs.extend([Need { tiles: fitting, places: in_hands }]);
            }
            _ => {}
        }
        arrivals
    }

    fn confine(&mut self, tiles: TileSet, places: Places) {
        tiles.iter().for_each(|tile| self.allowed[tile.index()] &= places);
    }

    /// False only if no deal fits.
    pub fn are_possible(&mut self) -> bool {
        let Some(left) = self.matchings_left.checked_sub(1) else { return true };
        self.matchings_left = left;
        let mut holders = [None; MAX_TILES];
        if !self.tiles.iter().all(|tile| self.place(tile, &mut holders, &mut 0)) {
            return false;
        }
        let is_met = |need: &Need| {
            let mut placed = holders.iter().enumerate();
            placed.any(|(place, holder)| {
                need.places >> place & 1 == 1 && holder.is_some_and(|it| need.tiles.contains(it))
            })
        };
        let Some(&unmet) = self.needs.iter().find(|need| !is_met(need)) else { return true };
        unmet.tiles.iter().any(|tile| {
            let before = self.allowed[tile.index()];
            self.allowed[tile.index()] &= unmet.places;
            let explains = self.are_possible();
            self.allowed[tile.index()] = before;
            explains
        })
    }

    /// Finds `tile` a place, moving others along an augmenting path.
    fn place(&self, tile: Tile, holders: &mut [Option<Tile>], tried: &mut Places) -> bool {
        while let untried @ 1.. = self.allowed[tile.index()] & !*tried {
            let place = untried.trailing_zeros() as usize;
            *tried |= 1 << place;
            if holders[place].is_none_or(|holder| self.place(holder, holders, tried)) {
                holders[place] = Some(tile);
                return true;
            }
        }
        false
    }
}
