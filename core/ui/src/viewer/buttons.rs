//! The buttons of each mode.

use sobremesa::dominoes::{Move, Rules};
use sobremesa::host::{Saved, SeenGame};
use sobremesa::snakes;

use super::lessons::Lessons;
use super::state::{Mode, Viewer};
use crate::action::Action;
use crate::say;
use crate::screen::{Button, button, main_button};
use crate::texts::unworded;

const MOST_TAKES: u32 = 100;

impl Viewer {
    pub(super) fn is_playable(&self) -> bool {
        self.own_player().is_some() && !matches!(self.mode, Mode::LookingBack(_) | Mode::Covered)
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        let (words, is_now) = (self.settings.words, !matches!(self.mode, Mode::LookingBack(_)));
        let mut buttons = match (&self.mode, self.seen.player) {
            (Mode::LookingBack(_), _) => {
                let now = Action::Look(self.seen.game.movers().len());
                vec![main_button(say!(words, back_to_the_game), now)]
            }
            (Mode::Covered, Some(seat)) => {
                vec![main_button(
                    say!(words, reveal, name = self.narrator.name(seat)),
                    Action::Reveal,
                )]
            }
            _ if self.can_review() => self.buttons_after_a_hand(),
            _ => self.move_buttons(),
        };
        if self.settings.is_read_only {
            return buttons;
        }
        if !(is_now && self.can_review()) {
            buttons.push(button(say!(words, hint), Action::Hint, self.is_playable()));
            let shown = button(say!(words, shown_button), Action::TilesSeen, self.is_playable());
            buttons.extend(self.seen.game.dominoes().map(|_| shown));
        }
        buttons.push(button(say!(words, undo), Action::Undo, is_now && self.may_undo().is_some()));
        buttons
    }

    fn buttons_after_a_hand(&self) -> Vec<Button> {
        let words = self.settings.words;
        let mut buttons = vec![button(say!(words, review_the_hand), Action::Review, true)];
        if let Some(Saved::Match(series)) = self.result().map(|result| &result.record) {
            let earlier = series.earlier().len();
            if !self.seen.is_over && !self.settings.is_read_only {
                buttons.insert(0, main_button(say!(words, next_hand), Action::NextHand));
            } else if earlier > 0 {
                buttons.push(button(say!(words, review_the_match), Action::ReviewMatch, true));
            }
            let [before, ..] = self.buttons_between_hands(earlier);
            buttons.extend(before.is_enabled.then_some(before));
        }
        buttons
    }

    /// From the hand that has so many before it.
    pub(super) fn buttons_between_hands(&self, hand: usize) -> [Button; 3] {
        let words = self.settings.words;
        [
            button(
                say!(words, previous_hand),
                Action::EarlierHand(hand.saturating_sub(1)),
                hand > 0,
            ),
            button(say!(words, following_hand), Action::EarlierHand(hand + 1), true),
            button(say!(words, back_to_the_game), Action::Back, true),
        ]
    }

    pub(super) fn review_buttons(&self, lessons: &Lessons) -> Vec<Button> {
        let (words, page) = (self.settings.words, lessons.page);
        if lessons.pages() == 0 {
            return vec![main_button(say!(words, back_to_the_game), Action::Back)];
        }
        vec![
            main_button(say!(words, try_again), Action::Retry),
            button(say!(words, previous_page), Action::Page(page.saturating_sub(1)), page > 0),
            button(say!(words, next_page), Action::Page(page + 1), page + 1 < lessons.pages()),
            button(say!(words, back_to_the_game), Action::Back, true),
        ]
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    fn move_buttons(&self) -> Vec<Button> {
        let (words, is_playable) = (self.settings.words, self.is_playable());
        match &self.seen.game {
            SeenGame::Sticks(seen) => {
                let game = seen.record.game();
                let take = |count| {
                    let is_legal = is_playable && count <= game.remaining();
                    button(say!(words, take, count), Action::play(count), is_legal)
                };
                (1..=game.max_take().min(game.pile()).min(MOST_TAKES)).map(take).collect()
            }
            SeenGame::Snakes(_) => vec![
                button(say!(words, roll), Action::play(snakes::Move::Roll), is_playable),
                button(say!(words, end_the_turn), Action::play(snakes::Move::Pass), is_playable),
            ],
            SeenGame::Dominoes(hand) => self.domino_buttons(hand.rules),
            other => unworded(other),
        }
    }

    fn domino_buttons(&self, rules: Rules) -> Vec<Button> {
        let (words, view) = (self.settings.words, self.view().filter(|_| self.is_playable()));
        let legal: Vec<_> = view.into_iter().flat_map(|view| view.legal_moves()).collect();
        let offer = |label, choice: Move| Button {
            is_main: legal == [choice] && choice.tiles().is_empty(),
            ..button(label, Action::play(choice), legal.contains(&choice))
        };
        let both_doubles = legal.iter().find(|choice| matches!(choice, Move::TwoDoubles(_)));
        let buttons = [
            both_doubles.map(|&choice| offer(say!(words, two_doubles), choice)),
            rules.draw.then(|| offer(say!(words, draw_button), Move::Draw)),
            Some(offer(say!(words, pass_button), Move::Pass)),
        ];
        buttons.into_iter().flatten().collect()
    }
}
