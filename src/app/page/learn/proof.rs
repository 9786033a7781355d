//! Plays exercises through the controller, and holds every ruling against another solver.

use std::collections::HashSet;
use std::thread;

use pavilion_controller::{
    Advice, AfterQueue, Context, Controller, Event, Finished, Intent, LearnAction, Queue, Turn,
};
use pavilion_core::session::Command;
use pavilion_core::stop::Stop;

use super::{Course, Exercise, judging, problems};
use crate::storage::new_id;

/// In each step, so many of the positions that right moves lead to have every move checked.
const POSITIONS: usize = 40;
/// In each of those, so many wrong moves are played out.
const REFUTED: usize = 2;

/// A game's own way to check its teacher.
pub trait Oracle: Course {
    fn actions(position: &Self::Position) -> Vec<Self::Action>;
    fn is_right(goal: &Self::Goal, position: &Self::Position, action: Self::Action) -> bool;
}

pub fn prove_lessons<G: Oracle>(at_least: usize) {
    let lessons = G::lessons();
    assert!(lessons.len() >= at_least);
    assert_eq!(lessons.iter().map(|it| &it.id).collect::<HashSet<_>>().len(), lessons.len());
    // Each failure prints its own message, so one run shows them all.
    thread::scope(|scope| {
        for lesson in lessons {
            scope.spawn(move || prove::<G>(&lesson));
        }
    });
}

/// Each lesson is at one stop of the path, and hints solve problems from each group.
pub fn prove_path<G: Course>(stars: usize) {
    let path = G::path();
    let names = path.iter().flat_map(|stop| stop.lessons).map(|name| format!("lesson/{name}"));
    let (mut on_path, mut all) =
        (Vec::from_iter(names), Vec::from_iter(G::lessons().into_iter().map(|it| it.id)));
    on_path.sort();
    all.sort();
    assert_eq!((on_path, 3 * path.len()), (all, stars));
    for stop in path {
        assert!(G::start(&stop.challenge.options).is_ok(), "{}", stop.title);
        assert!(problems::of_theme::<G>(stop.theme).len() >= 12, "{}", stop.title);
    }
    for (_, puzzles) in problems::collections::<G>().into_iter().flat_map(|it| it.groups) {
        play_by_hints(&puzzles[puzzles.len() / 2]);
    }
}

fn prove<G: Oracle>(lesson: &Exercise<G>) {
    assert!(lesson.steps.iter().any(|step| step.task.is_some()), "{}", lesson.id);
    for (number, step) in (1..).zip(&lesson.steps) {
        if let Some(goal) = step.task.as_ref().and_then(|(demand, _)| demand.goal()) {
            let start = step.session(new_id()).unwrap().position().clone();
            check_moves::<G>(&format!("{} step {number}", lesson.id), goal, start);
        }
    }
    play_by_hints::<G>(lesson);
}

/// Whoever follows the hints reaches the end.
pub fn play_by_hints<G: Course>(exercise: &Exercise<G>) {
    let (id, stop, mut context) = (&exercise.id, Stop::default(), Context::default());
    let queue = Queue { exercises: [exercise.clone()].into(), after: AfterQueue::Path };
    let mut controller = Controller::of_exercises(queue, 0, context).expect(id);
    loop {
        let view = controller.view();
        let (run, session) = (view.exercise.unwrap(), view.session);
        assert!(view.remark.is_none(), "{id}: an illegal script or hint");
        assert!(!matches!(run.turn, Turn::Wrong(..)), "{id} step {}: a hint fails", run.index + 1);
        assert!(session.viewed() < 100, "{id}");
        let event = if let Some(ruling) = judging::ruling(run, session) {
            Event::Finished(view.jobs[0], Finished::Ruling(ruling(&stop).expect(id)))
        } else if let Some(at) = view.wake_at {
            context.now = at;
            Event::Wake
        } else if let Some(advice) = judging::advice(run, session) {
            let Advice { line, steps } = advice(&stop).expect(id);
            assert!(steps.len() > 1, "{id}: a hint must begin with an idea");
            Event::Intent(Intent::Command(Command::Act(line[0])))
        } else if run.is_finished() {
            return;
        } else {
            Event::Learn(LearnAction::Proceed)
        };
        controller.update(event, context);
    }
}

fn check_moves<G: Oracle>(name: &str, goal: &G::Goal, start: G::Position) {
    let (mut waiting, mut seen) = (vec![(start, goal.clone())], Vec::new());
    let stop = Stop::default();
    while let Some((position, goal)) = waiting.pop().filter(|_| seen.len() < POSITIONS) {
        if seen.contains(&position) {
            continue;
        }
        let (mut right, mut wrong) = (0, Vec::new());
        for action in G::actions(&position) {
            let accepted = G::accept(&goal, &position, action, &stop);
            let is_right = G::is_right(&goal, &position, action);
            assert_eq!(accepted.is_some(), is_right, "{name}: {action} for {goal:?}");
            let after = G::play(&position, action).unwrap();
            match accepted {
                Some(accepted) => {
                    let next = accepted.reply.map_or(Ok(after.clone()), |it| G::play(&after, it));
                    waiting.extend(accepted.rest.map(|rest| (next.unwrap(), rest)));
                    right += 1;
                }
                None => wrong.push((action, after)),
            }
        }
        assert!(right > 0, "{name}: no move is right for {goal:?}");
        let sample = wrong.len().div_ceil(REFUTED).max(1);
        for (action, after) in wrong.into_iter().rev().step_by(sample) {
            let refuted = G::refute(&goal, &position, action, &stop);
            assert!(!refuted.why.text.is_empty(), "{name}: {action}");
            refuted.follows.into_iter().try_fold(after, |it, next| G::play(&it, next)).expect(name);
        }
        seen.push(position);
    }
}
