//! JSON that people can read: short things on one line, and long lists filling their lines.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::JsonError;
use super::node::Node;

/// The characters, with its indent, up to which a value stays on one line.
const ONE_LINE: usize = 84;
const ITEMS_PER_LINE: usize = 8;

/// Lays out any JSON text as a save is.
pub fn readable(json: &str) -> Result<String, JsonError> {
    Ok(indented(Node::parse(json, 0)?, "") + "\n")
}

/// The items of a list or an object, each with what stands before it: its key, or nothing.
fn parts(node: Node<'_>) -> Option<Vec<(String, Node<'_>)>> {
    match node.raw().as_bytes()[0] {
        b'[' => Some(node.list().ok()?.map(|item| (String::new(), item)).collect()),
        b'{' => {
            let pairs = node.pairs().ok()?.into_iter();
            Some(pairs.map(|(key, value)| (format!("{}: ", key.get()), value)).collect())
        }
        _ => None,
    }
}

fn brackets(node: Node<'_>) -> (&str, &str) {
    (&node.raw()[..1], &node.raw()[node.raw().len() - 1..])
}

fn on_one_line(parts: &[(String, Node<'_>)]) -> String {
    let items: Vec<_> = parts.iter().map(|(key, item)| format!("{key}{}", flat(*item))).collect();
    items.join(", ")
}

pub fn flat(node: Node<'_>) -> String {
    parts(node).map_or_else(
        || node.raw().into(),
        |parts| format!("{}{}{}", brackets(node).0, on_one_line(&parts), brackets(node).1),
    )
}

fn indented(node: Node<'_>, indent: &str) -> String {
    let flat = flat(node);
    let is_short = !indent.is_empty() && indent.len() + flat.chars().count() <= ONE_LINE;
    let Some(parts) = parts(node).filter(|_| !is_short) else { return flat };
    let inner = format!("{indent}  ");
    let is_plain =
        |(key, item): &(String, Node<'_>)| key.is_empty() && !item.raw().starts_with(['[', '{']);
    let lines: Vec<_> = if parts.iter().all(is_plain) {
        parts.chunks(ITEMS_PER_LINE).map(on_one_line).collect()
    } else {
        parts.iter().map(|(key, item)| format!("{key}{}", indented(*item, &inner))).collect()
    };
    let (open, close) = brackets(node);
    format!("{open}\n{inner}{}\n{indent}{close}", lines.join(&format!(",\n{inner}")))
}
