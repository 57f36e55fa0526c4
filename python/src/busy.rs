//! State that a long call takes away from its object, so that other threads get a clear answer.

use pyo3::PyClass;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::pyclass::boolean_struct::False;

/// The state of an object. No borrow of the object lasts while the GIL is released.
#[derive(Clone)]
pub struct Lendable<T> {
    state: Option<T>,
    /// What to call the object in a message.
    name: &'static str,
}

impl<T> Lendable<T> {
    pub const fn new(name: &'static str, state: T) -> Self {
        Self { state: Some(state), name }
    }

    fn busy(name: &str) -> PyErr {
        let advice = "wait for that call to end, or give each thread a copy";
        PyRuntimeError::new_err(format!("this {name} is busy in another thread: {advice}"))
    }

    pub fn get(&self) -> PyResult<&T> {
        self.state.as_ref().ok_or_else(|| Self::busy(self.name))
    }

    pub fn get_mut(&mut self) -> PyResult<&mut T> {
        self.state.as_mut().ok_or_else(|| Self::busy(self.name))
    }
}

/// Runs `work` on the object's state, which is put back whatever the result.
pub fn lend<Object, T, R>(
    object: &Bound<'_, Object>,
    work: impl FnOnce(&mut T) -> PyResult<R>,
) -> PyResult<R>
where
    Object: PyClass<Frozen = False> + AsMut<Lendable<T>>,
{
    let mut state = {
        let mut object = object.try_borrow_mut()?;
        let lendable = (*object).as_mut();
        lendable.state.take().ok_or_else(|| Lendable::<T>::busy(lendable.name))?
    };
    let result = work(&mut state);
    (*object.try_borrow_mut()?).as_mut().state = Some(state);
    result
}
