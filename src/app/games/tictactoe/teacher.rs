//! Judging a learner's marks.

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{
    self, Action, Budget, Position, Solution, Tactic, TicTacToe, Value, solve,
};
use serde::{Deserialize, Serialize};
use tr::tr;

use super::coach::{chance, rows};
use crate::games::duel::text;
use crate::page::learn::{Accepted, Refuted};
use crate::page::text::sentences;
use crate::page::{Coach, Explanation};

const EFFORT: Budget = Budget::seconds(1);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Win,
    /// With this very move.
    WinAtOnce,
    /// So many moves, or the rest of the game, without a losing one.
    Hold(u8),
}

pub fn accept(
    goal: &Goal,
    position: &Position,
    action: Action,
    stop: &Stop,
) -> Option<Accepted<TicTacToe>> {
    let after = TicTacToe::play(position, action).ok()?;
    let Solution { value, line } = solve(&after, EFFORT, stop);
    let (reply, rest) = match *goal {
        Goal::Win if value == Some(Value::Loss) => (line.first().copied(), Goal::Win),
        Goal::WinAtOnce if after.ending().and_then(|it| it.winner()).is_some() => (None, Goal::Win),
        Goal::Hold(1) if value != Some(Value::Win) => (None, Goal::Hold(0)),
        Goal::Hold(moves) if value != Some(Value::Win) => {
            (trickiest(&after, stop), Goal::Hold(moves - 1))
        }
        _ => return None,
    };
    let goes_on = reply.and_then(|it| after.place(it).ok()).is_some_and(|it| it.ending().is_none());
    let remark = Some(tr!("Right. Play on."));
    Some(Accepted { reply: reply.map(Action::Place), rest: goes_on.then_some(rest), remark })
}

pub fn refute(goal: &Goal, position: &Position, played: Action, stop: &Stop) -> Refuted<TicTacToe> {
    let after = TicTacToe::play(position, played).unwrap_or_else(|_| position.clone());
    let Solution { value, line } = solve(&after, EFFORT, stop);
    if *goal == Goal::WinAtOnce && value == Some(Value::Loss) {
        let why = tr!("{played} does not finish a line, and another move does.", played);
        return Refuted { why: why.into(), follows: Vec::new() };
    }
    let why = match line.first().filter(|_| value == Some(Value::Win)) {
        Some(&point) => {
            let tactic = Tactic::at(&after, after.turn(), point);
            Explanation::new(
                sentences(&tr!("{played} loses.", played), &chance(&tactic)),
                rows(&tactic),
            )
        }
        None => tr!("{played} misses the win. If both play well now, nobody wins.", played).into(),
    };
    Refuted { why, follows: line.into_iter().map(Action::Place).collect() }
}

pub fn guide(_: &Goal, position: &Position, stop: &Stop) -> Option<(Action, Vec<Explanation>)> {
    let hint = tictactoe::hint(position, EFFORT, stop)?;
    Some((*hint.line.first()?, TicTacToe::hint_steps(position, &hint)))
}

pub fn describe(position: &Position) -> String {
    text::pieces::<TicTacToe>(position)
}

/// Of the best moves, one that sets a trap: most answers lose, though nothing is threatened yet.
fn trickiest(position: &Position, stop: &Stop) -> Option<Point> {
    let rank = |&(point, value): &(Point, Option<Value>)| {
        let answers = position.place(point).map(|after| tictactoe::coach(&after, EFFORT, stop));
        let losing = answers.iter().flatten().filter(|(_, it)| *it == Some(Value::Loss)).count();
        let is_quiet = Tactic::at(position, position.turn(), point).rows.is_empty();
        (value, is_quiet && losing > 0, losing)
    };
    Some(tictactoe::coach(position, EFFORT, stop).into_iter().max_by_key(rank)?.0)
}

#[cfg(test)]
mod tests {
    use pavilion_core::progress::{Entry, Event, Progress};

    use super::*;
    use crate::page::learn::problems;
    use crate::page::learn::proof::{Oracle, prove_lessons, prove_path};
    use crate::paint::garden;
    use crate::time::Day;

    /// For the side that has just moved, by trying every game.
    fn worth(position: &Position) -> i8 {
        let best_reply = || position.moves().map(|it| worth(&position.place(it).unwrap())).max();
        position.ending().map_or_else(|| -best_reply().unwrap(), |it| it.winner().is_some().into())
    }

    impl Oracle for TicTacToe {
        fn actions(position: &Position) -> Vec<Action> {
            position.moves().map(Action::Place).collect()
        }

        fn is_right(goal: &Goal, position: &Position, action: Action) -> bool {
            worth(&Self::play(position, action).unwrap()) >= matches!(goal, Goal::Win).into()
        }
    }

    #[test]
    fn every_move_in_the_lessons_is_judged_rightly() {
        prove_lessons::<TicTacToe>(4);
    }

    #[test]
    fn the_path_has_every_lesson_and_hints_solve_its_problems() {
        prove_path::<TicTacToe>(garden::room()[3]);
    }

    #[test]
    fn a_days_puzzle_suits_the_grade_that_the_player_began_the_day_with() {
        let (day, game) = (20800, TicTacToe::ID);
        let solved = |number: i64| Entry {
            time: (day * 24 + 12) * 3_600_000 + number,
            game: game.into(),
            event: Event::Attempt { puzzle: number.to_string(), rating: Some(1400), solved: true },
        };
        let grade = |solves: i64, day| {
            let progress = Progress::from_iter((0..solves).map(solved));
            let daily = problems::daily::<TicTacToe>(&progress.practice(game), Day(day)).unwrap();
            let mut all = problems::all::<TicTacToe>();
            all.find(|(_, it)| it.played == daily.steps[0].played).unwrap().1.grade()
        };
        assert_eq!([grade(0, day + 2), grade(6, day - 1), grade(6, day + 2)], [1, 1, 3]);
    }
}
