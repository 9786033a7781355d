//! A search for the fewest moves, on any board, that sweeps positions by falling peg count.
//!
//! Each layer keeps at most a given number of positions. If none had to be dropped the result is a
//! proof; otherwise this is a beam search, and only the solutions that it finds mean anything.

use std::collections::hash_map::Entry;
use std::mem;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Budget;
use super::goal::Goal;
use super::tally::Tally;
use crate::grid::Point;
use crate::pegs::layout::{Bits, Layout};
use crate::pegs::{Answer, Jump, Position, Solution};

/// How many positions are expanded between looks at the clock.
const BATCH: usize = 1024;
/// What the beam counts against a position, beside its pegs' squared distances from the centre.
/// Tuned for short solutions on the Wiegleb board.
const COST_OF_A_MOVE: u32 = 24;
const COST_OF_A_GAP: u32 = 6;
const STRAIN_FOR_A_POINT: u32 = 4;
const MOST_CONTACTS: u32 = 4 * 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    AnyWin,
    FewestMoves,
}

/// The best way found to a position.
#[derive(Clone, Copy)]
struct Route {
    /// Where the position before the last move is in [`Sweep::trail`].
    parent: u32,
    moves: u8,
}

pub struct Search<'a> {
    layout: &'static Layout,
    start: Bits,
    open: Option<Point>,
    goal: Goal,
    budget: &'a Budget,
}

impl<'a> Search<'a> {
    /// `position` has more pegs than its goal.
    pub fn new(position: &Position, open: Option<Point>, budget: &'a Budget) -> Self {
        let (layout, goal) = (position.layout(), Goal::of(position));
        Self { layout, start: position.bits, open, goal, budget }
    }

    /// Looks for something better than `known`, keeping `width` positions for each peg count.
    pub fn improve(&self, known: Answer, width: usize) -> Answer {
        if self.goal.holes == 0 {
            return Answer::Unsolvable;
        }
        let known = match known {
            Answer::Solved(solution) => Some(solution),
            Answer::Unsolvable | Answer::Unknown => None,
        };
        let mut sweep = Sweep {
            search: self,
            to_beat: known.as_ref().map_or(u8::MAX, |solution| solution.moves.count()),
            layers: vec![FxHashMap::default(); self.start.count_ones() as usize],
            trail: vec![(self.start, 0)],
            win: None,
        };
        let is_proof = sweep.run(width);
        match sweep.jumps().or(known.map(|solution| solution.jumps)) {
            Some(jumps) => Answer::Solved(Solution::new(jumps, self.open, is_proof)),
            None if is_proof => Answer::Unsolvable,
            None => Answer::Unknown,
        }
    }

    /// Whether every way on fails, with at most `width` positions for any peg count. It counts no
    /// moves and keeps no routes, and so is several times quicker than a sweep.
    pub fn proves_lost(&self, width: usize) -> bool {
        let (layout, goal) = (self.layout, &self.goal);
        let mut layer = vec![self.start];
        for _ in goal.pegs + 1..self.start.count_ones() as usize {
            let mut next = FxHashSet::with_capacity_and_hasher(layer.len(), Default::default());
            for batch in layer.chunks(BATCH) {
                if next.len() > width || self.budget.is_spent() {
                    return false;
                }
                for &pegs in batch {
                    layout.leaps(pegs, Bits::MAX).for_each(|leap| {
                        if goal.may_be_reached_from(pegs ^ leap.holes()) {
                            next.insert(goal.canonical(pegs ^ leap.holes()));
                        }
                    });
                }
            }
            layer = next.into_iter().collect();
        }
        let wins =
            |&pegs| layout.leaps(pegs, Bits::MAX).any(|it| (pegs ^ it.holes()) & !goal.holes == 0);
        !layer.iter().any(wins)
    }

    /// Extends `jumps` by a move of one of `movers` that leads to `target` or its equivalent.
    fn find_move(
        &self,
        pegs: Bits,
        movers: Bits,
        target: Bits,
        jumps: &mut Vec<Jump>,
    ) -> Option<Bits> {
        if self.goal.canonical(pegs) == target {
            return Some(pegs);
        }
        self.layout.leaps(pegs, movers).find_map(|leap| {
            jumps.push(self.layout.jump(leap));
            let end = self.find_move(pegs ^ leap.holes(), leap.to, target, jumps);
            if end.is_none() {
                jumps.pop();
            }
            end
        })
    }

    fn open_peg(&self) -> Bits {
        self.layout.bits(self.open)
    }
}

