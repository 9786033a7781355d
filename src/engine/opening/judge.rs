//! Shares one move's thinking among the many small searches of an opening step.

use std::time::{Duration, Instant};

use pavilion_core::gomoku::{Action, Colour, Position};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;

use crate::Engine;
use crate::search::score::Score;
use crate::search::{Limit, Search, Style};

/// A score this near to zero favours neither colour.
pub const EVEN: Score = 25;

/// Each round of a ranking keeps one point in this many.
const THINNING: usize = 3;

/// In a shorter search, starting and waiting for other threads costs more than they add.
const SHORTEST_SHARED: Duration = Duration::from_millis(40);

/// Points with the score that a stone there gives Black.
pub type Ranking = Vec<(Point, Score)>;

/// Wherever a method takes `parts`, it spends one of that many equal shares of the limit.
pub struct Judge<'a> {
    engine: &'a mut Engine,
    pub limit: Limit,
    pub style: Style,
    pub stop: &'a Stop,
    /// Each search ends a little late, which the next ones make up for.
    overrun: Duration,
}

impl<'a> Judge<'a> {
    pub fn new(engine: &'a mut Engine, limit: Limit, style: Style, stop: &'a Stop) -> Self {
        Self { engine, limit, style, stop, overrun: Duration::ZERO }
    }

    /// The score of the stones for Black.
    pub fn score(&mut self, position: &Position, parts: u32) -> Score {
        if self.stop.is_raised() {
            return 0;
        }
        let (style, stop, run) = (self.style, self.stop, |it: &mut Search| it.run().score);
        let score = match self.limit.share(parts) {
            Limit::Time(share) => {
                let (time, began) = (share.saturating_sub(self.overrun), Instant::now());
                let score = if time < SHORTEST_SHARED {
                    self.engine.search_alone(position, Limit::Time(time), style, stop, run)
                } else {
                    self.engine.search(position, Limit::Time(time), style, stop, run)
                };
                self.overrun = (self.overrun + began.elapsed()).saturating_sub(share);
                score
            }
            nodes => self.engine.search(position, nodes, style, stop, run),
        };
        if position.to_move() == Colour::Black { score } else { -score }
    }

    /// At least the `wanted` points whose scores have the lowest `cost`, lowest first. All get a
    /// short search, and the survivors of each round a longer one.
    pub fn rank(
        &mut self,
        position: &Position,
        points: Vec<Point>,
        wanted: usize,
        parts: u32,
        cost: impl Fn(Score) -> Score,
    ) -> Ranking {
        let fewest = wanted + 2;
        let counts = std::iter::successors(Some(points.len()), |&count| {
            (count > fewest).then(|| (count / THINNING).max(fewest))
        });
        let counts: Vec<usize> = counts.collect();
        let mut ranking: Ranking = points.into_iter().map(|point| (point, 0)).collect();
        for &count in &counts {
            ranking.truncate(count);
            let parts = parts * (counts.len() * count) as u32;
            for (point, score) in &mut ranking {
                *score = self.score(&with_stone(position, *point), parts);
            }
            ranking.sort_by_key(|&(_, score)| cost(score));
        }
        ranking
    }

    /// The same, best first for the colour of the next stone.
    pub fn best_stones(
        &mut self,
        position: &Position,
        points: Vec<Point>,
        wanted: usize,
        parts: u32,
    ) -> Ranking {
        let sign = if position.to_move() == Colour::Black { -1 } else { 1 };
        self.rank(position, points, wanted, parts, |score| sign * score)
    }

    /// How many moves can each have a whole ranking of their own, up to `most`.
    pub fn breadth(&self, most: usize) -> usize {
        const NODES_A_RANKING: u64 = 25_000;
        (self.limit.nodes() / NODES_A_RANKING).clamp(1, most as u64) as usize
    }
}

/// The next stone on a vacant point, whatever the opening rule asks for first.
pub fn with_stone(position: &Position, point: Point) -> Position {
    let free = position.without_opening();
    free.play(Action::Place(point)).unwrap_or(free)
}

/// Takes the colour that a score for Black favours.
pub fn take_better(score: Score) -> Action {
    Action::Take(if score > 0 { Colour::Black } else { Colour::White })
}
