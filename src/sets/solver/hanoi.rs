//! A tower's problems: all of the shortest way, or its start.

use pavilion_core::game::Game;
use pavilion_core::hanoi::{Hanoi, Move, Position};
use pavilion_core::stop::Stop;

use super::{Solution, Solver};
use crate::Task;

/// A longer way is too much to ask for whole.
const LONGEST_ASKED: u128 = 31;

fn distance(position: &Position, stop: &Stop) -> Option<u128> {
    Some(position.solve(stop).ok()?.length())
}

/// `None` if the search was stopped.
fn is_best(position: &Position, step: Move, stop: &Stop) -> Option<bool> {
    let Ok(after) = Hanoi::play(position, step) else { return Some(false) };
    Some(distance(&after, stop)? < distance(position, stop)?)
}

impl Solver for Hanoi {
    fn tasks(_: &Position) -> Vec<Task> {
        vec![Task::Win, Task::BestMoves(1)]
    }

    fn propose(position: &Position, stop: &Stop) -> Option<Task> {
        Some(if distance(position, stop)? > LONGEST_ASKED { Task::BestMoves(1) } else { Task::Win })
    }

    fn solve(task: Task, position: &Position, stop: &Stop) -> Solution<Self> {
        let most = match task {
            Task::Win => usize::MAX,
            Task::BestMoves(moves) => moves.into(),
            Task::Defend => 1,
            _ => return Solution::Unknown,
        };
        let line =
            position.solve(stop).map(|it| it.moves().take(most).map(|(_, step)| step).collect());
        line.map_or(Solution::Unknown, Solution::Line)
    }

    fn fails(_: Task, position: &Position, step: Move, stop: &Stop) -> bool {
        is_best(position, step, stop) == Some(false)
    }

    fn other_solutions(
        _: Task,
        position: &Position,
        line: &[Move],
        most: usize,
        stop: &Stop,
    ) -> Vec<Move> {
        let pegs = position.variant.pegs();
        let steps = pegs.iter().flat_map(|&from| pegs.iter().map(move |&to| Move { from, to }));
        steps
            .filter(|&step| step != line[0] && is_best(position, step, stop) == Some(true))
            .take(most)
            .collect()
    }
}
