//! The computer's part in an opening rule: it offers what is even, and takes the better side.

mod fifths;
mod judge;
mod renju;
mod swap;

pub use fifths::Plan;
pub use judge::Judge;
use pavilion_core::gomoku::{Action, Opening, Position, Step, Twins, Zone};
use pavilion_core::grid::Point;
use rand::Rng;

/// Stones further than this from all the others are seldom good.
const REACH: u8 = 2;

/// `plan` carries the work done for one offer over to the next.
pub fn act(
    position: &Position,
    step: Step,
    judge: &mut Judge,
    plan: &mut Option<Plan>,
    random: &mut impl Rng,
) -> Option<Action> {
    let action = match (position.opening(), step) {
        (_, Step::Place(Zone::Inside(1))) => None,
        (_, Step::Offer) => fifths::offer(position, judge, plan).map(Action::Offer),
        (_, Step::Keep) => fifths::keep(position, judge).map(Action::Place),
        (Opening::Swap2 | Opening::Swap | Opening::SwapAfterFirst, _) => {
            swap::act(position, step, judge, random)
        }
        (Opening::Pro | Opening::LongPro, _) => strongest(position, judge).map(Action::Place),
        _ => renju::act(position, step, judge, random),
    };
    // The centre is the only legal first stone, and no search may leave the computer without a move.
    action.or_else(|| position.opening_actions().first().copied())
}

/// The best place for the next stone's own colour.
fn strongest(position: &Position, judge: &mut Judge) -> Option<Point> {
    Some(judge.best_stones(position, sites(position, 1), 1, 1).first()?.0)
}

/// At least `wanted` places for the next stone, within its zone, all of different shapes and as
/// near to the other stones as that allows.
fn sites(position: &Position, wanted: usize) -> Vec<Point> {
    let zone = match position.opening_step() {
        Some(Step::Place(zone)) => zone,
        _ => Zone::Anywhere,
    };
    let (twins, size) = (Twins::of(position.board()), position.size());
    // Outside a square, the ring next to it counts as near on every side.
    let least = if let Zone::Outside(side) = zone { side / 2 + 1 } else { REACH };
    let within = |reach: u8| {
        let is_near = |&point: &Point| {
            position.stones().iter().any(|stone| distance(point, stone.point) <= reach)
        };
        let allowed = position.board().vacancies().filter(|&point| zone.contains(point, size));
        twins.unlike(allowed.filter(is_near))
    };
    (least..size).map(within).find(|it| it.len() >= wanted).unwrap_or_else(|| within(size))
}

fn distance(a: Point, b: Point) -> u8 {
    a.column.abs_diff(b.column).max(a.row.abs_diff(b.row))
}
