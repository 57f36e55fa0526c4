//! Any link is refused with a sentence, or shows a hand that can be looked through and shared again.

#![no_main]

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sobremesa_fuzz::{act, mended};
use sobremesa_ui::Language;
use sobremesa_ui::action::Action;
use sobremesa_ui::app::OpenGame;

fn open(link: &str) {
    let mut game = match OpenGame::shared(link, Language::with_code("es").unwrap()) {
        Ok(game) => game,
        Err(why) => return assert!(!Language::english().say(&why).is_empty()),
    };
    let mut report = game.report();
    OpenGame::shared(report.link.as_ref().unwrap(), Language::english()).unwrap();
    for action in
        [Action::Look(1), Action::Undo, Action::NextHand, Action::Look(0), Action::TilesSeen]
    {
        report = act(&mut game, &report, action);
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    open(&String::from_utf8_lossy(data));
    // The byte in place of the checksum picks the seat.
    let seat = data.last().map_or(0, |byte| byte % 6);
    open(&format!("{seat}.{}", URL_SAFE_NO_PAD.encode(mended(data))));
});
