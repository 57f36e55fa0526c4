//! What games, matches and learners have in common: they are copied, pickled and saved.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use pyo3::{PyClass, PyTraverseError, PyVisit};
use sobremesa::{Kind, LoadError, Save, Seats};

use crate::arguments::Any;
use crate::errors::{invalid, unloadable};
use crate::{call_package, dominoes, snakes, sticks};

/// Something that `sobremesa.save` can write.
#[pyclass(subclass, module = "sobremesa._native")]
#[derive(Default)]
pub struct Savable {
    metadata: Option<Py<PyDict>>,
}

impl Savable {
    pub fn holding<T: PyClass<BaseType = Self>>(value: T) -> PyClassInitializer<T> {
        PyClassInitializer::from(Self::default()).add_subclass(value)
    }

    pub fn object<T: PyClass<BaseType = Self>>(py: Python<'_>, value: T) -> PyResult<Bound<'_, T>> {
        Bound::new(py, Self::holding(value))
    }
}

#[pymethods]
impl Savable {
    /// A dict of your own, such as the players' names. Copies, pickles and the JSON form keep it;
    /// `==` and the byte form leave it out.
    #[getter]
    fn get_metadata(&mut self, py: Python<'_>) -> Py<PyDict> {
        self.metadata.get_or_insert_with(|| PyDict::new(py).unbind()).clone_ref(py)
    }

    #[setter]
    fn set_metadata(&mut self, metadata: Py<PyDict>) {
        self.metadata = Some(metadata);
    }

    /// The JSON form, which `sobremesa.from_json` reads.
    fn to_json<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        call_package(this.py(), "_saves", "to_json", (this,))
    }

    /// An independent copy, which goes on with the same random numbers.
    fn copy<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        let py = this.py();
        let metadata =
            this.try_borrow()?.metadata.as_ref().map(|metadata| metadata.bind(py).clone());
        let copy = this.call_method0(pyo3::intern!(py, "_clone"))?;
        if let Some(metadata) = metadata.filter(|metadata| !metadata.is_empty()) {
            copy.setattr("metadata", py.import("copy")?.call_method1("deepcopy", (metadata,))?)?;
        }
        Ok(copy)
    }

    fn __copy__<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        Self::copy(this)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__<'py>(this: &Bound<'py, Self>, _memo: &Any<'py>) -> PyResult<Any<'py>> {
        Self::copy(this)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Any<'py>, (Any<'py>,))> {
        let documents = this.py().import("sobremesa._documents")?;
        Ok((
            documents.getattr("from_document")?,
            (documents.call_method1("to_document", (this,))?,),
        ))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.metadata)
    }

    fn __clear__(&mut self) {
        self.metadata = None;
    }
}

pub fn bytes_of<T: Save>(value: &T) -> PyResult<Vec<u8>> {
    value.to_bytes(&mut vec![0; T::MAX_BYTES]).map(<[u8]>::to_vec).map_err(invalid)
}

pub fn seats(py: Python<'_>, seats: Seats) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, seats.iter().collect::<Vec<_>>())
}

pub fn tuple<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl IntoIterator<Item = T>,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, items.into_iter().collect::<Vec<_>>())
}

/// The end of a game's `repr`.
pub fn standing(game: &impl sobremesa::Game) -> String {
    let winners: Vec<_> = game.winners().iter().map(|seat| seat.to_string()).collect();
    match (game.player(), &winners[..]) {
        (Some(seat), _) => format!("seat {seat} to move"),
        (None, []) => "nobody won".into(),
        (None, [seat]) => format!("seat {seat} won"),
        (None, _) => format!("seats {} won", winners.join(" and ")),
    }
}

pub fn nothing_to_undo() -> PyErr {
    pyo3::exceptions::PyIndexError::new_err("there is no move to undo")
}

/// Reads the byte form of a game or a match.
#[pyfunction]
pub fn from_bytes<'py>(py: Python<'py>, data: &[u8]) -> PyResult<Any<'py>> {
    fn load<T: Save>(data: &[u8]) -> PyResult<T> {
        T::from_bytes(data).map_err(unloadable)
    }
    Ok(match Kind::of(data).map_err(unloadable)? {
        Kind::Sticks => Savable::object(py, sticks::Game::from_core(load(data)?))?.into_any(),
        Kind::Snakes => Savable::object(py, snakes::Game::from_core(load(data)?))?.into_any(),
        Kind::Dominoes => Savable::object(py, dominoes::Game(load(data)?))?.into_any(),
        Kind::Match => dominoes::Match::object(py, load(data)?, Vec::new())?.into_any(),
        _ => return Err(unloadable::<u8>(LoadError::Foreign)),
    })
}
