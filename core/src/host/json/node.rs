//! Reading JSON a value at a time, with errors that name the key.
//!
//! `serde_json` does the parsing. Values stay as text until they are asked for, so a long save
//! takes little memory, and metadata keeps numbers and escapes that Rust has no type for.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Breach, Damage, JsonError, Shape};
use crate::Stream;
use crate::host::quoted;

const MAX_DEPTH: usize = 32;

/// A well-formed value.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    raw: &'a RawValue,
    /// The key that it stands under, for messages.
    name: &'a str,
}

/// An object with no repeated key.
pub struct Object<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Node<'a> {
    /// `depth` is that at which the value will stand in a save.
    pub fn parse(text: &'a str, depth: usize) -> Result<Self, JsonError> {
        if depth + deepest_nesting(text) > MAX_DEPTH {
            return Err(JsonError::damaged(Damage::TooDeep(MAX_DEPTH)));
        }
        let raw = serde_json::from_str(text).map_err(|error| explain(&error, text))?;
        Ok(Self { raw, name: "save" })
    }

    pub const fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    pub fn raw(self) -> &'a str {
        self.raw.get()
    }

    pub fn is_null(self) -> bool {
        self.raw() == "null"
    }

    pub fn must_be(self, shape: Shape) -> JsonError {
        JsonError::damaged(Damage::WrongShape { key: self.name.into(), shape })
    }

    /// Each key as it is written, with its value.
    pub fn pairs(self) -> Result<Vec<(&'a RawValue, Self)>, JsonError> {
        let pairs = serde_json::Deserializer::from_str(self.raw()).deserialize_map(Pairs);
        let pairs = pairs.map_err(|_| self.must_be(Shape::Object))?;
        Ok(pairs.into_iter().map(|(key, raw)| (key, Self { raw, ..self })).collect())
    }

    pub fn object(self) -> Result<Object<'a>, JsonError> {
        // A key with half a surrogate pair stays as it is written.
        let decode = |key: &RawValue| serde_json::from_str(key.get()).unwrap_or(key.get().into());
        let entries: Vec<(String, _)> =
            self.pairs()?.into_iter().map(|(key, value)| (decode(key), value.raw)).collect();
        let mut seen = BTreeSet::new();
        if let Some((key, _)) = entries.iter().find(|(key, _)| !seen.insert(key)) {
            return Err(JsonError::damaged(Damage::RepeatedKey(quoted(key))));
        }
        Ok(Object(entries))
    }

    pub fn list(self) -> Result<impl ExactSizeIterator<Item = Self>, JsonError> {
        let items: Vec<_> =
            serde_json::from_str(self.raw()).map_err(|_| self.must_be(Shape::List))?;
        Ok(items.into_iter().map(move |raw| Self { raw, ..self }))
    }

    pub fn text(self) -> Result<String, JsonError> {
        serde_json::from_str(self.raw()).map_err(|_| self.must_be(Shape::Text))
    }

    pub fn flag(self) -> Result<bool, JsonError> {
        self.raw().parse().map_err(|_| self.must_be(Shape::Flag))
    }

    /// One beyond 64 bits is held at the limit.
    pub fn integer(self) -> Result<i64, JsonError> {
        self.wide().map(|number| number.clamp(i64::MIN.into(), i64::MAX.into()) as i64)
    }

    fn wide(self) -> Result<i128, JsonError> {
        let digits = self.raw().strip_prefix('-').unwrap_or(self.raw());
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.must_be(Shape::Integer));
        }
        let limit = if digits.len() < self.raw().len() { i128::MIN } else { i128::MAX };
        Ok(self.raw().parse().unwrap_or(limit))
    }

    /// For the rules to judge: a number that does not fit becomes `invalid`.
    pub fn integer_or<T: TryFrom<i128>>(self, invalid: T) -> Result<T, JsonError> {
        Ok(self.wide()?.try_into().unwrap_or(invalid))
    }

    pub fn count<T: TryFrom<i128>>(self) -> Result<T, JsonError> {
        let out_of_range = || JsonError::impossible(Breach::OutOfRange(self.name.into()));
        self.wide()?.try_into().map_err(|_| out_of_range())
    }

    pub fn generator(self) -> Result<Stream, JsonError> {
        let digits: String = self.text()?.split_whitespace().collect();
        let is_well_formed = digits.len() == 32 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        match u128::from_str_radix(&digits, 16).ok().filter(|_| is_well_formed) {
            None => Err(self.must_be(Shape::Generator)),
            Some(0) => Err(JsonError::impossible(Breach::ZeroGenerator)),
            Some(state) => Ok(state.to_be_bytes().into()),
        }
    }

    /// Refuses a repeated key or an infinite number, at any depth.
    pub fn check_throughout(self) -> Result<(), JsonError> {
        let is_infinite = |number: &str| number.parse().is_ok_and(f64::is_infinite);
        match self.raw().as_bytes()[0] {
            b'{' => self.object()?.entries().try_for_each(|(_, value)| value.check_throughout()),
            b'[' => self.list()?.try_for_each(Self::check_throughout),
            _ if self.wide().is_err() && is_infinite(self.raw()) => Err(not_finite(self.raw())),
            _ => Ok(()),
        }
    }
}

impl Object<'_> {
    pub fn entries(&self) -> impl Iterator<Item = (&str, Node<'_>)> {
        self.0.iter().map(|(name, raw)| (name.as_str(), Node { raw, name }))
    }

    pub fn find(&self, key: &str) -> Option<Node<'_>> {
        self.entries().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    pub fn get(&self, key: &str) -> Result<Node<'_>, JsonError> {
        self.find(key).ok_or_else(|| JsonError::damaged(Damage::MissingKey(key.into())))
    }
}

struct Pairs;

impl<'de> Visitor<'de> for Pairs {
    type Value = Vec<(&'de RawValue, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        core::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

fn deepest_nesting(text: &str) -> usize {
    let (mut depth, mut deepest, mut is_quoted) = (0usize, 0, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' if is_quoted => drop(bytes.next()),
            b'"' => is_quoted = !is_quoted,
            b'[' | b'{' if !is_quoted => depth += 1,
            b']' | b'}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

fn not_finite(number: &str) -> JsonError {
    JsonError::damaged(Damage::NotFinite(quoted(number)))
}

/// The parser's own words would mean nothing to a player.
fn explain(error: &serde_json::Error, text: &str) -> JsonError {
    let (line, column) = (error.line(), error.column());
    let written = text.split('\n').nth(line.saturating_sub(1)).unwrap_or_default();
    let rest = written.get(column.saturating_sub(1)..).unwrap_or_default();
    // Python writes these, which JSON does not have.
    match ["NaN", "Infinity"].into_iter().find(|name| rest.starts_with(name)) {
        Some(constant) => not_finite(constant),
        None if error.is_eof() => JsonError::damaged(Damage::CutShort(line)),
        None => JsonError::damaged(Damage::Unreadable { line, column }),
    }
}
