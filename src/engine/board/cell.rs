//! Points as indices into a padded array, and sets of them.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use pavilion_core::gomoku::SIZES;
use pavilion_core::grid::Point;

/// The margin around the board, wide enough that no line through a point needs a bounds check.
const MARGIN: i16 = 5;
const STRIDE: i16 = *SIZES.end() as i16 + MARGIN;

/// The length of an array indexed by [`Cell::index`].
pub const CELLS: usize = 1024;

/// One step along each of the four lines.
pub const STEPS: [i16; 4] = [step(1, 0), step(0, 1), step(1, 1), step(-1, 1)];

pub const fn step(columns: i16, rows: i16) -> i16 {
    rows * STRIDE + columns
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// Lies in the margin, far from every point. As a move it is a pass.
    pub const NONE: Self = Self(0);

    pub const fn at(column: u8, row: u8) -> Self {
        Self(step(column as i16 + MARGIN, row as i16 + MARGIN) as u16)
    }

    pub fn from_bits(bits: u16) -> Self {
        Self(bits % CELLS as u16)
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    /// Always below [`CELLS`], which spares the bounds checks.
    pub const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    pub fn shifted(self, step: i16) -> Self {
        Self(self.0.wrapping_add_signed(step))
    }

    /// `None` for [`Cell::NONE`].
    pub fn point(self) -> Option<Point> {
        let label = |padded: i16| u8::try_from(padded - MARGIN).ok();
        Some(Point::new(label(self.0 as i16 % STRIDE)?, label(self.0 as i16 / STRIDE)?))
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::at(point.column, point.row)
    }
}

/// A set of cells on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

const WORDS: usize = 8;
/// The words before this one would hold only margin.
const FIRST_WORD: usize = 2;

impl CellSet {
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[word(cell)] >> (cell.0 % 64) & 1 != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[word(cell)] |= 1 << (cell.0 % 64);
    }

    pub fn flip_if(&mut self, cell: Cell, flip: bool) {
        self.0[word(cell)] ^= u64::from(flip) << (cell.0 % 64);
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

fn word(cell: Cell) -> usize {
    (cell.index() / 64).wrapping_sub(FIRST_WORD) % WORDS
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitXor for CellSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

impl Not for CellSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline(always)]
    fn into_iter(self) -> Cells {
        let filled = (0..WORDS).fold(0, |bits, word| bits | u32::from(self.0[word] != 0) << word);
        Cells { set: self, filled }
    }
}

pub struct Cells {
    set: CellSet,
    /// A bit for each word with cells left in it, so that sparse sets cost few branches.
    filled: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.filled == 0 {
            return None;
        }
        let index = self.filled.trailing_zeros() as usize % WORDS;
        let word = &mut self.set.0[index];
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.filled ^= u32::from(*word == 0) << index;
        Some(Cell(((index + FIRST_WORD) * 64 + bit) as u16))
    }
}
