//! The work of an exercise: a ruling on the learner's move, and a hint.

use pavilion_controller::{Advice, Refuted, Ruling, Turn};
use pavilion_core::session::Session;
use tr::tr;

use super::{Accepted, Course, Run};
use crate::page::explain_finding;
use crate::time::Task;

/// `None` unless a move is being judged.
pub fn ruling<G: Course>(run: &Run<G>, session: &Session<G>) -> Option<Task<Ruling<G, G::Goal>>> {
    let Turn::Judging(goal) = &run.turn else { return None };
    let (goal, ply) = (goal.clone(), session.line().ply_before(session.viewed())?.clone());
    let known =
        run.step().known_loss.clone().filter(|_| session.viewed() == run.step().played.len() + 1);
    // The review searched longer than a puzzle can, so its word stands.
    Some(Box::new(move |stop| match known {
        Some((played, finding)) if played == ply.action => {
            Err(Refuted { why: explain_finding(&ply, &finding), follows: finding.refutation })
        }
        Some((_, finding)) if finding.better.first() == Some(&ply.action) => {
            Ok(Accepted::<G>::new(None, None))
        }
        _ => G::accept(&goal, &ply.before, ply.action, stop)
            .ok_or_else(|| G::refute(&goal, &ply.before, ply.action, stop)),
    }))
}

/// `None` unless the learner may move.
pub fn advice<G: Course>(
    run: &Run<G>,
    session: &Session<G>,
) -> Option<Task<Result<Advice<G>, String>>> {
    let (goal, position) = (run.goal()?.clone(), session.position().clone());
    let known = run.step().known_loss.as_ref().filter(|_| run.is_at_start(session));
    let better = known.and_then(|(_, finding)| finding.better.first().copied());
    Some(Box::new(move |stop| {
        let idea = tr!("Think what went wrong after your move, and stop that.");
        let known =
            better.map(|better| (better, vec![idea.into(), tr!("Try {better}.", better).into()]));
        let (action, steps) = known.or_else(|| G::guide(&goal, &position, stop)).unzip();
        Ok(Advice { line: Vec::from_iter(action), steps: steps.unwrap_or_default() })
    }))
}
