//! Where the holes and the gutter are on the round board.

use std::f64::consts::FRAC_PI_2;

use pavilion_core::grid::Point;
use pavilion_core::pegs::{Board, Lattice};

use crate::paint::Rect;

/// Lengths in units of the distance between holes.
pub const MARBLE: f64 = 0.37;
/// A taken marble is drawn this much smaller, so that it is never mistaken for one in play.
pub const TAKEN_SCALE: f64 = 0.56;
const GUTTER_BEYOND_HOLES: f64 = 1.08;
const RIM_BEYOND_GUTTER: f64 = 0.42;

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub board: Board,
    pub centre: (f64, f64),
    /// The distance between holes.
    pub unit: f64,
    pub gutter: f64,
    /// The place that is drawn at `centre`.
    middle: (f64, f64),
}

/// Where a point is drawn, in units from the corner of the sheet.
pub fn place(lattice: Lattice, point: Point) -> (f64, f64) {
    let row_height = if lattice == Lattice::Triangular { 0.75f64.sqrt() } else { 1.0 };
    (f64::from(lattice.across(point)) / 2.0, f64::from(point.row) * row_height)
}

/// The place of the middle of the board, and how many units its outermost hole is from there.
pub fn middle_and_reach(board: Board) -> ((f64, f64), f64) {
    let places = board.holes().map(|hole| place(board.lattice(), hole));
    let around = |(x, y): (f64, f64)| {
        ((x, y), places.clone().map(|at| (at.0 - x).hypot(at.1 - y)).fold(0.0, f64::max))
    };
    let count = places.clone().count() as f64;
    let balance =
        places.clone().fold((0.0, 0.0), |(x, y), at| (x + at.0 / count, y + at.1 / count));
    let bounds = places.clone().map(|at| Rect::around(at, 0.0, 0.0)).reduce(Rect::joined);
    let (boxed, balanced) = (around(bounds.map_or(balance, Rect::centre)), around(balance));
    if balanced.1 < boxed.1 - 0.01 { balanced } else { boxed }
}

impl Geometry {
    pub fn new(area: Rect, board: Board) -> Self {
        let (middle, reach) = middle_and_reach(board);
        let gutter = reach + GUTTER_BEYOND_HOLES;
        // The coordinates stand above the board and to its left, and its shadow opposite.
        let (side, (x, y)) = (area.shorter_side(), area.centre());
        let (margin, shadow) = (Self::margin(area), 0.022 * side);
        let unit = ((side - margin - shadow) / 2.0 / (gutter + RIM_BEYOND_GUTTER)).max(1.0);
        let shift = (margin - shadow) / 2.0;
        Self { board, centre: (x + shift, y + shift), unit, gutter: gutter * unit, middle }
    }

    /// The room for the coordinates.
    pub fn margin(area: Rect) -> f64 {
        (0.035 * area.shorter_side()).max(13.0)
    }

    pub fn radius(&self) -> f64 {
        self.gutter + RIM_BEYOND_GUTTER * self.unit
    }

    pub fn locate(&self, hole: Point) -> (f64, f64) {
        let (x, y) = place(self.board.lattice(), hole);
        let (right, down) = (x - self.middle.0, y - self.middle.1);
        (self.centre.0 + right * self.unit, self.centre.1 + down * self.unit)
    }

    pub fn hole_at(&self, (x, y): (f64, f64)) -> Option<Point> {
        let distance = |hole: Point| (self.locate(hole).0 - x).hypot(self.locate(hole).1 - y);
        let nearest = self.board.holes().min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|&hole| distance(hole) < 0.72 * self.unit)
    }

    /// Where the marble taken by jump `index` lies. They gather at the front, side by side.
    pub fn in_gutter(&self, index: usize) -> (f64, f64) {
        let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        let along = side * index.div_ceil(2) as f64 * 2.08 * MARBLE * TAKEN_SCALE * self.unit;
        let (down, across) = (FRAC_PI_2 + along / self.gutter).sin_cos();
        (self.centre.0 + across * self.gutter, self.centre.1 + down * self.gutter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hole_is_found_where_it_is_drawn() {
        for board in Board::ALL {
            let geometry = Geometry::new(Rect::new(0.0, 0.0, 350.0, 280.0), board);
            assert!(
                board.holes().all(|hole| geometry.hole_at(geometry.locate(hole)) == Some(hole))
            );
            assert_eq!(geometry.hole_at((0.0, 0.0)), None);
        }
    }
}
