//! What a real table shows. Each action on offer is a line of notes, or leads to one.

use super::state::RealTable;
use crate::action::Action;
use crate::pictures::scene::Scene;
use crate::screen::{Button, Frame, Labels, Rack, RackTile, Screen, button, main_button};
use crate::table::rack::{Choices, plain};
use crate::{say, table};
use sobremesa::dominoes::{Move, Tile, TileSet, View};
use sobremesa::host::Question;

impl RealTable {
    pub fn screen(&self) -> Screen {
        if let Some(review) = &self.review {
            return Screen { serial: self.serial, ..review.screen() };
        }
        let (narrator, view) = (&self.narrator, self.view());
        let (advice, chances) = narrator.folded(&self.advice);
        let seen = self.seen().filter(|_| self.notes.rules().target.is_some());
        Screen {
            serial: self.serial,
            labels: Labels::new(narrator.words),
            frames: vec![self.frame()],
            score: seen.and_then(|seen| table::score(&seen, narrator)),
            status: self.status(),
            summary: view.map(|_| self.summary()).unwrap_or_default(),
            note: if self.moment.refusal.is_empty() { advice } else { self.moment.refusal.clone() },
            panel: view.filter(|_| self.moment.is_told).map(|it| narrator.shown(it)).or(chances),
            buttons: self.buttons(),
            tools: self.tools(),
            // The next question's tiles come up under the finger.
            is_guarded: self.moment.chosen.is_empty() && self.moment.picked.is_none(),
            ..Screen::default()
        }
    }

    /// Its sentences have no form for "you".
    fn summary(&self) -> Vec<String> {
        self.narrator.clone().for_a_page(None).sum_up_notes(&self.notes)
    }

    fn frame(&self) -> Frame {
        let is_counting = matches!(self.notes.question(), Question::Left(_));
        let (offer, view) = (self.offer(), self.view().filter(|_| !is_counting));
        let Some(view) = view else { return Frame { rack: offer, ..Frame::default() } };
        let mut scene = Scene::of_view(view);
        scene.holder = scene.holder.filter(|_| offer.is_none() && !scene.is_over);
        let frame = table::dominoes::frame(&scene, &self.choices(), &self.status(), &self.narrator);
        Frame { rack: offer.or(frame.rack), news: self.narrator.noted_moves(view), ..frame }
    }

    fn choices(&self) -> Choices {
        let view = self.view().filter(|_| matches!(self.notes.question(), Question::Move(_)));
        Choices {
            moves: view.map(Self::candidates).unwrap_or_default(),
            picked: self.moment.picked,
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
        if self.moment.picked.is_some() {
            return say!(words, choose_an_end);
        }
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

    /// The tiles that answer the question, unless they are the keeper's own.
    pub(super) fn offer(&self) -> Option<Rack> {
        let asking = |tiles: TileSet, action: fn(Tile) -> Action| {
            let offer = |tile| RackTile {
                action: Some(action(tile)),
                is_chosen: self.moment.chosen.contains(tile),
                ..plain(tile)
            };
            tiles.sorted().map(offer).collect()
        };
        let tiles = match (self.notes.question(), self.view()) {
            (Question::Tiles, None) => asking(self.notes.rules().tiles(), Action::Pick),
            (Question::Left(_), _) => asking(self.unseen, Action::Pick),
            (Question::Drawn, _) => {
                asking(self.unseen, |tile| Action::Note(format!("drew {tile}")))
            }
            (Question::Move(seat), Some(view)) if seat != view.seat() => {
                let (choices, ends) =
                    (self.choices(), Vec::from_iter(view.ends().into_iter().flatten()));
                choices.tiles().sorted().map(|tile| choices.offer(tile, &ends)).collect()
            }
            _ => return None,
        };
        Some(Rack { label: self.status(), tiles, ..Rack::default() })
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        let words = self.narrator.words;
        match (self.notes.question(), self.view()) {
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
        }
    }

    fn tools(&self) -> Vec<Button> {
        let words = self.narrator.words;
        let can_undo = self.entries.len() > 1 || self.moment.is_dealing;
        let is_in_play = matches!(self.notes.question(), Question::Move(_));
        vec![
            button(say!(words, undo), Action::Undo, can_undo),
            button(say!(words, shown_button), Action::TilesSeen, is_in_play),
        ]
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
        buttons
    }
}
