//! Declaring a game's rule fields once, for the struct and for the list of them by name.

/// Declares the struct as written. With `alloc` it also gets `FIELDS`: see `host::fields`.
macro_rules! rule_fields {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident {
            $($(#[doc = $about:literal])+ pub $field:ident: $type:ty,)+
        }
    ) => {
        $(#[$attribute])*
        pub struct $name {
            $($(#[doc = $about])+ pub $field: $type,)+
        }

        #[cfg(feature = "alloc")]
        impl $name {
            pub(crate) const FIELDS: &[$crate::host::fields::Field<Self>] = {
                use $crate::host::fields::{Field, FieldType};
                &[$(Field {
                    name: stringify!($field),
                    about: concat!($($about),+),
                    kind: <$type>::kind,
                    get: |fields| fields.$field.to_value(),
                    set: |fields, value| <$type>::from_value(value).map(|it| fields.$field = it),
                }),+]
            };
        }
    };
}
pub(crate) use rule_fields;
