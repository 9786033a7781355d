//! What a game supplies for Learn: the judge of a learner's moves, and the things to learn.

use std::fmt::Debug;

use pavilion_controller::Refuted;
use pavilion_core::coach::Finding;
use pavilion_core::game::Stored;
use pavilion_core::stop::Stop;

use crate::page::{Coach, Explanation};
use crate::storage::Profile;
use crate::time::Day;

pub type Exercise<G> = pavilion_controller::Exercise<G, <G as Course>::Goal>;
pub type Step<G> = pavilion_controller::Step<G, <G as Course>::Goal>;
pub type Accepted<G> = pavilion_controller::Accepted<G, <G as Course>::Goal>;
pub type Run<G> = pavilion_controller::Run<G, <G as Course>::Goal>;

/// Puzzles of one kind, in named groups.
pub struct Collection<G: Course> {
    pub title: String,
    pub groups: Vec<(String, Vec<Exercise<G>>)>,
}

/// The calls that take a `Stop` run on a worker thread. An action given to them is legal.
pub trait Course: Coach {
    /// What the learner is to achieve in a step. It is stored with an unfinished exercise.
    type Goal: Clone + Debug + PartialEq + Stored;
    /// Makes a day's puzzle, which must be the same in every release.
    const DAILY: Option<fn(Day) -> Step<Self>> = None;
    /// Its collections have rated puzzles, for Practice.
    const IS_RATED: bool = false;

    /// Never empty.
    fn lessons() -> Vec<Exercise<Self>>;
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
    fn collections() -> Vec<Collection<Self>> {
        Vec::new()
    }
    /// The goal in the position before a losing move, if that makes a fair puzzle.
    fn goal_before(_loss: &Finding<Self>) -> Option<Self::Goal> {
        None
    }
    /// The easiest game that the player has yet to win, in words.
    fn challenge(_profile: &Profile) -> Option<(String, Self::Options)> {
        None
    }
}
