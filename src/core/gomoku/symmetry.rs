//! The eight ways to turn or reflect a square board.

use crate::grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The first leaves everything where it is.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub fn apply(self, Point { column, row }: Point, size: u8) -> Point {
        let (column, row) = if self.0 & 4 == 0 { (column, row) } else { (row, column) };
        let flipped = |index: u8, bit: u8| if self.0 & bit == 0 { index } else { size - 1 - index };
        Point::new(flipped(column, 1), flipped(row, 2))
    }

    pub fn inverse(self) -> Self {
        // The two quarter turns undo each other, and the rest undo themselves.
        match self.0 {
            5 => Self(6),
            6 => Self(5),
            _ => self,
        }
    }
}
