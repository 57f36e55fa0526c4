//! What the tests share.

use serde_json::json;

use crate::action::Action;
use crate::app::{Pastime, Setup};
use crate::screen::{Frame, Screen};
use crate::texts::Language;

pub fn english() -> Language {
    Language::english()
}

pub fn spanish() -> Language {
    Language::with_code("es").unwrap()
}

pub fn setup(pastime: Pastime, preset: &str, level: &str) -> Setup {
    Setup {
        pastime,
        preset: preset.into(),
        changes: [].into(),
        level: level.into(),
        board: "classic".into(),
        players: 2,
        people: [0].into(),
        names: [].into(),
        seed: "7".into(),
    }
}

/// An action from a short text: `undo`, `look 3`, `pick 3-5`, or else a move.
pub fn action(text: &str) -> Action {
    let (name, rest) = text.split_once(' ').unwrap_or_default();
    let forms = [json!(text), json!({name: rest}), json!({name: rest.parse::<u32>().ok()})];
    forms.into_iter().find_map(|it| serde_json::from_value(it).ok()).unwrap_or(Action::play(text))
}

fn text_of(action: &Action) -> String {
    let json = serde_json::to_string(action).unwrap();
    json.replacen(':', " ", 1).replace(['{', '}', '"'], "").trim_start_matches("play ").into()
}

/// The action of the key or the button with this label, which has to be there and enabled.
pub fn labelled(screen: &Screen, label: &str) -> Action {
    let keys = screen.keypad.iter().flat_map(|it| &it.groups).flat_map(|group| &group.keys);
    // A digit comes after a field that reads the same.
    let mut keys = keys.rev().filter(|key| key.is_enabled);
    let key =
        keys.find(|key| key.label == label || format!("{} {}", key.label, key.detail) == label);
    let button = screen.enabled_buttons().find(|button| button.label == label);
    let action = key.map(|key| &key.action).or(button.map(|button| &button.action));
    action.unwrap_or_else(|| panic!("no {label} among {:?}", offered(screen))).clone()
}

pub fn last_frame(screen: &Screen) -> &Frame {
    screen.frames.last().unwrap()
}

pub fn offered(screen: &Screen) -> Vec<String> {
    screen.actions().map(text_of).collect()
}

/// The last thing to tap on the table, or else a button that moves the game on.
pub fn next_action(screen: &Screen) -> Option<String> {
    let main = screen.enabled_buttons().find(|it| it.is_main).map(|it| &it.action);
    let go_on = screen.is_waiting.then_some(&Action::GoOn);
    go_on.or(screen.actions_of_pieces().last()).or(main).map(text_of)
}
