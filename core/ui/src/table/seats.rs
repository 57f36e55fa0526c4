//! What the seats of every game have.

use crate::narrator::Narrator;
use crate::pictures::parts::{SEAT_COLOURS, ink_on};
use crate::screen::{Place, Seat};

/// `side` chooses the colour.
pub fn seat(narrator: &Narrator, seat: usize, side: usize, place: Place) -> Seat {
    let (called, given) = (narrator.name(seat), narrator.your_name(seat));
    Seat {
        place,
        name: given.unwrap_or(called).into(),
        tag: given.map(|_| called.to_lowercase()).unwrap_or_default(),
        initial: narrator.initial(seat),
        colour: SEAT_COLOURS[side],
        ink: ink_on(side),
        ..Seat::default()
    }
}

/// With a label of its name and some facts.
pub fn labelled(seat: Seat, facts: impl IntoIterator<Item = String>) -> Seat {
    let facts: Vec<_> =
        [seat.tag.clone()].into_iter().chain(facts).filter(|fact| !fact.is_empty()).collect();
    Seat { label: format!("{}: {}", seat.name, facts.join(", ")), ..seat }
}
