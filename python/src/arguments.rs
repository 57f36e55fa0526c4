//! Reading arguments, with errors that name the argument and what it may be.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyString};
use sobremesa::Stream;
use sobremesa::host::quoted;
use sobremesa_ui::errors::not_one_of;
use sobremesa_ui::message;
use strum::VariantArray;

use crate::errors::invalid;

pub type Any<'py> = Bound<'py, PyAny>;

pub fn wrong_type(name: &str, expected: &str, value: &Any) -> PyErr {
    let found = value.get_type().name().map_or(String::new(), |name| name.to_string());
    PyTypeError::new_err(format!("{name} must be {expected}, not {found}"))
}

/// Any Python integer but a `bool`. One beyond 128 bits is held at the limit, so that it is
/// refused as out of range like any other.
#[derive(Clone, Copy)]
pub struct Int(pub i128);

impl Int {
    pub fn read(name: &str, value: &Any) -> PyResult<Self> {
        match value.extract() {
            Ok(number) if !value.is_instance_of::<PyBool>() => Ok(Self(number)),
            Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
                Ok(Self(if value.lt(0)? { i128::MIN } else { i128::MAX }))
            }
            _ => Err(wrong_type(name, "an integer", value)),
        }
    }

    pub fn within<T>(self, name: &str, range: RangeInclusive<T>) -> PyResult<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        T::try_from(self.0).ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let [least, most] = [range.start(), range.end()].map(T::to_string);
            invalid(message!(error_range, name, least, most))
        })
    }

    /// For the core to judge: a number that does not fit becomes `invalid`.
    pub fn or<T: TryFrom<i128>>(self, invalid: T) -> T {
        T::try_from(self.0).unwrap_or(invalid)
    }
}

impl FromPyObject<'_, '_> for Int {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Self::read("this number", &value)
    }
}

/// The seed given, or one from the system.
pub fn seed_or_random(seed: Option<Int>) -> PyResult<u64> {
    // The process is mixed in because a forked one inherits its parent's hashing keys.
    let random =
        || Ok(RandomState::new().hash_one((std::process::id(), std::time::Instant::now())));
    seed.map_or_else(random, |seed| seed.within("seed", 0..=u64::MAX))
}

/// The seed given, or one from the system.
#[pyfunction]
pub fn checked_seed(seed: Option<Int>) -> PyResult<u64> {
    seed_or_random(seed)
}

/// An integer from `least` to `most`.
#[pyfunction]
pub fn checked_int(name: &str, value: &Any, least: i128, most: i128) -> PyResult<i128> {
    Int::read(name, value)?.within(name, least..=most)
}

pub fn flag(name: &str, value: &Any) -> PyResult<bool> {
    value.extract().map_err(|_| wrong_type(name, "True or False", value))
}

/// The one of `choices` that `value` names.
pub fn named<T: Clone>(name: &str, value: &Any, choices: &[(&str, T)]) -> PyResult<T> {
    let text = value.cast::<PyString>().map_err(|_| wrong_type(name, "a name", value))?;
    let text = text.to_string_lossy();
    let found = choices.iter().find(|(choice, _)| *choice == text);
    found.map(|(_, choice)| choice.clone()).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(choice, _)| *choice).collect();
        invalid(not_one_of(name, &names, quoted(&text)))
    })
}

pub fn variant<T>(name: &str, value: &Any) -> PyResult<T>
where
    T: VariantArray + Copy + Into<&'static str>,
{
    let choices: Vec<_> = T::VARIANTS.iter().map(|&choice| (choice.into(), choice)).collect();
    named(name, value, &choices)
}

/// Reads each item of an iterable that is not a text, and stops at one that is endless.
pub fn items<'py, T>(
    name: &str,
    value: &Any<'py>,
    most: usize,
    mut read: impl FnMut(&Any<'py>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
    let iterator = value.try_iter().ok().filter(|_| !is_text);
    let iterator = iterator.ok_or_else(|| wrong_type(name, "a list", value))?;
    let all = iterator.take(most + 1).map(|item| read(&item?)).collect::<PyResult<Vec<_>>>()?;
    if all.len() > most {
        return Err(PyValueError::new_err(format!("{name} can have at most {most} items")));
    }
    Ok(all)
}

/// A name read from a terminal in the wrong encoding has halves of surrogate pairs, which UTF-8
/// cannot hold. They become JSON's escapes.
pub fn json_text(text: &Bound<'_, PyString>) -> PyResult<String> {
    let encoded = text.call_method1("encode", ("utf-8", "backslashreplace"))?;
    Ok(String::from_utf8_lossy(encoded.cast::<PyBytes>()?.as_bytes()).into_owned())
}

/// A generator from its saved state.
pub fn stream(state: &[u8]) -> PyResult<Stream> {
    let state = <[u8; 16]>::try_from(state).ok().filter(|state| *state != [0; 16]);
    state.map(Stream::from).ok_or_else(|| invalid(message!(error_save_zero_generator)))
}

pub fn state_of(stream: &Stream) -> Vec<u8> {
    <[u8; 16]>::from(stream.clone()).to_vec()
}
