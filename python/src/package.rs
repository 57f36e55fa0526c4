//! The few things that only the Python package can do, such as files and progress lines.

use pyo3::call::PyCallArgs;
use pyo3::prelude::*;

/// Calls a function of the Python package, which is imported only then.
pub fn call<'py>(
    py: Python<'py>,
    module: &str,
    function: &str,
    arguments: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import(format!("sobremesa.{module}"))?.call_method1(function, arguments)
}
