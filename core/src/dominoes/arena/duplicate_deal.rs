//! One deal of a tournament, played in one seating after another.

use super::{Arena, Fault, Guest, MAX_HANDS};
use crate::dominoes::action::Action;
use crate::dominoes::scoring::{Settled, Standing};
use crate::dominoes::{Game, MAX_PLAYERS, Match, View};
use crate::{Game as _, Purpose, Seats, Stream};

/// The entry in each seat.
pub type Lineup = [usize; MAX_PLAYERS];

/// It is given the moves of each hand that ends or is abandoned, as byte saves number them.
pub(crate) type Scribe<'a> = Option<&'a mut dyn FnMut(&[u8])>;

/// So many seatings, in each of which the `entries` have moved back by one more seat.
#[inline]
pub(crate) fn rotations(times: usize, entries: usize) -> impl Iterator<Item = Lineup> {
    (0..times).map(move |turn| core::array::from_fn(|seat| (seat + turn) % entries))
}

/// What came of a hand or a match.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Played {
    pub winners: Seats,
    /// The points of its hands, by seat.
    pub points: [i32; MAX_PLAYERS],
    pub hands: u32,
    /// A hash of its moves.
    pub fingerprint: u64,
}

impl Played {
    #[inline]
    pub(super) fn note(&mut self, action: Action) {
        const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
        self.fingerprint =
            (self.fingerprint.rotate_left(5) ^ u64::from(action.0 + 1)).wrapping_mul(MIXER);
    }

    #[inline]
    pub(super) fn add_hand(&mut self, settled: Settled) {
        self.winners = settled.winners;
        self.hands += 1;
        for (total, points) in self.points.iter_mut().zip(settled.points) {
            *total += i32::from(points);
        }
    }

    fn add_game(&mut self, game: &Game) {
        game.record.actions.iter().for_each(|&code| self.note(Action(code)));
        self.add_hand(game.settled());
    }
}

pub(crate) struct DuplicateDeal<'a> {
    arena: &'a Arena,
    number: u64,
    /// The first hand.
    pub(super) game: Game,
    /// The bots' random numbers, which run on from one seating to the next.
    pub(super) rng: Stream,
}

impl<'a> DuplicateDeal<'a> {
    #[inline(always)]
    pub fn new(arena: &'a Arena, number: u64) -> Self {
        let Arena { rules, seed, .. } = arena;
        let game = Game::new(*rules, &mut Stream::numbered(*seed, Purpose::Chance, number));
        Self { arena, number, game, rng: Stream::numbered(*seed, Purpose::Bots, number) }
    }

    #[inline]
    pub fn play_hand<G: Guest>(
        &mut self,
        seating: Lineup,
        guest: &mut G,
        scribe: Scribe<'_>,
    ) -> Result<Played, Fault<G::Error>> {
        if scribe.is_none() && self.arena.goes_by_habit(seating) {
            let [played] = self.arena.play_by_habit(core::array::from_mut(self), seating);
            return Ok(played);
        }
        self.game.restart();
        let outcome = self.arena.play_out(&mut self.game, None, seating, guest, &mut self.rng);
        if let Some(scribe) = scribe {
            scribe(&self.game.record.actions);
        }
        let mut played = Played::default();
        played.add_game(&self.game);
        outcome.map(|()| played)
    }

    pub fn play_match<G: Guest>(
        &mut self,
        seating: Lineup,
        guest: &mut G,
        mut scribe: Scribe<'_>,
    ) -> Result<Played, Fault<G::Error>> {
        let Arena { rules, seed, .. } = *self.arena;
        let mut series = Match::new(rules, Stream::numbered(seed, Purpose::Chance, self.number));
        let mut played = Played::default();
        loop {
            let (before, game) = (series.before, series.game_mut());
            let outcome = self.arena.play_out(game, Some(&before), seating, guest, &mut self.rng);
            if let Some(scribe) = &mut scribe {
                scribe(&game.record.actions);
            }
            outcome?;
            played.add_game(game);
            let is_cut_short = played.hands >= MAX_HANDS || guest.poll().is_break();
            if is_cut_short || series.next_hand().is_err() {
                return Ok(Played { winners: series.winners(), ..played });
            }
        }
    }
}

impl Arena {
    fn play_out<G: Guest>(
        &self,
        game: &mut Game,
        standing: Option<&Standing>,
        seating: Lineup,
        guest: &mut G,
        rng: &mut Stream,
    ) -> Result<(), Fault<G::Error>> {
        while let Some(view) = game.view_to_move() {
            let (view, entry) = (View { standing, ..view }, seating[view.seat]);
            if let Some(bot) = self.bots[entry] {
                game.apply(bot.act(view, rng, &mut || guest.poll()));
            } else {
                let choice = guest.choose(entry, view).map_err(|why| Fault::Failed(entry, why))?;
                game.play(choice).map_err(|why| Fault::Illegal(entry, choice, why))?;
            }
        }
        Ok(())
    }
}
