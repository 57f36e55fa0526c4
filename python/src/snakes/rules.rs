use pyo3::prelude::*;
use pyo3::types::PyDict;
use sobremesa::snakes;

use crate::arguments::{Any, Int, flag, named, variant};
use crate::errors::invalid;
use crate::rule_fields::{Dict, each_field, shortest_call};

/// The rules: a preset (`classic` or `plain`) or other rules, with any fields changed.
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
        let mut rules = *Self::read(preset)?;
        each_field(fields, |name, value| {
            match name {
                "die" => rules.die = Int::read(name, value)?.or(0),
                "overshoot" => rules.overshoot = variant(name, value)?,
                "six_repeats" => rules.six_repeats = flag(name, value)?,
                "three_sixes" => rules.three_sixes = flag(name, value)?,
                _ => return Ok(false),
            }
            Ok(true)
        })?;
        rules.try_into().map(Self).map_err(invalid)
    }

    /// The names of the presets.
    #[classattr]
    #[pyo3(name = "PRESETS")]
    fn presets(py: Python<'_>) -> PyResult<Bound<'_, pyo3::types::PyTuple>> {
        crate::savable::tuple(py, snakes::Rules::PRESETS.iter().map(|preset| preset.0))
    }

    /// The number of faces on the die. A "six" is the highest.
    #[getter]
    fn die(&self) -> u8 {
        self.0.die
    }

    /// What a throw past the last square does: `stay`, `bounce` or `win`.
    #[getter]
    fn overshoot(&self) -> &'static str {
        self.0.overshoot.into()
    }

    /// Whether a six earns another throw.
    #[getter]
    fn six_repeats(&self) -> bool {
        self.0.six_repeats
    }

    /// Whether a third six in one turn sends the token to the start and locks it.
    #[getter]
    fn three_sixes(&self) -> bool {
        self.0.three_sixes
    }

    /// All the fields, so that `Rules(**rules.to_dict()) == rules`.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Dict<'py>> {
        let (fields, rules) = (PyDict::new(py), Bound::new(py, Self(self.0))?);
        for name in ["die", "overshoot", "six_repeats", "three_sixes"] {
            fields.set_item(name, rules.getattr(name)?)?;
        }
        Ok(fields)
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((&str,), Dict<'py>)> {
        Ok((("classic",), self.to_dict(py)?))
    }

    pub fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let presets =
            snakes::Rules::PRESETS.iter().map(|&(name, rules)| (name, Self(rules).to_dict(py)));
        shortest_call(&self.to_dict(py)?, presets)
    }
}
