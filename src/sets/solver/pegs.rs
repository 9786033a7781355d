//! Peg problems: to be solved, or to be kept solvable for one jump.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::pegs::{Answer, Budget, Coach, Jump, Pegs, Position};
use pavilion_core::stop::Stop;

use super::{Solution, Solver};
use crate::Task;

/// For each question on the larger boards.
const PATIENCE: Duration = Duration::from_secs(4);

fn answer(position: &Position, stop: &Stop) -> Answer {
    Coach::shared().hint(position, None, &Budget::new(stop.clone(), PATIENCE))
}

fn answer_after(position: &Position, jump: Jump, stop: &Stop) -> Answer {
    Pegs::play(position, jump).map_or(Answer::Unsolvable, |after| answer(&after, stop))
}

impl Solver for Pegs {
    fn tasks(_: &Position) -> Vec<Task> {
        vec![Task::Win, Task::Defend]
    }

    fn propose(position: &Position, stop: &Stop) -> Option<Task> {
        (answer(position, stop) != Answer::Unsolvable).then_some(Task::Win)
    }

    fn solve(task: Task, position: &Position, stop: &Stop) -> Solution<Self> {
        match (task, answer(position, stop)) {
            (Task::Win, Answer::Solved(solution)) => Solution::Line(solution.jumps),
            (Task::Defend, Answer::Solved(solution)) => Solution::Line(solution.jumps[..1].into()),
            (_, Answer::Unsolvable) => Solution::None,
            _ => Solution::Unknown,
        }
    }

    fn fails(_: Task, position: &Position, jump: Jump, stop: &Stop) -> bool {
        answer_after(position, jump, stop) == Answer::Unsolvable
    }

    /// Jumps that do not touch each other can come in any order, so a whole game has many solutions.
    fn other_solutions(
        task: Task,
        position: &Position,
        line: &[Jump],
        most: usize,
        stop: &Stop,
    ) -> Vec<Jump> {
        let others = position.jumps().filter(|&jump| task == Task::Defend && jump != line[0]);
        others
            .filter(|&jump| matches!(answer_after(position, jump, stop), Answer::Solved(_)))
            .take(most)
            .collect()
    }
}
