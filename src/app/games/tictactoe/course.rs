//! What there is to learn in three in a row.

use pavilion_core::coach::Finding;
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{Action, Options, Position, TicTacToe};

use super::lessons;
use super::teacher::{self, Goal};
use crate::games::duel::scoring;
use crate::page::Explanation;
use crate::page::learn::{Accepted, Course, Exercise, Refuted};
use crate::storage::Profile;

/// The level above this cannot be beaten on the usual board.
const LAST_BEATABLE: u8 = 2;

impl Course for TicTacToe {
    type Goal = Goal;

    fn lessons() -> Vec<Exercise<Self>> {
        lessons::all()
    }

    fn accept(goal: &Goal, at: &Position, action: Action, stop: &Stop) -> Option<Accepted<Self>> {
        teacher::accept(goal, at, action, stop)
    }

    fn refute(goal: &Goal, at: &Position, action: Action, stop: &Stop) -> Refuted<Self> {
        teacher::refute(goal, at, action, stop)
    }

    fn guide(goal: &Goal, at: &Position, stop: &Stop) -> Option<(Action, Vec<Explanation>)> {
        teacher::guide(goal, at, stop)
    }

    fn describe(position: &Position) -> String {
        teacher::describe(position)
    }

    fn goal_before(_: &Finding<Self>) -> Option<Goal> {
        Some(Goal::Hold(1))
    }

    fn challenge(profile: &Profile) -> Option<(String, Options)> {
        scoring::challenge::<Self>(profile, LAST_BEATABLE)
    }
}
