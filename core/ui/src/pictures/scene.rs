//! A hand of dominoes at one point of its play, as it is to be drawn.

use sobremesa::dominoes::{Move, OwnedView, Rules, Tile, TileSet};
use sobremesa::host::SeenDominoes;

use super::offer::Offer;
use crate::narrator::Narrator;
use crate::say;

/// All that a picture is told about a hand. A tile that is not in here cannot be drawn.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) rules: Rules,
    pub(super) seats: Vec<SeatScene>,
    /// The seat at the bottom. Play goes on to its right.
    pub bottom: usize,
    /// The viewer, and the viewer's tiles.
    pub(super) rack: Option<(usize, TileSet)>,
    pub is_over: bool,
    pub offer: Offer,
    pub(super) line: Vec<[u8; 2]>,
    pub(super) history: Vec<(usize, Move)>,
    pub(super) stock: usize,
}

#[derive(Clone, Debug)]
pub(super) struct SeatScene {
    pub count: usize,
    pub face_up: Option<TileSet>,
    pub has_passed: bool,
    /// Whether it is to move, or has won.
    pub is_active: bool,
    placed_since: TileSet,
    drawn_since: TileSet,
}

impl SeatScene {
    /// Its tiles at this point, given those that it has after the last move.
    fn held(&self, in_the_end: TileSet) -> TileSet {
        (in_the_end | self.placed_since) - self.drawn_since
    }
}

fn left_to_right(hand: &SeenDominoes) -> impl Iterator<Item = [u8; 2]> {
    let arm = |place: usize| hand.arms.get(place).into_iter().flatten().copied();
    arm(0).rev().map(|[inner, outer]| [outer, inner]).chain(hand.first_tile).chain(arm(1))
}

impl Scene {
    /// The hand after `step` moves. `player` is the seat to move after them all.
    pub fn of(hand: &SeenDominoes, player: Option<usize>, step: usize) -> Self {
        let (earlier, later) = hand.turns.split_at(step);
        let player = later.first().map(|turn| turn.seat).or(player);
        let winners = hand.result.as_ref().filter(|_| later.is_empty()).map(|it| it.winners);
        let draws_since =
            |seat| later.iter().filter(move |it| it.seat == seat && it.played == Move::Draw);
        let seat_scene = |(seat, &count): (usize, &u8)| {
            let own = later.iter().filter(|turn| turn.seat == seat);
            let placed_since: TileSet = own.flat_map(|turn| turn.placed.iter()).collect();
            SeatScene {
                count: (usize::from(count) + placed_since.len())
                    .saturating_sub(draws_since(seat).count()),
                face_up: None,
                has_passed: earlier
                    .iter()
                    .rfind(|it| it.seat == seat)
                    .is_some_and(|it| it.played == Move::Pass),
                is_active: player == Some(seat) || winners.is_some_and(|it| it.contains(seat)),
                placed_since,
                drawn_since: draws_since(seat).filter_map(|turn| turn.drawn).collect(),
            }
        };
        let seats: Vec<_> = hand.counts.iter().enumerate().map(seat_scene).collect();
        let placed: TileSet = earlier.iter().flat_map(|turn| turn.placed.iter()).collect();
        let own = hand.view.as_ref().map(OwnedView::view);
        Self {
            rules: hand.rules,
            bottom: 0,
            rack: own.map(|view| (view.seat(), seats[view.seat()].held(view.hand()))),
            seats,
            is_over: player.is_none(),
            offer: Offer::default(),
            line: left_to_right(hand).filter(|&halves| is_among(halves, placed)).collect(),
            history: earlier.iter().map(|turn| (turn.seat, turn.played)).collect(),
            stock: usize::from(hand.stock_size)
                + later.iter().filter(|it| it.played == Move::Draw).count(),
        }
    }

    /// `hands` are those that the seats hold after the last move.
    pub fn turn_face_up(&mut self, hands: &[TileSet]) {
        self.rack = None;
        self.seats
            .iter_mut()
            .zip(hands)
            .for_each(|(seat, &hand)| seat.face_up = Some(seat.held(hand)));
    }

    /// The viewer, unless the rack is lent to a question.
    pub(super) fn owner_of_the_rack(&self) -> Option<usize> {
        self.rack.filter(|_| self.offer.question.is_none()).map(|(owner, _)| owner)
    }

    /// The tiles that lie face up on a seat's plate.
    pub(super) fn face_up_at(&self, seat: usize) -> Option<TileSet> {
        let is_displaced = |&(owner, _): &_| owner == seat && self.owner_of_the_rack().is_none();
        self.seats[seat].face_up.or(self.rack.filter(is_displaced).map(|(_, hand)| hand))
    }

    /// The seats on the right, opposite and on the left, where there are any.
    pub(super) fn others(&self) -> [Option<usize>; 3] {
        let later = |turns| Some((self.bottom + turns) % self.seats.len());
        match self.seats.len() {
            2 => [None, later(1), None],
            3 => [later(1), None, later(2)],
            _ => [later(1), later(2), later(3)],
        }
    }

    pub(super) fn describe(&self, narrator: &Narrator) -> String {
        let words = narrator.words;
        let held = |(seat, shown): (usize, &SeatScene)| {
            let own = self.rack.filter(|(owner, _)| *owner == seat).map(|(_, hand)| hand);
            let tiles = match own.or(shown.face_up) {
                Some(hand) => hand.sorted().map(|it| it.to_string()).collect::<Vec<_>>().join(" "),
                None => say!(words, face_down, tiles = say!(words, tiles, count = shown.count)),
            };
            format!(" {}: {tiles}.", narrator.name(seat))
        };
        let line: String =
            self.line.iter().map(|[left, right]| format!("[{left}|{right}]")).collect();
        say!(words, line_described, tiles = line)
            + &self.seats.iter().enumerate().map(held).collect::<String>()
    }
}

pub fn is_among([left, right]: [u8; 2], tiles: TileSet) -> bool {
    Tile::new(left, right).is_some_and(|tile| tiles.contains(tile))
}
