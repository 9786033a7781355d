//! Working through lessons and puzzles.

mod data;
mod place;
mod race;
mod ruling;
mod run;

use std::collections::VecDeque;

pub use data::{Exercise, Step};
use pavilion_core::game::Game;
pub use place::Place;
pub use race::Race;
pub use ruling::{Accepted, Answered, Refuted, Ruling};
pub use run::{Mistake, Run, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    /// Continue, Try Again, have the marks checked, or on to the next exercise.
    Proceed,
    Back,
    Hint,
    StartAgain,
    /// The position is about to be opened in Study, or its answer shown, which is help.
    StudyPosition,
}

/// Exercises that follow each other.
#[derive(Debug)]
pub struct Queue<G: Game, Goal> {
    pub exercises: VecDeque<Exercise<G, Goal>>,
    pub after: AfterQueue,
}

impl<G: Game, Goal> Queue<G, Goal> {
    pub(crate) fn take(&mut self) -> Self {
        Self { exercises: std::mem::take(&mut self.exercises), after: self.after }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterQueue {
    Path,
    /// Another problem of the stop with this index, until enough are solved.
    Stop(usize),
    /// Another puzzle is chosen for the player.
    Practice,
    ChoosePuzzles,
    /// The next problem of the set that is being solved.
    Set,
    /// Its one problem helps to place the player on the path.
    Placing,
    /// It is a Puzzle Run, which stands so.
    Race(Race),
}
