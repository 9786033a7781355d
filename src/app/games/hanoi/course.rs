//! What there is to learn in the Tower of Hanoi.

use pavilion_core::game::Game;
use pavilion_core::hanoi::{Hanoi, Move, Options, Peg, Position};
use pavilion_core::stop::Stop;
use tr::tr;

use super::lessons;
use super::teacher::{self, BestMoves, FINISH};
use crate::page::Explanation;
use crate::page::learn::{Accepted, Course, Exercise, Refuted, Step};
use crate::storage::Profile;
use crate::time::Day;

/// The ways to place the four smaller disks of five, and the two other pegs for the largest.
const SCRAMBLES: i64 = 81 * 2;
/// It shares no factor with that number, so a start comes again only after all the others.
const STRIDE: i64 = 67;

impl Course for Hanoi {
    type Goal = BestMoves;
    const DAILY: Option<fn(Day) -> Step<Self>> = Some(daily);

    fn lessons() -> Vec<Exercise<Self>> {
        lessons::all()
    }

    fn accept(
        goal: &BestMoves,
        at: &Position,
        action: Move,
        stop: &Stop,
    ) -> Option<Accepted<Self>> {
        teacher::accept(goal, at, action, stop)
    }

    fn refute(goal: &BestMoves, at: &Position, action: Move, stop: &Stop) -> Refuted<Self> {
        teacher::refute(goal, at, action, stop)
    }

    fn guide(goal: &BestMoves, at: &Position, stop: &Stop) -> Option<(Move, Vec<Explanation>)> {
        teacher::guide(goal, at, stop)
    }

    fn challenge(profile: &Profile) -> Option<(String, Options)> {
        let (usual, progress) = (Options::default(), profile.progress());
        let tables = progress.tables(Self::ID);
        let towers =
            (usual.disks..=usual.most_disks_in_play()).map(|disks| Options { disks, ..usual });
        let is_solved = |it: &Options| Self::table(it).is_some_and(|key| tables.contains(&*key));
        let tallest = towers.clone().rposition(|options| is_solved(&options));
        let next = towers.into_iter().nth(tallest.map_or(0, |index| index + 1))?;
        Some((tr!("Solve {n} disk" | "Solve {n} disks" % next.disks), next))
    }
}

fn daily(day: Day) -> Step<Hanoi> {
    let number = (day.0 * STRIDE).rem_euclid(SCRAMBLES);
    let pegs = (0..5).map(|disk| Peg::ALL[(number / 3_i64.pow(disk) % 3) as usize].to_string());
    let text = tr!("Gather all five disks on C, in the fewest moves.");
    Step::new(lessons::scrambled(&pegs.collect::<String>()), text).task(FINISH, tr!("Solved!"))
}
