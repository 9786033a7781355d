//! The stored solutions behind every par, one for each start up to symmetry.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::layout::{Bits, Layout, SYMMETRIES};
use super::solution::read_chains;
use super::{Board, Jump, Moves, Options, Position, Solution, Start};
use crate::grid::Point;

/// A board, its pegs and the finish hole.
type Problem = (Board, Bits, Option<Point>);

static BOOK: LazyLock<FxHashMap<Problem, Solution>> = LazyLock::new(|| {
    entries().flat_map(|(start, solution)| reflections(start, solution)).collect()
});

/// The fewest moves known for a vacancy or a figure, finishing anywhere or in the centre.
/// `None` if that cannot be done, and for random puzzles and other finishes: ask the coach.
pub fn par(options: &Options) -> Option<Moves> {
    let start = options.position().ok()?;
    BOOK.get(&(start.board(), start.bits, start.finish())).map(|solution| solution.moves)
}

/// Whether a vacancy or a figure can end with one peg in the centre. A random puzzle gets its
/// finish when it is dealt, by [`Options::random`].
pub fn can_finish_in_centre(board: Board, start: &Start) -> bool {
    par(&Options { board, start: start.clone(), finish: Some(board.centre()) }).is_some()
}

pub(super) fn solves(board: Board, pegs: Bits) -> bool {
    BOOK.contains_key(&(board, pegs, None))
}

/// The stored solution of the game that `position` belongs to, and that game's start.
pub(super) fn opening(position: &Position) -> Option<(Position, &'static Solution)> {
    let (board, pegs, finish) = (position.board(), position.origin, position.finish());
    Some((Position::new(board, pegs, finish), BOOK.get(&(board, pegs, finish))?))
}

fn entries() -> impl Iterator<Item = (Position, Solution)> {
    let lines = include_str!("book.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| read_line(line).expect("the book is well formed"))
}

fn read_line(line: &str) -> Option<(Position, Solution)> {
    let [key, status, chains] = line.split(" ; ").collect::<Vec<_>>()[..] else {
        return None;
    };
    let start = Options::from_key(key)?.position().ok()?;
    Some((start, Solution::new(read_chains(chains)?, None, status == "exact")))
}

fn reflections(start: Position, solution: Solution) -> impl Iterator<Item = (Problem, Solution)> {
    let layout = Layout::of(start.board());
    // The identity comes last, so that it is the one kept for a symmetrical start.
    (0..SYMMETRIES).rev().map(move |symmetry| {
        let reflect = |hole| layout.reflect(symmetry, hole);
        let pegs = layout.reflect_all(symmetry, start.bits);
        let jumps = solution.jumps.iter();
        let jumps = jumps.map(|jump| Jump { from: reflect(jump.from), to: reflect(jump.to) });
        let solution = Solution { jumps: jumps.collect(), moves: solution.moves };
        ((start.board(), pegs, start.finish().map(reflect)), solution)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pegs::solver::Search;
    use crate::pegs::{Answer, Budget};

    #[test]
    fn no_exact_par_can_be_beaten() {
        let exact: Vec<_> = entries().filter(|(_, solution)| solution.moves.is_exact()).collect();
        assert!(!exact.is_empty());
        for (start, solution) in exact {
            let known = Answer::Solved(solution);
            let proved =
                Search::new(&start, None, &Budget::default()).improve(known.clone(), usize::MAX);
            assert_eq!(proved, known);
        }
    }
}
