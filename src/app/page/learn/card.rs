//! What Learn says and draws at each moment.

use pavilion_controller::{AfterQueue, Mistake, Notice, SteppedHint, Turn};
use tr::tr;

use super::widgets::Card;
use super::{LearnButton, Run};
use crate::page::text::{confirm, sentences};
use crate::page::{Highlight, Overlay, Playable, ViewState, notices};
use crate::widgets::Control;

/// `ratings` are the player's, when the puzzle began and now.
pub fn card<G: Playable>(view: &ViewState<G>, run: &Run<G>, ratings: [f64; 2]) -> Card {
    let (steps, [before, now]) = (run.exercise.steps.len(), ratings.map(f64::round));
    let place = match run.exercise.rating {
        Some(_) => {
            let change =
                if now == before { String::new() } else { format!(" ({:+})", now - before) };
            tr!("Your rating: {rating}", rating = now) + &change
        }
        None if steps > 1 => format!("{}/{steps}", run.index + 1),
        None => String::new(),
    };
    Card {
        title: run.exercise.title.clone(),
        place,
        text: run.step().text.clone(),
        answer: answer(view, run),
        proceed: continuation::<G>(run),
        is_shown: !run.step().shown.is_empty(),
        can_go_back: run.index > 0,
        can_hint: matches!(run.turn, Turn::Waiting(_) | Turn::Judging(_)),
        can_study: run.is_finished() && !run.exercise.is_lesson,
    }
}

/// With its style class.
pub fn answer<G: Playable>(view: &ViewState<G>, run: &Run<G>) -> Option<(String, &'static str)> {
    if let Some(remark) = view.remark {
        return Some((notices::words(&remark.notice, view), "wrong"));
    }
    if let Some(point) = view.proposal {
        return Some((confirm(point), "hint"));
    }
    match (&run.turn, &run.step().task, view.hint) {
        (Turn::Wrong(_, mistake), ..) => Some((why_wrong::<G>(run, mistake), "wrong")),
        (Turn::Done, Some((_, praise)), _) => {
            let missed = missed_tick::<G>(run).map(|why| sentences(praise, &why));
            Some((missed.unwrap_or_else(|| format!("✓ {praise}")), "right"))
        }
        (_, _, Some(hint)) => Some((notices::hint(hint), "hint")),
        _ if run.is_warning() && run.remark.is_none() => {
            Some((notices::words(&Notice::HelpCostsTick, view), "hint"))
        }
        _ => run.remark.as_ref().map(|remark| (remark.clone(), "right")),
    }
}

fn why_wrong<G: Playable>(run: &Run<G>, mistake: &Mistake) -> String {
    let watch = mistake.is_played_out.then(|| tr!("Watch what would happen."));
    let nudge = run.step().nudge.clone().filter(|_| mistake.index == run.step().played.len());
    watch
        .into_iter()
        .chain(nudge)
        .fold(mistake.why.text.clone(), |all, more| sentences(&all, &more))
}

fn missed_tick<G: Playable>(run: &Run<G>) -> Option<String> {
    (run.is_finished() && !run.earns_tick()).then(|| {
        if run.was_helped {
            tr!("A hint was used, so it earns no tick. Start again to earn one.")
        } else {
            tr!("There was a wrong move, so it earns no tick. Start again to earn one.")
        }
    })
}

/// The words for what [`LearnButton::Proceed`] would do now.
pub fn continuation<G: Playable>(run: &Run<G>) -> Option<String> {
    Some(match (&run.turn, run.queue.after, run.queue.exercises.is_empty()) {
        (Turn::Waiting(_) | Turn::Judging(_), ..) => return None,
        (Turn::Wrong(..), ..) => tr!("Try Again"),
        _ if !run.is_finished() => LearnButton::Proceed.spec().label,
        (_, AfterQueue::PlayGame, false) => LearnButton::NextLesson.spec().label,
        (_, AfterQueue::PlayGame, true) => tr!("Play a Game"),
        (_, AfterQueue::ChoosePuzzles, true) => tr!("More Puzzles…"),
        _ => tr!("Next Puzzle"),
    })
}

pub fn overlay<G: Playable>(view: &ViewState<G>, run: &Run<G>) -> Overlay<G> {
    let (step, is_at_start) = (run.step(), run.is_at_start(view.session));
    let highlights = match (&run.turn, view.hint) {
        (Turn::Wrong(_, mistake), _) => mistake.why.highlights.clone(),
        (_, Some(hint)) if !hint.step().highlights.is_empty() => hint.step().highlights.clone(),
        (Turn::Done, _) if step.task.is_some() => Vec::new(),
        // A row is out of date after a move, but a package or a place to reach is not.
        _ => Vec::from_iter(step.highlights.iter().copied().filter(|highlight| {
            is_at_start || !matches!(highlight, Highlight::Row(from, to) if from != to)
        })),
    };
    let (hint, marks_aside) = (view.hint.and_then(SteppedHint::action), step.marks.len() > 1);
    let marks = if marks_aside || is_at_start { step.marks.clone() } else { Vec::new() };
    Overlay { hint, highlights, marks, marks_aside, proposed: view.proposal, ..Overlay::default() }
}
