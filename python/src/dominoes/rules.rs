use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use sobremesa::dominoes;

use super::tile::Tile;
use crate::arguments::{Any, Int, flag, named, variant};
use crate::errors::invalid;
use crate::rule_fields::{Dict, each_field, shortest_call};
use crate::savable::{seats, tuple};

const FIELDS: &str = "players partners max_pips hand_size opening rotate_lead blocked_tie scoring \
                      target two_doubles free_pass draw";

/// The rules: a preset (`duel`, `partners`, `block`, `draw` or `cuban`) or other rules, with any
/// fields changed.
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
        let preset = Self::read(preset)?;
        let (mut rules, mut hand_size) = (*preset, None);
        each_field(fields, |name, value| {
            let number = || Int::read(name, value).map(|number| number.or(0));
            match name {
                "players" => rules.players = number()?,
                "partners" => rules.partners = flag(name, value)?,
                "max_pips" => rules.max_pips = number()?,
                "hand_size" => hand_size = Some(number()?),
                "opening" => rules.opening = variant(name, value)?,
                "rotate_lead" => rules.rotate_lead = flag(name, value)?,
                "blocked_tie" => rules.blocked_tie = variant(name, value)?,
                "scoring" => rules.scoring = variant(name, value)?,
                "target" if value.is_none() => rules.target = None,
                "target" => {
                    rules.target = Some(Int::read(name, value)?.within(name, 1..=u16::MAX)?)
                }
                "two_doubles" => rules.two_doubles = flag(name, value)?,
                "free_pass" => rules.free_pass = flag(name, value)?,
                "draw" => rules.draw = flag(name, value)?,
                _ => return Ok(false),
            }
            Ok(true)
        })?;
        rules.hand_size =
            hand_size.unwrap_or(preset.for_players(rules.players).unwrap_or(preset).hand_size);
        rules.try_into().map(Self).map_err(invalid)
    }

    /// The names of the presets.
    #[classattr]
    #[pyo3(name = "PRESETS")]
    fn presets(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
        tuple(py, dominoes::Rules::PRESETS.iter().map(|&(name, _)| name))
    }

    /// The number of seats, from 2 to 4.
    #[getter]
    fn players(&self) -> u8 {
        self.0.players
    }

    /// Whether seats 0 and 2 play against 1 and 3.
    #[getter]
    fn partners(&self) -> bool {
        self.0.partners
    }

    /// The set's highest number: 6 for a double-six, 9 for a double-nine.
    #[getter]
    fn max_pips(&self) -> u8 {
        self.0.max_pips
    }

    /// The tiles dealt to each seat.
    #[getter]
    fn hand_size(&self) -> u8 {
        self.0.hand_size
    }

    /// `highest` (the highest double dealt, else the heaviest tile) or `lot` (any tile).
    #[getter]
    fn opening(&self) -> &'static str {
        self.0.opening.into()
    }

    /// Whether, after a match's first hand, the lead goes round the table and any tile may open.
    #[getter]
    fn rotate_lead(&self) -> bool {
        self.0.rotate_lead
    }

    /// Who wins a blocked hand when the lowest total is shared: `all` or `nobody`.
    #[getter]
    fn blocked_tie(&self) -> &'static str {
        self.0.blocked_tie.into()
    }

    /// What the winners score: the pips of the `losers`, `all` pips left, or the `net` difference.
    #[getter]
    fn scoring(&self) -> &'static str {
        self.0.scoring.into()
    }

    /// The score that wins a match, or `None` for a match of one hand.
    #[getter]
    fn target(&self) -> Option<u16> {
        self.0.target
    }

    /// Tapicú: whether the doubles of two different open ends may be played as one move.
    #[getter]
    fn two_doubles(&self) -> bool {
        self.0.two_doubles
    }

    /// Whether a seat may pass though it could play.
    #[getter]
    fn free_pass(&self) -> bool {
        self.0.free_pass
    }

    /// Whether a seat that cannot play draws from the stock.
    #[getter]
    fn draw(&self) -> bool {
        self.0.draw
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

    /// All the fields, so that `Rules(**rules.to_dict()) == rules`.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Dict<'py>> {
        let (fields, rules) = (PyDict::new(py), Bound::new(py, Self(self.0))?);
        FIELDS
            .split_whitespace()
            .try_for_each(|name| fields.set_item(name, rules.getattr(name)?))?;
        Ok(fields)
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((&str,), Dict<'py>)> {
        Ok((("duel",), self.to_dict(py)?))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let presets =
            dominoes::Rules::PRESETS.iter().map(|&(name, rules)| (name, Self(rules).to_dict(py)));
        shortest_call(&self.to_dict(py)?, presets)
    }
}
