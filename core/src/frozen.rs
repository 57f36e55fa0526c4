//! The saves' own copies of the rules. A released copy never changes, so the public types can grow.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::LoadError;
use crate::save::Payload;

/// A version of the save formats, in bytes and in JSON alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub(crate) enum Version {
    One = 1,
    /// With house rules. It is written only for rules that version 1 cannot hold.
    Two = 2,
}

impl Version {
    pub const NEWEST: Self = Self::Two;
}

/// The fields that one version added to a game's rules.
pub(crate) trait Frozen: Copy + Serialize + DeserializeOwned {
    type Fields: Versioned;

    fn of(fields: &Self::Fields) -> Self;
    fn apply_to(self, fields: &mut Self::Fields);
}

/// A game's `RuleFields`.
pub(crate) trait Versioned: Copy {
    /// What a field is where a version does not have it.
    const BASE: Self;

    /// The oldest version that holds them. It is the one written, so that older programs can
    /// still read the save.
    fn version(&self) -> Version;
}

/// Rules as a save holds them: the fields of version 1, and then those that version 2 added.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct SavedRules<One, Two> {
    pub one: One,
    pub two: Later<Two>,
}

impl<One: Frozen, Two: Frozen<Fields = One::Fields>> SavedRules<One, Two> {
    pub fn of(fields: &One::Fields) -> Self {
        Self::in_version(fields.version(), fields)
    }

    pub fn in_version(version: Version, fields: &One::Fields) -> Self {
        Self { one: One::of(fields), two: Later::of(version, Two::of(fields)) }
    }

    pub const fn version(&self) -> Version {
        if let Later::LeftOut = self.two { Version::One } else { Version::Two }
    }

    /// `None` if version 1 holds a choice that it does not have.
    pub fn fields(self) -> Option<One::Fields> {
        let mut fields = One::Fields::BASE;
        self.one.apply_to(&mut fields);
        match self.two {
            Later::Written(two) => two.apply_to(&mut fields),
            Later::LeftOut if fields.version() != Version::One => return None,
            Later::LeftOut => {}
        }
        Some(fields)
    }

    pub fn take<E>(payload: &mut Payload<'_>) -> Result<One::Fields, LoadError<E>> {
        let saved = Self { one: payload.take()?, two: payload.take_later()? };
        saved.fields().ok_or(LoadError::Damaged)
    }
}

/// A value that is written only after version 1.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub(crate) enum Later<T> {
    Written(T),
    LeftOut,
}

impl<T> Later<T> {
    pub fn of(version: Version, value: T) -> Self {
        if version == Version::One { Self::LeftOut } else { Self::Written(value) }
    }

    pub fn or(self, default: T) -> T {
        if let Self::Written(value) = self { value } else { default }
    }
}

/// Declares `Rules`, a copy of these fields of the game's `RuleFields`, in this order.
macro_rules! frozen_rules {
    ($($field:ident: $type:ty,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub(crate) struct Rules {
            $($field: $type,)+
        }

        impl $crate::frozen::Frozen for Rules {
            type Fields = super::RuleFields;

            fn of(fields: &Self::Fields) -> Self {
                Self { $($field: fields.$field.into(),)+ }
            }

            fn apply_to(self, fields: &mut Self::Fields) {
                $(fields.$field = self.$field.into();)+
            }
        }
    };
}
pub(crate) use frozen_rules;

/// Declares a copy of these variants of the public enum of this name.
macro_rules! frozen_choice {
    ($name:ident: $($variant:ident),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "lowercase")]
        enum $name {
            $($variant),+
        }

        impl From<$name> for super::$name {
            fn from(saved: $name) -> Self {
                match saved {
                    $($name::$variant => Self::$variant),+
                }
            }
        }

        impl From<super::$name> for $name {
            fn from(choice: super::$name) -> Self {
                match choice {
                    $(super::$name::$variant => Self::$variant),+
                }
            }
        }
    };
}
pub(crate) use frozen_choice;