/// One pass from the start to the last peg.
struct Sweep<'a> {
    search: &'a Search<'a>,
    /// Only solutions with fewer moves are of interest.
    to_beat: u8,
    /// The canonical positions waiting to be expanded, by peg count.
    layers: Vec<FxHashMap<Bits, Route>>,
    /// Every position that led somewhere, with the index of its parent.
    trail: Vec<(Bits, u32)>,
    /// The end of the best solution, and its parent.
    win: Option<(Bits, u32)>,
}

impl Sweep<'_> {
    /// Returns whether every position was examined.
    fn run(&mut self, width: usize) -> bool {
        let Search { start, budget, layout, .. } = *self.search;
        let (count, open) = (self.layers.len(), self.search.open_peg());
        self.expand(start, count, open, Route { parent: 0, moves: 0 });
        self.expand(start, count, !open, Route { parent: 0, moves: 1 });

        let mut is_complete = true;
        let mut spread = None;
        for count in (self.search.goal.pegs + 1..count).rev() {
            let mut layer: Vec<_> = mem::take(&mut self.layers[count]).into_iter().collect();
            if layer.len() > width {
                is_complete = false;
                layer = self.most_promising(
                    &layer,
                    width,
                    spread.get_or_insert_with(|| {
                        Tally::new(layout, |hole, _| layout.remoteness(hole))
                    }),
                );
            }
            for batch in layer.chunks(BATCH) {
                if budget.is_spent() {
                    return false;
                }
                for &(pegs, Route { parent, moves }) in batch {
                    let route = Route { parent: self.trail.len() as u32, moves: moves + 1 };
                    if self.expand(pegs, count, Bits::MAX, route) {
                        self.trail.push((pegs, parent));
                    }
                }
            }
        }
        is_complete
    }

    /// Files the position after each jump of each move by `movers`. Returns whether any was new.
    fn expand(&mut self, pegs: Bits, count: usize, movers: Bits, route: Route) -> bool {
        let Search { layout, goal, .. } = self.search;
        let mut is_fruitful = false;
        layout.leaps(pegs, movers).for_each(|leap| {
            let next = pegs ^ leap.holes();
            if count == goal.pegs + 1 {
                if next & !goal.holes == 0 && route.moves < self.to_beat {
                    self.to_beat = route.moves;
                    self.win = Some((goal.canonical(next), route.parent));
                    is_fruitful = true;
                }
            } else if goal.may_be_reached_from(next) {
                if route.moves + goal.moves_at_least(next) < self.to_beat {
                    is_fruitful |= self.file(goal.canonical(next), count - 1, route);
                }
                is_fruitful |= self.expand(next, count - 1, leap.to, route);
            }
        });
        is_fruitful
    }

    fn file(&mut self, pegs: Bits, count: usize, route: Route) -> bool {
        match self.layers[count].entry(pegs) {
            Entry::Occupied(known) if known.get().moves <= route.moves => false,
            entry => {
                entry.insert_entry(route);
                true
            }
        }
    }

    /// Prefers pegs that are close together, and little strain or, once a solution is known, few moves.
    fn most_promising(
        &self,
        layer: &[(Bits, Route)],
        width: usize,
        spread: &Tally<u32, 1>,
    ) -> Vec<(Bits, Route)> {
        let Search { layout, goal, .. } = self.search;
        let score = |&(pegs, route): &(Bits, Route)| {
            let gaps = MOST_CONTACTS - layout.contacts(pegs);
            let aim = match self.to_beat {
                u8::MAX => goal.strain(pegs) / STRAIN_FOR_A_POINT,
                _ => u32::from(route.moves + goal.moves_at_least(pegs)) * COST_OF_A_MOVE,
            };
            aim + gaps * COST_OF_A_GAP + spread.sum(pegs)[0]
        };
        let mut ranks: Vec<(u32, u32)> = layer.iter().map(score).zip(0..).collect();
        ranks.select_nth_unstable(width);
        ranks[..width].iter().map(|&(_, index)| layer[index as usize]).collect()
    }

    /// The best solution found, played out on the real board rather than on canonical images.
    fn jumps(&self) -> Option<Vec<Jump>> {
        let stops = std::iter::successors(self.win, |&(_, parent)| {
            (parent != 0).then(|| self.trail[parent as usize])
        });
        let stops: Vec<Bits> = stops.map(|(pegs, _)| pegs).collect();
        let (search, mut jumps) = (self.search, Vec::new());
        let (&first, later) = stops.split_last()?;
        let mut pegs = [search.open_peg(), Bits::MAX]
            .into_iter()
            .find_map(|movers| search.find_move(search.start, movers, first, &mut jumps))?;
        for &target in later.iter().rev() {
            pegs = search.find_move(pegs, Bits::MAX, target, &mut jumps)?;
        }
        Some(jumps)
    }
}
