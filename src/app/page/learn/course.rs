//! What a game supplies for Learn: the judge of a learner's moves, and the things to learn.

use std::fmt::Debug;

use pavilion_controller::Refuted;
use pavilion_core::coach::Finding;
use pavilion_core::game::{Game, Stored};
use pavilion_core::stop::Stop;
use pavilion_problems::{Problem, Problems, Theme};

use pavilion_sets::{Solver, Task};

use crate::page::{Coach, Explanation};
use crate::paint::portrait::Character;
use crate::storage::Profile;

pub type Demand<G> = super::judging::Demand<<G as Course>::Goal, <G as Game>::Action>;
pub type Exercise<G> = pavilion_controller::Exercise<G, Demand<G>>;
pub type Step<G> = pavilion_controller::Step<G, Demand<G>>;
pub type Accepted<G> = pavilion_controller::Accepted<G, <G as Course>::Goal>;
pub type Run<G> = pavilion_controller::Run<G, Demand<G>>;
pub type Queue<G> = pavilion_controller::Queue<G, Demand<G>>;

/// Puzzles of one kind, in named groups.
pub struct Collection<G: Course> {
    pub title: String,
    pub groups: Vec<(String, Vec<Exercise<G>>)>,
}

/// A stop on a game's path.
pub struct Station<G: Course> {
    pub title: String,
    /// By their names.
    pub lessons: &'static [&'static str],
    pub theme: Theme,
    pub challenge: Challenge<G>,
}

impl<G: Course> Station<G> {
    /// It is named after its theme.
    pub fn new(
        (theme, lessons, challenge): (Theme, &'static [&'static str], Challenge<G>),
    ) -> Self {
        Self { title: super::themes::name(theme), lessons, theme, challenge }
    }
}

/// A game to win.
pub struct Challenge<G: Course> {
    pub text: String,
    pub opponent: Option<Character>,
    pub options: G::Options,
}

/// The calls that take a `Stop` run on a worker thread. An action given to them is legal.
pub trait Course: Coach + Problems + Solver {
    /// What the learner is to achieve in a step. It is stored with an unfinished exercise.
    type Goal: Clone + Debug + PartialEq + Stored;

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
    /// How many more moves the goal allows, if that is worth counting.
    fn moves_left(_goal: &Self::Goal, _position: &Self::Position) -> Option<u32> {
        None
    }
    /// The goal of one of its problems, and what the learner is told to do.
    fn pose(_problem: &Problem<Self>) -> Option<(Self::Goal, String)> {
        None
    }
    /// What judges a set's problem. Without a goal, only its author's answer is right.
    fn goal_for(_task: Task, _position: &Self::Position) -> Option<Self::Goal> {
        None
    }

    /// What the learner of a set's problem is told to do, if the usual words do not fit.
    fn task_words(_task: Task, _position: &Self::Position) -> Option<String> {
        None
    }

    /// Who moves and by which rule, as far as the board does not show it.
    fn situation(_position: &Self::Position) -> String {
        String::new()
    }

    /// How an answer is written on paper.
    fn how_to_write() -> String {
        String::new()
    }

    /// How many moves a sheet has boxes for. With none, it has a line.
    fn boxes(_task: Task, _position: &Self::Position) -> usize {
        0
    }

    /// The goal in the position before a losing move, if that makes a fair puzzle.
    fn goal_before(_loss: &Finding<Self>) -> Option<Self::Goal> {
        None
    }
    /// Without any, Learn opens on the next lesson.
    fn path() -> Vec<Station<Self>> {
        Vec::new()
    }
    /// Whether the player has won the challenge with these options.
    fn has_met(profile: &Profile, options: &Self::Options) -> bool {
        Self::table(options).is_some_and(|key| profile.progress().tables(Self::ID).contains(&*key))
    }
}
