//! What there is to learn in peg solitaire.

use pavilion_core::coach::Finding;
use pavilion_core::game::Game;
use pavilion_core::pegs::{Board, Figure, Jump, Options, Pegs, Position};
use pavilion_core::stop::Stop;
use tr::tr;

use super::lessons;
use super::teacher::{self, Goal};
use crate::page::learn::{Accepted, Course, Exercise, Refuted, Step};
use crate::page::{Explanation, Words};
use crate::storage::Profile;
use crate::time::Day;

const DAILY_PEGS: usize = 10;

impl Course for Pegs {
    type Goal = Goal;
    const DAILY: Option<fn(Day) -> Step<Self>> = Some(daily);

    fn lessons() -> Vec<Exercise<Self>> {
        lessons::all()
    }

    fn accept(goal: &Goal, at: &Position, action: Jump, stop: &Stop) -> Option<Accepted<Self>> {
        teacher::accept(goal, at, action, stop)
    }

    fn refute(goal: &Goal, at: &Position, action: Jump, stop: &Stop) -> Refuted<Self> {
        teacher::refute(goal, at, action, stop)
    }

    fn guide(goal: &Goal, at: &Position, stop: &Stop) -> Option<(Jump, Vec<Explanation>)> {
        teacher::guide(goal, at, stop)
    }

    fn describe(position: &Position) -> String {
        teacher::describe(position)
    }

    fn goal_before(_: &Finding<Self>) -> Option<Goal> {
        Some(Goal::KeepWin)
    }

    fn challenge(profile: &Profile) -> Option<(String, Options)> {
        let (ticks, progress) = (profile.ticks(Self::ID), profile.progress());
        let tables = progress.tables(Self::ID);
        let figures = Figure::ALL.into_iter().filter(|figure| !ticks.contains(figure.key()));
        let is_open = |it: &Options| Self::table(it).is_some_and(|key| !tables.contains(&*key));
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
