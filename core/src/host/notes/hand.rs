//! The notes of one hand, and what they come to.

use alloc::vec::Vec;

use super::{Lead, NotesError, Question, ScoredHand, Tally};
use crate::dominoes::{
    Ending, IllegalMove, Impossible, Leftover, MAX_PLAYERS, Match, Move, NotedMove, Opening,
    OwnedView, Rules, ScoreError, Scoring, Snapshot, SnapshotError, SnapshotSetup, TableError,
    TableSetup, Tile, View,
};
use crate::host::with_deals;
use crate::{Purpose, Stream};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    pub scores: Option<Vec<i32>>,
    pub number: Option<u32>,
    pub tiles: Vec<Tile>,
    pub drew: Vec<Tile>,
    pub opener: Option<usize>,
    pub free_lead: Option<bool>,
    pub moves: Vec<NotedMove>,
    pub leftovers: [Option<Leftover>; MAX_PLAYERS],
    pub table: Vec<Tile>,
    pub ends: Option<[u8; 2]>,
    pub counts: Vec<u8>,
    /// With these, it has no tiles and no moves.
    pub points: Option<ScoredHand>,
}

/// What is known before a hand.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub rules: Rules,
    pub seat: usize,
    /// The match as of the end of the hand before.
    pub previous: Option<Tally>,
}

/// How far the notes of a hand have got.
#[derive(Clone, Debug)]
pub struct Stage {
    pub question: Question,
    pub view: Option<OwnedView>,
    pub snapshot: Option<Snapshot>,
    /// The match, once the hand is over and counted.
    pub counted: Option<Match>,
    /// The score then. A hand of points alone has this and no match.
    pub after: Option<Tally>,
    pub breaks_the_opening: bool,
}

impl From<Question> for Stage {
    fn from(question: Question) -> Self {
        Self {
            question,
            view: None,
            snapshot: None,
            counted: None,
            after: None,
            breaks_the_opening: false,
        }
    }
}

struct Score {
    scores: Vec<i32>,
    number: Option<u32>,
    carried: u32,
}

impl Hand {
    fn has_no_score(&self) -> bool {
        self.scores.as_ref().is_some_and(|scores| scores.iter().all(|&score| score == 0))
    }

    /// Whether the notes say that a match begins with this hand.
    fn is_first(&self) -> bool {
        self.number.map_or(self.has_no_score(), |number| number == 1)
    }

    /// `None` for a lone hand.
    fn score(&self, setting: Setting) -> Option<Score> {
        let after = setting.previous.map(|previous| previous.standing);
        let zeros = self.number.map(|_| alloc::vec![0; setting.rules.players.into()]);
        let kept = after.map(|after| after.scores[..setting.rules.players.into()].to_vec());
        let scores = self.scores.clone().or(kept).or(zeros)?;
        let after = after.filter(|_| !self.has_no_score());
        let number = self.number.or(after.map(|it| it.hands_played.saturating_add(1)));
        Some(Score { scores, number, carried: after.map_or(0, |it| it.carried) })
    }

    /// How the match stands before the hand.
    pub fn before(&self, setting: Setting) -> Tally {
        let zeros = || Score { scores: Vec::new(), number: None, carried: 0 };
        let Score { scores, number, carried } = self.score(setting).unwrap_or_else(zeros);
        let mut before = Tally::new(setting.rules, &scores, number, carried);
        if let Some(previous) = setting.previous.filter(|_| !self.is_first()) {
            before.lead = previous.lead;
        }
        before.led_by(self.opener)
    }

    fn stage_of_points(&self, points: &ScoredHand, setting: Setting) -> Result<Stage, NotesError> {
        if !self.moves.is_empty() || !self.drew.is_empty() {
            return Err(NotesError::TilesFirst);
        }
        let (rules, after) = (setting.rules, self.before(setting).after(points));
        rules.target.ok_or(ScoreError::NoTarget)?;
        points.check_against_the_set(rules)?;
        let question = if after.is_over() { Question::Nothing } else { Question::Tiles };
        Ok(Stage { after: Some(after), ..question.into() })
    }

