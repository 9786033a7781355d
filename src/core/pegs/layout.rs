//! A board's holes as the bits of one word.
//!
//! Where it can be, a hole's bit is a linear function of its column and row, modulo 64. A step in
//! any direction is then one rotation, even on a board whose bounding square has over 64 points.

use std::iter;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Board, Jump, SHEET};
use crate::grid::Point;

/// A set of holes.
pub type Bits = u64;

/// The most symmetries that are used. Of a hexagon's twelve, only the six turns are.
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

/// The jumps in one direction whose bits are the same distances apart.
#[derive(Clone, Copy, Debug)]
pub struct Direction {
    /// Rotating left by these amounts moves a set one hole along, and two.
    pub step: u32,
    landing: u32,
    /// The holes with room for a jump this way.
    pub starts: Bits,
}

impl Direction {
    /// The pegs that can jump this way.
    pub fn jumpers(self, pegs: Bits) -> Bits {
        self.starts & pegs & pegs.rotate_right(self.step) & !pegs.rotate_right(self.landing)
    }

    pub fn leap(self, from: Bits) -> Leap {
        Leap { from, over: from.rotate_left(self.step), to: from.rotate_left(self.landing) }
    }
}

#[derive(Debug)]
pub struct Layout {
    pub board: Board,
    pub all: Bits,
    pub centre: Point,
    /// With linear bits, one for each of [`Board::directions`], in order.
    pub directions: Vec<Direction>,
    /// Each rotation that leads to a neighbour, with the holes that it does so for.
    neighbours: Vec<(u32, Bits)>,
    /// The number of each hole's bit, by row and column.
    numbers: [[u8; SHEET as usize]; SHEET as usize],
    points: [Point; 64],
    /// Where each symmetry takes the hole of each bit.
    symmetries: Vec<[Point; 64]>,
}

/// Boards are the same if their holes are.
impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
    }
}

impl Eq for Layout {}

impl Layout {
    /// A drawn board's layout is about a kilobyte, and is kept for good so that positions can be copied.
    pub fn of(board: Board) -> &'static Self {
        static NAMED: [OnceLock<Layout>; Board::ALL.len()] = [const { OnceLock::new() }; _];
        static DRAWN: LazyLock<Mutex<FxHashMap<Board, &Layout>>> = LazyLock::new(Mutex::default);
        if let Some(index) = board.index() {
            return NAMED[index].get_or_init(|| Self::new(board));
        }
        let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
        drawn.entry(board).or_insert_with(|| Box::leak(Box::new(Self::new(board))))
    }

    fn new(board: Board) -> Self {
        let (holes, lattice) = (Vec::from_iter(board.holes()), board.lattice());
        let spread =
            |&hole: &Point| holes.iter().map(|&it| lattice.distance(hole, it)).sum::<u32>();
        let mut layout = Self {
            board,
            all: 0,
            centre: board.holes().min_by_key(spread).expect("a board has a hole"),
            directions: Vec::new(),
            neighbours: Vec::new(),
            numbers: Default::default(),
            points: [holes[0]; 64],
            symmetries: Vec::new(),
        };
        let numbers = number_holes(&holes);
        for (&hole, &number) in holes.iter().zip(&numbers) {
            layout.numbers[usize::from(hole.row)][usize::from(hole.column)] = number;
            layout.points[usize::from(number)] = hole;
            layout.all |= 1 << number;
        }
        let mut symmetries = lattice.symmetries(&holes);
        symmetries.truncate(if symmetries.len() > SYMMETRIES { 6 } else { SYMMETRIES });
        for images in symmetries {
            let mut points = layout.points;
            iter::zip(&numbers, images).for_each(|(&number, it)| points[usize::from(number)] = it);
            layout.symmetries.push(points);
        }
        for (index, &way) in board.directions().iter().enumerate() {
            layout.add_direction(way, index % 2 == 0);
        }
        layout
    }

    /// Neighbours are noted for only one of two opposite ways.
    fn add_direction(&mut self, way: (i8, i8), with_neighbours: bool) {
        let (board, first) = (self.board, self.directions.len());
        for hole in board.holes() {
            let bit = self.bit(hole);
            let rotation = |to: Point| (64 + self.bit(to).ilog2() - bit.ilog2()) % 64;
            let [step, landing] = [1, 2].map(|steps| board.along(hole, way, steps).map(rotation));
            if let Some(step) = step.filter(|_| with_neighbours) {
                match self.neighbours.iter_mut().find(|(known, _)| *known == step) {
                    Some((_, holes)) => *holes |= bit,
                    None => self.neighbours.push((step, bit)),
                }
            }
            let Some((step, landing)) = step.zip(landing) else { continue };
            let mut known = self.directions[first..].iter_mut();
            match known.find(|it| (it.step, it.landing) == (step, landing)) {
                Some(direction) => direction.starts |= bit,
                None => self.directions.push(Direction { step, landing, starts: bit }),
            }
        }
    }

    /// Empty for a point that is not a hole.
    pub fn bit(&self, point: Point) -> Bits {
        if self.board.has_hole(point) {
            1 << self.numbers[usize::from(point.row)][usize::from(point.column)]
        } else {
            0
        }
    }

    /// How many pairs of `pegs` are next to each other.
    #[inline]
    pub fn contacts(&self, pegs: Bits) -> u32 {
        let touching = |&(step, holes): &(u32, Bits)| pegs & holes & pegs.rotate_right(step);
        self.neighbours.iter().map(|way| touching(way).count_ones()).sum()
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

    /// A hole's squared distance from the centre.
    pub fn remoteness(&self, bit: Bits) -> u32 {
        self.board.lattice().distance(self.point(bit), self.centre)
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

    /// Where a symmetry takes a hole. Symmetry 0 is the identity; a board with fewer repeats them.
    pub fn reflect(&self, symmetry: usize, hole: Point) -> Point {
        self.symmetries[symmetry % self.symmetries.len()][self.bit(hole).ilog2() as usize]
    }

    pub fn reflect_all(&self, symmetry: usize, holes: Bits) -> Bits {
        self.bits(each(holes).map(|bit| self.reflect(symmetry, self.point(bit))))
    }

    /// The position class, which no jump changes.
    ///
    /// Colour the diagonals with 1, 2 and 3 in turn. A jump flips one hole of each colour, and
    /// 1 ^ 2 ^ 3 is 0. There are two such colourings, and each holds unless a jump can run along
    /// its diagonals.
    pub fn class(&self, pegs: Bits) -> u8 {
        let ways = self.board.directions();
        let holds = [(1, -1), (1, 1)].map(|way| u8::from(!ways.contains(&way)));
        each(pegs).map(|bit| self.point(bit)).fold(0, |class, Point { column, row }| {
            let rising = (column + row) % 3 + 1;
            let falling = (column + 2 * row) % 3 + 1;
            class ^ (holds[0] * rising) ^ (holds[1] * falling) << 2
        })
    }
}

/// Linear if that gives each hole a bit of its own, and otherwise in order.
fn number_holes(holes: &[Point]) -> Vec<u8> {
    let linear = |(across, down): (u8, u8)| {
        let mut taken = FxHashSet::default();
        let number = |hole: &Point| {
            let sum = hole.column.wrapping_mul(across).wrapping_add(hole.row.wrapping_mul(down));
            taken.insert(sum % 64).then_some(sum % 64)
        };
        holes.iter().map(number).collect()
    };
    let mut strides = (1..64).flat_map(|across| (1..64).map(move |down| (across, down)));
    strides.find_map(linear).unwrap_or_else(|| (0..holes.len() as u8).collect())
}
