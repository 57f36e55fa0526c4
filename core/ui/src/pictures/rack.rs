//! Tiles that are large enough to tap: the viewer's own, or some to choose from.

use super::offer::Offer;
use super::parts::{GOLD, TABLE_WIDTH, TARGET, clickable, document, felt, fitted};
use super::point::{Area, Point, at};
use super::scene::Scene;
use super::seats::{NAME_TEXT, Rows};
use super::setting::Setting;
use super::svg::{Svg, text};
use super::tiles::{Mark, standing};
use crate::Narrator;
use crate::say;
use sobremesa::dominoes::{Tile, TileSet};

const WIDEST_STEP: f64 = 54.0;

pub struct Rack<'a> {
    offer: &'a Offer,
    narrator: &'a Narrator,
    tiles: TileSet,
    label: Option<String>,
    rows: Rows,
}

impl<'a> Rack<'a> {
    /// `None` if the scene has no viewer. A rack that `is_low` has the smallest tiles that can be tapped.
    pub fn of(scene: &'a Scene, width: f64, is_low: bool, narrator: &'a Narrator) -> Option<Self> {
        let (owner, hand) = scene.rack?;
        if scene.offer.question.is_some() {
            return Some(Self::asking(&scene.offer, width, narrator));
        }
        let count = hand.len().max(scene.rules.hand_size.into());
        let step = if is_low { TARGET } else { (width / count as f64).clamp(TARGET, WIDEST_STEP) };
        let label = (owner != scene.bottom)
            .then(|| say!(narrator.words, tiles_of, name = narrator.name(owner)));
        Some(Self { label, ..Self::new(&scene.offer, hand, step, width, narrator) })
    }

    fn asking(offer: &'a Offer, width: f64, narrator: &'a Narrator) -> Self {
        let rack = Self::new(offer, offer.offered(), TARGET, width, narrator);
        Self { label: offer.question.clone(), ..rack }
    }

    fn new(
        offer: &'a Offer,
        tiles: TileSet,
        step: f64,
        width: f64,
        narrator: &'a Narrator,
    ) -> Self {
        let rows = Rows::new(step - 6.0, step, width, tiles.len());
        Self { offer, narrator, tiles, label: None, rows }
    }

    fn label_height(&self) -> f64 {
        if self.label.is_some() { 28.0 } else { 4.0 }
    }

    pub fn height(&self) -> f64 {
        let is_only_a_question = self.offer.question.is_some() && self.tiles.is_empty();
        self.label_height() + if is_only_a_question { 0.0 } else { self.rows.height() }
    }

    /// `top` is the middle of its top edge, and of the picture.
    pub fn draw(&self, top: Point) -> Svg {
        let mut rack = Svg::default();
        if let Some(label) = &self.label {
            let label = fitted(label, NAME_TEXT, 2.0 * (top.x - 8.0));
            rack += text(top + at(0.0, 18.0), &label, NAME_TEXT, GOLD).centred().bold();
        }
        let centres = self.rows.centres(top + at(0.0, self.label_height()), self.tiles.len());
        for (centre, tile) in centres.zip(self.tiles.sorted()) {
            rack += self.tile(tile, centre);
        }
        rack
    }

    fn tile(&self, tile: Tile, centre: Point) -> Svg {
        let (offer, half) = (self.offer, self.rows.half);
        let Some((_, action)) = offer.tiles.iter().find(|(offered, _)| *offered == tile) else {
            return standing(centre, half, Some(tile), Mark::None);
        };
        let is_chosen = offer.picked == Some(tile) || offer.chosen.contains(tile);
        let (mark, lift) = match (is_chosen, offer.question.is_some()) {
            (true, false) => (Mark::Picked, 9.0),
            (true, true) => (Mark::Picked, 0.0),
            (false, false) => (Mark::Lit, 3.0),
            (false, true) => (Mark::None, 0.0),
        };
        let drawn = standing(centre - at(0.0, lift), half, Some(tile), mark);
        let label =
            if is_chosen { say!(self.narrator.words, tile_chosen, tile) } else { tile.to_string() };
        clickable(drawn, Area::around(centre, self.rows.step, self.rows.pitch()), action, &label)
    }
}

/// Tiles to choose from, on an empty table.
pub fn of_offer(offer: &Offer, setting: Setting<'_>) -> String {
    const MARGIN: f64 = 10.0;
    let (width, narrator) = (setting.width_up_to(TABLE_WIDTH), setting.narrator);
    let rack = Rack::asking(offer, width - 2.0 * MARGIN, narrator);
    let size = at(width, rack.height() + 2.0 * MARGIN);
    let body = felt(size, 4.0) + rack.draw(at(width / 2.0, MARGIN));
    let question = offer.question.as_deref().unwrap_or_default();
    document(size, &say!(narrator.words, dominoes_title), question, body)
}
