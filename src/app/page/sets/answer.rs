//! A problem's answer as it is shown, on paper or to a class. Working it out blocks.

use pavilion_controller::Refuted;
use pavilion_core::game::Game;
use pavilion_core::stop::Stop;
use pavilion_core::tree::Mark;
use pavilion_sets::{Problem, Solution, Task};
use tr::tr;

use crate::page::Playable;
use crate::page::learn::from_set::{demand, joined, notes};
use crate::page::learn::{judging, marking};
use crate::page::text::list;

const MOST_LISTED: usize = 12;

#[derive(Clone, Debug)]
pub struct Answer<G: Game> {
    pub line: Vec<G::Action>,
    /// For the position at its end.
    pub marks: Vec<Mark>,
    pub words: String,
}

impl<G: Playable> Answer<G> {
    fn of_words(words: String) -> Self {
        Self { line: Vec::new(), marks: Vec::new(), words }
    }

    pub fn of(problem: &Problem, stop: &Stop) -> Self {
        let Some(position) = problem.start.position::<G>() else {
            return Self::of_words(String::new());
        };
        let proved = problem
            .lines::<G>()
            .into_iter()
            .find(|line| is_proved::<G>(problem, &position, line, stop));
        let is_authors = proved.is_some() || problem.answers.is_empty();
        let (solution, is_books) = proved
            .map_or_else(|| Solution::<G>::of(problem, stop), |it| (Solution::Line(it), false));
        let is_unproved = is_books && !matches!(problem.task, Task::Answer | Task::Discuss);
        let source = is_unproved.then(judging::books_answer).unwrap_or_default();
        let mut answer = match solution {
            Solution::Line(mut line) => {
                let is_listed = !is_books && G::lists_quickly(problem.task, &line);
                let others = is_listed
                    .then(|| G::other_solutions(problem.task, &position, &line, MOST_LISTED, stop));
                let others = others.filter(|it| !it.is_empty()).map(|others| {
                    tr!(
                        "Also right: {moves}.",
                        moves = list(others.into_iter().map(G::write_action))
                    )
                });
                let marks = G::illustrate(&position, &mut line);
                let trap = marks
                    .iter()
                    .map(|it| tr!("The block at {point} is forbidden.", point = it.place().0));
                Self { line, words: joined(trap.chain(others)), marks }
            }
            Solution::Points(points) if points.needed.is_empty() => {
                Self::of_words(tr!("There is no such point."))
            }
            Solution::Points(points) => Self {
                marks: points.needed.iter().copied().map(Mark::Cross).collect(),
                ..Self::of_words(list(points.needed.iter().map(ToString::to_string)))
            },
            Solution::None => Self::of_words(tr!("This problem has no solution.")),
            Solution::Unknown => Self::of_words(tr!("Pavilion found no answer.")),
        };
        answer.words = joined([answer.words, source]);
        // They are about the author's own line.
        if is_authors || is_books || answer.line.is_empty() {
            answer.words += &notes(problem);
        }
        answer
    }

    /// The same or, for a position that asks nothing, whatever can be forced there.
    pub fn of_any(problem: &Problem, stop: &Stop) -> Self {
        let is_open = problem.task == Task::Discuss && problem.answers.is_empty();
        let position =
            problem.start.position::<G>().filter(|it| is_open && G::outcome(it).is_none());
        match position.and_then(|position| G::propose(&position, stop)) {
            Some(task) => Self::of(&problem.clone().with_task(task), stop),
            None if is_open => {
                Self::of_words(tr!("Nothing can be forced here, as far as Pavilion sees."))
            }
            None => Self::of(problem, stop),
        }
    }

    /// Why a pupil's try fails. `moves` end with the wrong one, or are the points that were marked.
    pub fn of_mistake(problem: &Problem, moves: &[G::Action], stop: &Stop) -> Self {
        let refuted = || -> Option<Refuted<G>> {
            let mut position = problem.start.position::<G>()?;
            let (mut demand, solver) = (demand::<G>(problem, &position)?, G::turn(&position));
            if problem.task.is_marking() {
                let marked = Vec::from_iter(moves.iter().copied().filter_map(G::point_of));
                return marking::rule::<G>(&demand, &position, &marked, stop).ok()?.err();
            }
            for &action in moves {
                let after = G::play(&position, action).ok()?;
                if G::turn(&position) == solver {
                    match judging::rule::<G>(&demand, &position, action, stop).ok()? {
                        Ok(accepted) => demand = accepted.rest?,
                        Err(refuted) => return Some(refuted),
                    }
                }
                position = after;
            }
            None
        };
        match refuted() {
            Some(Refuted { why, follows }) => Self { line: follows, ..Self::of_words(why.text) },
            None => Self::of_words(tr!("Pavilion found no answer.")),
        }
    }
}

/// Whether the solver proves each of the learner's moves in one of the author's answers.
fn is_proved<G: Playable>(
    problem: &Problem,
    start: &G::Position,
    line: &[G::Action],
    stop: &Stop,
) -> bool {
    let first = demand::<G>(problem, start).and_then(|it| it.goal().cloned());
    let end = line.iter().try_fold((start.clone(), first), |(position, goal), &action| {
        let after = G::play(&position, action).ok()?;
        let is_reply = G::turn(&position) != G::turn(start);
        let rest = if is_reply { goal } else { G::accept(&goal?, &position, action, stop)?.rest };
        Some((after, rest))
    });
    end.is_some()
}
