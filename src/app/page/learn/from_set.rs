//! A set's problems as exercises, and what they ask in words.

use std::sync::Arc;

use pavilion_controller::{AfterQueue, Answered};
use pavilion_sets::{Outcome, Problem, Set, Task};
use tr::tr;

use super::judging::Demand;
use super::{Course, Exercise, Queue, Step};
use crate::page::text::sentences;
use crate::storage::Profile;

const PREFIX: &str = "set/";

/// The set that is being solved in Learn.
pub struct Solving {
    /// What it is stored under.
    pub name: String,
    pub set: Arc<Set>,
}

pub fn is_of_set(exercise: &str) -> bool {
    exercise.starts_with(PREFIX)
}

pub fn heading(set: &Set, index: usize) -> String {
    let heading = match set.title_of(index) {
        Some(title) => format!("{}. {title}", index + 1),
        None => tr!("Problem {number}", number = index + 1),
    };
    heading + &in_book(set, index)
}

/// Its number in its book, if that is another than it has here.
pub fn in_book(set: &Set, index: usize) -> String {
    let entry = set.problems.get(index).and_then(|it| it.entry).filter(|&entry| entry != index + 1);
    entry.map(|entry| format!(" ({})", tr!("no. {entry} in the book", entry))).unwrap_or_default()
}

/// What its author says of the answer, on lines of its own.
pub fn notes(problem: &Problem) -> String {
    let notes = Some(&problem.explanation).filter(|it| !it.is_empty());
    notes.map(|notes| format!("\n{}\n{notes}", tr!("The author’s notes:"))).unwrap_or_default()
}

/// All the sentences that are not empty.
pub fn joined(parts: impl IntoIterator<Item = String>) -> String {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.reduce(|all, part| sentences(&all, &part)).unwrap_or_default()
}

/// What the problem asks, unless its author has put that in other words.
pub fn usual_words<G: Course>(task: Task, position: &G::Position) -> String {
    G::task_words(task, position).unwrap_or_else(|| match task {
        Task::Win => tr!("Win, whatever the replies."),
        Task::WinIn(moves) => tr!("Win within {n} move." | "Win within {n} moves." % moves),
        Task::WinByFours => tr!("Win by a chain of fours."),
        Task::WinByThreats => tr!("Win by a chain of threats."),
        Task::WinInThree => tr!("Win with three threats. A chain of fours counts as one."),
        Task::Defend => tr!("Find a move that does not lose."),
        Task::MarkForbidden(_) => tr!("Mark every point that is forbidden to Black."),
        Task::MarkDefences => tr!("Mark every point that stops the other side’s win by fours."),
        Task::BestMoves(_) | Task::Answer => tr!("Find the best move."),
        Task::Discuss => String::new(),
    })
}

/// Who moves, what they are to do, and the author's remark.
pub fn words<G: Course>(problem: &Problem, position: &G::Position) -> String {
    let own =
        || problem.own::<G>().filter(|_| problem.words.is_empty()).and_then(|it| G::pose(&it));
    let asked = own().map(|(_, words)| words).unwrap_or_else(|| {
        let has_turn =
            G::outcome(position).is_none() && !matches!(problem.task, Task::MarkForbidden(_));
        let situation = if has_turn { G::situation(position) } else { String::new() };
        let given = Some(problem.words.clone()).filter(|words| !words.is_empty());
        joined([situation, given.unwrap_or_else(|| usual_words::<G>(problem.task, position))])
    });
    [asked, problem.remark.clone()].join("\n").trim().into()
}

/// `None` if there is nothing to answer.
pub fn demand<G: Course>(problem: &Problem, position: &G::Position) -> Option<super::Demand<G>> {
    let (task, book) = (problem.task, problem.lines::<G>());
    if G::outcome(position).is_some()
        || task == Task::Discuss
        || task == Task::Answer && book.is_empty()
    {
        return None;
    }
    // Only an own problem that is as Pavilion has it is known to be sound.
    let is_known = |own: &pavilion_problems::Problem<G>| {
        G::problems().iter().any(|it| {
            (it.theme, it.moves) == (own.theme, own.moves)
                && Problem::of_own(it).start == problem.start
        })
    };
    let own = problem.own::<G>().filter(is_known).and_then(|own| G::pose(&own));
    Some(own.map(|(goal, _)| Demand::Goal(goal)).unwrap_or_else(|| {
        let goal = G::goal_for(if task == Task::Answer { Task::Win } else { task }, position);
        Demand::Problem { task, goal, book }
    }))
}

impl Solving {
    pub fn queue<G: Course>(&self, index: usize) -> Option<Queue<G>> {
        let problem = self.set.problems.get(index)?;
        let ((options, played), position) =
            (problem.start.read::<G>()?, problem.start.position::<G>()?);
        let praise = tr!("Solved!") + &notes(problem);
        let step = Step {
            played,
            marks: problem.marks.clone(),
            task: demand::<G>(problem, &position).map(|demand| (demand, praise)),
            is_marking: problem.task.is_marking(),
            ..Step::new(options, words::<G>(problem, &position))
        };
        let id = format!("{PREFIX}{}/{}", self.set.id, problem.id);
        let place = format!("{}/{}", index + 1, self.set.problems.len());
        let exercise = Exercise::puzzle(id, heading(&self.set, index), place, step);
        Some(Queue { exercises: [exercise].into(), after: AfterQueue::Set })
    }

    pub fn index_of(&self, exercise: &str) -> Option<usize> {
        self.set
            .index_of(exercise.strip_prefix(PREFIX)?.strip_prefix(&self.set.id)?.strip_prefix('/')?)
    }

    pub fn note(&self, profile: &Profile, exercise: &str, answered: Answered) {
        if let Some(problem) = self.index_of(exercise).map(|index| &self.set.problems[index]) {
            profile.note_attempt(&self.set.id, &problem.id, |attempt| match answered {
                Answered::Wrong(moves) => attempt.note_wrong(moves),
                Answered::TookHelp => attempt.note_help(),
                Answered::Solved(moves) => attempt.note_solution(moves),
                Answered::Unjudged(moves) => attempt.note_unjudged(moves),
            });
        }
    }
}

/// The first problem from `start` on that the player has not answered.
pub fn first_untried(profile: &Profile, set: &Set, start: usize) -> Option<usize> {
    let is_untried =
        |problem: &Problem| profile.attempt(&set.id, &problem.id).outcome() == Outcome::NotTried;
    (start..set.problems.len()).find(|&index| is_untried(&set.problems[index]))
}
