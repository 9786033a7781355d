//! Release 0.2's worksheets, which become sets as they are found. Of one that is damaged or cut off,
//! all that can be read is kept.

use pavilion_core::hash::hash_bytes;
use pavilion_players::shelf;
use pavilion_sets::{Problem, Set, Sheet, Start, Style, Task};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::page::diagram::Figure;
use crate::page::{Playable, Services};
use crate::storage::Trouble;

/// Makes sets of whatever of this game's is still stored in an old form.
pub fn make_sets<G: Playable>(services: &Services) {
    let (profile, shelf) = (&services.storage.profile, shelf::worksheets(G::ID));
    for name in profile.names(&shelf) {
        let json = profile.text(&shelf, &name).unwrap_or_default();
        let (set, is_whole) = read_worksheet::<G>(&json);
        if !is_whole {
            services.preferences().set_aside(&shelf, &json, Trouble::UnreadableWorksheet);
        }
        if !set.problems.is_empty() || set.title != G::title() {
            profile.receive_book(set);
        }
        profile.remove(&shelf, &name);
    }
    G::make_old_sets(services);
}

/// Also tells whether all of it could be read.
pub fn read_worksheet<G: Playable>(json: &str) -> (Set, bool) {
    #[derive(Deserialize)]
    struct Whole {
        problems: Vec<Value>,
    }
    let title = field(json, "title").filter(|it: &String| !it.is_empty()).unwrap_or_else(G::title);
    let (mut set, usual) =
        (Set::new(hash_bytes(0, json.as_bytes()), G::ID, title), Sheet::default());
    set.sheet = Sheet {
        paper: field(json, "paper"),
        to_a_page: field(json, "to_a_page").unwrap_or(usual.to_a_page),
        has_answers: field(json, "has_answers").unwrap_or(usual.has_answers),
    };
    let objects = json.match_indices('{').filter_map(|(start, _)| first_value(&json[start..]));
    let read = Vec::from_iter(objects.filter_map(|object| problem::<G>(&object)));
    let count = serde_json::from_str(json).map(|whole: Whole| whole.problems.len()).ok();
    let is_whole =
        count == Some(read.len()) && set.sheet.paper.is_some() && read.iter().all(|it| it.1);
    set.append(read.into_iter().map(|(problem, _)| problem));
    (set, is_whole)
}

/// A position is worth keeping even without its style or its answer. Tells whether it has both.
fn problem<G: Playable>(object: &Value) -> Option<(Problem, bool)> {
    let Figure::<G> { options, actions, marks, caption } = member(object, "figure")?;
    let (style, answer) =
        (member::<Style>(object, "style"), member::<Vec<G::Action>>(object, "answer"));
    let start = Start::new::<G>(&options, &actions);
    let own = G::problems().iter().find(|it| (&it.options, &it.played) == (&options, &actions));
    let with_answer = |answer: &[G::Action]| {
        let task = if answer.first().is_some_and(|&it| G::is_move(it)) {
            Task::Answer
        } else {
            Task::Discuss
        };
        let problem =
            own.map_or_else(|| Problem::new::<G>(&options, &actions, task), Problem::of_own);
        let (words, marks, style) =
            (caption.clone(), marks.clone(), Some(style.unwrap_or_default()));
        Problem { words, marks, style, ..problem.with_answer::<G>(answer) }
    };
    start.position::<G>()?;
    let whole = answer.map(|answer| with_answer(&answer)).filter(Problem::is_legal::<G>);
    Some(whole.map_or_else(|| (with_answer(&[]), false), |whole| (whole, style.is_some())))
}

fn member<T: DeserializeOwned>(object: &Value, name: &str) -> Option<T> {
    T::deserialize(object.get(name)?).ok()
}

fn field<T: DeserializeOwned>(json: &str, name: &str) -> Option<T> {
    let (_, rest) = json.split_once(&format!("\"{name}\""))?;
    first_value(rest.trim_start().strip_prefix(':')?)
}

/// Whatever follows the value is not looked at.
fn first_value<T: DeserializeOwned>(json: &str) -> Option<T> {
    T::deserialize(&mut serde_json::Deserializer::from_str(json)).ok()
}
