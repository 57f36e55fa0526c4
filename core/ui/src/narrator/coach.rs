//! The coach in words: hints, judged moves, reviews and puzzles.

use strum::VariantArray;

use super::figures::{capitalised, percent, to_a_tenth};
use super::names::Narrator;
use crate::Language;
use crate::say;
use crate::screen::Panel;
use crate::texts::unworded;
use sobremesa::dominoes::View;
use sobremesa::host::{
    Decision, Difficulty, Grade, Hindsight, Luck, RatedMove, Reason, ReasonKind, Review,
};

/// A hint lists the chances of no more moves than this.
const MOST_LISTED: usize = 6;

impl Language {
    pub fn grade(self, grade: Grade) -> String {
        say!(self, grade, grade = <&str>::from(grade))
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    fn so_many(self, grade: Grade, count: usize) -> String {
        match grade {
            Grade::Best => say!(self, best_moves, count),
            Grade::Good => say!(self, good_moves, count),
            Grade::Inaccuracy => say!(self, inaccuracies, count),
            Grade::Mistake => say!(self, mistakes, count),
            Grade::Blunder => say!(self, blunders, count),
            other => unworded(other),
        }
    }

    /// What a puzzle asks for.
    pub fn puzzle(self, difficulty: Difficulty) -> String {
        say!(self, puzzle_task, difficulty = <&str>::from(difficulty))
    }

    fn followed_by<'a>(
        self,
        opening: String,
        reasons: impl IntoIterator<Item = &'a Reason>,
    ) -> String {
        [vec![opening], self.sentences(reasons)].concat().join(" ")
    }

    /// "Best: 3-5. It leaves your partner's fives open."
    pub fn recommendation(self, best: &RatedMove, ends: Option<[u8; 2]>) -> String {
        self.followed_by(
            say!(self, best_is, choice = self.called(best.choice, ends)),
            &best.reasons,
        )
    }

    /// How good a move is, and why. It does not give away a move that is clearly better.
    pub fn verdict(self, decision: &Decision) -> String {
        let Decision { played, best, grade, .. } = decision;
        let opening = match grade {
            Grade::Best => say!(self, was_best),
            Grade::Good => {
                say!(self, was_good, best = self.called(best.choice, decision.view().ends()))
            }
            _ => {
                let grade = capitalised(&self.grade(*grade));
                let [loss, margin] = [decision.loss(), decision.margin()].map(to_a_tenth);
                match decision.view().is_for_a_match() {
                    true => say!(self, lost_of_the_match, grade, loss, margin),
                    false => say!(self, lost_of_the_hand, grade, loss, margin),
                }
            }
        };
        let is_said = |it: &&Reason| *grade == Grade::Good && it.kind == ReasonKind::Equal;
        self.followed_by(opening, played.reasons.iter().filter(|it| !is_said(it)))
    }

    /// The better move and why, if there was one, and what the real tiles made of the choice.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn lesson(self, decision: &Decision) -> Vec<String> {
        let Decision { played, best, .. } = decision;
        let better = decision.grade.is_fault().then(|| {
            let [chance, of_played] = [best.chance(), played.chance()].map(to_a_tenth);
            let called = self.called(best.choice, decision.view().ends());
            let opening = say!(self, better_was, choice = called, chance, played = of_played);
            // The verdict has told the drawbacks of the move made.
            self.followed_by(opening, best.reasons.iter().filter(|it| !it.is_drawback))
        });
        let hindsight = decision.hindsight.map(|hindsight| match hindsight {
            Hindsight::Unlucky => say!(self, was_unlucky),
            Hindsight::Lucky => say!(self, was_lucky),
            other => unworded(other),
        });
        better.into_iter().chain(hindsight).collect()
    }

    /// The best move with its reasons, then each move's chance.
    pub fn advice(self, rated: &[RatedMove], view: View<'_>) -> Vec<String> {
        let listed = |chance: fn(&RatedMove) -> f64| {
            let called = |it: &RatedMove| self.called(it.choice, view.ends());
            let of = |it| format!("{} {}", called(it), percent(chance(it)));
            rated.iter().take(MOST_LISTED).map(of).collect::<Vec<_>>().join(" · ")
        };
        let mut lines =
            Vec::from_iter(rated.first().map(|it| self.recommendation(it, view.ends())));
        if view.is_for_a_match() {
            lines.push(say!(self, match_chance, chance = listed(|it| it.chance())));
            lines.push(say!(self, hand_chance, chance = listed(|it| it.win_chance)));
        } else {
            lines.push(say!(self, win_chance, chance = listed(|it| it.chance())));
        }
        lines
    }

    /// `hands` are those of one seat, in order.
    fn luck(self, hands: &[&Luck]) -> Option<String> {
        let (before, after) = (hands.first()?.before, hands.last()?.after);
        let lost = hands.iter().fold(0.0, |lost, hand| lost + hand.lost);
        let verdict = match lost > 0.0 {
            true => {
                let luck = format!("{:+.1}%", 100.0 * (after - before + lost));
                say!(self, faults_and_luck, lost = to_a_tenth(lost), luck)
            }
            false if after < before => say!(self, only_bad_luck),
            false => say!(self, no_faults),
        };
        Some(format!(
            "{} {verdict}",
            say!(self, chance_went, before = percent(before), after = percent(after))
        ))
    }
}

impl Narrator {
    /// The first line of a hint, and the chances that follow it folded away.
    pub fn folded(&self, hint: &str) -> (String, Option<Panel>) {
        let Some((first, rest)) = hint.split_once('\n') else { return (hint.into(), None) };
        let (title, lines) = (say!(self.words, chances), rest.lines().map(Into::into).collect());
        (first.into(), Some(Panel { title, lines, ..Panel::default() }))
    }

    /// Which choice it was, how good, and what was better.
    pub fn decision(&self, decision: &Decision) -> Vec<String> {
        let (words, view, number) = (self.words, decision.view(), decision.number());
        let (name, called) =
            (self.name(view.seat()), words.called(decision.played.choice, view.ends()));
        let heading = match view.is_for_a_match() {
            true => say!(
                words,
                in_hand_at_move,
                hand = view.hand_number(),
                number,
                name,
                choice = called
            ),
            false => say!(words, at_move, number, name, choice = called),
        };
        [vec![heading, words.verdict(decision)], words.lesson(decision)].concat()
    }

    /// For each seat that was reviewed: its grades, and what was luck.
    pub fn review(&self, review: &Review) -> Vec<String> {
        let (words, mut lines) = (self.words, Vec::new());
        for seat in 0..self.names().len() {
            let name = self.name(seat);
            let own = || review.decisions.iter().filter(|it| it.view().seat() == seat);
            let grades = Grade::VARIANTS.iter().filter_map(|&grade| {
                let count = own().filter(|it| it.grade == grade).count();
                (count > 0).then(|| words.so_many(grade, count))
            });
            let grades = grades.collect::<Vec<_>>().join(", ");
            let hands: Vec<_> = review.luck.iter().filter(|it| it.seat == seat).collect();
            match words.luck(&hands) {
                None if grades.is_empty() => {}
                Some(luck) if grades.is_empty() => {
                    lines.push(format!("{name}: {} {luck}", say!(words, had_no_choice)));
                }
                luck => {
                    lines.push(say!(
                        words,
                        tally,
                        name,
                        choices = say!(words, choices, count = own().count()),
                        grades
                    ));
                    lines.extend(luck);
                }
            }
        }
        if lines.is_empty() { vec![say!(words, had_no_choice)] } else { lines }
    }
}
