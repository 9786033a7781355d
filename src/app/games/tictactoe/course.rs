//! What there is to learn in three in a row.

use pavilion_core::coach::Finding;
use pavilion_core::tictactoe::{Options, TicTacToe};
use tr::tr;

use super::lessons;
use super::teacher::Goal;
use crate::games::duel::scoring;
use crate::page::learn::{Course, Exercise};
use crate::storage::Scores;

/// The level above this cannot be beaten on the usual board.
const LAST_BEATABLE: u8 = 2;

impl Course for TicTacToe {
    fn aim() -> String {
        tr!("Take turns to mark a cell. The first full line wins.")
    }

    fn lessons() -> Vec<Exercise<Self>> {
        lessons::all()
    }

    fn goal_before(_: &Finding<Self>) -> Option<Goal> {
        Some(Goal::Hold(1))
    }

    fn challenge(scores: &Scores) -> Option<(String, Options)> {
        scoring::challenge::<Self>(scores, LAST_BEATABLE)
    }
}
