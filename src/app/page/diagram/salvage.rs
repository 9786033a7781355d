//! Reading what can still be read of a worksheet whose JSON is damaged, cut off or of a later form.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Style;
use super::worksheet::{Problem, Worksheet};
use crate::page::Playable;

impl<G: Playable> Worksheet<G> {
    /// `None` unless all of it is sound.
    pub fn read(json: &str) -> Option<Self> {
        let sheet: Self = serde_json::from_str(json).ok()?;
        sheet.problems.iter().all(Problem::is_legal).then_some(sheet)
    }

    /// Takes from `blank` whatever `json` no longer tells.
    pub fn salvage(json: &str, blank: Self) -> Self {
        let objects = json.match_indices('{').filter_map(|(start, _)| first_value(&json[start..]));
        Self {
            title: field(json, "title").unwrap_or(blank.title),
            paper: field(json, "paper").unwrap_or(blank.paper),
            to_a_page: field(json, "to_a_page").unwrap_or(blank.to_a_page),
            has_answers: field(json, "has_answers").unwrap_or(blank.has_answers),
            problems: objects.filter_map(|object| problem(&object)).collect(),
        }
    }
}

/// A position is worth keeping even without its style or its answer.
fn problem<G: Playable>(object: &Value) -> Option<Problem<G>> {
    let problem = Problem {
        figure: member(object, "figure")?,
        style: member(object, "style").unwrap_or_else(Style::default),
        answer: member(object, "answer").unwrap_or_default(),
    };
    let unanswered = Problem { answer: Vec::new(), ..problem.clone() };
    [problem, unanswered].into_iter().find(Problem::is_legal)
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
