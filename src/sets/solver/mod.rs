//! What a game's solver says of a problem. The calls block, for seconds at most.

mod gomoku;
mod hanoi;
mod pegs;
mod tictactoe;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_core::tree::Mark;

use serde::{Deserialize, Serialize};

pub use self::gomoku::fours_after;
use crate::{Problem, Task};

#[derive(Clone, Debug, PartialEq)]
pub enum Solution<G: Game> {
    /// With the replies. It is never empty.
    Line(Vec<G::Action>),
    Points(Points),
    /// It is proved to have none.
    None,
    Unknown,
}

/// The answer to a task of marking.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Points {
    pub needed: Vec<Point>,
    /// Those that are neither needed nor wrong.
    pub allowed: Vec<Point>,
}

/// What an author should know of a problem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Check {
    Sound,
    /// Its first move, and another that is as good.
    SecondSolution(String, String),
    /// It has a solution, but the author's answer, which has this move or point, is none.
    WrongAnswer(String),
    Unsound,
    Undecided,
    /// It asks nothing that a solver can judge.
    NotJudged,
}

/// A game whose problems have only their authors' answers needs only the empty `impl`.
pub trait Solver: Game {
    /// What an author may ask in a position, besides [`Task::Answer`] and [`Task::Discuss`].
    fn tasks(_position: &Self::Position) -> Vec<Task> {
        Vec::new()
    }

    /// The likeliest of those to be meant, if one has a solution.
    fn propose(_position: &Self::Position, _stop: &Stop) -> Option<Task> {
        None
    }

    /// The game must not be over.
    fn solve(_task: Task, _position: &Self::Position, _stop: &Stop) -> Solution<Self> {
        Solution::Unknown
    }

    /// Whether a legal move is proved to fail the task.
    fn fails(_task: Task, _position: &Self::Position, _action: Self::Action, _stop: &Stop) -> bool {
        false
    }

    /// Up to `most` other first moves that do as well as the solution `line`.
    fn other_solutions(
        _task: Task,
        _position: &Self::Position,
        _line: &[Self::Action],
        _most: usize,
        _stop: &Stop,
    ) -> Vec<Self::Action> {
        Vec::new()
    }

    /// Whether all of those can be found in a moment.
    fn lists_quickly(_task: Task, _line: &[Self::Action]) -> bool {
        true
    }

    /// Cuts a solution to what its diagram should show, and gives what is to be marked there.
    fn illustrate(_position: &Self::Position, _line: &mut Vec<Self::Action>) -> Vec<Mark> {
        Vec::new()
    }
}

impl<G: Game> Solution<G> {
    /// The solver's or, where it has none, the author's. Also tells whether it is the author's.
    pub fn of(problem: &Problem, stop: &Stop) -> (Self, bool)
    where
        G: Solver,
    {
        let position = problem.start.position::<G>().filter(|it| G::outcome(it).is_none());
        let found = match (problem.task, position) {
            (Task::Answer | Task::Discuss, _) | (_, None) => Self::Unknown,
            (task, Some(position)) => G::solve(task, &position, stop),
        };
        match (found, problem.lines::<G>().into_iter().next()) {
            (Self::Unknown, Some(line)) if problem.task.is_marking() => {
                let needed = line.into_iter().filter_map(G::point_of).collect();
                (Self::Points(Points { needed, allowed: Vec::new() }), true)
            }
            (Self::Unknown, Some(line)) => (Self::Line(line), true),
            (found, _) => (found, false),
        }
    }
}

impl Check {
    /// `None` if that is not known.
    pub fn is_sound(&self) -> Option<bool> {
        match self {
            Self::Sound | Self::SecondSolution(..) => Some(true),
            Self::WrongAnswer(_) | Self::Unsound => Some(false),
            Self::Undecided | Self::NotJudged => None,
        }
    }
}

/// Looking for a second solution takes far longer than the rest.
pub fn check<G: Solver>(problem: &Problem, looks_for_second: bool, stop: &Stop) -> Check {
    let (task, answers) = (problem.task, problem.lines::<G>());
    let position = problem.start.position::<G>().filter(|it| G::outcome(it).is_none());
    let position = match (task, position) {
        (Task::Answer | Task::Discuss, _) => return Check::NotJudged,
        (_, None) => return Check::Unsound,
        (_, Some(position)) => position,
    };
    match G::solve(task, &position, stop) {
        Solution::None => Check::Unsound,
        Solution::Unknown => Check::Undecided,
        Solution::Points(Points { needed, allowed }) => {
            let given =
                Vec::from_iter(answers.iter().take(1).flatten().filter_map(|&it| G::point_of(it)));
            let extra = given.iter().find(|it| !needed.contains(it) && !allowed.contains(it));
            let missed = needed.iter().find(|it| !given.is_empty() && !given.contains(it));
            extra.or(missed).map_or(Check::Sound, |point| Check::WrongAnswer(point.to_string()))
        }
        Solution::Line(line) => {
            let mut firsts = answers.iter().map(|answer| answer[0]);
            if let Some(wrong) =
                firsts.find(|&it| it != line[0] && G::fails(task, &position, it, stop))
            {
                return Check::WrongAnswer(G::write_action(wrong));
            }
            let others =
                looks_for_second.then(|| G::other_solutions(task, &position, &line, 1, stop));
            others.unwrap_or_default().pop().map_or(Check::Sound, |second| {
                Check::SecondSolution(G::write_action(line[0]), G::write_action(second))
            })
        }
    }
}
