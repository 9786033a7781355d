//! What there is to learn in peg solitaire.

use pavilion_core::coach::Finding;
use pavilion_core::game::Game;
use pavilion_core::pegs::{Board, Figure, Options, Pegs};
use tr::tr;

use super::lessons;
use super::teacher::Goal;
use crate::page::GameText;
use crate::page::learn::{Course, Exercise, Step};
use crate::storage::Scores;
use crate::time::Day;

const DAILY_PEGS: usize = 10;

impl Course for Pegs {
    const DAILY: Option<fn(Day) -> Step<Self>> = Some(daily);

    fn aim() -> String {
        tr!("Jump a peg over its neighbour to take it, until one is left.")
    }

    fn lessons() -> Vec<Exercise<Self>> {
        lessons::all()
    }

    fn goal_before(_: &Finding<Self>) -> Option<Goal> {
        Some(Goal::KeepWin)
    }

    fn challenge(scores: &Scores) -> Option<(String, Options)> {
        let (ticks, records) = (scores.ticks(Self::ID), scores.records());
        let figures = Figure::ALL.into_iter().filter(|figure| !ticks.contains(figure.key()));
        let is_open =
            |it: &Options| Self::table(it).is_some_and(|key| records.table(&key).is_empty());
        let boards = Board::ALL.into_iter().map(Options::usual).filter(is_open);
        let next = figures.map(Options::figure).chain(boards).next()?;
        Some((tr!("Solve: {setup}", setup = Self::setup(&next)), next))
    }
}

fn daily(day: Day) -> Step<Pegs> {
    let options = Options::random(Board::ENGLISH, DAILY_PEGS, None, day.0.cast_unsigned());
    Step::new(options.unwrap_or_default(), tr!("Leave just one peg."))
        .task(Goal::Win, tr!("Solved!"))
}
