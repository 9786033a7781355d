//! What one pupil did with one set.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// More wrong tries at one problem tell a teacher nothing new.
const MOST_WRONG: usize = 20;

/// All that leaves a pupil's computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    /// The set's ID and title.
    pub set: String,
    pub title: String,
    /// Random, and new for each set. It tells two pupils of one name apart.
    pub pupil: String,
    pub name: String,
    /// By the problems' IDs.
    pub attempts: BTreeMap<String, Attempt>,
}

/// Everything up to a problem's first solution. Moves are from its start, the replies included.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    /// Each ends with the wrong move. Where points are marked, it is all of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<String>,
    pub helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// The first try that Pavilion could not judge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unjudged: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    /// After a hint.
    Helped,
    /// The first answer was wrong, even if a later one was right.
    Wrong,
    NotTried,
    /// The problem has no solution, or none that is known.
    Unjudged,
}

impl Attempt {
    pub fn outcome(&self) -> Outcome {
        match (self.wrong.is_empty(), &self.solution, self.helped) {
            (false, ..) => Outcome::Wrong,
            (_, None, _) if self.unjudged.is_some() => Outcome::Unjudged,
            (_, None, _) => Outcome::NotTried,
            (_, _, true) => Outcome::Helped,
            (_, _, false) => Outcome::Right,
        }
    }

    pub fn note_wrong(&mut self, moves: String) {
        if self.solution.is_none() && self.wrong.len() < MOST_WRONG {
            self.wrong.push(moves);
        }
    }

    pub fn note_help(&mut self) {
        self.helped |= self.solution.is_none();
    }

    pub fn note_solution(&mut self, moves: String) {
        self.solution.get_or_insert(moves);
    }

    pub fn note_unjudged(&mut self, moves: String) {
        if self.solution.is_none() {
            self.unjudged.get_or_insert(moves);
        }
    }

    /// An attempt only grows, so of two copies the one with the greater size is the later.
    fn size(&self) -> (usize, bool, bool, bool) {
        (self.wrong.len(), self.solution.is_some(), self.helped, self.unjudged.is_some())
    }
}

impl Answers {
    pub fn outcome(&self, problem: &str) -> Outcome {
        self.attempts.get(problem).map_or(Outcome::NotTried, Attempt::outcome)
    }

    /// Takes in another copy of the same pupil's answers, earlier or later. Tells whether it had news.
    pub fn merge(&mut self, other: Self) -> bool {
        let mut has_news = false;
        for (problem, theirs) in other.attempts {
            let ours = self.attempts.entry(problem).or_default();
            if theirs.size() > ours.size() {
                (*ours, has_news) = (theirs, true);
            }
        }
        if has_news {
            self.name = other.name;
        }
        has_news
    }
}
