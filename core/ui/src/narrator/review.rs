//! A whole review in words: each seat's grades, and what was luck.

use sobremesa::host::{AnyDecision, AnyReview, Grade, Hindsight, Luck};
use strum::VariantArray;

use super::figures::percent;
use super::names::Narrator;
use crate::texts::unworded;
use crate::{Language, say};

impl Language {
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

    /// `hands` are those of one seat that have ended, in order. Its `choices` may go on past them.
    fn luck(self, hands: &[&Luck], choices: &[&AnyDecision]) -> Option<String> {
        let (first, last) = (hands.first()?, hands.last()?);
        let (before, after) = (first.before, last.after);
        let was_lucky = choices.iter().any(|it| it.hindsight == Some(Hindsight::Lucky));
        let (lost, fall) = (hands.iter().map(|hand| hand.lost).sum::<f64>(), before - after);
        let verdict = match (lost > 0.0, fall > 0.0) {
            (false, false) => say!(self, no_faults),
            (false, true) => say!(self, only_the_tiles),
            // A slip that turned out well cost nothing.
            (true, false) if was_lucky => String::new(),
            (true, false) => say!(self, in_spite_of_faults),
            (true, true) if lost >= fall / 2.0 => say!(self, mostly_faults),
            (true, true) => say!(self, mostly_the_tiles),
        };
        let (before, after) = (percent(before), percent(after));
        let change = if choices.iter().any(|it| it.view().hand_number() > last.hand_number) {
            say!(self, chance_went_in_finished_hands, before, after)
        } else {
            say!(self, chance_went, before, after)
        };
        Some(format!("{change} {verdict}").trim_end().into())
    }
}

impl Narrator {
    /// For each seat that was reviewed.
    pub fn review(&self, review: &AnyReview) -> Vec<String> {
        let (words, mut lines) = (self.words, Vec::new());
        for seat in 0..self.names().len() {
            let name = self.name(seat);
            let own: Vec<_> =
                review.decisions.iter().filter(|it| it.view().seat() == seat).collect();
            let grades = Grade::VARIANTS.iter().filter_map(|&grade| {
                let count = own.iter().filter(|it| it.grade == grade).count();
                (count > 0).then(|| words.so_many(grade, count))
            });
            let grades = grades.collect::<Vec<_>>().join(", ");
            let hands: Vec<_> = review.luck.iter().filter(|it| it.seat == seat).collect();
            match words.luck(&hands, &own) {
                None if grades.is_empty() => {}
                Some(luck) if grades.is_empty() => {
                    lines.push(format!("{name}: {} {luck}", say!(words, had_no_choice)));
                }
                luck => {
                    let choices = say!(words, choices, count = own.len());
                    lines.push(say!(words, tally, name, choices, grades));
                    lines.extend(luck);
                }
            }
        }
        if lines.is_empty() { vec![say!(words, no_choice_to_review)] } else { lines }
    }
}
