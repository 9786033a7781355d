//! The swaps of Gomoku: offer stones that favour neither colour, and take the better side of an offer.

use pavilion_core::gomoku::{Action, Opening, Position, Step};
use pavilion_core::grid::Point;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::distance;
use super::judge::{EVEN, Judge, take_better, with_stone};

/// How many last stones are weighed for an offer.
const OFFERS: u32 = 24;

pub fn act(
    position: &Position,
    step: Step,
    judge: &mut Judge,
    random: &mut impl Rng,
) -> Option<Action> {
    if let Step::Choose { or } = step {
        // An even offer is answered with two more stones, leaving the hard choice to the other side.
        let score = judge.score(position, 1);
        return Some(or.filter(|_| score.abs() < EVEN).unwrap_or(take_better(score)));
    }
    let mut points = sites(position);
    let is_only_stone = position.opening() == Opening::SwapAfterFirst;
    let point = if is_only_stone || matches!(position.stones().len(), 2 | 4) {
        points.shuffle(random);
        let points = points.into_iter().take(OFFERS as usize);
        points.min_by_key(|&point| judge.score(&with_stone(position, point), OFFERS).abs())
    } else {
        points.choose(random).copied()
    };
    point.map(Action::Place)
}

/// Where the next opening stone might go. Play starts near an edge, which takes away much of the
/// advantage Black has in the centre.
fn sites(position: &Position) -> Vec<Point> {
    let last = position.size() - 1;
    let from_edge = |at: Point| at.column.min(at.row).min(last - at.column).min(last - at.row);
    let suits = |&point: &Point| match position.stones() {
        // With no white stone to hold it back, Black's must be nearer still.
        [] if position.opening() == Opening::SwapAfterFirst => from_edge(point) <= 2,
        [] => (2..=3).contains(&from_edge(point)),
        [only] => distance(point, only.point) <= 2,
        stones => stones.iter().any(|stone| distance(point, stone.point) <= 4),
    };
    position.board().vacancies().filter(suits).collect()
}
