//! What one line does to a score pad.

use core::mem;

use super::ScorePad;
use super::sheet::{Entry, Sheet};
use crate::host::NotesError;
use crate::host::notes::score_words::Scored;
use crate::host::notes::spelling::plain;
use crate::host::notes::statement::names;
use crate::host::notes::words::{self, first_word};

impl ScorePad {
    /// Gives the sheet that the next line is about.
    pub(super) fn note(&mut self, place: usize, line: &str) -> Result<usize, NotesError> {
        let sheet = self.sheets.get(place).ok_or(NotesError::MatchOver)?;
        if sheet.tally(self.rules).is_over() && self.scored(line).is_ok() {
            return Err(NotesError::MatchOver);
        }
        self.restore(place, line)
    }

    /// As [`Self::note`], but it takes a hand after the end of the match, as a save may have.
    pub(crate) fn restore(&mut self, place: usize, line: &str) -> Result<usize, NotesError> {
        let (rules, (keyword, rest)) = (self.rules, first_word(line));
        let mut sheet = self.sheets[place].clone();
        match plain(keyword).as_str() {
            "score" | "marcador" => sheet.start = words::numbers(rest, &[rules.sides()])?,
            "number" | "numero" => sheet.first_number = Some(words::number(rest)?),
            "opener" | "sale" | "salio" => {
                sheet.next.opener = Some(self.players().seat_called(rest)?);
            }
            "names" | "nombres" => {
                self.names = names(rest, self.names.len())?;
            }
            "fix" | "corregir" => {
                let (number, hand) = first_word(rest);
                let entry = sheet.place_of(words::number(number)?, rules)?;
                sheet.entries[entry].hand = self.scored(hand)?.hand()?;
            }
            "delete" | "borrar" if rest.is_empty() => sheet.next.hand.bonuses.clear(),
            "delete" | "borrar" => {
                let removed = sheet.place_of(words::number(rest)?, rules)?;
                let opener = sheet.entries.remove(removed).opener;
                let following = sheet.entries.get_mut(removed).unwrap_or(&mut sheet.next);
                following.opener = following.opener.or(opener);
            }
            "again" | "otra" | "revancha" if rest.is_empty() => {
                self.sheets.push(Sheet::default());
                return Ok(self.sheets.len() - 1);
            }
            _ => sheet.add(self.scored(line)?, self)?,
        }
        sheet.check_start(rules)?;
        self.sheets[place] = sheet;
        Ok(place)
    }

    fn scored(&self, text: &str) -> Result<Scored, NotesError> {
        let scored = Scored::read(text, self.players(), self.rules)?;
        // With only a target, the number may have the players' own bonuses in it.
        if let Scored::Hand(hand) = &scored
            && !self.has_only_a_target()
        {
            hand.check_against_the_set(self.rules)?;
        }
        Ok(scored)
    }
}

impl Sheet {
    fn add(&mut self, scored: Scored, pad: &ScorePad) -> Result<(), NotesError> {
        match scored {
            Scored::InPlay(bonuses) => {
                self.next.hand.bonuses.extend(bonuses);
                self.next.hand.check(pad.rules)
            }
            Scored::Hand(mut hand) => {
                let Entry { opener, hand: so_far } = mem::take(&mut self.next);
                hand.bonuses.extend(so_far.bonuses);
                hand.check(pad.rules)?;
                self.entries.push(Entry { opener, hand });
                Ok(())
            }
        }
    }
}
