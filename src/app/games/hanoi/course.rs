//! What there is to learn in the Tower of Hanoi.

use pavilion_core::hanoi::{Hanoi, Move, Options, Peg, Position, Variant};
use pavilion_core::stop::Stop;
use pavilion_problems::{Problem, Theme};
use pavilion_sets::Task;
use tr::tr;

use super::teacher::{self, FINISH, Goal};
use super::{lessons, text};
use crate::page::Explanation;
use crate::page::learn::{Accepted, Challenge, Course, Exercise, Refuted, Station};
use crate::page::text::sentences;

impl Course for Hanoi {
    type Goal = Goal;

    fn lessons() -> Vec<Exercise<Self>> {
        lessons::all()
    }

    fn accept(goal: &Goal, at: &Position, action: Move, stop: &Stop) -> Option<Accepted<Self>> {
        teacher::accept(goal, at, action, stop)
    }

    fn refute(_: &Goal, at: &Position, action: Move, _: &Stop) -> Refuted<Self> {
        teacher::refute(at, action)
    }

    fn guide(_: &Goal, at: &Position, stop: &Stop) -> Option<(Move, Vec<Explanation>)> {
        teacher::guide(at, stop)
    }

    fn moves_left(goal: &Goal, position: &Position) -> Option<u32> {
        match *goal {
            FINISH => position.known_solution()?.length().try_into().ok(),
            Goal::BestMoves(moves) => Some(moves),
            Goal::AnyWay => None,
        }
    }

    fn pose(problem: &Problem<Self>) -> Option<(Goal, String)> {
        let (Options { disks, to, variant, .. }, moves) = (problem.options, problem.moves);
        let task = match problem.theme {
            Theme::FreeDisk => tr!(
                "Get disk {disks} to {to} in {n} move."
                    | "Get disk {disks} to {to} in {n} moves." % moves,
                disks,
                to
            ),
            Theme::NextMove => tr!("All the disks must go to {to}. Make the best next move.", to),
            _ => tr!(
                "Get all the disks to {to} in {n} move."
                    | "Get all the disks to {to} in {n} moves." % moves,
                to
            ),
        };
        let task = if variant == Variant::Classic {
            task
        } else {
            sentences(&task, &text::summary(variant))
        };
        Some((Goal::BestMoves(moves.into()), task))
    }

    fn goal_for(task: Task, _: &Position) -> Option<Goal> {
        match task {
            Task::Win => Some(FINISH),
            Task::BestMoves(moves) => Some(Goal::BestMoves(moves.into())),
            _ => None,
        }
    }

    fn task_words(task: Task, position: &Position) -> Option<String> {
        let to = position.goal;
        match task {
            Task::Win => Some(tr!("Get all the disks to {to} in the fewest moves.", to)),
            Task::BestMoves(1) | Task::Answer => {
                Some(tr!("All the disks must go to {to}. Make the best next move.", to))
            }
            Task::BestMoves(moves) => Some(tr!(
                "All the disks must go to {to}. Make the next {n} move of the shortest way."
                    | "All the disks must go to {to}. Make the next {n} moves of the shortest way."
                        % moves,
                to
            )),
            _ => None,
        }
    }

    fn situation(position: &Position) -> String {
        let variant = Some(position.variant).filter(|&variant| variant != Variant::Classic);
        variant.map(text::summary).unwrap_or_default()
    }

    fn how_to_write() -> String {
        tr!("Write a move in each box: BA would take a disk from B to A.")
    }

    fn boxes(task: Task, position: &Position) -> usize {
        let all = position.known_solution().map_or(0, |it| it.length().try_into().unwrap_or(0));
        task.moves().map_or(all, |moves| all.min(moves.into()))
    }

    fn path() -> Vec<Station<Self>> {
        let tower = |disks| Challenge {
            text: tr!("Move a tower of {n} disk" | "Move a tower of {n} disks" % disks),
            opponent: None,
            options: Options { disks, ..Options::default() },
        };
        let four_pegs = Challenge {
            text: tr!("Move six disks on four pegs"),
            opponent: None,
            options: Options {
                disks: 6,
                to: Peg::D,
                variant: Variant::FourPegs,
                ..Options::default()
            },
        };
        let stops: [(_, &[_], _); 6] = [
            (Theme::LastMoves, &["legend", "two-disks"], tower(2)),
            (Theme::FreeDisk, &["three-disks", "smaller-tower"], tower(3)),
            (Theme::NextMove, &["odd-and-even"], tower(4)),
            (Theme::Halfway, &["rhythm", "five-disks"], tower(5)),
            (Theme::Scramble, &["how-many-moves", "scrambled"], tower(6)),
            (Theme::OtherRules, &["other-rules"], four_pegs),
        ];
        stops.map(Station::new).into()
    }
}
