//! The fewest moves from every winning position of the English central game.

use std::{fmt, thread};

use super::key_set::KeyMap;
use super::keys::{Key, Keys};
use super::{Budget, WinningSet};
use crate::grid::Point;
use crate::pegs::layout::{Bits, Layout};
use crate::pegs::{Answer, Board, Position, Solution};

/// Moves to finish anywhere, and in the centre.
type Distances = [u8; 2];

const NEVER: u8 = 100;
const BATCH: usize = 128;
/// How many jumps to look back for proof that a position belongs to the central game.
const LOOK_BACK: usize = 3;

pub struct CentralTable {
    layout: &'static Layout,
    keys: Keys,
    /// For even and odd numbers of pegs, between which keys are not unique.
    distances: [KeyMap<Distances>; 2],
}

impl CentralTable {
    /// Whether the position has the central game's board, class and finish.
    pub fn may_hold(position: &Position) -> bool {
        let (board, layout) = (position.board(), position.layout());
        board == Board::ENGLISH
            && [0, layout.bit(layout.centre)].contains(&position.goal)
            && layout.class(position.bits) == layout.class(layout.bit(board.centre()))
    }

    /// `None` if the budget runs out.
    pub fn build(budget: &Budget) -> Option<Self> {
        let WinningSet { keys, mut layers } = WinningSet::compute(budget)?;
        let layout = Layout::of(Board::ENGLISH);
        // The only other ending is the middle of an edge, by the last jump made the other way.
        // So both finishes have the same winning positions until then.
        let endings = [(Board::ENGLISH.centre(), [0, 0]), (Point::new(3, 0), [0, NEVER])];
        let endings = endings.map(|(hole, moves)| (keys.images(layout.bit(hole)).key(), moves));
        layers[1] = endings.map(|(key, _)| key).into();
        let distances = [0, 1].map(|parity| {
            KeyMap::new(layers[parity..].iter().step_by(2).flatten().copied(), [NEVER; 2])
        });
        let mut table = Self { layout, keys, distances };
        for (key, moves) in endings {
            table.distances[1].set(key, moves);
        }
        for (count, layer) in layers.into_iter().enumerate().skip(2) {
            let (lower, upper) = layer.split_at(layer.len() / 2);
            let halves = thread::scope(|scope| {
                let other = scope.spawn(|| table.solve_layer(upper, count, budget));
                [table.solve_layer(lower, count, budget), other.join().expect("a layer ends")]
            });
            if budget.is_spent() {
                return None;
            }
            for (&key, left) in layer.iter().zip(halves.iter().flatten()) {
                table.distances[count % 2].set(key, left.map(|moves| moves + 1));
            }
        }
        Some(table)
    }

    /// The fewest moves left after one move from each position, until the budget runs out.
    fn solve_layer(&self, layer: &[Key], count: usize, budget: &Budget) -> Vec<Distances> {
        let solve = |batch: &[Key]| {
            let turns = batch.iter().map(|&key| (self.keys.pegs(key, count), Bits::MAX));
            self.after_best_move(turns, count)
        };
        layer.chunks(BATCH).take_while(|_| !budget.is_spent()).flat_map(solve).collect()
    }

    /// `None` if the table cannot tell.
    pub fn answer(&self, position: &Position, open: Option<Point>) -> Option<Answer> {
        if !Self::may_hold(position) {
            return None;
        }
        if position.pegs_left() > 1 && self.get(position.bits).is_some() {
            return Some(Answer::Solved(self.solution(position, open)));
        }
        // The table holds every winnable position that follows from one that it holds.
        let is_covered =
            self.get(position.origin).is_some() || self.follows(position.bits, LOOK_BACK);
        is_covered.then_some(Answer::Unsolvable)
    }

    fn get(&self, pegs: Bits) -> Option<Distances> {
        self.distances[pegs.count_ones() as usize % 2].get(self.keys.images(pegs).key())
    }

    /// Whether `pegs` is at most `jumps` jumps on from a position in the table.
    fn follows(&self, pegs: Bits, jumps: usize) -> bool {
        let earlier = || self.layout.predecessors(pegs);
        earlier().any(|earlier| self.get(earlier).is_some())
            || jumps > 1 && earlier().any(|earlier| self.follows(earlier, jumps - 1))
    }

    /// For each position of `count` pegs and the pegs that may move in it, the fewest moves that
    /// are left after one move. Chains advance together a jump at a time, so that the look-ups
    /// come in long independent runs.
    fn after_best_move(
        &self,
        turns: impl Iterator<Item = (Bits, Bits)>,
        mut count: usize,
    ) -> Vec<Distances> {
        let mut chains: Vec<_> = turns.enumerate().collect();
        let mut best = vec![[NEVER; 2]; chains.len()];
        let mut jumps = Vec::with_capacity(16 * chains.len());
        while !chains.is_empty() {
            count -= 1;
            let distances = &self.distances[count % 2];
            jumps.clear();
            for (turn, (pegs, movers)) in chains.drain(..) {
                self.keys.for_each_jump(pegs, movers, self.keys.images(pegs), |holes, images| {
                    jumps.push((images.key(), turn, (pegs ^ holes, holes & !pegs)));
                });
            }
            // Most jumps lose. Weeding them out without a branch lets the cache misses overlap.
            let mut kept = 0;
            for index in 0..jumps.len() {
                jumps[kept] = jumps[index];
                kept += usize::from(distances.keys.contains(jumps[index].0));
            }
            for &(key, turn, _) in &jumps[..kept] {
                let left = distances.get(key).unwrap_or([NEVER; 2]);
                best[turn] = [0, 1].map(|finish| best[turn][finish].min(left[finish]));
            }
            let going_on =
                jumps[..kept].iter().filter(|(.., (pegs, peg))| self.keys.can_jump(*pegs, *peg));
            chains.extend(going_on.map(|&(_, turn, chain)| (turn, chain)));
        }
        best
    }

    fn solution(&self, position: &Position, open: Option<Point>) -> Solution {
        let finish = usize::from(position.goal != 0);
        let (mut pegs, mut mover, mut jumps) = (position.bits, self.layout.bits(open), Vec::new());
        for count in (1..position.pegs_left()).rev() {
            let leaps = || self.layout.leaps(pegs, Bits::MAX);
            let going_on =
                self.after_best_move(leaps().map(|leap| (pegs ^ leap.holes(), leap.to)), count);
            let costs = leaps().zip(going_on).filter_map(|(leap, going_on)| {
                let left = self.get(pegs ^ leap.holes())?[finish].min(going_on[finish]);
                Some((left + u8::from(leap.from != mover), leap))
            });
            let (_, leap) = costs.min_by_key(|&(cost, _)| cost).expect("a win has a next jump");
            jumps.push(self.layout.jump(leap));
            (pegs, mover) = (pegs ^ leap.holes(), leap.to);
        }
        Solution::new(jumps, open, true)
    }
}

impl fmt::Debug for CentralTable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("CentralTable").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_more_position_wins_when_the_last_peg_may_end_anywhere() {
        let table = CentralTable::build(&Budget::default()).unwrap();
        let winning = |finish: usize| {
            let all = table.distances.iter().flat_map(|map| &map.values);
            all.filter(|moves| moves[finish] < NEVER).count()
        };
        assert_eq!([winning(0), winning(1)], [1_679_073, 1_679_072]);
    }
}
