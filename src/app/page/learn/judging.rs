//! The work of an exercise: a ruling on the learner's move, and a hint.

use pavilion_controller::{Accepted, Advice, Refuted, Ruling, Turn};
use pavilion_core::session::Session;
use pavilion_core::stop::Stop;
use pavilion_sets::{self as sets, Solution};
use serde::{Deserialize, Serialize};
use tr::tr;

use super::{Course, Run, marking};
use crate::page::explain_finding;
use crate::page::text::sentences;
use crate::time::Task;

/// What a step asks of the learner from here on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Demand<Goal, Action> {
    /// It is proved that this can be reached.
    Goal(Goal),
    /// Someone else's problem, which may be unsound or too hard for the solver. `book` has what is
    /// left of its author's answers.
    Problem { task: sets::Task, goal: Option<Goal>, book: Vec<Vec<Action>> },
}

impl<Goal, Action> From<Goal> for Demand<Goal, Action> {
    fn from(goal: Goal) -> Self {
        Self::Goal(goal)
    }
}

impl<Goal, Action> Demand<Goal, Action> {
    /// The one that the learner is working towards.
    pub fn goal(&self) -> Option<&Goal> {
        match self {
            Self::Goal(goal) => Some(goal),
            Self::Problem { task: sets::Task::Answer, .. } => None,
            Self::Problem { goal, .. } => goal.as_ref(),
        }
    }
}

/// Or why there can be none.
pub type Judged<G> = Result<Ruling<G, super::Demand<G>>, String>;

/// `None` unless a move is being judged.
pub fn ruling<G: Course>(run: &Run<G>, session: &Session<G>) -> Option<Task<Judged<G>>> {
    let Turn::Judging(demand) = &run.turn else { return None };
    let demand = demand.clone();
    if run.step().is_marking {
        let (position, marked) = (session.position().clone(), run.marked.clone());
        return Some(Box::new(move |stop| marking::rule::<G>(&demand, &position, &marked, stop)));
    }
    let ply = session.line().ply_before(session.viewed())?.clone();
    let known =
        run.step().known_loss.clone().filter(|_| session.viewed() == run.step().played.len() + 1);
    // The review searched longer than a puzzle can, so its word stands.
    Some(Box::new(move |stop| match known {
        Some((played, finding)) if played == ply.action => {
            Ok(Err(Refuted { why: explain_finding(&ply, &finding), follows: finding.refutation }))
        }
        Some((_, finding)) if finding.better.first() == Some(&ply.action) => {
            Ok(Ok(Accepted::new(None, None)))
        }
        _ => rule::<G>(&demand, &ply.before, ply.action, stop),
    }))
}

/// The lines that begin with `action`, without it.
fn following<Action: Copy + PartialEq>(book: &[Vec<Action>], action: Action) -> Vec<Vec<Action>> {
    book.iter().filter_map(|line| Some(line.strip_prefix(&[action])?.to_vec())).collect()
}

fn after_reply<Action: Copy + PartialEq>(
    book: &[Vec<Action>],
    reply: Option<Action>,
) -> Vec<Vec<Action>> {
    let mut rest = reply.map_or_else(|| book.to_vec(), |reply| following(book, reply));
    rest.retain(|line| !line.is_empty());
    rest
}

/// `action` must be legal.
pub fn rule<G: Course>(
    demand: &super::Demand<G>,
    position: &G::Position,
    action: G::Action,
    stop: &Stop,
) -> Judged<G> {
    let accept = |goal: &G::Goal| {
        let accepted = G::accept(goal, position, action, stop)?;
        Some(Accepted { remark: accepted.remark.filter(|_| accepted.rest.is_some()), ..accepted })
    };
    let (task, goal, book) = match demand {
        Demand::Goal(goal) => {
            let accepted = accept(goal).map(|it| it.map(Demand::Goal));
            return Ok(accepted.ok_or_else(|| G::refute(goal, position, action, stop)));
        }
        Demand::Problem { task, goal, book } => (*task, goal, book),
    };
    let (onward, is_open) = (following(book, action), task == sets::Task::Answer);
    let by_book = |remark| {
        let has_replies = G::players(&G::Options::default()).is_some();
        let reply = onward.first().and_then(|line| line.first().copied()).filter(|_| has_replies);
        let book = after_reply(&onward, reply);
        let rest = (!book.is_empty()).then(|| Demand::Problem { task, goal: goal.clone(), book });
        Ok(Ok(Accepted { reply, rest, remark }))
    };
    let fails = |action| !is_open && G::fails(task, position, action, stop);
    if is_open && !onward.is_empty() {
        return by_book(None);
    } else if let Some(accepted) = goal.as_ref().and_then(accept) {
        return Ok(Ok(accepted.map(Demand::Goal)));
    } else if !onward.is_empty() && !fails(action) {
        return by_book(Some(books_answer()));
    }
    let refuted = || goal.as_ref().map(|goal| Err(G::refute(goal, position, action, stop)));
    let not_the_books = |why: String| Ok(Err(Refuted { why: why.into(), follows: Vec::new() }));
    if is_open {
        return not_the_books(tr!("{action} is not the answer that the author gives.", action));
    }
    match G::solve(task, position, stop) {
        Solution::None => Err(unsound()),
        Solution::Unknown if !fails(action) && book.iter().any(|line| !fails(line[0])) => {
            not_the_books(tr!(
                "Pavilion cannot decide this problem, and {action} is not the book’s answer.",
                action
            ))
        }
        Solution::Unknown if !fails(action) => Err(undecided()),
        _ => refuted().ok_or_else(undecided),
    }
}

pub fn books_answer() -> String {
    tr!("That is the book’s answer. Pavilion could not prove it.")
}

pub fn unsound() -> String {
    sentences(
        &tr!("This problem has no solution."),
        &tr!("It does not count against you, so skip it."),
    )
}

pub fn undecided() -> String {
    let reason = tr!("Pavilion cannot decide this problem, and the book gives no answer.");
    sentences(&reason, &tr!("It does not count against you, so skip it."))
}

/// `None` unless the learner may move.
pub fn advice<G: Course>(
    run: &Run<G>,
    session: &Session<G>,
) -> Option<Task<Result<Advice<G>, String>>> {
    let (demand, position) = (run.goal()?.clone(), session.position().clone());
    if run.step().is_marking {
        let marked = run.marked.clone();
        return Some(Box::new(move |stop| marking::advise::<G>(&demand, &position, &marked, stop)));
    }
    let known = run.step().known_loss.as_ref().filter(|_| run.is_at_start(session));
    let better = known.and_then(|(_, finding)| finding.better.first().copied());
    Some(Box::new(move |stop| {
        let given =
            |idea: String, better| (better, vec![idea.into(), tr!("Try {better}.", better).into()]);
        let idea = || tr!("Think what went wrong after your move, and stop that.");
        let guide = || G::guide(demand.goal()?, &position, stop);
        let hint = better.map(|better| given(idea(), better)).or_else(|| match &demand {
            Demand::Goal(_) => guide(),
            Demand::Problem { book, .. } => {
                let is_right =
                    |action| matches!(rule::<G>(&demand, &position, action, stop), Ok(Ok(_)));
                let idea = tr!("The next hint is the author’s answer.");
                let of_book = || book.iter().map(|line| line[0]).find(|&action| is_right(action));
                guide()
                    .filter(|(action, _)| is_right(*action))
                    .or_else(|| Some(given(idea, of_book()?)))
            }
        });
        let (action, steps) = hint.unzip();
        Ok(Advice { line: Vec::from_iter(action), steps: steps.unwrap_or_default() })
    }))
}
