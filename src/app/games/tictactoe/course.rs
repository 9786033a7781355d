//! What there is to learn in three in a row.

use pavilion_core::coach::Finding;
use pavilion_core::game::Game;
use pavilion_core::players::{Controller, Seat};
use pavilion_core::progress::GameResult;
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{Action, Options, Position, TicTacToe};
use pavilion_problems::{Problem, Theme};
use pavilion_sets::Task;
use tr::tr;

use super::lessons;
use super::teacher::{self, Goal};
use crate::games::duel::Duel;
use crate::games::duel::scoring::{self, beat, beat_on, challenge};
use crate::page::Explanation;
use crate::page::learn::{Accepted, Course, Exercise, Refuted, Station};
use crate::page::text::sentences;
use crate::storage::Profile;

/// It cannot be beaten on the usual board, so a draw meets its challenge.
const PERFECT: u8 = 3;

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

    fn pose(problem: &Problem<Self>) -> Option<(Goal, String)> {
        let (side, moves) =
            (Self::piece_name(super::piece(problem.position().turn())), problem.moves);
        let task = match problem.theme {
            Theme::Win => tr!("You are {side}. Win with one move.", side),
            Theme::Block => tr!("You are {side}. Block the line that is about to win.", side),
            Theme::Fork => tr!("You are {side}. Make two threats at once, and then win.", side),
            Theme::StopFork => tr!("You are {side}. A fork is coming. Stop it.", side),
            _ => tr!(
                "You are {side}. You can win in {n} move."
                    | "You are {side}. You can win in {n} moves." % moves,
                side
            ),
        };
        let task = match problem.options.line {
            3 => task,
            line => sentences(&task, &tr!("Here, {line} in a row wins.", line)),
        };
        let goal = match problem.theme {
            Theme::Win => Goal::WinAtOnce,
            theme if theme.is_defence() => Goal::Hold(1),
            _ => Goal::Win,
        };
        Some((goal, task))
    }

    fn goal_for(task: Task, _: &Position) -> Option<Goal> {
        match task {
            Task::Win => Some(Goal::Win),
            Task::Defend => Some(Goal::Hold(1)),
            _ => None,
        }
    }

    fn situation(position: &Position) -> String {
        let turn = tr!("{side} to move.", side = Self::piece_name(super::piece(position.turn())));
        match position.setup().line() {
            3 => turn,
            line => sentences(&turn, &tr!("Here, {line} in a row wins.", line)),
        }
    }

    fn how_to_write() -> String {
        crate::games::duel::text::how_to_write()
    }

    fn path() -> Vec<Station<Self>> {
        let usual = Options::default();
        let larger = |size, level| {
            challenge(&Options { size, line: 4, ..Options::default() }, level, beat_on(size))
        };
        let draw = challenge(&usual, PERFECT, |name| tr!("Draw with {name}", name));
        let stops: [(_, &[_], _); 5] = [
            (Theme::Win, &["win"], challenge(&usual, 1, beat)),
            (Theme::Block, &["block"], larger(5, 1)),
            (Theme::Fork, &["fork"], challenge(&usual, 2, beat)),
            (Theme::StopFork, &["stop-a-fork"], draw),
            (Theme::LongWin, &["never-lose"], larger(6, 2)),
        ];
        stops.map(Station::new).into()
    }

    fn has_met(profile: &Profile, options: &Options) -> bool {
        if options.players[Seat::Second].controller == (Controller::Computer { level: PERFECT }) {
            return profile
                .progress()
                .results(Self::ID)
                .contains(&(Some(PERFECT), GameResult::Drawn));
        }
        scoring::has_beaten::<Self>(profile, options)
    }
}
