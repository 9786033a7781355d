//! Judging a learner's moves.

use pavilion_core::game::Game;
use pavilion_core::hanoi::{Hanoi, Move, Position};
use pavilion_core::stop::Stop;
use serde::{Deserialize, Serialize};
use tr::tr;

use super::coach::subgoal;
use crate::page::learn::{Accepted, Refuted};
use crate::page::text::sentences;
use crate::page::{Coach, Explanation};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// So many moves of the shortest way, or all that it has.
    BestMoves(u32),
    /// Reach the goal, by however many moves.
    AnyWay,
}

pub const FINISH: Goal = Goal::BestMoves(u32::MAX);

fn distance(position: &Position) -> Option<u128> {
    Some(position.known_solution()?.length())
}

pub fn accept(
    goal: &Goal,
    position: &Position,
    step: Move,
    stop: &Stop,
) -> Option<Accepted<Hanoi>> {
    let left = Hanoi::play(position, step).ok()?.solve(stop).ok()?.length();
    let rest = match *goal {
        Goal::BestMoves(_) if left >= position.solve(stop).ok()?.length() => return None,
        Goal::AnyWay | FINISH => Some(*goal),
        Goal::BestMoves(moves) => (moves > 1).then(|| Goal::BestMoves(moves - 1)),
    };
    Some(Accepted::new(None, rest.filter(|_| left > 0)))
}

pub fn refute(position: &Position, step: Move) -> Refuted<Hanoi> {
    let explain = || {
        let solution = position.known_solution()?;
        let waste = 1 + distance(&Hanoi::play(position, step).ok()?)? - solution.length();
        let fault = tr!("That wastes {n} move." | "That wastes {n} moves." % waste);
        // The nearest aim that says where the disk which was moved belongs.
        let (aims, disk) = (position.subgoals(&solution), position.tower.top(step.from)?);
        let aim = *aims.iter().rfind(|aim| aim.disk > disk).or(aims.first())?;
        let Explanation { mut text, highlights } = subgoal(aim);
        // The wrong move is on the board, and may have blocked the way that was clear.
        if !aim.is_blocked {
            text = tr!("It was time for disk {disk} to go to {to}.", disk = aim.disk, to = aim.to);
        }
        Some(Explanation::new(sentences(&fault, &text), highlights))
    };
    Refuted { why: explain().unwrap_or_default(), follows: Vec::new() }
}

pub fn guide(position: &Position, stop: &Stop) -> Option<(Move, Vec<Explanation>)> {
    let hint = position.hint(&position.solve(stop).ok()?);
    Some((*hint.line.first()?, Hanoi::hint_steps(position, &hint)))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pavilion_core::hanoi::Peg;

    use super::*;
    use crate::page::learn::proof::{Oracle, prove_lessons, prove_path};
    use crate::paint::garden;

    /// By a breadth-first search of the rules.
    fn moves_needed(start: Position) -> usize {
        let (mut layer, mut seen) = (vec![start], HashSet::new());
        for moves in 0.. {
            if layer.iter().any(|position| Hanoi::outcome(position).is_some()) {
                return moves;
            }
            let next = |it: &Position| {
                Hanoi::actions(it)
                    .into_iter()
                    .map(|step| Hanoi::play(it, step).unwrap())
                    .collect::<Vec<_>>()
            };
            layer = layer
                .iter()
                .flat_map(next)
                .filter(|it| seen.insert(String::from(it.tower)))
                .collect();
        }
        unreachable!()
    }

    impl Oracle for Hanoi {
        fn actions(position: &Position) -> Vec<Move> {
            let all = Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| Move { from, to }));
            all.filter(|&step| Self::play(position, step).is_ok()).collect()
        }

        fn is_right(goal: &Goal, position: &Position, step: Move) -> bool {
            *goal == Goal::AnyWay
                || moves_needed(Self::play(position, step).unwrap()) < moves_needed(*position)
        }
    }

    #[test]
    fn every_move_in_the_lessons_is_judged_rightly() {
        prove_lessons::<Hanoi>(8);
    }

    #[test]
    fn the_path_has_every_lesson_and_hints_solve_its_problems() {
        prove_path::<Hanoi>(garden::room()[0]);
    }
}
