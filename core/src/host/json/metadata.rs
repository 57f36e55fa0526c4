//! What a caller keeps with a save.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde_json::{Value, json};

use super::node::Node;
use super::{JsonError, layout};

/// A JSON object of the caller's own, such as the players' names. It is kept as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Metadata(String);

impl Metadata {
    /// Checks the text of an object.
    pub fn new(json: &str) -> Result<Self, JsonError> {
        let read = Node::parse(json, 1).and_then(|node| Self::of(node.named("metadata")));
        read.map_err(JsonError::in_english)
    }

    pub(super) fn of(node: Node<'_>) -> Result<Self, JsonError> {
        node.object()?;
        node.check_throughout()?;
        Ok(Self(layout::flat(node)))
    }

    /// The object as JSON.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn node(&self) -> Node<'_> {
        Node::parse(&self.0, 1).expect("it was checked")
    }

    /// An object with those of `keys` that it has. A value that Rust has no type for is `{}`.
    #[doc(hidden)]
    pub fn values(&self, keys: &[&str]) -> Value {
        let object = self.node().object().expect("it was checked");
        let value = |node: Node<'_>| serde_json::from_str(node.raw()).unwrap_or(json!({}));
        keys.iter().filter_map(|&key| Some((key, value(object.find(key)?)))).collect()
    }

    /// With some keys set. The others stay as they were written, and in their order.
    #[doc(hidden)]
    #[must_use]
    pub fn with(&self, changes: Vec<(&str, Value)>) -> Self {
        let (pairs, object) = (self.node().pairs(), self.node().object());
        let (pairs, object) = pairs.ok().zip(object.ok()).expect("it was checked");
        let kept = pairs.iter().zip(object.entries()).map(|((written, node), (key, _))| {
            match changes.iter().find(|(changed, _)| *changed == key) {
                Some((_, value)) => format!("{written}: {value}"),
                None => format!("{written}: {}", node.raw()),
            }
        });
        let added = changes.iter().filter(|(key, _)| object.find(key).is_none());
        let entries: Vec<_> =
            kept.chain(added.map(|(key, it)| format!("\"{key}\": {it}"))).collect();
        Self::new(&format!("{{{}}}", entries.join(", "))).expect("each value is shallow")
    }
}

impl Default for Metadata {
    fn default() -> Self {
        Self("{}".into())
    }
}
