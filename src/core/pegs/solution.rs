//! A way to win, as jumps and as the moves that they make up.

use std::fmt;

use super::Jump;
use crate::grid::Point;

/// A number of moves that wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// No solution is shorter.
    Exact(u8),
    /// A shorter solution has not been ruled out.
    BestKnown(u8),
}

impl Moves {
    pub fn count(self) -> u8 {
        match self {
            Self::Exact(count) | Self::BestKnown(count) => count,
        }
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exact(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Empty if the game is already won.
    pub jumps: Vec<Jump>,
    /// The moves still to begin: jumps that carry on the chain in progress are free.
    pub moves: Moves,
}

impl Solution {
    /// `open` is the peg whose chain is in progress.
    pub(super) fn new(jumps: Vec<Jump>, open: Option<Point>, is_shortest: bool) -> Self {
        let is_free = jumps.first().is_some_and(|jump| Some(jump.from) == open);
        let count = chains(&jumps).count() as u8 - u8::from(is_free);
        let moves = if is_shortest { Moves::Exact(count) } else { Moves::BestKnown(count) };
        Self { jumps, moves }
    }

    pub fn chains(&self) -> impl Iterator<Item = Chain<'_>> {
        chains(&self.jumps)
    }
}

/// One move: consecutive jumps by one peg. Written `e4-c4-c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain<'a>(&'a [Jump]);

fn chains(jumps: &[Jump]) -> impl Iterator<Item = Chain<'_>> {
    jumps.chunk_by(|&previous, next| next.continues(previous)).map(Chain)
}

impl fmt::Display for Chain<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.0[0].from)?;
        self.0.iter().try_for_each(|jump| write!(formatter, "-{}", jump.to))
    }
}

/// Reads chains separated by spaces.
pub(super) fn read_chains(text: &str) -> Option<Vec<Jump>> {
    let mut jumps = Vec::new();
    for chain in text.split_whitespace() {
        let holes: Vec<Point> =
            chain.split('-').map(|hole| hole.parse().ok()).collect::<Option<_>>()?;
        jumps.extend(holes.windows(2).map(|pair| Jump { from: pair[0], to: pair[1] }));
    }
    Some(jumps)
}
