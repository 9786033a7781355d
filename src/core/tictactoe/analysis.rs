//! Values, best moves and best lines, built from ever deeper searches.

use std::cmp::Reverse;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::cells::Cell;
use super::node::Lines;
use super::position::Position;
use super::search::{Budget, Interrupted, Reach, Search};
use crate::grid::Point;
use crate::players::Seat;
use crate::stop::Stop;

/// The result of best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// `None` unless proved.
    pub value: Option<Value>,
    /// Best play to the end of the game, the winner hurrying and the loser holding out, as far as
    /// the budget allows. It has at least one move unless the game is over.
    pub line: Vec<Point>,
}

pub fn solve(position: &Position, budget: Budget, stop: &Stop) -> Solution {
    let mut search = Search::new(budget, stop);
    let mut choice = Choice::make(&mut search, position.turn(), &ranked_moves(position), PASSES);
    let value = match position.ending() {
        Some(_) => value_for(&mut search, position, position.turn()).ok(),
        None => choice.value,
    };
    let mut line = Vec::new();
    while let Some(Move { point, next }) = choice.best {
        line.push(point);
        choice = Choice::make(&mut search, next.turn(), &ranked_moves(&next), PASSES);
        if choice.value.is_none() || value.is_none() {
            break;
        }
    }
    Solution { value, line }
}

/// Each empty cell, with its value for the side that is to play there: `None` unless proved.
pub fn coach(position: &Position, budget: Budget, stop: &Stop) -> Vec<(Point, Option<Value>)> {
    /// What the easy cells leave of their shares goes to the hard ones in the next round.
    const ROUNDS: usize = 3;
    let mut search = Search::new(budget, stop);
    let mut left = budget.0;
    let mut cells: Vec<_> = ranked_moves(position).into_iter().map(|cell| (cell, None)).collect();
    for _ in 0..ROUNDS {
        let open: Vec<_> = cells.iter_mut().filter(|(_, value)| value.is_none()).collect();
        let share = left / open.len().max(1) as u64;
        for (Move { next, .. }, value) in open {
            search.budget = Budget(share);
            *value = value_for(&mut search, next, position.turn()).ok();
            left -= share - search.budget.0;
        }
    }
    cells.sort_by_key(|(cell, _)| Cell::at(cell.point).index());
    cells.into_iter().map(|(cell, value)| (cell.point, value)).collect()
}

/// Searches in order of cost: short wins, long forcing ones, then everything.
#[rustfmt::skip]
pub(super) const PASSES: &[Reach] = &[
    Reach::within(1), Reach::within(2), Reach::within(3),
    Reach::forcing(4), Reach::forcing(5), Reach::forcing(6), Reach::forcing(8), Reach::forcing(10),
    Reach::within(4), Reach::within(5), Reach::within(6), Reach::within(7), Reach::END,
];

fn value_for(search: &mut Search, position: &Position, seat: Seat) -> Result<Value, Interrupted> {
    for &reach in PASSES {
        if search.wins(position, seat, reach)? {
            return Ok(Value::Win);
        } else if search.wins(position, seat.other(), reach)? {
            return Ok(Value::Loss);
        }
    }
    Ok(Value::Draw)
}

#[derive(Clone)]
pub(super) struct Move {
    pub point: Point,
    pub next: Position,
}

/// What an opponent's line counts for in sound play, where one's own counts for five.
pub(super) const CAUTIOUS: u32 = 4;

/// Every move, with how much it does for the mover's lines and, by `caution`, against the other's.
pub(super) fn weighed_moves(position: &Position, caution: u32) -> Vec<(Move, u32)> {
    let mut weights = [1; Cell::COUNT];
    for (seat, factor) in [(position.turn(), 5), (position.turn().other(), caution)] {
        // Empty lines count for little, or play would stray from the marks on a large board.
        let weight = |missing: u8| match position.setup().line() - missing {
            0 => 1,
            marks => factor * 3_u32.pow(marks.into()),
        };
        Lines::of(position, seat, u8::MAX).weigh(&mut weights, weight);
    }
    let weighed = |point| {
        Some((Move { point, next: position.place(point).ok()? }, weights[Cell::at(point).index()]))
    };
    position.moves().filter_map(weighed).collect()
}

