//! One problem of a set. Its position stays text until a game reads it, so that a large set opens
//! quickly and all the games' sets are one type.

use std::sync::Arc;

use pavilion_core::game::Game;
use pavilion_core::hash::hash_bytes;
use pavilion_core::players::Players;
use pavilion_core::tree::Mark;
use pavilion_problems::Theme;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::Task;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    /// Attempts are kept under it. No other problem of its set has it.
    pub id: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    pub task: Task,
    /// What the solver is told to do, in place of the task's usual words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub words: String,
    /// Shown after those.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub remark: String,
    /// Shown with the answer.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub explanation: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<u8>,
    /// Its number in the book that it came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entry: Option<usize>,
    pub start: Start,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// The author's right answers, the main one first. Each is moves or points with spaces between.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
    /// How it is printed, if not as usual.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
}

/// A game's options, and the moves that lead from them to a position.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Start {
    options: Box<RawValue>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    played: String,
}

/// It is one of Pavilion's own problems, and so is worded and judged as those are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    theme: String,
    moves: u8,
}

/// How a diagram is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Style {
    pub is_wooden: bool,
    /// The index of the action that has the number 1, if moves are numbered.
    pub numbers_from: Option<usize>,
    pub has_marks: bool,
    pub crops: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { is_wooden: false, numbers_from: Some(0), has_marks: true, crops: false }
    }
}

impl PartialEq for Start {
    fn eq(&self, other: &Self) -> bool {
        (self.options.get(), &self.played) == (other.options.get(), &other.played)
    }
}

impl Start {
    /// It keeps nothing of who played, since a set is handed out.
    pub fn new<G: Game>(options: &G::Options, played: &[G::Action]) -> Self {
        let options = G::with_players(options, Players::default());
        let options = serde_json::value::to_raw_value(&options).unwrap_or_default();
        Self { options, played: write::<G>(played) }
    }

    /// `None` if it came from a damaged file. The moves may still be illegal.
    pub fn read<G: Game>(&self) -> Option<(G::Options, Vec<G::Action>)> {
        Some((serde_json::from_str(self.options.get()).ok()?, read::<G>(&self.played)?))
    }

    pub fn position<G: Game>(&self) -> Option<G::Position> {
        let (options, played) = self.read::<G>()?;
        pavilion_problems::position_after::<G>(&options, &played)
    }
}

impl Problem {
    pub fn new<G: Game>(options: &G::Options, played: &[G::Action], task: Task) -> Self {
        Self { start: Start::new::<G>(options, played), ..Self::default() }.with_task(task)
    }

    pub fn of_own<G: Game>(own: &pavilion_problems::Problem<G>) -> Self {
        let origin = Some(Origin { theme: own.theme.key().into(), moves: own.moves });
        let task = Task::of_theme(own.theme, own.moves);
        Self { grade: Some(own.grade()), origin, ..Self::new::<G>(&own.options, &own.played, task) }
    }

    /// What [`Problem::of_own`] was given, but for its ID and its grade.
    pub fn own<G: Game>(&self) -> Option<pavilion_problems::Problem<G>> {
        let (origin, (options, played)) = (self.origin.as_ref()?, self.start.read::<G>()?);
        let theme = Theme::from_key(&origin.theme).filter(|_| origin.moves > 0)?;
        let (id, moves) = (self.id.clone(), origin.moves);
        Some(pavilion_problems::Problem { id, theme, moves, failures: 0, options, played })
    }

    /// It gets a new ID, since attempts at another task say nothing of this one.
    pub fn with_task(self, task: Task) -> Self {
        let Start { options, played } = &self.start;
        let text = format!("{options} {played} {} {:?}", task.key(), task.moves());
        let id = format!("{:08x}", hash_bytes(0, text.as_bytes()) as u32);
        Self { id, task, origin: None, ..self }
    }

    pub fn with_answer<G: Game>(mut self, answer: &[G::Action]) -> Self {
        self.answers.extend((!answer.is_empty()).then(|| write::<G>(answer)));
        self
    }

    /// The author's answers as moves. Any that cannot be read is left out.
    pub fn lines<G: Game>(&self) -> Vec<Vec<G::Action>> {
        self.answers.iter().filter_map(|it| read::<G>(it)).filter(|it| !it.is_empty()).collect()
    }

    /// Whether it is the same but for its ID.
    pub fn is_like(&self, other: &Arc<Self>) -> bool {
        self.start == other.start && **other == Self { id: other.id.clone(), ..self.clone() }
    }

    /// Whether the rules allow its position and its answers.
    pub fn is_legal<G: Game>(&self) -> bool {
        let Some(position) = self.start.position::<G>() else { return false };
        let is_legal = |answer: &String| {
            let plays = |line: Vec<_>| play::<G>(position.clone(), &line).is_some();
            read::<G>(answer).is_some_and(|line| self.task.is_marking() || plays(line))
        };
        self.task.moves() != Some(0) && self.answers.iter().all(is_legal)
    }
}

fn write<G: Game>(actions: &[G::Action]) -> String {
    Vec::from_iter(actions.iter().copied().map(G::write_action)).join(" ")
}

fn read<G: Game>(text: &str) -> Option<Vec<G::Action>> {
    text.split_whitespace().map(G::read_action).collect()
}

pub(crate) fn play<G: Game>(start: G::Position, actions: &[G::Action]) -> Option<G::Position> {
    actions.iter().try_fold(start, |position, &action| G::play(&position, action).ok())
}
