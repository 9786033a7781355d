//! A board's holes as the bits of one word.
//!
//! A hole's bit is a linear function of its column and row, modulo 64. A step in any direction is
//! then one rotation, even on the boards whose bounding square has more than 64 points.

use std::iter;
use std::sync::LazyLock;

use super::{Board, Jump};
use crate::grid::Point;

/// A set of holes.
pub type Bits = u64;

/// The most symmetries that a board has.
pub const SYMMETRIES: usize = 8;

/// The members of a set, each as a set of one.
pub fn each(mut set: Bits) -> impl Iterator<Item = Bits> {
    iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// A [`Jump`] in bits.
#[derive(Clone, Copy, Debug)]
pub struct Leap {
    pub from: Bits,
    pub over: Bits,
    pub to: Bits,
}

impl Leap {
    /// The three holes that change, whether the leap is made or taken back.
    pub fn holes(self) -> Bits {
        self.from | self.over | self.to
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Direction {
    /// Rotating left by this much moves a set one hole along.
    pub step: u32,
    /// The holes with room for a jump this way.
    pub starts: Bits,
}

impl Direction {
    /// The pegs that can jump this way.
    pub fn jumpers(self, pegs: Bits) -> Bits {
        self.starts & pegs & pegs.rotate_right(self.step) & !pegs.rotate_right(2 * self.step)
    }

    pub fn leap(self, from: Bits) -> Leap {
        Leap { from, over: from.rotate_left(self.step), to: from.rotate_left(2 * self.step) }
    }
}

#[derive(Debug)]
pub struct Layout {
    pub board: Board,
    pub all: Bits,
    /// In the order of [`Board::directions`]: each direction is followed by its opposite.
    pub directions: Vec<Direction>,
    /// How many bits apart columns and rows are.
    strides: (i32, i32),
    points: [Point; 64],
}

impl Layout {
    pub fn of(board: Board) -> &'static Self {
        static LAYOUTS: LazyLock<[Layout; 5]> = LazyLock::new(|| Board::ALL.map(Layout::new));
        &LAYOUTS[board as usize]
    }

    fn new(board: Board) -> Self {
        let mut layout = (1..64)
            .flat_map(|column| (1..64).map(move |row| (column, row)))
            .find_map(|strides| Self::with_strides(board, strides))
            .expect("every board fits in a word");
        for &direction in board.directions() {
            let has_room = |&hole: &Point| board.along(hole, direction, 2).is_some();
            let starts = layout.bits(board.holes().filter(has_room));
            let step = layout.rotation(direction.0.into(), direction.1.into());
            layout.directions.push(Direction { step, starts });
        }
        layout
    }

    /// `None` if two holes would share a bit.
    fn with_strides(board: Board, strides: (i32, i32)) -> Option<Self> {
        let points = [Point::new(0, 0); 64];
        let mut layout = Self { board, all: 0, directions: Vec::new(), strides, points };
        for hole in board.holes() {
            let bit = layout.bit(hole);
            if layout.all & bit != 0 {
                return None;
            }
            layout.all |= bit;
            layout.points[bit.trailing_zeros() as usize] = hole;
        }
        Some(layout)
    }

    fn rotation(&self, columns: i32, rows: i32) -> u32 {
        (columns * self.strides.0 + rows * self.strides.1).rem_euclid(64) as u32
    }

    /// Empty for a point that is not a hole.
    pub fn bit(&self, point: Point) -> Bits {
        Bits::from(self.board.has_hole(point))
            << self.rotation(point.column.into(), point.row.into())
    }

    pub fn bits(&self, points: impl IntoIterator<Item = Point>) -> Bits {
        points.into_iter().fold(0, |bits, point| bits | self.bit(point))
    }

    pub fn point(&self, bit: Bits) -> Point {
        self.points[bit.trailing_zeros() as usize % 64]
    }

    pub fn jump(&self, leap: Leap) -> Jump {
        Jump { from: self.point(leap.from), to: self.point(leap.to) }
    }

    /// A hole's squared distance from the centre, in columns and rows.
    pub fn remoteness(&self, bit: Bits) -> u32 {
        let (hole, centre) = (self.point(bit), self.board.centre());
        u32::from(hole.column.abs_diff(centre.column).pow(2) + hole.row.abs_diff(centre.row).pow(2))
    }

    /// The legal leaps of those pegs that are in `movers`.
    pub fn leaps(&self, pegs: Bits, movers: Bits) -> impl Iterator<Item = Leap> {
        self.directions.iter().flat_map(move |&direction| {
            each(direction.jumpers(pegs) & movers).map(move |from| direction.leap(from))
        })
    }

    /// The positions one jump before `pegs`. Taking a jump back is jumping with the empty holes.
    pub fn predecessors(&self, pegs: Bits) -> impl Iterator<Item = Bits> {
        self.leaps(!pegs, self.all).map(move |leap| pegs ^ leap.holes())
    }

    /// Every leap that the board has room for.
    pub fn all_leaps(&self) -> impl Iterator<Item = Leap> {
        self.directions.iter().flat_map(|&way| each(way.starts).map(move |from| way.leap(from)))
    }

    /// Where a symmetry takes a hole. Symmetry 0 is the identity; the triangle repeats two of its six.
    pub fn reflect(&self, symmetry: usize, hole: Point) -> Point {
        let last = self.board.size() - 1;
        let Point { mut column, mut row } = hole;
        if self.board == Board::Triangle {
            let mut from_sides = [column, row - column, last - row];
            from_sides.rotate_left(symmetry / 2 % 3);
            from_sides.swap(0, symmetry % 2);
            return Point::new(from_sides[0], last - from_sides[2]);
        }
        if symmetry & 1 != 0 {
            column = last - column;
        }
        if symmetry & 2 != 0 {
            row = last - row;
        }
        if symmetry & 4 != 0 { Point::new(row, column) } else { Point::new(column, row) }
    }

    pub fn reflect_all(&self, symmetry: usize, holes: Bits) -> Bits {
        self.bits(each(holes).map(|bit| self.reflect(symmetry, self.point(bit))))
    }

    /// The position class, which no jump changes.
    ///
    /// Colour the diagonals with 1, 2 and 3 in turn. A jump flips one hole of each colour, and
    /// 1 ^ 2 ^ 3 is 0. The square boards have two such colourings, the triangle one.
    pub fn class(&self, pegs: Bits) -> u8 {
        each(pegs).map(|bit| self.point(bit)).fold(0, |class, Point { column, row }| {
            let rising = (column + row) % 3 + 1;
            let falling = (column + 2 * row) % 3 + 1;
            class ^ rising ^ if self.board == Board::Triangle { 0 } else { falling << 2 }
        })
    }
}
