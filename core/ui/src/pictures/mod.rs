//! Pictures as SVG, laid out for a width in pixels. Each has its own background, so it reads the
//! same on light and dark pages.

mod board;
mod dominoes;
pub mod emblem;
mod jumps;
mod line;
mod offer;
mod parts;
mod point;
mod rack;
mod scene;
mod seats;
mod setting;
mod sticks;
mod svg;
mod tiles;

pub use board::columns_for;
pub(crate) use offer::Offer;
use parts::Picture;
pub use parts::SEAT_COLOURS;
pub(crate) use rack::of_offer;
pub(crate) use scene::Scene;
pub(crate) use setting::Setting;
pub use setting::WIDTHS;
use sobremesa::Seats;
use sobremesa::dominoes::View;
use sobremesa::host::{Play, Recordable, Recorded, Seen, SeenDominoes, SeenGame};
use sobremesa::snakes::{Board, MAX_JUMPS};
pub use tiles::of_tile;

use crate::action::Size;
use crate::narrator::Narrator;
use crate::texts::unworded;

fn after<G: Recordable>(game: &Recorded<G>, step: usize) -> Recorded<G> {
    let mut then = game.clone();
    (step..game.history().len()).for_each(|_| _ = then.undo());
    then
}

fn captioned<'a>(narrator: &'a Narrator, width: Option<u32>, caption: &'a [String]) -> Setting<'a> {
    Setting { caption, ..Setting::still(narrator, Size { width, height: None }) }
}

/// A game after `step` moves. `dress` may add to the scene, if the game is dominoes.
#[deny(clippy::wildcard_enum_match_arm)]
pub(crate) fn of_game(
    seen: &Seen,
    step: usize,
    dress: impl FnOnce(&mut Scene),
    setting: Setting<'_>,
) -> Picture {
    match &seen.game {
        SeenGame::Sticks(game) => sticks::draw(&after(&game.record, step), setting),
        SeenGame::Snakes(game) => {
            board::draw(game.record.game().board(), Some(&after(&game.record, step)), setting)
        }
        SeenGame::Dominoes(hand) => {
            let mut scene = Scene::of(hand, seen.player, step);
            dress(&mut scene);
            dominoes::draw(&scene, setting)
        }
        other => unworded(other),
    }
}

/// A game or a match, with every tile face up.
pub fn of_play(play: &Play, narrator: &Narrator, width: Option<u32>) -> String {
    let (seen, mut caption) = (Seen::of(play, &[], None), Vec::new());
    if play.hand().is_some() {
        caption = narrator.summary(&seen);
        caption.extend(seen.player.map(|seat| narrator.standing(Some(seat), Seats::NONE)));
        caption.extend(narrator.score(&seen).map(|score| score.on_one_line()));
    }
    let face_up = |scene: &mut Scene| scene.turn_face_up(play.hand().map_or(&[], |it| it.hands()));
    of_game(&seen, play.steps(), face_up, captioned(narrator, width, &caption)).svg
}

/// What one seat knows.
pub fn of_view(view: View<'_>, narrator: &Narrator, width: Option<u32>) -> String {
    let standing = view.player().map(|seat| narrator.standing(Some(seat), Seats::NONE));
    of_position(view, Offer::default(), captioned(narrator, width, standing.as_slice()))
}

pub(crate) fn of_position(view: View<'_>, offer: Offer, setting: Setting<'_>) -> String {
    let hand = SeenDominoes::of_view(view);
    let mut scene = Scene::of(&hand, view.player(), hand.turns.len());
    (scene.bottom, scene.offer) = (view.seat(), offer);
    dominoes::draw(&scene, setting).svg
}

pub fn of_board(board: &Board<MAX_JUMPS>, narrator: &Narrator, width: Option<u32>) -> String {
    board::draw(board, None, captioned(narrator, width, &[])).svg
}
