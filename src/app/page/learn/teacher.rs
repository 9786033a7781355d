//! What a game supplies for Learn: the judge of a learner's moves, and the things to learn.

use std::fmt::Debug;

use pavilion_core::coach::Finding;
use pavilion_core::stop::Stop;

use super::{Collection, Exercise, Step};
use crate::page::{Evaluator, Explanation};
use crate::storage::Scores;
use crate::time::Day;

/// The calls that take a `Stop` run on a worker thread. An action given to them is legal.
pub trait Teacher: Evaluator {
    type Goal: Clone + Debug + Send;

    /// `None` if `action` fails the goal.
    fn accept(
        goal: &Self::Goal,
        position: &Self::Position,
        action: Self::Action,
        stop: &Stop,
    ) -> Option<Accepted<Self>>;
    /// Why an action that was not accepted fails.
    fn refute(
        goal: &Self::Goal,
        position: &Self::Position,
        action: Self::Action,
        stop: &Stop,
    ) -> Refuted<Self>;
    /// An action that would be accepted, and the steps of the hint that leads to it.
    fn guide(
        goal: &Self::Goal,
        position: &Self::Position,
        stop: &Stop,
    ) -> Option<(Self::Action, Vec<Explanation>)>;
    /// Where the pieces stand, for a screen reader, unless the board says so itself.
    fn describe(_position: &Self::Position) -> String {
        String::new()
    }
}

#[derive(Debug)]
pub struct Accepted<G: Teacher> {
    pub reply: Option<G::Action>,
    /// What is left to do, if anything.
    pub rest: Option<G::Goal>,
    /// What to say in place of a plain "Right".
    pub remark: Option<String>,
}

impl<G: Teacher> Accepted<G> {
    pub fn new(reply: Option<G::Action>, rest: Option<G::Goal>) -> Self {
        Self { reply, rest, remark: None }
    }
}

#[derive(Debug)]
pub struct Refuted<G: Teacher> {
    pub why: Explanation,
    /// The play that shows it failing.
    pub follows: Vec<G::Action>,
}

pub trait Course: Teacher {
    /// Makes a day's puzzle, which must be the same in every release.
    const DAILY: Option<fn(Day) -> Step<Self>> = None;
    /// Its collections have rated puzzles, for Practice.
    const IS_RATED: bool = false;

    /// The rules, in one line.
    fn aim() -> String;
    fn lessons() -> Vec<Exercise<Self>>;
    fn collections() -> Vec<Collection<Self>> {
        Vec::new()
    }
    /// The goal in the position before a losing move, if that makes a fair puzzle.
    fn goal_before(_loss: &Finding<Self>) -> Option<Self::Goal> {
        None
    }
    /// The easiest game that the player has yet to win, in words.
    fn challenge(scores: &Scores) -> Option<(String, Self::Options)>;
}
