//! Cells and sets of cells, one bit each, numbered alike on every size of board.

use std::ops::{BitAnd, BitOr, Sub};

use crate::grid::Point;

pub const WIDEST: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    pub const COUNT: usize = WIDEST as usize * WIDEST as usize;

    /// `point` must be on the board.
    pub fn at(point: Point) -> Self {
        Self(point.row * WIDEST + point.column)
    }

    pub fn point(self) -> Point {
        Point::new(self.0 % WIDEST, self.0 / WIDEST)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn contains(self, cell: Cell) -> bool {
        !(self & cell.into()).is_empty()
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Point> for Cells {
    fn from_iter<Points: IntoIterator<Item = Point>>(points: Points) -> Self {
        points.into_iter().fold(Self::NONE, |cells, point| cells | Cell::at(point).into())
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
