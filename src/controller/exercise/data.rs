//! Lessons and puzzles, as data. `Goal` is the game's own type for a task.

use pavilion_core::coach::Finding;
use pavilion_core::game::Game;
use pavilion_core::session::{GameId, Session};
use pavilion_core::tree::{GameTree, Mark};

use crate::Highlight;

#[derive(Clone, Debug)]
pub struct Exercise<G: Game, Goal> {
    /// Its tick is stored under this, so it never changes.
    pub id: String,
    pub title: String,
    /// A few words under a puzzle's picture.
    pub caption: String,
    pub is_lesson: bool,
    /// How hard a puzzle is, if it counts for the player's rating.
    pub rating: Option<u16>,
    /// Never empty.
    pub steps: Vec<Step<G, Goal>>,
}

#[derive(Clone, Debug)]
pub struct Step<G: Game, Goal> {
    pub options: G::Options,
    /// The actions that lead to its position.
    pub played: Vec<G::Action>,
    pub text: String,
    pub highlights: Vec<Highlight>,
    pub marks: Vec<Mark>,
    /// What plays by itself in a step that is only read.
    pub shown: Vec<G::Action>,
    /// What the learner is to do, and what is said once it is done.
    pub task: Option<(Goal, String)>,
    /// The task is to mark points, and a move marks its point or unmarks it.
    pub is_marking: bool,
    /// What is added to the reason for a wrong first move.
    pub nudge: Option<String>,
    /// A move that was played here in a game, with what its review found.
    pub known_loss: Option<(G::Action, Finding<G>)>,
}

impl<G: Game, Goal> Exercise<G, Goal> {
    pub fn lesson(name: &str, title: String, steps: impl Into<Vec<Step<G, Goal>>>) -> Self {
        let (id, caption) = (format!("lesson/{name}"), String::new());
        Self { id, title, caption, is_lesson: true, rating: None, steps: steps.into() }
    }

    pub fn puzzle(id: String, title: String, caption: String, step: Step<G, Goal>) -> Self {
        Self { id, title, caption, is_lesson: false, rating: None, steps: vec![step] }
    }
}

impl<G: Game, Goal> Step<G, Goal> {
    pub fn new(options: G::Options, text: String) -> Self {
        let (played, highlights, marks, shown) = Default::default();
        Self {
            options,
            played,
            text,
            highlights,
            marks,
            shown,
            task: None,
            is_marking: false,
            nudge: None,
            known_loss: None,
        }
    }

    pub fn after(self, played: &str) -> Self {
        Self { played: actions::<G>(played), ..self }
    }

    pub fn showing(self, shown: &str) -> Self {
        Self { shown: actions::<G>(shown), ..self }
    }

    pub fn lighting(self, highlights: impl IntoIterator<Item = Highlight>) -> Self {
        Self { highlights: highlights.into_iter().collect(), ..self }
    }

    pub fn marking(self, marks: impl IntoIterator<Item = Mark>) -> Self {
        Self { marks: marks.into_iter().collect(), ..self }
    }

    pub fn nudge(self, nudge: String) -> Self {
        Self { nudge: Some(nudge), ..self }
    }

    pub fn task(self, goal: impl Into<Goal>, praise: String) -> Self {
        Self { task: Some((goal.into(), praise)), ..self }
    }

    /// Its position, in Study. `None` if it was read from a store that has been damaged.
    pub fn session(&self, id: GameId) -> Option<Session<G>> {
        Session::opened(id, self.options.clone(), GameTree::default(), &self.played).ok()
    }
}

fn actions<G: Game>(text: &str) -> Vec<G::Action> {
    let read = |word| G::read_action(word).expect("the tests play every lesson");
    text.split_whitespace().map(read).collect()
}
