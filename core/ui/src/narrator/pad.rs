//! A score that is kept by its points alone, in words.

use sobremesa::dominoes::{Opening, Rules, Term, TermKind};
use sobremesa::host::{Lead, ScorePad, ScoredHand, Tally, sort_by_key};

use super::dominoes::name_of_term;
use super::names::Narrator;
use crate::texts::Language;
use crate::{message, say};

/// Those whom a score is kept for.
#[derive(Clone, Debug)]
pub struct Scorers {
    pub words: Language,
    pub rules: Rules,
    /// One for each player, or for each side if the players have no names.
    pub names: Vec<String>,
    pub sides: Vec<String>,
}

impl Scorers {
    pub fn at_a_table(narrator: &Narrator, rules: Rules) -> Self {
        Self {
            words: narrator.words,
            rules,
            names: (0..rules.players.into()).map(|seat| narrator.name(seat).into()).collect(),
            sides: (0..rules.sides()).map(|seat| narrator.side(rules.side_of(seat))).collect(),
        }
    }

    /// `dress` makes the names fit for where they are shown.
    pub fn of_a_pad(pad: &ScorePad, words: Language, dress: fn(Narrator) -> Narrator) -> Self {
        let (rules, count) = (pad.rules(), pad.names().len());
        let are_pairs = count < rules.players.into();
        let name = |(place, given): (usize, &String)| match (given.is_empty(), are_pairs, place) {
            (false, ..) => given.clone(),
            (true, true, 0) => say!(words, us),
            (true, true, _) => say!(words, them),
            (true, false, _) => say!(words, player, number = place + 1),
        };
        let narrator = dress(Narrator::new(words, pad.names().iter().enumerate().map(name)));
        if !are_pairs {
            return Self::at_a_table(&narrator, rules);
        }
        let names: Vec<String> = (0..count).map(|side| narrator.name(side).into()).collect();
        Self { words, rules, sides: names.clone(), names }
    }

    pub fn name(&self, seat: usize) -> &str {
        &self.names[seat % self.names.len()]
    }

    /// The players where the winner leads next, and else the sides.
    pub fn possible_winners(&self) -> &[String] {
        if self.rules.winner_leads { &self.names } else { &self.sides }
    }

    /// "Us 57", and so on for each side.
    pub fn each(&self, figures: &[impl ToString]) -> impl Iterator<Item = String> {
        self.sides.iter().zip(figures).map(|(side, it)| format!("{side} {}", it.to_string()))
    }

    /// "Us 57 · Them 12".
    pub fn figures(&self, figures: &[impl ToString]) -> String {
        self.each(figures).collect::<Vec<_>>().join(" · ")
    }

    /// "Us: 32 + 25 (capicúa) = 57", unless there are no terms.
    pub(super) fn sum(&self, name: &str, terms: &[Term], hand_number: u32) -> Option<String> {
        use TermKind::{AllPips, Hand, LosersPips, NetPips};
        let tell = |&term: &Term| match term.kind {
            LosersPips | AllPips | NetPips | Hand => term.points.to_string(),
            _ => format!("{} ({})", term.points, self.words.say(&name_of_term(term, hand_number))),
        };
        let working = terms.iter().map(tell).collect::<Vec<_>>().join(" + ");
        let total = terms.iter().fold(0i32, |sum, term| sum.saturating_add(term.points));
        match terms.len() {
            0 => None,
            1 => Some(format!("{name}: {working}")),
            _ => Some(format!("{name}: {working} = {total}")),
        }
    }

    /// That sum for each side that scored.
    pub fn hand(&self, before: Tally, hand: &ScoredHand) -> String {
        let of_side = |(side, name): (usize, &String)| {
            self.sum(name, &before.terms(hand, side), before.hand_number())
        };
        let tie = hand.winners.is_empty().then(|| say!(self.words, a_tie));
        let parts = tie.into_iter().chain(self.sides.iter().enumerate().filter_map(of_side));
        parts.collect::<Vec<_>>().join(" · ")
    }

    /// Who is ahead, and what the next hand is played for.
    pub fn standing(&self, tally: Tally) -> Vec<String> {
        let (words, mut ranked) =
            (self.words, Vec::from_iter(tally.scores().iter().zip(&self.sides)));
        sort_by_key(&mut ranked, |&(&score, _)| std::cmp::Reverse(score));
        let ((&best, name), (&second, _)) = (ranked[0], ranked[1]);
        let (lead, to_go) = (best - second, self.rules.target.map(|it| i32::from(it) - best));
        let ahead = match to_go {
            _ if lead == 0 => (best != 0).then(|| say!(words, all_square)),
            Some(to_go) => Some(say!(words, ahead_and_to_go, name, lead, to_go)),
            None => Some(say!(words, ahead, name, lead)),
        };
        let points = message!(points, count = tally.carried());
        let lines = [
            tally.is_wiped.then(|| say!(words, scores_are_wiped)),
            ahead,
            (tally.carried() > 0).then(|| say!(words, carries, points)),
        ];
        lines.into_iter().flatten().collect()
    }

    /// Who opens the next hand, if the rules and the pad tell.
    pub fn lead(&self, tally: Tally) -> Option<String> {
        match tally.lead {
            Lead::Seat(seat) => Some(say!(self.words, next_lead, name = self.name(seat))),
            Lead::AsAtFirst if self.rules.opening == Opening::Highest => {
                Some(say!(self.words, highest_leads))
            }
            Lead::AsAtFirst | Lead::Unknown => None,
        }
    }

    /// `None` until the match is over.
    pub fn victory(&self, tally: Tally) -> Option<String> {
        let winners = tally.winners();
        let names = self.words.list(winners.iter().filter_map(|seat| self.sides.get(seat)));
        let who = match &names {
            us if *us == say!(self.words, us) => "us",
            them if *them == say!(self.words, them) => "them",
            you if *you == say!(self.words, you) => "you",
            _ => "other",
        };
        tally.is_over().then(|| say!(self.words, match_goes_to, names, who))
    }

    /// How many matches each side has won, once one has.
    pub fn evening(&self, pad: &ScorePad) -> Option<String> {
        let wins = Some(pad.wins()).filter(|wins| wins.iter().any(|&count| count > 0));
        wins.map(|wins| say!(self.words, matches_won, figures = self.figures(&wins)))
    }

    /// The score, then the result or how things stand, and the tally of the matches.
    pub fn summary(&self, pad: &ScorePad) -> Vec<String> {
        let tally = pad.tally();
        let state = match self.victory(tally) {
            Some(victory) => vec![victory],
            None => self.standing(tally).into_iter().chain(self.lead(tally)).collect(),
        };
        [vec![self.figures(tally.scores())], state, Vec::from_iter(self.evening(pad))].concat()
    }
}
