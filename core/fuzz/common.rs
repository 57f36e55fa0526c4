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
    assert!(report.screen.frames.iter().all(|frame| !frame.picture.contains("<script")));
    report
}

/// The actions on the screen that need no long search.
pub fn quick_actions(report: &Report) -> Vec<Action> {
    let screen = &report.screen;
    let buttons = screen.buttons.iter().filter(|it| it.is_enabled).map(|it| it.action.clone());
    let pictured = screen.frames.last().into_iter().flat_map(|frame| {
        frame.picture.split("data-action=\"").skip(1).filter_map(|rest| rest.split('"').next())
    });
    let pictured =
        pictured.map(|json| serde_json::from_str(&json.replace("&quot;", "\"")).unwrap());
    let all = buttons.chain(pictured).chain(screen.is_waiting.then_some(Action::GoOn));
    all.filter(|action| !is_slow(action)).collect()
}

pub const fn is_slow(action: &Action) -> bool {
    matches!(action, Action::Hint | Action::Review | Action::ReviewMatch)
}
