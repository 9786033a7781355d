//! A board size and a line length, and what is known about the game they make.

use std::iter::successors;
use std::ops::RangeInclusive;

use super::analysis::Value;
use super::cells::{Cells, WIDEST};
use crate::game::BadSetup;
use crate::grid::{LINE_DIRECTIONS, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    size: u8,
    line: u8,
}

impl Setup {
    pub const SIZES: RangeInclusive<u8> = 3..=WIDEST;
    /// A line must also fit on the board.
    pub const LINES: RangeInclusive<u8> = 3..=5;

    pub fn new(size: u8, line: u8) -> Result<Self, BadSetup> {
        for (name, number, range) in [("size", size, Self::SIZES), ("line", line, Self::LINES)] {
            if !range.contains(&number) {
                let (least, most) = range.into_inner();
                return Err(BadSetup(format!(
                    "the {name} must be {least} to {most}, not {number}"
                )));
            }
        }
        if line > size {
            return Err(BadSetup(format!("a line of {line} does not fit a {size}x{size} board")));
        }
        Ok(Self { size, line })
    }

    pub fn size(self) -> u8 {
        self.size
    }

    pub fn line(self) -> u8 {
        self.line
    }

    /// The empty board's value for the first player, where the solver can prove it.
    pub fn known_value(self) -> Option<Value> {
        match (self.size, self.line) {
            (3, 3) | (4..=5, 4) | (5..=6, 5) => Some(Value::Draw),
            (_, 3 | 4) => Some(Value::Win),
            _ => None,
        }
    }

    /// The shortest line that is not a known win for the first player on a board of `size`.
    pub fn fair_line(size: u8) -> u8 {
        let is_fair = |&line: &u8| {
            Self::new(size, line).is_ok_and(|setup| setup.known_value() != Some(Value::Win))
        };
        Self::LINES.into_iter().find(is_fair).unwrap_or(*Self::LINES.start())
    }

    /// Whether any position is solved in about a second, which makes the top level Perfect
    /// rather than Hard.
    pub fn is_solved_quickly(self) -> bool {
        matches!((self.size, self.line), (_, 3) | (4..=5, 4) | (5..=6, 5))
    }

    /// The points from `start` to the edge of the board.
    pub(super) fn ray(self, start: Point, direction: (i8, i8)) -> impl Iterator<Item = Point> {
        successors(Some(start), move |point| point.offset(direction, self.size))
    }

    /// Every set of cells that wins.
    pub(super) fn lines(self) -> impl Iterator<Item = Cells> {
        Point::all(self.size)
            .flat_map(move |start| LINE_DIRECTIONS.map(|direction| self.ray(start, direction)))
            .map(move |ray| ray.take(self.line.into()).collect::<Cells>())
            .filter(move |cells| cells.len() == self.line)
    }

    /// Where the board's eight rotations and reflections take `point`.
    pub(super) fn images(self, Point { column, row }: Point) -> [Point; 8] {
        let flip = |index, flipped| if flipped { self.size - 1 - index } else { index };
        std::array::from_fn(|way| {
            let (column, row) = (flip(column, way & 1 != 0), flip(row, way & 2 != 0));
            if way & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) }
        })
    }
}
