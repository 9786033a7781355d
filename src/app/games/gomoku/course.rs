//! What there is to learn in Gomoku.

use pavilion_core::coach::Finding;
use pavilion_core::gomoku::{Gomoku, LEVELS, Options, Reason};
use tr::tr;

use super::teacher::Goal;
use super::{lessons, puzzles};
use crate::games::duel::scoring;
use crate::page::learn::{Collection, Course, Exercise, Step};
use crate::storage::Scores;
use crate::time::Day;

impl Course for Gomoku {
    const DAILY: Option<fn(Day) -> Step<Self>> = Some(puzzles::daily);
    const IS_RATED: bool = true;

    fn aim() -> String {
        tr!("Take turns to place a stone. Five in a row wins.")
    }

    fn lessons() -> Vec<Exercise<Self>> {
        lessons::all()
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

    fn challenge(scores: &Scores) -> Option<(String, Options)> {
        scoring::challenge::<Self>(scores, LEVELS)
    }
}
