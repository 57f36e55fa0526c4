use pyo3::prelude::*;
use pyo3::types::PyTuple;
use sobremesa::dominoes;

use super::tile::Tile;
use crate::arguments::{Any, named};
use crate::rule_fields::{self, Dict};
use crate::tuples::{seats, tuple};

/// The rules: one of `PRESETS`, or other rules, with any fields changed.
///
/// >>> dominoes.Rules("block", players=3).hand_size
/// 5
/// >>> dominoes.Rules("partners", scoring="all")
/// Rules('partners', scoring='all')
#[pyclass(frozen, eq, hash, module = "sobremesa.dominoes")]
#[derive(PartialEq, Hash)]
pub struct Rules(pub dominoes::Rules);

impl Rules {
    /// From rules, a preset's name, or nothing for the default.
    pub fn read(rules: Option<&Any>) -> PyResult<dominoes::Rules> {
        match rules {
            None => Ok(dominoes::Rules::DUEL),
            Some(given) => match given.cast::<Self>() {
                Ok(rules) => Ok(rules.get().0),
                Err(_) => named("rules", given, dominoes::Rules::PRESETS),
            },
        }
    }
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (preset = None, **fields), text_signature = "(preset='duel', **fields)")]
    fn new(preset: Option<&Any>, fields: Option<&Dict>) -> PyResult<Self> {
        rule_fields::changed(Self::read(preset)?, fields).map(Self)
    }

    /// The names of the presets.
    #[classattr]
    #[pyo3(name = "PRESETS")]
    fn presets(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
        rule_fields::preset_names::<dominoes::Rules>(py)
    }

    /// The whole set.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        Tile::tuple(py, self.0.tiles().sorted())
    }

    /// The seats of each side.
    #[getter]
    fn sides<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let sides = (0..self.0.sides()).map(|seat| seats(py, self.0.side_of(seat)));
        tuple(py, sides.collect::<PyResult<Vec<_>>>()?)
    }

    /// A line on a preset, for a menu, in English (`en`) or Spanish (`es`).
    #[staticmethod]
    #[pyo3(signature = (preset, lang = None))]
    fn about(preset: &Any, lang: Option<&Any>) -> PyResult<&'static str> {
        rule_fields::about::<dominoes::Rules>(preset, lang)
    }

    /// These rules with changes that are written as `FIELD=VALUE`, as a command's `--set` takes.
    ///
    /// >>> dominoes.Rules("partners").with_settings("capicua=30", "winner_leads=yes")
    /// Rules('partners', winner_leads=True, capicua=30)
    #[pyo3(signature = (*settings))]
    fn with_settings(&self, settings: &Bound<'_, PyTuple>) -> PyResult<Self> {
        rule_fields::with_settings(self.0, settings).map(Self)
    }

    /// All the fields, so that `Rules(**rules.to_dict()) == rules`.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Dict<'py>> {
        rule_fields::to_dict(py, self.0)
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((&str,), Dict<'py>)> {
        Ok((("duel",), self.to_dict(py)?))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        rule_fields::shortest_call(py, self.0)
    }
}
