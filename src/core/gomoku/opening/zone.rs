//! Where an opening stone may go.

use crate::grid::Point;

/// The numbers are the sides of squares around the centre, in points, and are odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Anywhere,
    Inside(u8),
    Outside(u8),
}

impl Zone {
    /// On a board of an even size, it is the upper right of the middle four points.
    pub fn centre(size: u8) -> Point {
        Point::new(size / 2, size / 2)
    }

    pub fn contains(self, point: Point, size: u8) -> bool {
        let centre = Self::centre(size);
        let distance = point.column.abs_diff(centre.column).max(point.row.abs_diff(centre.row));
        match self {
            Self::Anywhere => true,
            Self::Inside(side) => distance <= side / 2,
            Self::Outside(side) => distance > side / 2,
        }
    }
}
