//! Black's offers of a fifth move, and White's choice among them.

use pavilion_core::gomoku::{Action, Position};
use pavilion_core::grid::Point;

use super::judge::{Judge, Ranking};
use super::sites;
use crate::search::Limit;
use crate::search::score::Score;

/// The fifth moves to offer, found once so that ten take no longer than one.
pub struct Plan {
    position: Position,
    count: usize,
    /// The limit and seed of a search by nodes, which must not depend on other searches.
    repeats: Option<(u64, u64)>,
    points: Vec<Point>,
}

/// Black's `count` best fifth moves of different shapes after four stones, best first.
pub fn best(position: &Position, count: usize, judge: &mut Judge, parts: u32) -> Ranking {
    let free = position.without_opening();
    let mut ranking = judge.best_stones(&free, sites(&free, count), count, parts);
    ranking.truncate(count);
    ranking
}

/// The score for Black of offering the first `count`, since White keeps the worst.
pub fn worth(ranking: &Ranking, count: usize) -> Score {
    ranking.iter().take(count).next_back().map_or(0, |&(_, score)| score)
}

/// The number of offers, up to `most`, whose `worth` is nearest to even.
pub fn fairest_count(most: usize, worth: impl Fn(usize) -> Score) -> usize {
    (1..=most).min_by_key(|&count| worth(count).abs()).unwrap_or(1)
}

pub fn offer(position: &Position, judge: &mut Judge, plan: &mut Option<Plan>) -> Option<Point> {
    let (free, count) = (position.without_opening(), usize::from(position.fifths()?));
    let repeats = match judge.limit {
        Limit::Nodes(nodes) => Some((nodes, judge.style.seed)),
        Limit::Time(_) | Limit::Both { .. } => None,
    };
    let fits = |it: &Plan| it.position == free && it.count == count && it.repeats == repeats;
    let points = match plan.take().filter(fits) {
        Some(plan) => plan.points,
        None => best(position, count, judge, 1).into_iter().map(|(point, _)| point).collect(),
    };
    let next = points.iter().copied().find(|&point| position.play(Action::Offer(point)).is_ok());
    *plan = (!judge.stop.is_raised()).then_some(Plan { position: free, count, repeats, points });
    next
}

/// The offer that is worst for Black.
pub fn keep(position: &Position, judge: &mut Judge) -> Option<Point> {
    Some(judge.rank(position, position.offers().to_vec(), 1, 1, |score| score).first()?.0)
}
