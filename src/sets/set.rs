//! Problems in order, with a name.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use pavilion_core::hash::hash_bytes;
use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::file::bounded;

pub const MOST_PROBLEMS: usize = 100_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Set {
    /// The same in every copy and after every edit. Answers name their set by it.
    pub id: String,
    pub game: String,
    pub title: String,
    /// What its author says of the whole.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub remark: String,
    /// In milliseconds since 1970. Of two copies, the later replaces the earlier.
    #[serde(default)]
    pub edited: i64,
    #[serde(default)]
    pub sheet: Sheet,
    /// Shared, so that an edit and its Undo copy little.
    #[serde(deserialize_with = "bounded")]
    pub problems: Vec<Arc<Problem>>,
}

/// How a set is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    /// `None` for the one that is usual at this computer.
    pub paper: Option<Paper>,
    pub to_a_page: usize,
    pub has_answers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    A4,
    Letter,
}

impl Default for Sheet {
    fn default() -> Self {
        Self { paper: None, to_a_page: 6, has_answers: true }
    }
}

impl Set {
    pub fn new(id: u64, game: &str, title: String) -> Self {
        Self { id: format!("{id:016x}"), game: game.into(), title, ..Self::default() }
    }

    /// Puts problems at the end, each under an ID of its own. Tells for how many there was no room.
    pub fn append(&mut self, problems: impl IntoIterator<Item = Problem>) -> usize {
        let mut taken: HashSet<String> = self.problems.iter().map(|it| it.id.clone()).collect();
        let (mut repeats, mut problems) = (HashMap::<String, u64>::new(), problems.into_iter());
        for mut problem in problems.by_ref().take(MOST_PROBLEMS.saturating_sub(self.problems.len()))
        {
            let first = problem.id.clone();
            while !taken.insert(problem.id.clone()) {
                let count = repeats.entry(first.clone()).or_default();
                *count += 1;
                problem.id = format!("{:08x}", hash_bytes(*count, first.as_bytes()) as u32);
            }
            self.problems.push(problem.into());
        }
        problems.count()
    }

    /// Puts `problem` in the place of the one at `index`.
    pub fn replace(&mut self, index: usize, problem: Problem) {
        if index < self.problems.len() {
            self.problems.remove(index);
            self.append([problem]);
            self.problems[index..].rotate_right(1);
        }
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.problems.iter().position(|problem| problem.id == id)
    }

    /// Its problem's own title, which in many books only repeats the book's.
    pub fn title_of(&self, index: usize) -> Option<&str> {
        Some(&*self.problems.get(index)?.title).filter(|it| !it.is_empty() && *it != self.title)
    }
}
