//! What the two `Rules` classes have in common. Their fields come from the core's own list.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyCFunction, PyDict, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, PyClass};
use sobremesa::host::fields::{Kind, RuleSet, Value};
use sobremesa_ui::guide::Topic;

use crate::arguments::{Any, Int, flag, items, named};
use crate::errors::invalid;
use crate::language::Said;
use crate::tuples::tuple;

pub type Dict<'py> = Bound<'py, PyDict>;

fn read(name: &str, kind: Kind, value: &Any) -> PyResult<Value> {
    Ok(match kind {
        Kind::Flag => Value::Flag(flag(name, value)?),
        Kind::Number => Value::Number(Int::read(name, value)?.or(i64::MAX)),
        Kind::Target if value.is_none() => Value::Nothing,
        Kind::Target => Value::Number(Int::read(name, value)?.within(name, 1..=u16::MAX.into())?),
        Kind::Choice(names) => {
            let choices: Vec<_> = names.into_iter().map(|it| (it, Value::Choice(it))).collect();
            named(name, value, &choices)?
        }
        Kind::Numbers(most) => {
            Value::Numbers(items(
                name,
                value,
                most,
                |item| Ok(Int::read(name, item)?.or(i64::MAX)),
            )?)
        }
    })
}

fn object(py: Python<'_>, value: Value) -> PyResult<Any<'_>> {
    match value {
        Value::Flag(is_on) => is_on.into_bound_py_any(py),
        Value::Number(number) => number.into_bound_py_any(py),
        Value::Nothing => py.None().into_bound_py_any(py),
        Value::Choice(name) => name.into_bound_py_any(py),
        Value::Numbers(numbers) => tuple(py, numbers).map(Bound::into_any),
    }
}

/// Fields with new values.
pub type Changes = Vec<(&'static str, Value)>;

pub fn keywords<R: RuleSet>(fields: Option<&Dict>) -> PyResult<Changes> {
    let change = |(name, value): (Any, Any)| {
        let field = R::field(&name.to_string());
        let field = field.map_err(|error| PyTypeError::new_err(Said::of(error)))?;
        Ok((field.name, read(field.name, (field.kind)(), &value)?))
    };
    fields.into_iter().flatten().map(change).collect()
}

pub fn settings<R: RuleSet>(settings: &Bound<'_, PyTuple>) -> PyResult<Changes> {
    let text = |setting: Any| Ok(setting.cast::<PyString>()?.to_string_lossy().into_owned());
    let settings = settings.iter().map(text).collect::<PyResult<Vec<_>>>()?;
    R::read_settings(settings.iter().map(String::as_str)).map_err(invalid)
}

/// Gives the rules' warning, if they have one.
pub fn warn(py: Python<'_>, rules: impl RuleSet) -> PyResult<()> {
    let Some(why) = sobremesa_ui::errors::warning(rules) else { return Ok(()) };
    py.import("warnings")?.call_method1("warn", (Said(why),)).map(drop)
}

pub fn about<R: RuleSet>(preset: &Any, lang: Option<&Any>) -> PyResult<String> {
    let words = crate::language::language(lang)?;
    let names: Vec<_> = R::PRESETS.iter().map(|&(name, _)| (name, name)).collect();
    Ok(Topic::Preset.explain(named("preset", preset, &names)?, words).about)
}

pub fn to_dict<R: RuleSet>(py: Python<'_>, rules: R) -> PyResult<Dict<'_>> {
    let fields = PyDict::new(py);
    for field in R::FIELDS {
        fields.set_item(field.name, object(py, (field.get)(&rules))?)?;
    }
    Ok(fields)
}

pub fn preset_names<R: RuleSet>(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
    tuple(py, R::PRESETS.iter().map(|&(name, _)| name))
}

/// The shortest call that makes `rules`.
pub fn shortest_call<R: RuleSet>(py: Python<'_>, rules: R) -> PyResult<String> {
    let (preset, changes) = rules.nearest_preset();
    let mut call = format!("Rules('{preset}'");
    for (name, value) in changes {
        call += &format!(", {name}={}", object(py, value)?.repr()?);
    }
    Ok(call + ")")
}

/// Gives the class a read-only property for each field.
pub fn add_properties<Class: PyClass, R: RuleSet>(
    py: Python<'_>,
    rules_of: fn(&Class) -> R,
) -> PyResult<()> {
    let property = py.import("builtins")?.getattr("property")?;
    for field in R::FIELDS {
        let get = field.get;
        let getter = PyCFunction::new_closure(py, None, None, move |arguments, _| {
            let rules = rules_of(&*arguments.get_item(0)?.cast::<Class>()?.try_borrow()?);
            object(arguments.py(), get(&rules)).map(Bound::unbind)
        })?;
        let described = property.call1((getter, py.None(), py.None(), field.about.trim()))?;
        py.get_type::<Class>().setattr(field.name, described)?;
    }
    Ok(())
}