fn ranked_moves(position: &Position) -> Vec<Move> {
    ranked(weighed_moves(position, CAUTIOUS))
}

pub(super) fn ranked(mut moves: Vec<(Move, u32)>) -> Vec<Move> {
    moves.sort_by_key(|&(_, weight)| Reverse(weight));
    moves.into_iter().map(|(candidate, _)| candidate).collect()
}

/// The best move found so far, which stands whenever the search is interrupted.
pub(super) struct Choice {
    pub best: Option<Move>,
    value: Option<Value>,
}

impl Choice {
    /// Of equally good `moves`, takes the earliest.
    pub fn make(search: &mut Search, mover: Seat, moves: &[Move], passes: &[Reach]) -> Self {
        let mut choice = Self { best: moves.first().cloned(), value: None };
        if !moves.is_empty() {
            choice.deepen(search, mover, moves, passes).ok();
        }
        choice
    }

    fn deepen(
        &mut self,
        search: &mut Search,
        mover: Seat,
        moves: &[Move],
        passes: &[Reach],
    ) -> Result<(), Interrupted> {
        let mut unrefuted = moves;
        for (done, &reach) in passes.iter().enumerate() {
            if self.take_win(search, mover, moves, reach)? {
                for quicker in (1..reach.moves).map(Reach::within) {
                    if self.take_win(search, mover, moves, quicker)? {
                        break;
                    }
                }
                return Ok(());
            }
            loop {
                let [candidate, rest @ ..] = unrefuted else {
                    self.value = Some(Value::Loss);
                    return self.hold_out(search, mover, moves);
                };
                // A move replaces a refuted one only when it has stood up to as much.
                if !is_refuted(search, candidate, &passes[..done])? {
                    self.best = Some(candidate.clone());
                    if !is_refuted(search, candidate, &[reach])? {
                        break;
                    }
                }
                unrefuted = rest;
            }
            if reach == Reach::END {
                self.value = Some(Value::Draw);
            }
        }
        Ok(())
    }

    /// Takes a move that wins within `reach`, if there is one.
    fn take_win(
        &mut self,
        search: &mut Search,
        mover: Seat,
        moves: &[Move],
        reach: Reach,
    ) -> Result<bool, Interrupted> {
        let rest = Reach { moves: reach.moves - 1, ..reach };
        for candidate in moves {
            if search.wins(&candidate.next, mover, rest)? {
                *self = Self { best: Some(candidate.clone()), value: Some(Value::Win) };
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes the move that loses most slowly, and a block rather than any other that is as slow.
    fn hold_out(
        &mut self,
        search: &mut Search,
        mover: Seat,
        moves: &[Move],
    ) -> Result<(), Interrupted> {
        let threats_left = |it: &&Move| Lines::of(&it.next, mover.other(), 1).gaps(1).len();
        let mut moves: Vec<&Move> = moves.iter().collect();
        moves.sort_by_cached_key(threats_left);
        // The budget may run out, so the move that was hardest to refute is measured first.
        let hardest = self.best.iter().chain(moves.first().copied()).min_by_key(threats_left);
        self.best = hardest.cloned();
        let mut survives = |candidate: &Move, moves: u8| {
            Ok(!search.wins(&candidate.next, mover.other(), Reach::within(moves))?)
        };
        let mut survived = 0;
        for candidate in self.best.clone().iter().chain(moves.iter().copied()) {
            while survives(candidate, survived + 1)? {
                survived += 1;
                self.best = Some(candidate.clone());
            }
        }
        for candidate in moves {
            if survived == 0 || survives(candidate, survived)? {
                self.best = Some(candidate.clone());
                break;
            }
        }
        Ok(())
    }
}

fn is_refuted(
    search: &mut Search,
    candidate: &Move,
    passes: &[Reach],
) -> Result<bool, Interrupted> {
    for &reach in passes {
        if search.wins(&candidate.next, candidate.next.turn(), reach)? {
            return Ok(true);
        }
    }
    Ok(false)
}
