//! A set of holes, on the sheet that every board is drawn on.

use std::fmt;
use std::str::FromStr;

use crate::grid::{BadPoint, Point};

/// The most rows and columns that a board can span.
pub const SHEET: u8 = 11;

/// Written as names with spaces between, such as `c4 d4`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Holes(u128);

impl Holes {
    pub const NONE: Self = Self(0);

    /// Each row from the top runs from its first column to its last.
    pub(super) const fn of_rows(rows: &[(u8, u8)]) -> Self {
        let (mut holes, mut row) = (0, 0);
        while row < rows.len() {
            let (first, last) = rows[row];
            holes |= ((2 << last) - (1 << first)) << (row * SHEET as usize);
            row += 1;
        }
        Self(holes)
    }

    /// Empty for a point off the sheet.
    pub fn one(point: Point) -> Self {
        Self(if point.is_within(SHEET) { 1 << (point.row * SHEET + point.column) } else { 0 })
    }

    pub fn contains(self, point: Point) -> bool {
        self.0 & Self::one(point).0 != 0
    }

    pub fn set(&mut self, point: Point, is_in: bool) {
        self.0 = self.0 & !Self::one(point).0 | if is_in { Self::one(point).0 } else { 0 };
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its hole, if it has exactly one.
    pub fn only(self) -> Option<Point> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    /// Row by row from the top.
    pub fn iter(self) -> impl Iterator<Item = Point> + Clone {
        let rests = std::iter::successors(Some(self.0), |&rest| Some(rest & rest.checked_sub(1)?));
        let indices = rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as u8);
        indices.map(|index| Point::new(index % SHEET, index / SHEET))
    }

    /// Holes that leave the sheet are dropped.
    pub fn shifted(self, by: (i8, i8)) -> Self {
        self.iter().filter_map(|hole| hole.offset(by, SHEET)).collect()
    }
}

impl FromIterator<Point> for Holes {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        Self(points.into_iter().fold(0, |holes, point| holes | Self::one(point).0))
    }
}

impl FromStr for Holes {
    type Err = BadPoint;

    fn from_str(names: &str) -> Result<Self, BadPoint> {
        let on_sheet = |it: Point| it.is_within(SHEET).then_some(it).ok_or(BadPoint::OffBoard);
        names.split(' ').map(|name| on_sheet(name.parse()?)).collect()
    }
}

impl fmt::Display for Holes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Vec::from_iter(self.iter().map(|hole| hole.to_string())).join(" "))
    }
}

impl fmt::Debug for Holes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "[{self}]")
    }
}
