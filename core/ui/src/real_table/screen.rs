//! What a real table shows. Each action on offer is a line of notes, or leads to one.

use super::state::RealTable;
use crate::action::Action;
use crate::pictures::{self, Offer, Setting};
use crate::say;
use crate::screen::{Button, Frame, Screen, button, main_button};
use sobremesa::dominoes::{Move, Tile, TileSet, View};
use sobremesa::host::Question;

impl RealTable {
    pub fn screen(&self) -> Screen {
        if let Some(review) = &self.review {
            return Screen { serial: self.serial, ..review.screen() };
        }
        let (narrator, view) = (&self.narrator, self.view());
        let setting = Setting::still(narrator, self.size);
        let is_counting = matches!(self.notes.question(), Question::Left(_));
        let picture = match view.filter(|_| !is_counting) {
            Some(view) => pictures::of_position(view, self.offer(), setting),
            None => pictures::of_offer(&self.offer(), setting),
        };
        let mut news = view.map(|view| narrator.noted_moves(view)).unwrap_or_default();
        news.drain(..news.len().saturating_sub(self.notes.rules().players.into()));
        Screen {
            serial: self.serial,
            language: narrator.words.code(),
            size: self.size,
            frames: vec![Frame::still(picture, news)],
            score: self.notes.rules().target.and_then(|_| narrator.score(&self.seen()?)),
            status: self.status(),
            summary: view.map(|_| narrator.sum_up_notes(&self.notes)).unwrap_or_default(),
            note: match self.moment.picked {
                _ if !self.moment.refusal.is_empty() => self.moment.refusal.clone(),
                Some(tile) => say!(narrator.words, which_end, tile),
                None => self.advice.clone(),
            },
            panel: view.filter(|_| self.moment.is_told).map(|view| narrator.shown(view)),
            buttons: self.buttons(),
            history: None,
            // The next question's tiles come up under the finger.
            is_guarded: self.moment.chosen.is_empty() && self.moment.picked.is_none(),
            is_waiting: false,
        }
    }

    fn view(&self) -> Option<View<'_>> {
        self.notes.view().filter(|_| !self.moment.is_dealing)
    }

    fn is_between_hands(&self) -> bool {
        self.notes.counted().is_some() && !self.moment.is_dealing
    }

    /// The number of tiles that answer the question, if tiles do.
    fn tiles_wanted(&self) -> Option<usize> {
        match self.notes.question() {
            Question::Tiles if !self.is_between_hands() => {
                Some(self.notes.rules().hand_size.into())
            }
            Question::Left(seat) => self.view()?.counts().nth(seat).map(Into::into),
            _ => None,
        }
    }

    fn status(&self) -> String {
        let (narrator, words) = (&self.narrator, self.narrator.words);
        let wanted = say!(words, tiles, count = self.tiles_wanted().unwrap_or_default());
        match self.notes.question() {
            _ if self.is_between_hands() => say!(words, hand_is_counted),
            Question::Tiles => say!(words, tap_your_tiles, tiles = wanted),
            Question::Opener => say!(words, who_opens),
            Question::Move(seat) if seat == self.notes.seat() => say!(words, tap_your_move),
            Question::Move(seat) => say!(words, tap_the_move_of, name = narrator.name(seat)),
            Question::Left(seat) => {
                say!(words, tap_what_is_left, name = narrator.name(seat), tiles = wanted)
            }
            _ => narrator.question(&self.notes).unwrap_or_default(),
        }
    }

    pub(super) fn offer(&self) -> Offer {
        let asking = |tiles: TileSet, action: fn(Tile) -> Action| Offer {
            tiles: tiles.iter().map(|tile| (tile, action(tile))).collect(),
            question: Some(self.status()),
            chosen: self.moment.chosen,
            picked: None,
        };
        match (self.notes.question(), self.view()) {
            (Question::Tiles, None) => asking(self.notes.rules().tiles(), Action::Pick),
            (Question::Left(_), _) => asking(self.unseen, Action::Pick),
            (Question::Drawn, _) => {
                asking(self.unseen, |tile| Action::Note(format!("drew {tile}")))
            }
            (Question::Move(seat), Some(view)) => Offer {
                question: (seat != view.seat()).then(|| self.status()),
                ..Offer::of_moves(&Self::candidates(view), self.moment.picked)
            },
            (_, Some(_)) => Offer::default(),
            (_, None) => asking(TileSet::EMPTY, Action::Pick),
        }
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        let words = self.narrator.words;
        let mut buttons = match (self.notes.question(), self.view()) {
            _ if self.is_between_hands() => self.buttons_between_hands(),
            (Question::Tiles, _) => vec![self.button_to_finish("hand")],
            (Question::Left(seat), _) => vec![self.button_to_finish(&format!("left {}", seat + 1))],
            (Question::Opener, _) => {
                let names = (1..).zip(self.narrator.names());
                names
                    .map(|(number, it)| {
                        button(it.clone(), Action::Note(format!("opener {number}")), true)
                    })
                    .collect()
            }
            (Question::End(tile), _) => [tile.low(), tile.high()]
                .map(|it| {
                    button(say!(words, play_on, tile, end = it), Action::Note(it.to_string()), true)
                })
                .into(),
            (Question::Move(_), Some(view)) => self.move_buttons(view),
            _ => Vec::new(),
        };
        let can_undo = self.entries.len() > 1 || self.moment.is_dealing;
        buttons.push(button(say!(words, undo), Action::Undo, can_undo));
        buttons
    }

    fn button_to_finish(&self, keyword: &str) -> Button {
        let (chosen, wanted) = (self.moment.chosen, self.tiles_wanted().unwrap_or_default());
        let tiles: Vec<_> = chosen.sorted().map(|tile| tile.to_string()).collect();
        let label = say!(self.narrator.words, done_choosing, chosen = chosen.len(), wanted);
        let button = main_button(label, Action::Note(format!("{keyword}: {}", tiles.join(" "))));
        Button { is_enabled: chosen.len() == wanted, ..button }
    }

    fn buttons_between_hands(&self) -> Vec<Button> {
        let words = self.narrator.words;
        let review = button(say!(words, review_the_hand), Action::Review, true);
        match self.notes.question() {
            Question::Tiles => vec![main_button(say!(words, next_hand), Action::NextHand), review],
            _ => vec![review, button(say!(words, review_the_match), Action::ReviewMatch, true)],
        }
    }

    fn move_buttons(&self, view: View<'_>) -> Vec<Button> {
        let (words, moves) = (self.narrator.words, Self::candidates(view));
        let is_anothers = view.player() != Some(view.seat()) && view.ends().is_some();
        let may = |choice| is_anothers || moves.contains(&choice);
        let both_doubles = moves.iter().find(|it| matches!(it, Move::TwoDoubles(_)));
        let mut buttons =
            vec![button(say!(words, pass_button), Action::play(Move::Pass), may(Move::Pass))];
        if view.rules().draw {
            buttons.push(button(
                say!(words, draw_button),
                Action::play(Move::Draw),
                may(Move::Draw) && view.can_draw(),
            ));
        }
        buttons.extend(
            both_doubles.map(|it| button(say!(words, two_doubles), Action::play(it), true)),
        );
        // With every tile dealt, the notes see a block for themselves.
        if view.stock_size() > 0 {
            buttons.push(button(
                say!(words, nobody_can_play),
                Action::Note("blocked".into()),
                view.ends().is_some(),
            ));
        }
        buttons.push(button(say!(words, shown_button), Action::TilesSeen, true));
        buttons
    }
}
