//! What Learn says and draws at each moment.

use std::time::Duration;

use pavilion_controller::{AfterQueue, Mistake, Race, SteppedHint, Turn};
use pavilion_core::tree::Mark;
use tr::tr;

use super::from_set::joined;
use super::judging::Demand;
use super::widgets::Card;
use super::{LearnButton, Run};
use crate::page::text::{confirm, sentences};
use crate::page::{Highlight, Overlay, Playable, ViewState, notices};
use crate::time::clock_text;
use crate::widgets::Control;

/// `ratings` are the player's, when the puzzle began and now.
pub fn card<G: Playable>(
    view: &ViewState<G>,
    run: &Run<G>,
    ratings: [f64; 2],
    has_new_star: bool,
) -> Card {
    let (steps, [before, now]) = (run.exercise.steps.len(), ratings.map(f64::round));
    let place = match run.exercise.rating {
        Some(_) => {
            let change =
                if now == before { String::new() } else { format!(" ({:+})", now - before) };
            tr!("Your rating: {rating}", rating = now) + &change
        }
        None if run.queue.after == AfterQueue::Set => run.exercise.caption.clone(),
        None if steps > 1 => format!("{}/{steps}", run.index + 1),
        None => String::new(),
    };
    let moves_left = match &run.turn {
        Turn::Waiting(demand) | Turn::Judging(demand) => {
            demand.goal().and_then(|goal| G::moves_left(goal, view.session.position()))
        }
        Turn::Wrong(..) | Turn::Done => None,
    };
    let marked = (run.step().is_marking && !run.is_finished())
        .then(|| tr!("{n} point marked" | "{n} points marked" % run.marked.len()));
    let is_unjudged = run.queue.after == AfterQueue::Set && view.remark.is_some();
    let card = Card {
        title: run.exercise.title.clone(),
        place,
        text: run.step().text.clone(),
        counter: moves_left.map(|moves| tr!("{n} move left" | "{n} moves left" % moves)).or(marked),
        has_new_star,
        answer: answer(view, run),
        proceed: continuation::<G>(run),
        is_shown: !run.step().shown.is_empty(),
        can_go_back: run.index > 0,
        hint: matches!(run.turn, Turn::Waiting(_) | Turn::Judging(_))
            .then(|| notices::hint_button(view)),
        // After a wrong move, Try Again is the way back.
        can_restart: !matches!(run.turn, Turn::Wrong(..))
            && (!run.is_at_start(view.session) || !run.step().shown.is_empty()),
        can_study: (run.is_finished() || is_unjudged) && !run.exercise.is_lesson,
        can_skip: (run.queue.after == AfterQueue::Set).then(|| !run.is_finished()),
    };
    match run.race() {
        Some(race) => in_race(card, race),
        None => card,
    }
}

fn in_race(card: Card, race: Race) -> Card {
    let left = Duration::from_secs(race.left().as_secs_f64().ceil() as u64);
    let rule = tr!("A wrong move costs {n} second."
        | "A wrong move costs {n} seconds." % Race::PENALTY.as_secs());
    Card {
        title: LearnButton::Race.spec().label,
        place: tr!("Solved: {count}", count = race.solved),
        text: if race.is_over { String::new() } else { sentences(&card.text, &rule) },
        counter: Some(clock_text(left)),
        hint: None,
        can_restart: false,
        can_study: false,
        ..card
    }
}

/// With its style class.
pub fn answer<G: Playable>(view: &ViewState<G>, run: &Run<G>) -> Option<(String, &'static str)> {
    if let Some(Race { solved, is_over: true, .. }) = run.race() {
        let result = tr!("The run is over. You solved {n} puzzle."
            | "The run is over. You solved {n} puzzles." % solved);
        return Some((result, "right"));
    }
    if let Some(remark) = view.remark {
        return Some((notices::words(&remark.notice, view), "wrong"));
    }
    if let Some(point) = view.proposal {
        return Some((confirm(point), "hint"));
    }
    match (&run.turn, &run.step().task, view.hint) {
        (Turn::Wrong(_, mistake), ..) => Some((why_wrong::<G>(run, mistake), "wrong")),
        (Turn::Done, Some((_, praise)), _) => {
            let praise = &joined([run.remark.clone().unwrap_or_default(), praise.clone()]);
            let missed = missed_tick::<G>(run).map(|why| sentences(praise, &why));
            Some(missed.map_or_else(|| (format!("✓ {praise}"), "right"), |it| (it, "hint")))
        }
        (_, _, Some(_)) => Some((notices::hint(view), "hint")),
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
    let counts = !matches!(run.queue.after, AfterQueue::Placing | AfterQueue::Set);
    (run.is_finished() && !run.earns_tick() && counts).then(|| {
        if run.was_helped {
            tr!("A hint was used, so this one does not count.")
        } else {
            tr!("There was a wrong move, so this one does not count.")
        }
    })
}

/// The words for what [`LearnButton::Proceed`] would do now.
pub fn continuation<G: Playable>(run: &Run<G>) -> Option<String> {
    Some(match (&run.turn, run.queue.after, run.queue.exercises.is_empty()) {
        (Turn::Waiting(_), ..) if run.step().is_marking => tr!("marks" => "Check"),
        (Turn::Waiting(_) | Turn::Judging(_), ..) => return None,
        (_, AfterQueue::Race(race), _) => return race.is_over.then(|| tr!("Run Again")),
        (Turn::Wrong(..), ..) if run.has_second_try() => tr!("Try Again"),
        _ if !run.is_finished() => LearnButton::Proceed.spec().label,
        (_, AfterQueue::Path | AfterQueue::Stop(_), true) | (_, AfterQueue::Placing, _) => {
            LearnButton::Proceed.spec().label
        }
        (_, AfterQueue::Set, _) => tr!("problem" => "Next"),
        _ if run.exercise.is_lesson => LearnButton::NextLesson.spec().label,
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
    let (hint, marks_aside) =
        (view.hint.and_then(SteppedHint::action), step.marks.len() > 1 && run.exercise.is_lesson);
    let mut marks = if marks_aside || is_at_start { step.marks.clone() } else { Vec::new() };
    marks.extend(run.marked.iter().filter(|_| is_at_start).map(|&point| Mark::Circle(point)));
    let needs_whole_board = matches!(step.task, Some((Demand::Problem { .. }, _)));
    let (proposed, asks_for_points) = (view.proposal, step.is_marking && !run.is_finished());
    Overlay {
        hint,
        highlights,
        marks,
        marks_aside,
        proposed,
        asks_for_points,
        needs_whole_board,
        hides_forbidden: needs_whole_board && run.goal().is_some(),
        ..Overlay::default()
    }
}
