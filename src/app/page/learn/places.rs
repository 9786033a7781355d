//! Keeping how far each exercise has got, and going on from there.

use pavilion_controller::{AfterQueue, Place};
use pavilion_core::session::Session;
use pavilion_players::shelf;

use super::{Course, Demand, Queue, Run, catalogue, from_set, path, problems};
use crate::storage::Profile;

/// What Learn opens on: the exercise that was last on the board if it is unfinished, or else the
/// next lesson.
pub fn first_queue<G: Course>(profile: &Profile) -> Queue<G> {
    let resumed = unfinished(profile, G::ID).and_then(|id| queue_from(profile, &id));
    resumed.unwrap_or_else(|| catalogue::next_lessons(G::lessons(), profile))
}

/// The ID of the exercise that was last on the board, if it was left half done.
pub fn unfinished(profile: &Profile, game: &str) -> Option<String> {
    let last = profile.text(shelf::LAST_EXERCISES, game);
    last.filter(|id| profile.text(&shelf::places(game), id).is_some())
}

/// The exercise with this ID, and those that follow it in its group.
fn queue_from<G: Course>(profile: &Profile, id: &str) -> Option<Queue<G>> {
    let from = |mut group: Vec<_>, after| {
        let index = group.iter().position(|it: &super::Exercise<G>| it.id == id)?;
        Some(Queue { exercises: group.split_off(index).into(), after })
    };
    let puzzle = || {
        let groups = problems::collections::<G>()
            .into_iter()
            .flat_map(|it| it.groups)
            .map(|(_, group)| group);
        let daily = catalogue::daily_with_id::<G>(profile, id).map(|puzzle| vec![puzzle]);
        let mut groups = daily.into_iter().chain(groups).chain([catalogue::own_puzzles(profile)]);
        groups.find_map(|group| from(group, AfterQueue::ChoosePuzzles))
    };
    let mut on_path = path::queues_of_next_stop::<G>(profile).into_iter();
    (on_path.find_map(|queue| from(queue.exercises.into(), queue.after)))
        .or_else(|| from(G::lessons(), AfterQueue::Path))
        .or_else(puzzle)
}

/// Notes that the exercise is on the board, and gives its place if it has one.
pub fn visit<G: Course>(profile: &Profile, id: &str) -> Option<Place<G, Demand<G>>> {
    // A set is gone on with from its own page, or from Home.
    if !from_set::is_of_set(id) {
        profile.put(shelf::LAST_EXERCISES, G::ID, id);
    }
    serde_json::from_str(&profile.text(&shelf::places(G::ID), id)?).ok()
}

pub fn keep<G: Course>(profile: &Profile, run: &Run<G>, session: &Session<G>) {
    let (shelf, id) = (shelf::places(G::ID), &run.exercise.id);
    match run.place(session).and_then(|place| serde_json::to_string(&place).ok()) {
        Some(json) => profile.put(&shelf, id, &json),
        None => profile.remove(&shelf, id),
    }
}
