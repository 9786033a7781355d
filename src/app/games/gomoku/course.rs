//! What there is to learn in Gomoku.

use pavilion_core::coach::Finding;
use pavilion_core::gomoku::{Action, Gomoku, LEVELS, Options, Position, Reason};
use pavilion_core::stop::Stop;

use super::teacher::{self, Goal};
use super::{lessons, puzzles};
use crate::games::duel::scoring;
use crate::page::Explanation;
use crate::page::learn::{Accepted, Collection, Course, Exercise, Refuted, Step};
use crate::storage::Profile;
use crate::time::Day;

impl Course for Gomoku {
    type Goal = Goal;
    const DAILY: Option<fn(Day) -> Step<Self>> = Some(puzzles::daily);
    const IS_RATED: bool = true;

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

    fn collections() -> Vec<Collection<Self>> {
        puzzles::collections()
    }

    fn goal_before(loss: &Finding<Self>) -> Option<Goal> {
        let is_proved = matches!(
            loss.reason,
            Reason::Threat { .. }
                | Reason::Allows(_)
                | Reason::Foul(_)
                | Reason::WrongEnd { attack: Some(_), .. }
        );
        (is_proved && loss.better.first()?.point().is_some()).then_some(Goal::Defend)
    }

    fn challenge(profile: &Profile) -> Option<(String, Options)> {
        scoring::challenge::<Self>(profile, LEVELS)
    }
}
