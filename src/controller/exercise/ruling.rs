//! What a game's teacher says of a learner's action.

use pavilion_core::game::Game;

use crate::Explanation;

pub type Ruling<G, Goal> = Result<Accepted<G, Goal>, Refuted<G>>;

#[derive(Debug)]
pub struct Accepted<G: Game, Goal> {
    pub reply: Option<G::Action>,
    /// What is left to do, if anything.
    pub rest: Option<Goal>,
    /// What to say in place of a plain "Right".
    pub remark: Option<String>,
}

impl<G: Game, Goal> Accepted<G, Goal> {
    pub fn new(reply: Option<G::Action>, rest: Option<Goal>) -> Self {
        Self { reply, rest, remark: None }
    }

    pub fn map<Other>(self, rest: impl FnOnce(Goal) -> Other) -> Accepted<G, Other> {
        Accepted { reply: self.reply, rest: self.rest.map(rest), remark: self.remark }
    }
}

#[derive(Debug)]
pub struct Refuted<G: Game> {
    pub why: Explanation,
    /// The play that shows it failing.
    pub follows: Vec<G::Action>,
}

/// What a learner has just done. Moves are from the step's start, or are the marked points, and
/// have spaces between.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answered {
    Wrong(String),
    TookHelp,
    Solved(String),
    /// The problem has no solution, or none that is known.
    Unjudged(String),
}
