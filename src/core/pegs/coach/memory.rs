//! What the coach has already found out, so that following a hint needs no new search.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::grid::Point;
use crate::pegs::layout::Bits;
use crate::pegs::{Answer, Board, Jump, Position, Solution, book};

/// About 10 MB. Everything is forgotten when it is reached.
const CAPACITY: usize = 50_000;

type Facts = FxHashMap<(Board, Bits, Bits), Fact>;

#[derive(Debug)]
enum Fact {
    Lost,
    Won {
        jumps: Vec<Jump>,
        /// The open pegs, or the lack of one, for which these jumps are proved shortest.
        shortest_for: Vec<Option<Point>>,
    },
}

#[derive(Debug, Default)]
pub struct Memory(Mutex<Facts>);

impl Memory {
    /// The best that is known of `position`, from earlier answers and from the book.
    pub fn recall(&self, position: &Position, open: Option<Point>) -> Answer {
        let mut facts = self.facts();
        if let Some((start, solution)) = book::opening(position)
            && !facts.contains_key(&key(&start))
        {
            learn_solution(&mut facts, start, None, solution);
        }
        match facts.get(&key(position)) {
            Some(Fact::Won { jumps, shortest_for }) => {
                Answer::Solved(Solution::new(jumps.clone(), open, shortest_for.contains(&open)))
            }
            Some(Fact::Lost) => Answer::Unsolvable,
            None => Answer::Unknown,
        }
    }

    pub fn learn(&self, position: &Position, open: Option<Point>, answer: &Answer) {
        let mut facts = self.facts();
        if facts.len() >= CAPACITY {
            facts.clear();
        }
        match answer {
            Answer::Solved(solution) => learn_solution(&mut facts, *position, open, solution),
            Answer::Unsolvable => _ = facts.insert(key(position), Fact::Lost),
            Answer::Unknown => {}
        }
    }

    fn facts(&self) -> MutexGuard<'_, Facts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn key(position: &Position) -> (Board, Bits, Bits) {
    (position.board(), position.bits, position.goal)
}

/// Notes every position on the way: the rest of a shortest solution is itself shortest.
fn learn_solution(
    facts: &mut Facts,
    mut position: Position,
    mut open: Option<Point>,
    solution: &Solution,
) {
    for (made, &jump) in solution.jumps.iter().enumerate() {
        let rest = &solution.jumps[made..];
        let cost = |jumps: &[Jump]| Solution::new(jumps.to_vec(), open, false).moves.count();
        let is_improvement = match facts.get(&key(&position)) {
            Some(Fact::Won { jumps, shortest_for }) if !solution.moves.is_exact() => {
                shortest_for.is_empty() && cost(rest) < cost(jumps)
            }
            _ => true,
        };
        if is_improvement {
            // A line that is best without using the open peg is also best when none is open.
            let unused = (open != Some(jump.from)).then_some(None);
            let shortest_for = [open].into_iter().chain(unused);
            let shortest_for = shortest_for.filter(|_| solution.moves.is_exact()).collect();
            facts.insert(key(&position), Fact::Won { jumps: rest.to_vec(), shortest_for });
        }
        position = position.after(jump);
        open = Some(jump.to);
    }
}
