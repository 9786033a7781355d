//! The stored solutions behind every par, one for each start and finish up to symmetry.

mod make;

use std::sync::OnceLock;

pub use make::remake_book;
use rustc_hash::FxHashMap;

use super::layout::{Bits, Layout, SYMMETRIES};
use super::solution::read_chains;
use super::{Board, Holes, Jump, Moves, Options, Position, Solution, Start};

/// The solutions on one board, by pegs and goal.
type Chapter = FxHashMap<(Bits, Bits), Solution>;

/// The status of a problem that the search neither solved nor proved unsolvable.
const UNDECIDED: &str = "undecided";

fn look_up(board: Board, pegs: Bits, goal: Bits) -> Option<&'static Solution> {
    static BOOK: [OnceLock<Chapter>; Board::ALL.len()] = [const { OnceLock::new() }; _];
    let read = || entries(board).flat_map(|(start, it)| reflections(start, it)).collect();
    BOOK[board.index()?].get_or_init(read).get(&(pegs, goal))
}

/// The fewest moves known for a vacancy or a figure, finishing anywhere or in one hole.
/// `None` if that cannot be done, and for other starts and finishes: ask the coach.
pub fn par(options: &Options) -> Option<Moves> {
    let start = options.position().ok()?;
    look_up(start.board(), start.bits, start.goal).map(|solution| solution.moves)
}

/// The holes in which a vacancy or a figure can leave its last peg.
pub fn finishes(board: Board, start: &Start) -> Holes {
    let ending_in = |hole| Options { board, start: start.clone(), finish: Holes::one(hole) };
    board.holes().filter(|&hole| par(&ending_in(hole)).is_some()).collect()
}

pub(super) fn solves(board: Board, pegs: Bits) -> bool {
    look_up(board, pegs, 0).is_some()
}

/// The stored solution of the game that `position` belongs to, and that game's start.
pub(super) fn opening(position: &Position) -> Option<(Position, &'static Solution)> {
    let (board, pegs) = (position.board(), position.origin);
    let solution = look_up(board, pegs, position.goal)?;
    Some((Position::new(board, pegs, position.finish()), solution))
}

fn lines(board: Board) -> impl Iterator<Item = &'static str> {
    include_str!("book.txt").lines().filter(move |line| line.split('/').next() == board.key())
}

fn entries(board: Board) -> impl Iterator<Item = (Position, Solution)> {
    let solved = lines(board).filter(|line| !line.ends_with(UNDECIDED));
    solved.map(|line| read_line(line).expect("the book is well formed"))
}

fn read_line(line: &str) -> Option<(Position, Solution)> {
    let [key, status, chains] = line.split(" ; ").collect::<Vec<_>>()[..] else {
        return None;
    };
    let start = Options::from_key(key)?.position().ok()?;
    Some((start, Solution::new(read_chains(chains)?, None, status == "exact")))
}

fn reflections(
    start: Position,
    solution: Solution,
) -> impl Iterator<Item = ((Bits, Bits), Solution)> {
    let layout = Layout::of(start.board());
    // The identity comes last, so that it is the one kept for a symmetrical start.
    (0..SYMMETRIES).rev().map(move |symmetry| {
        let reflect = |hole| layout.reflect(symmetry, hole);
        let pegs = layout.reflect_all(symmetry, start.bits);
        let jumps = solution.jumps.iter();
        let jumps = jumps.map(|jump| Jump { from: reflect(jump.from), to: reflect(jump.to) });
        let solution = Solution { jumps: jumps.collect(), moves: solution.moves };
        ((pegs, layout.reflect_all(symmetry, start.goal)), solution)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pegs::solver::Search;
    use crate::pegs::{Answer, Budget};

    /// The rest are proved whenever the book is remade.
    #[test]
    fn exact_pars_cannot_be_beaten() {
        let all = Board::ALL.into_iter().flat_map(entries);
        let exact = all.filter(|(_, solution)| solution.moves.is_exact());
        let sample: Vec<_> = exact.step_by(7).collect();
        assert!(sample.len() > 20);
        for (start, solution) in sample {
            let known = Answer::Solved(solution);
            let proved =
                Search::new(&start, None, &Budget::default()).improve(known.clone(), usize::MAX);
            assert_eq!(proved, known);
        }
    }

    #[test]
    fn every_problem_without_a_line_is_proved_unsolvable() {
        let mut proved = 0;
        for options in Board::ALL.into_iter().flat_map(make::problems) {
            let key = format!("{} ", options.key().unwrap());
            if par(&options).is_none() && !lines(options.board).any(|it| it.starts_with(&key)) {
                let (start, budget) = (options.position().unwrap(), Budget::default());
                let answer = Search::new(&start, None, &budget).improve(Answer::Unknown, 1 << 20);
                assert_eq!(answer, Answer::Unsolvable, "{key}");
                proved += 1;
            }
        }
        assert!(proved > 1000);
    }
}
