//! A game's own problems as exercises: in collections, for a day, for Practice and for a run.

use pavilion_core::progress::Practice;
use pavilion_problems::{GRADES, Problem, Theme, grade_for};
use rand::seq::SliceRandom;
use tr::tr;

use super::{Collection, Course, Exercise, Step, themes};
use crate::storage::Profile;
use crate::time::Day;

/// More boards than this are slow to show together, and to look through.
const GROUP: usize = 60;
/// A prime, so that a daily puzzle comes again only after all the others of its grade.
const DAILY_STRIDE: i64 = 7919;
/// A run has so many of each grade, which is more than anyone solves in all.
const RUN_OF_GRADE: [usize; GRADES as usize] = [8, 10, 12, 20, 50];

/// A problem with its number.
pub type Numbered<G> = (usize, &'static Problem<G>);

pub fn all<G: Course>() -> impl Iterator<Item = Numbered<G>> {
    (1..).zip(G::problems())
}

/// Easiest first.
pub fn of_theme<G: Course>(theme: Theme) -> Vec<Numbered<G>> {
    let mut own = Vec::from_iter(all::<G>().filter(|(_, it)| it.theme == theme));
    own.sort_by_key(|(_, it)| (it.grade(), it.moves, it.failures));
    own
}

pub fn with_id<G: Course>(id: &str) -> Option<&'static Problem<G>> {
    G::problems().iter().find(|problem| problem.id == id)
}

pub fn exercise<G: Course>((number, problem): Numbered<G>) -> Option<Exercise<G>> {
    let (goal, text) = G::pose(problem)?;
    let step = Step { played: problem.played.clone(), ..Step::new(problem.options.clone(), text) };
    let (title, caption) = (
        tr!("Puzzle {number}", number),
        tr!("{n} move" | "{n} moves" % if problem.theme.is_defence() { 1 } else { problem.moves }),
    );
    let step = step.task(goal, tr!("Solved!"));
    let exercise = Exercise::puzzle(problem.id.clone(), title, caption, step);
    Some(Exercise { rating: Some(problem.rating()), ..exercise })
}

pub fn collections<G: Course>() -> Vec<Collection<G>> {
    let themes = std::collections::BTreeSet::from_iter(all::<G>().map(|(_, it)| it.theme));
    let groups = |same: &[Numbered<G>]| {
        let (name, parts) = (themes::grade(same[0].1.grade()), same.len().div_ceil(GROUP));
        let group = |(part, problems): (usize, &[Numbered<G>])| {
            let name = if parts > 1 { format!("{name} ({part})") } else { name.clone() };
            (name, problems.iter().copied().filter_map(exercise).collect())
        };
        Vec::from_iter((1..).zip(same.chunks(same.len().div_ceil(parts))).map(group))
    };
    let collection = |theme| Collection {
        title: themes::name(theme),
        groups: of_theme(theme)
            .chunk_by(|a, b| a.1.grade() == b.1.grade())
            .flat_map(groups)
            .collect(),
    };
    themes.into_iter().map(collection).collect()
}

/// Of the grade that the player had when the day began, so that it stays the same all day.
pub fn daily<G: Course>(practice: &Practice, day: Day) -> Option<Exercise<G>> {
    let rating = practice.rating_when(|time| Day::of(time / 1000).is_some_and(|it| it.0 < day.0));
    let of_grade = |grade| Vec::from_iter(all::<G>().filter(|(_, it)| it.grade() == grade));
    let pool = (1..=grade_for(rating)).rev().map(of_grade).find(|pool| !pool.is_empty())?;
    let own = exercise(pool[(day.0 * DAILY_STRIDE).rem_euclid(pool.len() as i64) as usize])?;
    let title = tr!("Puzzle of {date}", date = day.text("%F"));
    Some(Exercise { id: daily_id(day), title, caption: day.text("%a"), rating: None, ..own })
}

pub fn daily_id(day: Day) -> String {
    day.text("daily/%F")
}

/// A failed puzzle that is due, or else a new one near the player's rating.
pub fn practice<G: Course>(profile: &Profile) -> Option<Exercise<G>> {
    let rated = Vec::from_iter(all::<G>().map(|(_, it)| (it.id.as_str(), it.rating())));
    let next = profile.progress().practice(G::ID).next(&rated, glib::real_time() / 1000)?;
    exercise(all::<G>().nth(next)?)
}

/// At random, in rising grades.
pub fn run<G: Course>() -> Vec<Exercise<G>> {
    let mut all = Vec::from_iter(all::<G>());
    all.shuffle(&mut rand::rng());
    let of_grade = |(grade, count)| {
        let mut own = Vec::from_iter(all.iter().filter(|it| it.1.grade() == grade).take(count));
        own.sort_by_key(|(_, it)| it.moves);
        own
    };
    (1..).zip(RUN_OF_GRADE).flat_map(of_grade).copied().filter_map(exercise).collect()
}
