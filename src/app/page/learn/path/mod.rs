//! A game's path: its stops, the stars that a player has earned there, and the page that shows it.

mod map;
mod page;

pub use page::{PathPage, stars};
use pavilion_controller::AfterQueue;
use pavilion_players::shelf;

use super::{Course, Exercise, Queue, Station, places, problems};
use crate::paint::portrait::Character;
use crate::storage::Profile;

/// So many of a stop's problems earn its second star.
const PROBLEMS: usize = 4;

/// Each earns one of a stop's stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Lessons,
    Problems,
    Challenge,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Lessons, Self::Problems, Self::Challenge];
}

/// How a player stands at one stop.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub title: String,
    pub challenge: String,
    pub opponent: Option<Character>,
    /// For each part, how much is done and how much there is to do.
    pub counts: [(usize, usize); 3],
}

impl Standing {
    pub fn has_star(&self, part: Part) -> bool {
        let (done, needed) = self.counts[part as usize];
        done >= needed
    }

    pub fn stars(&self) -> usize {
        Part::ALL.into_iter().filter(|&part| self.has_star(part)).count()
    }

    pub fn next_part(&self) -> Option<Part> {
        Part::ALL.into_iter().find(|&part| !self.has_star(part))
    }
}

fn lesson_id(name: &str) -> String {
    format!("lesson/{name}")
}

pub fn standings<G: Course>(profile: &Profile) -> Vec<Standing> {
    let ticks = profile.ticks(G::ID);
    // A game that was never studied need not read its problems.
    let problems = if ticks.is_empty() { &[] } else { G::problems() };
    let standing = |Station { title, lessons, theme, challenge }: Station<G>| {
        let read = lessons.iter().filter(|name| ticks.contains(&lesson_id(name))).count();
        let solved = problems.iter().filter(|it| it.theme == theme && ticks.contains(&it.id));
        let is_met = G::has_met(profile, &challenge.options);
        let counts =
            [(read, lessons.len()), (solved.take(PROBLEMS).count(), PROBLEMS), (is_met.into(), 1)];
        Standing { title, challenge: challenge.text, opponent: challenge.opponent, counts }
    };
    G::path().into_iter().map(standing).collect()
}

/// The player is at the stop where they last worked or were placed or, if that is done, the next that is not.
pub fn whereabouts(profile: &Profile, game: &str, standings: &[Standing]) -> usize {
    let last = profile.text(shelf::STOPS, game).and_then(|it| it.parse().ok());
    let last = last.filter(|&it| it < standings.len()).unwrap_or(0);
    let mut onward = (last..standings.len()).chain(0..last);
    onward.find(|&stop| standings[stop].next_part().is_some()).unwrap_or(last)
}

pub fn move_to(profile: &Profile, game: &str, stop: usize) {
    profile.put(shelf::STOPS, game, &stop.to_string());
}

pub fn is_challenge<G: Course>(options: &G::Options) -> bool {
    G::path().iter().any(|stop| stop.challenge.options == *options)
}

pub fn star_count<G: Course>(profile: &Profile) -> usize {
    standings::<G>(profile).iter().map(Standing::stars).sum()
}

/// What is next to do for a star, or else some more of the same.
pub fn queue<G: Course>(profile: &Profile, stop: usize, part: Part) -> Option<Queue<G>> {
    let station = G::path().into_iter().nth(stop)?;
    Some(match part {
        Part::Lessons => {
            Queue { exercises: lessons(profile, &station).into(), after: AfterQueue::Path }
        }
        _ => {
            Queue { exercises: [problem(profile, &station)?].into(), after: AfterQueue::Stop(stop) }
        }
    })
}

fn lessons<G: Course>(profile: &Profile, station: &Station<G>) -> Vec<Exercise<G>> {
    let (ticks, mut lessons) = (profile.ticks(G::ID), G::lessons());
    lessons.retain(|lesson| station.lessons.iter().any(|it| lesson_id(it) == lesson.id));
    if lessons.iter().any(|lesson| !ticks.contains(&lesson.id)) {
        lessons.retain(|lesson| !ticks.contains(&lesson.id));
    }
    lessons
}

/// The one that was left unfinished, or the next that is unsolved. Its title counts those that are solved.
fn problem<G: Course>(profile: &Profile, station: &Station<G>) -> Option<Exercise<G>> {
    let (ticks, mut all) = (profile.ticks(G::ID), problems::of_theme::<G>(station.theme));
    let solved = all.iter().filter(|(_, it)| ticks.contains(&it.id)).count();
    let last = profile.text(shelf::LAST_EXERCISES, G::ID);
    let last = all.iter().position(|(_, it)| Some(&it.id) == last.as_ref());
    let is_unfinished = places::unfinished(profile, G::ID).is_some();
    if let Some(last) = last.filter(|_| is_unfinished) {
        all.rotate_left(last);
    } else {
        all.rotate_left(last.map_or(0, |last| last + 1));
        all.sort_by_key(|(_, it)| ticks.contains(&it.id));
    }
    let title = format!("{} {}/{PROBLEMS}", station.title, solved % PROBLEMS + 1);
    Some(Exercise::<G> { title, ..problems::exercise(*all.first()?)? })
}

/// The problems that are solved at a stop make whole sets, or none is left.
pub fn has_solved_a_set<G: Course>(profile: &Profile, stop: usize) -> bool {
    let (ticks, theme) = (profile.ticks(G::ID), G::path().get(stop).map(|it| it.theme));
    let all = G::problems().iter().filter(|it| Some(it.theme) == theme);
    let solved = all.clone().filter(|it| ticks.contains(&it.id)).count();
    solved % PROBLEMS == 0 || solved == all.count()
}

/// Its lessons, and its next problem.
pub fn queues_of_next_stop<G: Course>(profile: &Profile) -> Vec<Queue<G>> {
    let stop = whereabouts(profile, G::ID, &standings::<G>(profile));
    [Part::Lessons, Part::Problems]
        .into_iter()
        .filter_map(|part| queue(profile, stop, part))
        .collect()
}

/// A problem of middling hardness, which shows whether the player can pass a stop by.
pub fn placing_problem<G: Course>(stop: usize) -> Option<Exercise<G>> {
    let all = problems::of_theme::<G>(G::path().get(stop)?.theme);
    problems::exercise(*all.get(all.len() / 2)?)
}

/// The stop whose theme the problem with this ID has.
pub fn stop_of<G: Course>(id: &str) -> Option<usize> {
    let theme = problems::with_id::<G>(id)?.theme;
    G::path().iter().position(|station| station.theme == theme)
}
