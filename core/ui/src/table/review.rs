//! A review at the table: a page for each choice worth going over, and a second try at it.

use super::challenge::Challenge;
use super::screen::{button, main_button};
use super::{Action, Button, Frame, Poll, Screen, Table};
use crate::pictures::{self, Offer};
use crate::say;
use crate::{Panel, Play};
use sobremesa::host::{Adviser, Decision, Reviewing};

#[derive(Clone, Debug)]
pub(super) struct Reviewed {
    summary: Vec<String>,
    /// The worst first.
    lessons: Vec<Decision>,
    page: usize,
    /// The table at which the page's choice is being tried again.
    retry: Option<Table>,
}

impl Table {
    pub(super) fn can_review(&self) -> bool {
        self.play.hand().is_some() && self.play.player().is_none() && self.challenge.is_none()
    }

    pub(super) fn review(&mut self, is_of_the_match: bool, poll: Poll) {
        let people: Vec<_> = self.people.iter().collect();
        let mut reviewing = Reviewing::new(Adviser::new(self.seed), &people);
        match &self.play {
            _ if !self.can_review() => return,
            Play::Match(series) if is_of_the_match => {
                series.hands().for_each(|hand| reviewing.add_hand_of_a_match(hand));
            }
            Play::Match(series) => reviewing.add_hand_of_a_match(series.standing()),
            play => play.hand().into_iter().for_each(|game| reviewing.add_hand(game)),
        }
        let review = reviewing.run(poll);
        let (summary, lessons) =
            (self.narrator.review(&review), review.lessons().cloned().collect());
        let reviewed = Reviewed { summary, lessons, page: 0, retry: None };
        self.reviewed = poll().is_continue().then(|| reviewed.into());
        self.moment.is_guarded = true;
    }

    /// A table of its own for the position of a choice, with the computer in every other seat.
    fn retry(&self, decision: &Decision) -> Option<Self> {
        let (play, seat) = (self.play.before(decision)?, decision.view().seat());
        let task = say!(self.narrator.words, find_a_better_move);
        let challenge = Some(Challenge::new(decision.clone(), task).into());
        Some(Self { challenge, ..self.beside(play, &[seat]) })
    }

    pub const fn is_in_a_review(&self) -> bool {
        self.reviewed.is_some()
    }

    /// It does nothing unless a review is on the screen.
    pub(super) fn act_in_the_review(&mut self, action: Action<'_>, poll: Poll) {
        let Some(mut reviewed) = self.reviewed.take() else { return };
        self.moment.is_guarded = matches!(action, Action::Back | Action::Retry);
        match (action, &mut reviewed.retry) {
            (Action::Back, None) => return,
            (Action::Back, retry) => *retry = None,
            (_, Some(retry)) => retry.act(action, poll),
            (Action::Page(page), _) => {
                reviewed.page = page.min(reviewed.lessons.len().saturating_sub(1));
            }
            (Action::Retry, retry) => {
                *retry = reviewed.lessons.get(reviewed.page).and_then(|it| self.retry(it));
            }
            _ => {}
        }
        self.reviewed = Some(reviewed);
    }

    pub(super) fn review_screen(&self, reviewed: &Reviewed, game: Screen) -> Screen {
        let (words, Reviewed { page, lessons, .. }) = (self.narrator.words, reviewed);
        if let Some(retry) = &reviewed.retry {
            let mut screen = retry.screen();
            screen.buttons.push(button(say!(words, back_to_the_review), Action::Back, true));
            let is_guarded = screen.is_guarded || game.is_guarded;
            return Screen { serial: game.serial, is_guarded, ..screen };
        }
        let lines = reviewed.summary.clone();
        let panel = Some(Panel { title: say!(words, review_title), lines, ..Panel::default() });
        let Some(lesson) = lessons.get(*page) else {
            let buttons = vec![main_button(say!(words, back_to_the_game), Action::Back)];
            return Screen { panel, buttons, ..game };
        };
        let picture =
            pictures::of_position(lesson.view(), Offer::default(), &self.narrator, self.room);
        let then = self.play.before(lesson);
        Screen {
            frames: vec![Frame::still(picture, Vec::new())],
            score: then.and_then(|then| self.score_of(&then)),
            status: say!(words, review_page, page = page + 1, pages = lessons.len()),
            summary: self.narrator.decision(lesson),
            buttons: self.review_buttons(reviewed),
            history: None,
            panel,
            ..game
        }
    }

    fn review_buttons(&self, Reviewed { page, lessons, .. }: &Reviewed) -> Vec<Button> {
        let words = self.narrator.words;
        vec![
            main_button(say!(words, try_again), Action::Retry),
            button(say!(words, previous_page), Action::Page(page.saturating_sub(1)), *page > 0),
            button(say!(words, next_page), Action::Page(page + 1), page + 1 < lessons.len()),
            button(say!(words, back_to_the_game), Action::Back, true),
        ]
    }
}
