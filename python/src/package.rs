//! The package around the bindings: the names that classes have in it, and the few things that
//! only Python can do, such as files and progress lines.

use pyo3::PyTypeInfo;
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;

/// Adds a class under another name than its own, as the three games each have a `Game`.
pub fn export<T: PyTypeInfo>(module: &Bound<'_, PyModule>, name: &str) -> PyResult<()> {
    module.add(name, module.py().get_type::<T>())
}

/// Calls a function of the Python package, which is imported only then.
pub fn call<'py>(
    py: Python<'py>,
    module: &str,
    function: &str,
    arguments: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import(format!("sobremesa.{module}"))?.call_method1(function, arguments)
}
