//! Which lesson comes next, and all of a game's puzzles: its own, daily ones, and the player's.

use pavilion_controller::AfterQueue;
use pavilion_core::coach::{Finding, Kind};
use pavilion_core::game::Game;
use pavilion_core::progress::Event;
use pavilion_core::session::{Origin, Session};
use serde::{Deserialize, Serialize};
use tr::tr;

use super::{Collection, Course, Exercise, Queue, Step, problems};
use crate::storage::{Profile, new_id};
use crate::time::Day;

const EARLIER_DAYS: i64 = 365;
/// How many of the player's own puzzles are shown together.
const GROUP: usize = 40;

/// The game up to its losing move, with that move. It is stored in the progress log.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct LostPosition<G: Game> {
    options: G::Options,
    actions: Vec<G::Action>,
    finding: Finding<G>,
}

/// From the first that has no tick, or all of them again.
pub fn next_lessons<G: Course>(mut lessons: Vec<Exercise<G>>, profile: &Profile) -> Queue<G> {
    let ticks = profile.ticks(G::ID);
    let next = lessons.iter().position(|lesson| !ticks.contains(&lesson.id)).unwrap_or(0);
    Queue { exercises: lessons.split_off(next).into(), after: AfterQueue::Path }
}

pub fn daily_with_id<G: Course>(profile: &Profile, id: &str) -> Option<Exercise<G>> {
    let day = days().find(|&day| problems::daily_id(day) == id)?;
    problems::daily::<G>(&profile.progress().practice(G::ID), day)
}

/// Those that have a daily puzzle, from today back.
fn days() -> impl Iterator<Item = Day> {
    let today = Day::today();
    (0..=EARLIER_DAYS).map(move |ago| Day(today.0 - ago))
}

/// The game's own collections first.
pub fn collections<G: Course>(profile: &Profile) -> Vec<Collection<G>> {
    let days: Vec<Day> = days().collect();
    let months = days.chunk_by(|a, b| a.text("%m") == b.text("%m"));
    let progress = profile.progress();
    let practice = progress.practice(G::ID);
    let month = |days: &[Day]| {
        (
            days[0].text("%Y-%m"),
            days.iter().filter_map(|&day| problems::daily::<G>(&practice, day)).collect(),
        )
    };
    let own = own_puzzles::<G>(profile);
    let groups = own.chunks(GROUP).map(|group| (group[0].caption.clone(), group.to_vec()));
    let mut all = problems::collections::<G>();
    all.push(Collection { title: tr!("Daily puzzles"), groups: months.map(month).collect() });
    all.push(Collection { title: tr!("From your games"), groups: groups.collect() });
    all.retain_mut(|collection| {
        collection.groups.retain(|(_, puzzles)| !puzzles.is_empty());
        !collection.groups.is_empty()
    });
    all
}

/// Keeps the position in which a reviewed game was lost. Tells whether that is a new puzzle.
pub fn keep_lost_position<G: Course>(profile: &Profile, session: &Session<G>) -> bool {
    let (options, line) = (session.contest_options(), session.contest().line());
    let is_own = session.contest().origin() != Origin::Opened
        && G::players(options).is_none_or(|players| players.people() > 0);
    let lost = session.review().filter(|_| is_own).and_then(|review| {
        let index = review.decisive(line)?;
        let finding = Some(&review.findings[&index]).filter(|it| it.kind == Kind::Loses)?.clone();
        G::goal_before(&finding)?;
        let (options, actions) = (options.clone(), line.actions(index + 1).collect());
        serde_json::to_value(LostPosition::<G> { options, actions, finding }).ok()
    });
    let is_new = || !profile.progress().lost_positions(G::ID).contains_key(session.id());
    let Some(puzzle) = lost.filter(|_| is_new()) else { return false };
    profile.log(G::ID, Event::Lost { id: session.id().clone(), puzzle });
    true
}

/// Newest first.
pub fn own_puzzles<G: Course>(profile: &Profile) -> Vec<Exercise<G>> {
    let progress = profile.progress();
    let puzzles = progress.lost_positions(G::ID).into_iter().enumerate().rev();
    let puzzles = puzzles.filter_map(|(index, (id, stored))| {
        let LostPosition::<G> { options, mut actions, finding } =
            LostPosition::deserialize(stored).ok()?;
        let (played, goal) = (actions.pop()?, G::goal_before(&finding)?);
        let text = tr!("In your game, {played} lost here. Find a better move.", played);
        let step = Step { played: actions, ..Step::new(options, text) };
        let step = Step { known_loss: Some((played, finding)), ..step };
        let step = step.task(goal, tr!("Yes, that move is better!"));
        let title = tr!("Your puzzle {number}", number = index + 1);
        let began = id.unix_time().and_then(Day::of).map(|day| day.text("%F")).unwrap_or_default();
        step.session(new_id()).map(|_| Exercise::puzzle(format!("own/{id}"), title, began, step))
    });
    puzzles.collect()
}
