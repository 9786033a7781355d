//! Judging a learner's jumps.

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::pegs::{Answer, Jump, Pegs, Position, Verdict};
use pavilion_core::stop::Stop;
use serde::{Deserialize, Serialize};
use tr::tr;

use super::central_game::taught_jump;
use super::coach::{loss_in, package, point_out};
use super::solver::ask;
use crate::page::learn::{Accepted, Refuted};
use crate::page::text::list;
use crate::page::{Explanation, Highlight};

/// With more pegs than this, playing a lost game out would take too long to watch.
const MOST_PLAYED_OUT: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Win,
    /// One jump after which the game is not lost.
    KeepWin,
    /// Leave exactly these pegs.
    Leave(Vec<Point>),
}

fn answer(position: Position, stop: &Stop) -> Answer {
    ask(move |coach, budget| coach.hint(&position, None, budget))(stop)
}

pub fn accept(goal: &Goal, position: &Position, jump: Jump, stop: &Stop) -> Option<Accepted<Pegs>> {
    let after = Pegs::play(position, jump).ok()?;
    let (is_right, is_done) = match goal {
        Goal::Leave(pegs) => (after.nearest_to(pegs).1.is_empty(), after.pegs_left() == pegs.len()),
        Goal::Win | Goal::KeepWin => (
            answer(after, stop).verdict() != Verdict::Lost,
            after.pegs_left() == after.pegs_wanted() || matches!(goal, Goal::KeepWin),
        ),
    };
    is_right.then(|| Accepted::new(None, (!is_done).then(|| goal.clone())))
}

pub fn refute(goal: &Goal, position: &Position, jump: Jump, stop: &Stop) -> Refuted<Pegs> {
    let after = Pegs::play(position, jump).unwrap_or(*position);
    if let Goal::Leave(pegs) = goal {
        let (follows, mut wrong) = after.nearest_to(pegs);
        wrong.retain(|hole| !pegs.contains(hole));
        let text = tr!(
            "After {jump}, the package cannot be finished. Even the best try leaves extra pegs, on {holes}.",
            jump,
            holes = list(wrong.iter().map(Point::to_string))
        );
        return Refuted {
            why: Explanation::new(text, wrong.into_iter().map(Highlight::point)),
            follows,
        };
    }
    let why = ask(move |coach, budget| coach.why_lost(&after, budget))(stop);
    let follows = (after.pegs_left() <= MOST_PLAYED_OUT)
        .then(|| after.nearest_to(&Vec::from_iter(after.finish().iter())).0);
    let verdict = tr!("{played} loses.", played = jump);
    Refuted { why: loss_in(&after, &verdict, &why), follows: follows.unwrap_or_default() }
}

pub fn guide(goal: &Goal, position: &Position, stop: &Stop) -> Option<(Jump, Vec<Explanation>)> {
    let taught = taught_jump(position).filter(|&it| accept(goal, position, it, stop).is_some());
    let own = *position;
    if taught.is_none()
        && *goal == Goal::Win
        && let Some(ready) = ask(move |coach, budget| coach.winning_package(&own, budget))(stop)
    {
        let (name, rings) = (package(ready.package), ready.pegs.into_iter().map(Highlight::point));
        let idea = Explanation::new(tr!("The ringed pegs are {name}.", name), rings);
        return Some((
            ready.jumps[0],
            [idea].into_iter().chain(point_out(ready.jumps[0])).collect(),
        ));
    }
    let jumps = match goal {
        _ if taught.is_some() => Vec::from_iter(taught),
        Goal::Leave(pegs) => position.nearest_to(pegs).0,
        Goal::Win | Goal::KeepWin => match answer(*position, stop) {
            Answer::Solved(solution) => solution.jumps,
            Answer::Unsolvable | Answer::Unknown => return None,
        },
    };
    let &jump = jumps.first()?;
    let idea = match goal {
        Goal::Leave(_) => tr!("Each ringed peg must go, and the catalyst must come back."),
        _ if position.pegs_wanted() > 1 => tr!("Work out which pegs must end in the ringed holes."),
        _ if position.pegs_left() == 2 => tr!("One more jump leaves one peg."),
        _ => tr!("Keep the pegs together. A peg left on its own is hard to take."),
    };
    Some((jump, [idea.into()].into_iter().chain(point_out(jump)).collect()))
}

pub fn describe(position: &Position) -> String {
    tr!("Pegs on {holes}.", holes = list(position.pegs().map(|hole| hole.to_string())))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pavilion_core::game::Outcome;
    use pavilion_core::pegs::{Budget, Coach};

    use super::*;
    use crate::page::learn::proof::{Oracle, prove_lessons, prove_path};
    use crate::paint::garden;

    /// By trying every jump.
    fn reaches(position: Position, goal: &Goal, seen: &mut HashSet<String>) -> bool {
        match goal {
            Goal::Leave(pegs) if position.pegs_left() == pegs.len() => {
                pegs.iter().all(|&hole| position.has_peg(hole))
            }
            _ if Pegs::outcome(&position) == Some(Outcome::Solved) => true,
            _ => {
                let mut next = position.jumps().map(|jump| Pegs::play(&position, jump).unwrap());
                seen.insert(position.to_string()) && next.any(|next| reaches(next, goal, seen))
            }
        }
    }

    impl Oracle for Pegs {
        fn actions(position: &Position) -> Vec<Jump> {
            position.jumps().collect()
        }

        fn is_right(goal: &Goal, position: &Position, jump: Jump) -> bool {
            static COACH: std::sync::LazyLock<Coach> = std::sync::LazyLock::new(Coach::default);
            if matches!(goal, Goal::Leave(_)) || position.pegs_left() <= MOST_PLAYED_OUT {
                return reaches(Self::play(position, jump).unwrap(), goal, &mut HashSet::new());
            }
            COACH.judge_jumps(position, &Budget::default()).contains(&(jump, Verdict::Winnable))
        }
    }

    #[test]
    fn every_move_in_the_lessons_is_judged_rightly() {
        prove_lessons::<Pegs>(10);
    }

    #[test]
    fn hints_follow_the_central_game_as_it_is_taught() {
        let mut position = Pegs::start(&Default::default()).unwrap();
        while let Some(jump) = taught_jump(&position) {
            assert_eq!(guide(&Goal::Win, &position, &Stop::default()).unwrap().0, jump);
            position = Pegs::play(&position, jump).unwrap();
        }
        assert_eq!(position.pegs_left(), 2);
    }

    #[test]
    fn the_path_has_every_lesson_and_hints_solve_its_problems() {
        prove_path::<Pegs>(garden::room()[1]);
    }
}
