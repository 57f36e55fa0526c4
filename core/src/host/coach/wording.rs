//! What it takes to put a reason into words without its view.
#![allow(missing_docs, reason = "it is public only to this project's own front ends")]

use alloc::boxed::Box;

use serde::{Deserialize, Serialize};

use super::Reason;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Wording {
    pub ends: Option<[u8; 2]>,
    pub role: Option<Role>,
    /// Whether a seat that cannot play draws.
    pub is_drawing: bool,
    pub pass_is_free: bool,
    pub more: More,
}

/// What few reasons have.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct More {
    /// Whether a block is so in every deal.
    pub is_certain: bool,
    pub(super) other_chance: Option<f64>,
    pub(super) missed: Option<Box<Reason>>,
}

/// What another seat is to the one that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    OnlyRival,
    Next,
    Partner,
    Opposite,
    Previous,
}

/// A format that has no field names cannot tell that a field is missing, but it can take a new
/// variant. So [`More`] is stored in place of the role.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Wording")]
struct Stored {
    ends: Option<[u8; 2]>,
    role: Option<StoredRole>,
    is_drawing: bool,
    pass_is_free: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Role")]
enum StoredRole {
    OnlyRival,
    Next,
    Partner,
    Opposite,
    Previous,
    With(Option<Role>, More),
}

impl From<Wording> for Stored {
    fn from(Wording { ends, role, is_drawing, pass_is_free, more }: Wording) -> Self {
        let role = match role {
            _ if more != More::default() => Some(StoredRole::With(role, more)),
            None => None,
            Some(Role::OnlyRival) => Some(StoredRole::OnlyRival),
            Some(Role::Next) => Some(StoredRole::Next),
            Some(Role::Partner) => Some(StoredRole::Partner),
            Some(Role::Opposite) => Some(StoredRole::Opposite),
            Some(Role::Previous) => Some(StoredRole::Previous),
        };
        Self { ends, role, is_drawing, pass_is_free }
    }
}

impl From<Stored> for Wording {
    fn from(Stored { ends, role, is_drawing, pass_is_free }: Stored) -> Self {
        let plain = |role| Self { ends, role, is_drawing, pass_is_free, more: More::default() };
        match role {
            None => plain(None),
            Some(StoredRole::OnlyRival) => plain(Some(Role::OnlyRival)),
            Some(StoredRole::Next) => plain(Some(Role::Next)),
            Some(StoredRole::Partner) => plain(Some(Role::Partner)),
            Some(StoredRole::Opposite) => plain(Some(Role::Opposite)),
            Some(StoredRole::Previous) => plain(Some(Role::Previous)),
            Some(StoredRole::With(role, more)) => Self { more, ..plain(role) },
        }
    }
}
