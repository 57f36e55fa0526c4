//! What several targets do with their input.

use sobremesa::{Game, Stream, below};
use sobremesa_ui::action::Action;
use sobremesa_ui::app::{OpenGame, Report};

const CHECKSUM_BYTES: usize = 4;

/// A byte save with its checksum mended, or almost nothing would get past it.
pub fn mended(save: &[u8]) -> Vec<u8> {
    let body = &save[..save.len().saturating_sub(CHECKSUM_BYTES)];
    [body, &crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body).to_le_bytes()].concat()
}

/// Makes some legal moves, each of which has to be accepted.
pub fn play_on(game: &mut impl Game, rng: &mut Stream) {
    for _ in 0..60 {
        let moves: Vec<_> = game.legal_moves().take(30).collect();
        assert_eq!(moves.is_empty(), game.is_over());
        if let Some(&choice) = moves.get(below(rng, moves.len() as u32) as usize) {
            game.play(choice).unwrap();
        }
    }
}

/// Takes an action, and checks that no name has become markup.
pub fn act(game: &mut OpenGame, report: &Report, action: Action) -> Report {
    game.act(action, report.screen.serial);
    let report = game.report();
    for frame in &report.screen.frames {
        let of_seats = frame.seats.iter().flat_map(|it| it.tiles.iter().chain(&it.last_pictures));
        let of_pieces = frame.stage.pieces.iter().map(|piece| &piece.picture);
        assert!(
            of_seats.chain(of_pieces).chain(&report.screen.board).all(|it| !it.contains("<script"))
        );
    }
    report
}

/// The actions on the screen that need no long search.
pub fn quick_actions(report: &Report) -> Vec<Action> {
    let screen = &report.screen;
    let all = screen.actions().cloned().chain(screen.is_waiting.then_some(Action::GoOn));
    all.filter(|action| !is_slow(action)).collect()
}

pub const fn is_slow(action: &Action) -> bool {
    matches!(action, Action::Hint | Action::Review | Action::ReviewMatch)
}
