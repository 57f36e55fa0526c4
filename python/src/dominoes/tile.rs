use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;
use sobremesa::dominoes::{self, MAX_TILES, TileSet};
use sobremesa_ui::pictures;

use crate::arguments::{Any, items};
use crate::notation::Notation;
use crate::tuples::tuple;

/// A tile, from any of its spellings. It unpacks to its two halves, the low one first.
///
/// >>> tile = dominoes.Tile("[5|3]")
/// >>> str(tile), tile.pips, tuple(tile)
/// ('3-5', 8, (3, 5))
#[pyclass(frozen, extends = Notation, module = "sobremesa.dominoes")]
pub struct Tile(pub dominoes::Tile);

impl Tile {
    fn initializer(py: Python<'_>, tile: dominoes::Tile) -> PyClassInitializer<Self> {
        Notation::of(py, tile).add_subclass(Self(tile))
    }

    /// The one shared object for `tile`.
    pub fn object(py: Python<'_>, tile: dominoes::Tile) -> PyResult<&'static Py<Self>> {
        static ALL: [PyOnceLock<Py<Tile>>; MAX_TILES] = [const { PyOnceLock::new() }; MAX_TILES];
        ALL[tile.index()].get_or_try_init(py, || Py::new(py, Self::initializer(py, tile)))
    }

    pub fn tuple(
        py: Python<'_>,
        tiles: impl IntoIterator<Item = dominoes::Tile>,
    ) -> PyResult<Bound<'_, PyTuple>> {
        tuple(
            py,
            tiles.into_iter().map(|tile| Self::object(py, tile)).collect::<PyResult<Vec<_>>>()?,
        )
    }

    pub fn hands<'py>(py: Python<'py>, hands: &[TileSet]) -> PyResult<Bound<'py, PyTuple>> {
        tuple(
            py,
            hands
                .iter()
                .map(|hand| Self::tuple(py, hand.sorted()))
                .collect::<PyResult<Vec<_>>>()?,
        )
    }

    pub fn read_all(name: &str, tiles: &Any) -> PyResult<Vec<dominoes::Tile>> {
        items(name, tiles, MAX_TILES, |tile| Notation::parse("tile", tile))
    }
}

#[pymethods]
impl Tile {
    #[new]
    fn new(text: &Any) -> PyResult<PyClassInitializer<Self>> {
        Notation::parse("tile", text).map(|tile| Self::initializer(text.py(), tile))
    }

    /// The half with fewer pips.
    #[getter]
    fn low(&self) -> u8 {
        self.0.low()
    }

    /// The half with more pips.
    #[getter]
    fn high(&self) -> u8 {
        self.0.high()
    }

    /// The pips on both halves.
    #[getter]
    fn pips(&self) -> u8 {
        self.0.pips()
    }

    /// Whether the halves are equal.
    #[getter]
    fn is_double(&self) -> bool {
        self.0.is_double()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, pyo3::types::PyIterator>> {
        tuple(py, [self.low(), self.high()])?.try_iter()
    }

    fn _repr_svg_(&self) -> String {
        pictures::of_tile(self.0)
    }
}
