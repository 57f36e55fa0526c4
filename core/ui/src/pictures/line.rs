//! Where the tiles of the line lie, in units of half a tile.
//!
//! The opening tile stays in the middle, so that no move shifts the others. The right arm turns
//! down at the edge of the table, and the left arm turns up.

use super::point::{Point, at};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    /// The centres of the left half and the right half, in the order of the line.
    pub halves: [Point; 2],
    /// The way that leads away from the opening tile.
    pub heading: Point,
}

impl Placed {
    pub fn centre(self) -> Point {
        self.halves[0].towards(self.halves[1], 0.5)
    }
}

const RIGHTWARDS: Point = at(1.0, 0.0);
const DOWNWARDS: Point = at(0.0, 1.0);
/// The distance between rows, which leaves room for doubles that lie crosswise.
const ROW: f64 = 2.0;

/// The tile that begins at `end`. A double lies crosswise.
fn place(end: Point, heading: Point, is_double: bool) -> Placed {
    let halves = if is_double {
        [-0.5, 0.5].map(|side| end + heading * 0.5 + heading.across() * side)
    } else {
        [0.5, 1.5].map(|along| end + heading * along)
    };
    Placed { halves, heading }
}

/// The tiles to the right of the opening one, which come no further than `reach` + 1.5 to a side.
fn arm(mut was_double: bool, doubles: impl Iterator<Item = bool>, reach: f64) -> Vec<Placed> {
    let mut end = RIGHTWARDS * if was_double { 0.5 } else { 1.0 };
    let (mut heading, mut along_row, mut row) = (RIGHTWARDS, RIGHTWARDS, 0.0);
    let mut next = |is_double: bool| {
        let is_in_row = heading == along_row;
        let must_turn =
            if is_in_row { (end + heading * 2.0).x.abs() > reach } else { end.y - row > ROW };
        if must_turn && !is_double {
            let onward = if is_in_row { DOWNWARDS } else { -along_row };
            // The line leaves from the side of the last half, or from the tip of a double.
            end = end + onward * if was_double { 1.0 } else { 0.5 } - heading / 2.0;
            heading = onward;
            if !is_in_row {
                (along_row, row) = (onward, end.y);
            }
        }
        let placed = place(end, heading, is_double);
        (end, was_double) = (end + heading * if is_double { 1.0 } else { 2.0 }, is_double);
        placed
    };
    doubles.map(&mut next).collect()
}

/// `opening` is the place in `line` of the first tile played.
pub fn lay_out(line: &[[u8; 2]], opening: usize, reach: f64) -> Vec<Placed> {
    let is_double = |&[left, right]: &[u8; 2]| left == right;
    let Some(opens_double) = line.get(opening).map(is_double) else { return Vec::new() };
    let first =
        place(RIGHTWARDS * if opens_double { -0.5 } else { -1.0 }, RIGHTWARDS, opens_double);
    let left = arm(opens_double, line[..opening].iter().rev().map(is_double), reach);
    let turned = |Placed { halves: [near, far], heading }| Placed {
        halves: [-far, -near],
        heading: -heading,
    };
    let right = arm(opens_double, line[opening + 1..].iter().map(is_double), reach);
    left.into_iter().rev().map(turned).chain([first]).chain(right).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use sobremesa::dominoes::{Game, Rules, bots};
    use sobremesa::{Game as _, Purpose, Stream};

    #[test]
    fn no_two_tiles_overlap_and_all_stay_on_the_table() {
        for seed in 0..400 {
            let mut rng = Stream::new(seed, Purpose::Chance);
            let mut game =
                Game::new(Rules::CUBAN.with(|rules| rules.draw = true).unwrap(), &mut rng);
            while let Some(choice) = game.view_to_move().and_then(|it| bots::random(it, &mut rng)) {
                game.play(choice).unwrap();
            }
            let (line, reach): (Vec<_>, _) =
                (game.line().into_iter().collect(), 4.0 + (seed % 17) as f64 / 2.0);
            let placed = lay_out(&line, seed as usize % line.len(), reach);
            let halves: Vec<_> = placed.iter().flat_map(|tile| tile.halves).collect();
            for (index, half) in halves.iter().enumerate() {
                assert!(half.x.abs() + 0.5 <= reach + 1.5);
                let apart = |other: &Point| (half.x - other.x).abs().max((half.y - other.y).abs());
                assert!(halves[..index].iter().all(|other| apart(other) >= 1.0), "{seed}");
            }
            assert!(placed.windows(2).all(|it| (it[0].centre() - it[1].centre()).length() <= 2.0));
        }
    }
}
