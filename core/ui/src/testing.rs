//! What the tests share.

use serde_json::json;

use crate::action::Action;
use crate::screen::Screen;
use crate::texts::Language;

pub fn english() -> Language {
    Language::english()
}

pub fn spanish() -> Language {
    Language::with_code("es").unwrap()
}

/// An action from a short text: `undo`, `look 3`, `pick 3-5`, `resize 360`, or else a move.
pub fn action(text: &str) -> Action {
    let (name, rest) = text.split_once(' ').unwrap_or_default();
    let mut numbers = rest.split(' ').map(|it| it.parse::<u32>().ok());
    let (number, height) = (numbers.next().flatten(), numbers.next().flatten());
    let size = json!({"width": number, "height": height});
    let forms = [json!(text), json!({name: rest}), json!({name: number}), json!({name: size})];
    forms.into_iter().find_map(|it| serde_json::from_value(it).ok()).unwrap_or(Action::play(text))
}

fn text_of(action: &Action) -> String {
    let json = serde_json::to_string(action).unwrap();
    json.replacen(':', " ", 1).replace(['{', '}', '"'], "").trim_start_matches("play ").into()
}

pub fn values_of<'a>(attribute: &str, markup: &'a str) -> Vec<&'a str> {
    let opening = format!(" {attribute}=\"");
    markup.split(&opening).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

pub fn picture(screen: &Screen) -> &str {
    &screen.frames.last().unwrap().picture
}

/// What can be tapped in the picture.
pub fn pictured(screen: &Screen) -> Vec<String> {
    let read = |json: &str| serde_json::from_str(&json.replace("&quot;", "\"")).unwrap();
    values_of("data-action", picture(screen)).into_iter().map(|it| text_of(&read(it))).collect()
}

/// That, and then the buttons.
pub fn offered(screen: &Screen) -> Vec<String> {
    let buttons = screen.buttons.iter().filter(|it| it.is_enabled).map(|it| text_of(&it.action));
    pictured(screen).into_iter().chain(buttons).collect()
}

/// The last thing to tap in the picture, or else a button that moves the game on.
pub fn next_action(screen: &Screen) -> Option<String> {
    let main = screen.buttons.iter().find(|it| it.is_main).map(|it| text_of(&it.action));
    screen.is_waiting.then(|| "go_on".into()).or(pictured(screen).pop()).or(main)
}
