use pyo3::prelude::*;
use pyo3::types::PyTuple;
use sobremesa::host::fields::RuleSet;
use sobremesa::snakes;

use crate::arguments::{Any, named};
use crate::errors::invalid;
use crate::rule_fields::{self, Dict};

/// The rules: one of `PRESETS`, or other rules, with any fields changed.
///
/// >>> snakes.Rules("plain", overshoot="bounce").six_repeats
/// False
#[pyclass(frozen, eq, hash, module = "sobremesa.snakes")]
#[derive(PartialEq, Hash)]
pub struct Rules(pub snakes::Rules);

impl Rules {
    /// From rules, a preset's name, or nothing for the default.
    pub fn read(rules: Option<&Any>) -> PyResult<snakes::Rules> {
        let Some(rules) = rules else { return Ok(snakes::Rules::CLASSIC) };
        let preset = |_| named("rules", rules, snakes::Rules::PRESETS);
        rules.cast::<Self>().map(|rules| rules.get().0).or_else(preset)
    }
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (preset = None, **fields), text_signature = "(preset='classic', **fields)")]
    fn new(preset: Option<&Any>, fields: Option<&Dict>) -> PyResult<Self> {
        let preset = Self::read(preset)?;
        preset
            .with_values(&rule_fields::keywords::<snakes::Rules>(fields)?)
            .map(Self)
            .map_err(invalid)
    }

    /// The names of the presets.
    #[classattr]
    #[pyo3(name = "PRESETS")]
    fn presets(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
        rule_fields::preset_names::<snakes::Rules>(py)
    }

    /// A line on a preset, for a menu, in English (`en`) or Spanish (`es`).
    #[staticmethod]
    #[pyo3(signature = (preset, lang = None))]
    fn about(preset: &Any, lang: Option<&Any>) -> PyResult<String> {
        rule_fields::about::<snakes::Rules>(preset, lang)
    }

    /// These rules with changes that are written as `FIELD=VALUE`, as a command's `--set` takes.
    ///
    /// >>> snakes.Rules("plain").with_settings("start_locked=yes")
    /// Rules('plain', start_locked=True)
    #[pyo3(signature = (*settings))]
    fn with_settings(&self, settings: &Bound<'_, PyTuple>) -> PyResult<Self> {
        let changes = rule_fields::settings::<snakes::Rules>(settings)?;
        self.0.with_values(&changes).map(Self).map_err(invalid)
    }

    /// All the fields, so that `Rules(**rules.to_dict()) == rules`.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Dict<'py>> {
        rule_fields::to_dict(py, self.0)
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((&str,), Dict<'py>)> {
        Ok((("classic",), self.to_dict(py)?))
    }

    pub fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        rule_fields::shortest_call(py, self.0)
    }
}
