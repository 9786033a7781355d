//! Random puzzles, made by taking jumps back from a single peg so that they can be solved.

use std::iter;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::layout::{Layout, each};
use super::{BadInput, Board, Options, Start};
use crate::grid::Point;

/// A walk backwards can run out of room early. A few tries suffice unless the finish is awkward.
const ATTEMPTS: usize = 10_000;

impl Board {
    /// The numbers of pegs that a random puzzle can have.
    pub fn puzzle_sizes(self) -> RangeInclusive<usize> {
        3..=self.holes().count() * 3 / 4
    }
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
        Ok(Self { board, start: Start::Pegs(holes), finish })
    }
}
