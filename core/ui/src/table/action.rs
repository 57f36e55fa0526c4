//! What a person can do at the table, and the texts in which a page sends it.

use std::fmt::{self, Display};

use crate::pictures::Room;
use sobremesa::dominoes::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<'a> {
    /// A move, in its game's notation.
    Move(&'a str),
    /// Picks up a tile that fits both ends, or puts it down again.
    Pick(Tile),
    Hint,
    /// Tells what the table has shown.
    Shown,
    Undo,
    /// Reviews the hand that has ended.
    Review,
    /// Reviews every hand of the match.
    ReviewMatch,
    /// Shows this page of the review, from 0.
    Page(usize),
    /// Plays on from the position on that page, apart from the real game.
    Retry,
    /// Leaves a retry for its review, or a review or an earlier hand for the game.
    Back,
    /// Shows the game after this many moves.
    Look(usize),
    /// Shows the hand of the match that has this many before it.
    Visit(usize),
    NextHand,
    /// At a paced table, the computer makes its next move.
    GoOn,
    /// The person to move has the screen now, and may see their tiles.
    Reveal,
    /// The page has this room for the picture.
    Resize(Room),
}

/// A width, and perhaps a height.
fn room(pixels: &str) -> Option<Room> {
    let mut numbers = pixels.splitn(2, ' ').map(str::parse);
    Some(Room { width: Some(numbers.next()?.ok()?), height: numbers.next().transpose().ok()? })
}

impl<'a> From<&'a str> for Action<'a> {
    fn from(text: &'a str) -> Self {
        let known = match text.split_once(' ').unwrap_or((text, "")) {
            ("pick", tile) => tile.parse().ok().map(Self::Pick),
            ("look", step) => step.parse().ok().map(Self::Look),
            ("visit", hand) => hand.parse().ok().map(Self::Visit),
            ("room", pixels) => room(pixels).map(Self::Resize),
            ("go", "on") => Some(Self::GoOn),
            ("hint", "") => Some(Self::Hint),
            ("page", page) => page.parse().ok().map(Self::Page),
            ("shown", "") => Some(Self::Shown),
            ("review", "") => Some(Self::Review),
            ("review", "match") => Some(Self::ReviewMatch),
            ("retry", "") => Some(Self::Retry),
            ("back", "") => Some(Self::Back),
            ("undo", "") => Some(Self::Undo),
            ("next", "") => Some(Self::NextHand),
            ("reveal", "") => Some(Self::Reveal),
            _ => None,
        };
        known.unwrap_or(Self::Move(text))
    }
}

impl Display for Action<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(text) => f.write_str(text),
            Self::Pick(tile) => write!(f, "pick {tile}"),
            Self::Hint => f.write_str("hint"),
            Self::Shown => f.write_str("shown"),
            Self::Review => f.write_str("review"),
            Self::ReviewMatch => f.write_str("review match"),
            Self::Page(page) => write!(f, "page {page}"),
            Self::Retry => f.write_str("retry"),
            Self::Back => f.write_str("back"),
            Self::Undo => f.write_str("undo"),
            Self::Look(step) => write!(f, "look {step}"),
            Self::NextHand => f.write_str("next"),
            Self::Reveal => f.write_str("reveal"),
            Self::Visit(hand) => write!(f, "visit {hand}"),
            Self::GoOn => f.write_str("go on"),
            Self::Resize(Room { width, height }) => {
                f.write_str("room")?;
                width.iter().chain(height).try_for_each(|pixels| write!(f, " {pixels}"))
            }
        }
    }
}
