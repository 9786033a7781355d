//! Which points make the same shape with the stones on a board.

use crate::gomoku::Board;
use crate::grid::Point;
use crate::symmetry::Symmetry;

/// The rotations and reflections that take every stone to one of its own colour. The edges of the
/// board are ignored, so an axis need not pass through the centre.
pub struct Twins {
    size: u8,
    /// Each is a symmetry of the board and then a shift.
    maps: Vec<(Symmetry, (i8, i8))>,
}

impl Twins {
    pub fn of(board: &Board) -> Self {
        let (size, stones) = (board.size(), Vec::from_iter(board.stones()));
        let corner = |turn: Symmetry| {
            let turned = stones.iter().map(|&(point, _)| turn.apply(point, size));
            turned.min().unwrap_or(Point::new(0, 0))
        };
        let home = corner(Symmetry::ALL[0]);
        let maps = Symmetry::ALL[1..].iter().filter_map(|&turn| {
            let from = corner(turn);
            let shift = (home.column as i8 - from.column as i8, home.row as i8 - from.row as i8);
            let image = |point| board.at(turn.apply(point, size).offset(shift, size)?);
            let fits = stones.iter().all(|&(point, colour)| image(point) == Some(colour));
            fits.then_some((turn, shift))
        });
        Self { size, maps: maps.collect() }
    }

    /// The first of `others` that makes the same shape as `point`, which is on the board.
    pub fn among(&self, point: Point, others: &[Point]) -> Option<Point> {
        let image =
            |&(turn, shift): &(Symmetry, _)| turn.apply(point, self.size).offset(shift, self.size);
        others.iter().copied().find(|&other| self.maps.iter().any(|it| image(it) == Some(other)))
    }

    /// The first point of each shape.
    pub fn unlike(&self, points: impl IntoIterator<Item = Point>) -> Vec<Point> {
        let mut kept = Vec::new();
        for point in points {
            if self.among(point, &kept).is_none() {
                kept.push(point);
            }
        }
        kept
    }
}
