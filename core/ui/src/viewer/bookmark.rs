//! Where a screen is in a review or among earlier hands, as a text for an address.

use super::state::{Mode, Viewer};
use crate::action::Action;

impl Viewer {
    /// Each step away from the game is a part, as in `hand-2/review-1/retry`.
    pub fn bookmark(&self) -> Vec<String> {
        match &self.mode {
            Mode::AtAnEarlierHand { hand, viewer } => {
                [vec![format!("hand-{}", hand + 1)], viewer.bookmark()].concat()
            }
            Mode::Reviewing(pages) | Mode::Retrying { pages, .. } => {
                let subject = if pages.is_of_the_match { "match" } else { "review" };
                let retry = matches!(self.mode, Mode::Retrying { .. }).then(|| "retry".into());
                [format!("{subject}-{}", pages.page + 1)].into_iter().chain(retry).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The actions that take one such step.
    pub fn way_to(part: &str) -> Vec<Action> {
        let (name, number) = part.split_once('-').unwrap_or((part, ""));
        let place = number.parse::<usize>().unwrap_or(1).saturating_sub(1);
        match name {
            "hand" => vec![Action::EarlierHand(place)],
            "review" => vec![Action::Review, Action::Page(place)],
            "match" => vec![Action::ReviewMatch, Action::Page(place)],
            "retry" => vec![Action::Retry],
            _ => Vec::new(),
        }
    }
}
