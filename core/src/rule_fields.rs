//! Declaring a game's rule fields once: for the struct, for `serde` and for the list by name.
//!
//! Rules that the first release could hold are serialised exactly as it did. Later fields are
//! written only if one of them is set. Postcard has no names and marks no ends, so in such formats
//! [`LATER_FIELDS`] then comes first, where the first release has a number that is at least 2.

use core::fmt;
use core::marker::PhantomData;

use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor};

/// Once released, it stands for just today's later fields. Any more would need the mark 1.
pub(crate) const LATER_FIELDS: u8 = 0;

/// Declares the struct, with the fields of the first release and then the `later` ones. The values
/// make `BASE`, and a later field's value there keeps the first release's game.
macro_rules! rule_fields {
    (
        $(#[$attribute:meta])*
        pub struct RuleFields {
            $($(#[doc = $about:literal])+ pub $field:ident: $type:ty = $value:expr,)+
        }
        later {
            $($(#[doc = $later_about:literal])+ pub $later:ident: $later_type:ty = $later_value:expr,)+
        }
    ) => {
        $(#[$attribute])*
        pub struct RuleFields {
            $($(#[doc = $about])+ pub $field: $type,)+
            $($(#[doc = $later_about])+ pub $later: $later_type,)+
        }

        impl RuleFields {
            pub(crate) const BASE: Self = Self { $($field: $value,)+ $($later: $later_value,)+ };

            #[cfg(feature = "alloc")]
            pub(crate) const FIELDS: &[$crate::host::fields::Field<Self>] = &[
                $($crate::host::fields::field!($field: $type, concat!($($about),+)),)+
                $($crate::host::fields::field!($later: $later_type, concat!($($later_about),+)),)+
            ];
        }

        const _: () = {
            use serde::ser::SerializeStruct;
            use $crate::rule_fields::{EitherForm, LATER_FIELDS};

            const NAMES: &[&str] = &["mark", $(stringify!($field),)+ $(stringify!($later),)+];
            const RELEASED: usize = [$(stringify!($field)),+].len();

            impl serde::Serialize for RuleFields {
                fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    let has_later = $(self.$later != Self::BASE.$later)||+;
                    let is_marked = has_later && !to.is_human_readable();
                    let count = if has_later { NAMES.len() - 1 } else { RELEASED };
                    let mut fields = to.serialize_struct("RuleFields", count + usize::from(is_marked))?;
                    if is_marked {
                        fields.serialize_field("mark", &LATER_FIELDS)?;
                    }
                    $(fields.serialize_field(stringify!($field), &self.$field)?;)+
                    if has_later {
                        $(fields.serialize_field(stringify!($later), &Some(self.$later))?;)+
                    }
                    fields.end()
                }
            }

            #[derive(serde::Deserialize)]
            struct Written {
                $($field: $type,)+
                $(#[serde(default)] $later: Option<$later_type>,)+
            }

            impl<'de> serde::Deserialize<'de> for RuleFields {
                fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    let written: Written =
                        from.deserialize_struct("RuleFields", NAMES, EitherForm::new(RELEASED))?;
                    Ok(Self {
                        $($field: written.$field,)+
                        $($later: written.$later.unwrap_or(Self::BASE.$later),)+
                    })
                }
            }
        };
    };
}
pub(crate) use rule_fields;

/// Reads a `T` with or without its later fields.
pub(crate) struct EitherForm<T> {
    released_fields: usize,
    reads: PhantomData<T>,
}

impl<T> EitherForm<T> {
    pub const fn new(released_fields: usize) -> Self {
        Self { released_fields, reads: PhantomData }
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for EitherForm<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct RuleFields")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rest: A) -> Result<T, A::Error> {
        match rest.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))? {
            LATER_FIELDS => T::deserialize(SeqAccessDeserializer::new(rest)),
            first => {
                let fields = Released { first: Some(first), left: self.released_fields, rest };
                T::deserialize(SeqAccessDeserializer::new(fields))
            }
        }
    }
}

/// The first release's fields and no more, of which the first has been read already.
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
