//! Plays exercises through the runner, and holds every ruling against another solver.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pavilion_core::stop::Stop;

use super::run::{Run, State};
use super::{Course, Exercise, Teacher};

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
    let fails = |lesson: &&Exercise<G>| catch_unwind(AssertUnwindSafe(|| prove(lesson))).is_err();
    let failed: Vec<&String> = lessons.iter().filter(fails).map(|lesson| &lesson.id).collect();
    assert!(failed.is_empty(), "{failed:?}");
}

fn prove<G: Oracle>(lesson: &Exercise<G>) {
    assert!(lesson.steps.iter().any(|step| step.task.is_some()), "{}", lesson.id);
    for (number, step) in (1..).zip(&lesson.steps) {
        if let Some((goal, _)) = &step.task {
            let start = step.session().unwrap().position().clone();
            check_moves::<G>(&format!("{} step {number}", lesson.id), goal, start);
        }
    }
    play_by_hints(lesson);
}

/// Whoever follows the hints reaches the end.
pub fn play_by_hints<G: Teacher>(exercise: &Exercise<G>) {
    let (id, stop) = (&exercise.id, Stop::default());
    for index in 0..exercise.steps.len() {
        let mut run = Run::new(exercise.clone(), index).expect(id);
        loop {
            while !run.script.is_empty() {
                assert!(run.play_script().is_some(), "{id}: an illegal script");
            }
            let Some(guide) = run.guide() else { break };
            let (action, steps) = guide(&stop).expect(id);
            assert!(!steps.is_empty() && run.session.viewed() < 100, "{id}");
            let (_, judge) = run.act(action).expect(id);
            run.take_ruling(judge(&stop));
        }
        assert!(matches!(run.state, State::Done), "{id} step {}: a hint fails", index + 1);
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
