//! What the build script found in `locales/`. Each message is also a struct in [`ids`] with a field
//! for each argument, which lets the compiler check whatever names it.

/// A message, and what it has to be given.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub id: &'static str,
    /// The name of its file, without the extension.
    pub file: &'static str,
    pub arguments: &'static [&'static str],
}

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