    fn setup<'a>(&self, setting: Setting, hand: &'a [Tile]) -> (TableSetup<'a>, bool) {
        let Setting { rules, seat, previous } = setting;
        let due = previous.and_then(|previous| match previous.lead {
            Lead::AsAtFirst => Some(None),
            Lead::Seat(seat) => Some(Some(seat)),
            Lead::Unknown => None,
        });
        let due = if self.is_first() { Some(None) } else { due };
        let named = self.moves.first().and_then(|first| first.seat);
        let opener = self.opener.or(named).or(due.flatten());
        // Notes may begin at any hand of a match, so a first hand is not taken for granted.
        let is_usually_free =
            due.map_or(rules.rotate_lead || rules.winner_leads, |it| it.is_some());
        let free_lead = self.free_lead.unwrap_or(is_usually_free || rules.opening == Opening::Lot);
        let is_opener_known = opener.is_some() || !self.moves.is_empty();
        let free_lead = free_lead || !is_opener_known;
        (
            TableSetup { rules, seat, hand, opener: opener.unwrap_or(seat), free_lead },
            is_opener_known,
        )
    }

    pub fn stage(&self, setting: Setting) -> Result<Stage, NotesError> {
        let stage = self.stage_reached(setting)?;
        let is_over = stage.view.as_ref().is_some_and(|it| it.view().ending().is_some());
        let is_counted = self.leftovers.iter().any(Option::is_some);
        if is_counted && !is_over { Err(NotesError::HandInPlay) } else { Ok(stage) }
    }

    fn stage_reached(&self, setting: Setting) -> Result<Stage, NotesError> {
        let score = self.score(setting);
        if let Some(Score { scores, number, carried }) = &score {
            OwnedView::check_score(&setting.rules, scores, *number, *carried)?;
        }
        if let Some(points) = &self.points {
            return self.stage_of_points(points, setting);
        }
        if self.tiles.is_empty() {
            let is_begun = !self.moves.is_empty() || !self.drew.is_empty();
            return if is_begun { Err(NotesError::TilesFirst) } else { Ok(Question::Tiles.into()) };
        }
        if !self.table.is_empty() {
            return self.stage_of_a_snapshot(setting, score);
        }
        let hand = [self.tiles.as_slice(), &self.drew].concat();
        let (setup, is_opener_known) = self.setup(setting, &hand);
        let has_just_drawn = self.moves.last().is_some_and(|last| last.choice == Move::Draw);
        let mut view = self.followed(setup);
        // A table may open as it likes, and what it did is no mistake of the notes.
        let is_assumed = self.is_first() && self.free_lead.is_none() && !setup.free_lead;
        let may_lead_freely = setup.rules.rotate_lead || setup.rules.winner_leads;
        let mut breaks_the_opening = false;
        if is_assumed && may_lead_freely && view.is_err() {
            let free = self.followed(TableSetup { free_lead: true, ..setup });
            (breaks_the_opening, view) = (free.is_ok(), free);
        }
        let mut view = match view {
            Ok(_) if !is_opener_known => return Ok(Question::Opener.into()),
            Err(TableError::HandSize { expected, found })
                if has_just_drawn && expected == found + 1 =>
            {
                return Ok(Question::Drawn.into());
            }
            Err(TableError::Move {
                why: Impossible::Illegal(IllegalMove::SideNeeded(tile)),
                ..
            }) => {
                return Ok(Question::End(tile).into());
            }
            view => view?,
        };
        if let Some(Score { scores, number, carried }) = score {
            view = view.in_match(&scores, number, carried)?;
        }
        let (question, counted) = self.count(view.view())?;
        let after = counted.as_ref().and_then(Tally::of_match);
        Ok(Stage { question, view: Some(view), snapshot: None, counted, after, breaks_the_opening })
    }

    fn followed(&self, setup: TableSetup<'_>) -> Result<OwnedView, TableError> {
        let is_a_pass = |noted: &&NotedMove| noted.choice == Move::Pass;
        let passes = self.moves.iter().rev().take_while(is_a_pass).count();
        if !setup.rules.free_pass || passes != passes_of_a_block(setup.rules) {
            return OwnedView::from_notes(setup, &self.moves);
        }
        // The last is one that no game has, since the hand is blocked before it.
        let view = OwnedView::from_notes(setup, &self.moves[..self.moves.len() - 1])?;
        let mut moves: Vec<_> = view.view().history().map(|(_, choice)| choice).collect();
        while moves.pop_if(|last| *last == Move::Pass).is_some() {}
        let blocked = OwnedView::from_moves(setup, &moves)?.ending_in(Some(Ending::Blocked));
        let (number, seat) = (self.moves.len(), view.view().player().unwrap_or_default());
        blocked.ok_or(TableError::Move {
            number,
            seat,
            choice: Move::Pass,
            why: Impossible::NoDeal,
        })
    }

    fn stage_of_a_snapshot(
        &self,
        Setting { rules, seat, .. }: Setting,
        score: Option<Score>,
    ) -> Result<Stage, NotesError> {
        if !self.moves.is_empty() || !self.drew.is_empty() {
            return Err(NotesError::MovesAndTable);
        }
        let Self { tiles: hand, table, ends, counts, .. } = self;
        let setup = SnapshotSetup { rules, seat, hand, table, ends: *ends, counts };
        let mut snapshot = match Snapshot::new(setup) {
            Err(SnapshotError::EndsNeeded) => return Ok(Question::Ends.into()),
            Err(SnapshotError::Counts) if counts.is_empty() => return Ok(Question::Counts.into()),
            snapshot => snapshot?,
        };
        if let Some(Score { scores, number, carried }) = score {
            snapshot = snapshot.in_match(&scores, number, carried)?;
        }
        Ok(Stage { snapshot: Some(snapshot), ..Question::Nothing.into() })
    }

    /// The other seats that hold tiles, of which nothing has been said.
    fn uncounted(&self, view: View<'_>) -> Vec<usize> {
        let holders =
            view.counts().enumerate().filter(|&(seat, count)| seat != view.seat() && count > 0);
        holders.map(|(seat, _)| seat).filter(|&seat| self.leftovers[seat].is_none()).collect()
    }

    /// A seat whose pips are needed for the score, and do not follow from the others'.
    fn seat_to_count(&self, view: View<'_>) -> Option<usize> {
        let (rules, uncounted) = (view.rules(), self.uncounted(view));
        let is_all_dealt = view.stock_size() == 0;
        if is_all_dealt && uncounted.len() == 1 {
            return None;
        }
        if view.ending() == Some(Ending::Blocked) {
            return uncounted.first().copied();
        }
        let winners = rules.side_of(view.history().last()?.0);
        let have_all_lost = uncounted.iter().all(|&seat| !winners.contains(seat));
        match rules.scoring {
            Scoring::Hands => None,
            _ if is_all_dealt && (have_all_lost || rules.scoring == Scoring::All) => None,
            Scoring::Losers => uncounted.into_iter().find(|&seat| !winners.contains(seat)),
            Scoring::All | Scoring::Net => uncounted.first().copied(),
        }
    }

    fn count(&self, view: View<'_>) -> Result<(Question, Option<Match>), NotesError> {
        if let Some(seat) = view.player() {
            return Ok((Question::Move(seat), None));
        }
        let series = self.supposed(view)?;
        Ok(match self.seat_to_count(view) {
            Some(seat) => (Question::Left(seat), None),
            None if series.is_over() => (Question::Nothing, Some(series)),
            None => (Question::Tiles, Some(series)),
        })
    }

    /// The match at this hand, with hidden tiles that fit all that was noted.
    pub fn supposed(&self, view: View<'_>) -> Result<Match, NotesError> {
        let mut leftovers = self.leftovers;
        let fits_own = match leftovers[view.seat()].take() {
            Some(Leftover::Pips(pips)) => pips == view.hand().pips(),
            Some(Leftover::Tiles(tiles)) => tiles == view.hand(),
            None => true,
        };
        let mut rng = Stream::new(0, Purpose::Chance);
        let game =
            with_deals(view, false, |mut deals| deals.game_leaving(view, &leftovers, &mut rng));
        let game = game.filter(|_| fits_own).ok_or(NotesError::Leftovers)?;
        let zeros = &[0; MAX_PLAYERS][..view.rules().players.into()];
        let series =
            Match::resume(game, view.hand_number() - 1, view.scores().unwrap_or(zeros), rng);
        Ok(series.and_then(|it| it.carrying(view.carried())).map_err(TableError::from)?)
    }

    /// Whether the notes leave any doubt about who held which tiles.
    pub fn is_guessed(&self, view: View<'_>) -> bool {
        let is_unshown = |&(seat, count): &(usize, u8)| {
            let is_shown = matches!(self.leftovers[seat], Some(Leftover::Tiles(_)));
            seat != view.seat() && count > 0 && !is_shown
        };
        let unshown = view.counts().enumerate().filter(is_unshown).count();
        view.rules().draw || unshown > usize::from(view.stock_size() == 0)
    }

    /// Writes the moves out in full, and in a form that still holds if an earlier one is corrected.
    pub fn tidy(&mut self, view: View<'_>) {
        let mut ends = [0; 2];
        let tidied = |noted: NotedMove| {
            let Move::Place(tile, side) = noted.choice else { return noted.choice.into() };
            let Some(covered) = noted.on else {
                ends = [tile.low(), tile.high()];
                return noted.choice.into();
            };
            let before = ends;
            ends[usize::from(ends[0] != covered)] = tile.pips() - covered;
            // Between equal ends only the side tells where a tile went.
            let mut tidied =
                NotedMove::from(Move::Place(tile, side.filter(|_| before[0] == before[1])));
            let fits_both = before[0] != before[1] && Tile::new(before[0], before[1]) == Some(tile);
            tidied.on = noted.on.filter(|_| fits_both);
            tidied
        };
        self.moves = view.noted_history().map(tidied).collect();
        if !self.moves.is_empty() {
            self.opener = Some(view.opener());
        }
        if view.ending() == Some(Ending::Blocked) {
            self.pass_all_round(view.rules());
        }
    }

    /// Ends the moves with as many passes as prove a block, whatever is in the stock.
    pub fn pass_all_round(&mut self, rules: Rules) {
        while self.moves.pop_if(|last| last.choice == Move::Pass).is_some() {}
        self.moves.extend((0..passes_of_a_block(rules)).map(|_| NotedMove::from(Move::Pass)));
    }
}

/// Where a seat may pass by choice, only the second round of passes proves anything.
fn passes_of_a_block(rules: Rules) -> usize {
    usize::from(rules.players) * if rules.free_pass { 2 } else { 1 }
}
