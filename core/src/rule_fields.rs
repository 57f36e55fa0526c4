//! Declaring a game's rule fields once: for the struct, for `serde` and for the list by name.
//!
//! Rules that a release could hold are serialised exactly as it did, so each release's fields are
//! written only if one of them, or of a later one's, is set. Postcard has no names and marks no
//! ends, so in such formats a mark then comes first, where the first release has a number that is
//! at least 2.

use core::fmt;
use core::marker::PhantomData;

use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor};

/// The mark of the second release's fields.
pub(crate) const LATER_FIELDS: u8 = 0;
/// The mark of any more. Their whole count follows it.
pub(crate) const COUNTED_FIELDS: u8 = 1;

/// Declares the struct, with the fields of the first release then the `later` ones of the second,
/// and then any `newer`. The values make `BASE`, and a later field's value there keeps the first release's game.
macro_rules! rule_fields {
    (
        $(#[$attribute:meta])*
        pub struct RuleFields {
            $($(#[doc = $about:literal])+ pub $field:ident: $type:ty = $value:expr,)+
        }
        later {
            $($(#[doc = $later_about:literal])+ pub $later:ident: $later_type:ty = $later_value:expr,)*
        }
        newer {
            $($(#[doc = $newer_about:literal])+ pub $newer:ident: $newer_type:ty = $newer_value:expr,)*
        }
    ) => {
        $(#[$attribute])*
        pub struct RuleFields {
            $($(#[doc = $about])+ pub $field: $type,)+
            $($(#[doc = $later_about])+ pub $later: $later_type,)*
            $($(#[doc = $newer_about])+ pub $newer: $newer_type,)*
        }

        impl RuleFields {
            pub(crate) const BASE: Self =
                Self { $($field: $value,)+ $($later: $later_value,)* $($newer: $newer_value,)* };

            #[cfg(feature = "alloc")]
            pub(crate) const FIELDS: &[$crate::host::fields::Field<Self>] = &[
                $($crate::host::fields::field!($field: $type, concat!($($about),+)),)+
                $($crate::host::fields::field!($later: $later_type, concat!($($later_about),+)),)*
                $($crate::host::fields::field!($newer: $newer_type, concat!($($newer_about),+)),)*
            ];
        }

        const _: () = {
            use serde::ser::SerializeStruct;
            use $crate::rule_fields::{AnyForm, COUNTED_FIELDS, LATER_FIELDS};

            const NAMES: &[&str] =
                &["mark", "count", $(stringify!($field),)+ $(stringify!($later),)* $(stringify!($newer),)*];
            const FIRST: usize = [$(stringify!($field)),+].len();
            const SECOND: usize = FIRST + <[&str]>::len(&[$(stringify!($later)),*]);
            const ALL: usize = NAMES.len() - 2;

            impl serde::Serialize for RuleFields {
                fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    let has_newer = false $(|| self.$newer != Self::BASE.$newer)*;
                    let has_later = has_newer $(|| self.$later != Self::BASE.$later)*;
                    let (count, marks): (_, &[u8]) = match (has_later, has_newer) {
                        (_, true) => (ALL, &[COUNTED_FIELDS, ALL as u8]),
                        (true, _) => (SECOND, &[LATER_FIELDS]),
                        _ => (FIRST, &[]),
                    };
                    let marks = if to.is_human_readable() { &[] } else { marks };
                    let mut fields = to.serialize_struct("RuleFields", marks.len() + count)?;
                    for (name, mark) in NAMES.iter().zip(marks) {
                        fields.serialize_field(name, mark)?;
                    }
                    $(fields.serialize_field(stringify!($field), &self.$field)?;)+
                    if has_later {
                        $(fields.serialize_field(stringify!($later), &Some(self.$later))?;)*
                    }
                    $(if has_newer {
                        fields.serialize_field(stringify!($newer), &Some(self.$newer))?;
                    })*
                    fields.end()
                }
            }

            #[derive(serde::Deserialize)]
            struct Written {
                $($field: $type,)+
                $(#[serde(default)] $later: Option<$later_type>,)*
                $(#[serde(default)] $newer: Option<$newer_type>,)*
            }

            impl<'de> serde::Deserialize<'de> for RuleFields {
                fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    let written: Written =
                        from.deserialize_struct("RuleFields", NAMES, AnyForm::new(FIRST, SECOND, ALL))?;
                    Ok(Self {
                        $($field: written.$field,)+
                        $($later: written.$later.unwrap_or(Self::BASE.$later),)*
                        $($newer: written.$newer.unwrap_or(Self::BASE.$newer),)*
                    })
                }
            }
        };
    };
}
pub(crate) use rule_fields;

/// Reads a `T` with the fields of any release. Its numbers are how many those are.
pub(crate) struct AnyForm<T> {
    first: usize,
    second: usize,
    all: usize,
    reads: PhantomData<T>,
}

impl<T> AnyForm<T> {
    pub const fn new(first: usize, second: usize, all: usize) -> Self {
        Self { first, second, all, reads: PhantomData }
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for AnyForm<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct RuleFields")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rest: A) -> Result<T, A::Error> {
        let mut next = || rest.next_element::<u8>()?.ok_or_else(|| Error::invalid_length(0, &self));
        let (first, left) = match next()? {
            LATER_FIELDS => (None, self.second),
            COUNTED_FIELDS => (None, next()?.into()),
            first => (Some(first), self.first),
        };
        if !(self.first..=self.all).contains(&left) {
            return Err(Error::invalid_length(left, &self));
        }
        T::deserialize(SeqAccessDeserializer::new(Released { first, left, rest }))
    }
}

/// One release's fields and no more, of which the first may have been read already.
struct Released<A> {
    first: Option<u8>,
    left: usize,
    rest: A,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Released<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        match self.first.take() {
            Some(first) => seed.deserialize(first.into_deserializer()).map(Some),
            None => self.rest.next_element_seed(seed),
        }
    }
}
