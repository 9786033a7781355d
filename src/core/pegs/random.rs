//! Random puzzles, made by taking jumps back from a single peg so that they can be solved.

use std::iter;
use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::layout::{Layout, each};
use super::{BadInput, Board, Holes, Lattice, Options, Problem, SHEET, Start};
use crate::grid::Point;

/// A walk backwards can run out of room early. A few tries suffice unless the finish is awkward.
const ATTEMPTS: usize = 10_000;
const FEWEST_RANDOM_HOLES: usize = 30;

impl Board {
    /// The numbers of pegs that a random puzzle can have.
    pub fn puzzle_sizes(self) -> RangeInclusive<usize> {
        3..=self.holes().count() * 3 / 4
    }

    /// A square board in one piece, whose left and right halves mirror each other.
    pub fn random(seed: u64) -> Self {
        const MIDDLE: u8 = SHEET / 2;
        let is_within = |reach: u8| {
            move |it: &Point| it.column.abs_diff(MIDDLE).max(it.row.abs_diff(MIDDLE)) <= reach
        };
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut holes: Holes = Point::all(SHEET).filter(is_within(1)).collect();
        let wanted = random.random_range(FEWEST_RANDOM_HOLES..=FEWEST_RANDOM_HOLES + 8);
        while holes.len() < wanted {
            // A place with more neighbours is listed more often, which keeps the shape compact.
            let ways = Lattice::Square.directions().iter();
            let beside = ways.flat_map(|&way| holes.shifted(way).iter());
            let new = beside.filter(is_within(3)).filter(|&it| !holes.contains(it));
            let hole = new.choose(&mut random).expect("the square of 49 is not yet full");
            holes.set(hole, true);
            holes.set(Point::new(SHEET - 1 - hole.column, hole.row), true);
        }
        let shape = Problem { holes, ..Problem::default() }.in_corner();
        Self::new(shape.lattice, shape.holes).expect("it is small enough")
    }

    /// The numbers of pegs that a random puzzle can have on any [`Board::random`].
    pub const RANDOM_SHAPE_SIZES: RangeInclusive<usize> = 3..=FEWEST_RANDOM_HOLES * 2 / 3;
}

impl Options {
    /// A solvable puzzle of `pegs` pegs. The same arguments deal the same puzzle.
    pub fn random(
        board: Board,
        pegs: usize,
        finish: Option<Point>,
        seed: u64,
    ) -> Result<Self, BadInput> {
        let impossible = BadInput::NoSuchPuzzle { board, pegs };
        if !board.puzzle_sizes().contains(&pegs) {
            return Err(impossible);
        }
        let layout = Layout::of(board);
        let ends = match finish {
            Some(hole) => layout.bit(board.check_hole(hole)?),
            None => layout.all,
        };
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let walk_back = || {
            let last = each(ends).choose(&mut random)?;
            (1..pegs).try_fold(last, |later, _| layout.predecessors(later).choose(&mut random))
        };
        let bits =
            iter::repeat_with(walk_back).take(ATTEMPTS).flatten().next().ok_or(impossible)?;
        let holes = board.holes().filter(|&hole| bits & layout.bit(hole) != 0).collect();
        Ok(Self {
            board,
            start: Start::Dealt { pegs: holes, seed },
            finish: Holes::from_iter(finish),
        })
    }
}
