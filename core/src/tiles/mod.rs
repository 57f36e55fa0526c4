//! What the games with tiles share: the tiles, dealing, guessing at hidden hands, and the levels.

mod deal;
mod dealer;
mod evidence;
mod level;
mod notation;
mod table;
mod tile;
mod tile_set;

pub use deal::Deal;
pub(crate) use deal::{DealFault, DealRules, Dealing, SavedTiles, Stock, deals_tiles, take};
pub(crate) use dealer::{Dealer, Guess};
pub(crate) use evidence::{Clue, Evidence, STOCK, Witness};
pub use level::Level;
pub(crate) use notation::{leading_tile, without_spaces};
pub use table::{MAX_PLAYERS, NextHandError, Opening};
pub(crate) use tile::set_size;
pub use tile::{MAX_PIPS, MAX_TILES, Tile};
pub use tile_set::TileSet;
