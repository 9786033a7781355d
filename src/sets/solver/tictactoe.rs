//! Problems of three in a row: to win, or not to lose.

use pavilion_core::game::Game;
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{self, Action, Budget, Position, TicTacToe, Value, solve};

use super::{Solution, Solver};
use crate::Task;

const EFFORT: Budget = Budget::seconds(1);

/// The least that the task asks for.
fn wanted(task: Task) -> Value {
    if task == Task::Defend { Value::Draw } else { Value::Win }
}

impl Solver for TicTacToe {
    fn tasks(_: &Position) -> Vec<Task> {
        vec![Task::Win, Task::Defend]
    }

    fn propose(position: &Position, stop: &Stop) -> Option<Task> {
        match solve(position, EFFORT, stop).value? {
            Value::Win => Some(Task::Win),
            Value::Draw => Some(Task::Defend),
            Value::Loss => None,
        }
    }

    fn solve(task: Task, position: &Position, stop: &Stop) -> Solution<Self> {
        let tictactoe::Solution { value, line } = solve(position, EFFORT, stop);
        let length = if task == Task::Defend { 1 } else { line.len() };
        match value {
            Some(value) if value < wanted(task) => Solution::None,
            Some(_) if !line.is_empty() => {
                Solution::Line(line[..length].iter().copied().map(Action::Place).collect())
            }
            _ => Solution::Unknown,
        }
    }

    fn fails(task: Task, position: &Position, action: Action, stop: &Stop) -> bool {
        let reply = Self::play(position, action).ok().and_then(|it| solve(&it, EFFORT, stop).value);
        reply == Some(Value::Win) || reply == Some(Value::Draw) && task != Task::Defend
    }

    fn other_solutions(
        task: Task,
        position: &Position,
        line: &[Action],
        most: usize,
        stop: &Stop,
    ) -> Vec<Action> {
        let is_quick = |point| {
            let rest = position.place(point).map(|after| solve(&after, EFFORT, stop).line.len());
            task == Task::Defend || rest.is_ok_and(|rest| rest < line.len())
        };
        let judged = tictactoe::coach(position, EFFORT, stop).into_iter();
        let others = judged.filter(|&(point, _)| Action::Place(point) != line[0]);
        let good = others.filter(|&(point, value)| value >= Some(wanted(task)) && is_quick(point));
        good.take(most).map(|(point, _)| Action::Place(point)).collect()
    }
}
