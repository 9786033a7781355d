//! Judging a learner's moves: only the shortest way is right.

use pavilion_core::game::Game;
use pavilion_core::hanoi::{Hanoi, Move, Position};
use pavilion_core::stop::Stop;
use serde::{Deserialize, Serialize};
use tr::tr;

use super::coach::subgoal;
use crate::page::learn::{Accepted, Refuted};
use crate::page::text::sentences;
use crate::page::{Coach, Explanation};

/// So many moves of the shortest way, or all that it has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestMoves(pub u32);

pub const FINISH: BestMoves = BestMoves(u32::MAX);

fn distance(position: &Position) -> Option<u128> {
    Some(position.known_solution()?.length())
}

pub fn accept(
    goal: &BestMoves,
    position: &Position,
    step: Move,
    _: &Stop,
) -> Option<Accepted<Hanoi>> {
    let left = distance(&Hanoi::play(position, step).ok()?)?;
    let rest = Some(BestMoves(goal.0 - 1)).filter(|rest| rest.0 > 0 && left > 0);
    (left < distance(position)?).then(|| Accepted::new(None, rest))
}

pub fn refute(_: &BestMoves, position: &Position, step: Move, _: &Stop) -> Refuted<Hanoi> {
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

pub fn guide(_: &BestMoves, position: &Position, _: &Stop) -> Option<(Move, Vec<Explanation>)> {
    let hint = position.hint(&position.known_solution()?);
    Some((*hint.line.first()?, Hanoi::hint_steps(position, &hint)))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pavilion_core::hanoi::Peg;

    use super::*;
    use crate::page::learn::Course;
    use crate::page::learn::proof::{Oracle, prove_lessons};
    use crate::time::Day;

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

        fn is_right(_: &BestMoves, position: &Position, step: Move) -> bool {
            moves_needed(Self::play(position, step).unwrap()) < moves_needed(*position)
        }
    }

    #[test]
    fn every_move_in_the_lessons_is_judged_rightly() {
        prove_lessons::<Hanoi>(8);
    }

    #[test]
    fn a_day_keeps_its_puzzle() {
        let tower = |day| String::from(Hanoi::DAILY.unwrap()(Day(day)).options.scramble.unwrap());
        assert_eq!([tower(20813), tower(20814)], ["CAACB", "ACBBA"]);
    }
}
