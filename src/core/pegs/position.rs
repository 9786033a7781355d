//! Pegs on a board, and the jumps that move them.

use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::layout::{Bits, Layout, each};
use super::{Board, Holes};
use crate::game::Outcome;
use crate::grid::{BadPoint, Point};

/// One peg passing over another, which it removes. Written `d2-d4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Jump {
    pub from: Point,
    pub to: Point,
}

impl Jump {
    /// The hole of the peg that is taken.
    pub fn over(self) -> Point {
        Point::new(self.from.column.midpoint(self.to.column), self.from.row.midpoint(self.to.row))
    }

    /// Whether this jump is made by the peg that made `previous`.
    pub fn continues(self, previous: Self) -> bool {
        self.from == previous.to
    }
}

impl FromStr for Jump {
    type Err = BadPoint;

    fn from_str(text: &str) -> Result<Self, BadPoint> {
        let (from, to) = text.split_once('-').ok_or(BadPoint::Unreadable)?;
        Ok(Self { from: from.parse()?, to: to.parse()? })
    }
}

/// Why a jump is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("there is no hole there")]
    OffBoard,
    #[error("there is no peg to move")]
    NoPeg,
    #[error("a peg jumps exactly two holes, along a line")]
    NotAJump,
    #[error("the hole to land in is taken")]
    Occupied,
    #[error("there is no peg to jump over")]
    NothingToJump,
}

/// At least one peg on a board, with the goal they are played for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    layout: &'static Layout,
    /// The pegs to be left. With none, one peg may be left anywhere.
    pub(super) goal: Bits,
    pub(super) bits: Bits,
    /// The pegs that the game began with. What is known of them may settle this position.
    pub(super) origin: Bits,
}

impl Position {
    pub(super) fn new(board: Board, bits: Bits, finish: Holes) -> Self {
        let layout = Layout::of(board);
        Self { layout, goal: layout.bits(finish.iter()), bits, origin: bits }
    }

    pub(super) fn layout(&self) -> &'static Layout {
        self.layout
    }

    pub fn board(&self) -> Board {
        self.layout.board
    }

    /// The holes in which pegs must be left. With none, one peg may be left anywhere.
    pub fn finish(&self) -> Holes {
        each(self.goal).map(|bit| self.layout.point(bit)).collect()
    }

    /// How many pegs a win leaves.
    pub fn pegs_wanted(&self) -> usize {
        self.goal.count_ones().max(1) as usize
    }

    pub fn has_peg(&self, hole: Point) -> bool {
        self.bits & self.layout().bit(hole) != 0
    }

    /// The filled holes, row by row.
    pub fn pegs(&self) -> impl Iterator<Item = Point> {
        self.board().holes().filter(|&hole| self.has_peg(hole))
    }

    pub fn pegs_left(&self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Every legal jump.
    pub fn jumps(&self) -> impl Iterator<Item = Jump> + use<> {
        let layout = self.layout();
        layout.leaps(self.bits, layout.all).map(|leap| layout.jump(leap))
    }

    /// The legal jumps of the peg in `hole`.
    pub fn jumps_from(&self, hole: Point) -> impl Iterator<Item = Jump> + use<> {
        self.jumps().filter(move |jump| jump.from == hole)
    }

    /// Whether the game is won with the last peg in the centre.
    pub fn is_won_in_centre(&self) -> bool {
        self.is_won() && self.bits == self.layout.bit(self.layout.centre)
    }

    pub(super) fn is_won(&self) -> bool {
        if self.goal == 0 { self.pegs_left() == 1 } else { self.bits == self.goal }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        if self.is_won() {
            Some(Outcome::Solved)
        } else {
            let is_over = self.pegs_left() <= self.pegs_wanted() || self.jumps().next().is_none();
            is_over.then_some(Outcome::Stuck)
        }
    }

    pub(super) fn play(&self, jump: Jump) -> Result<Self, Refusal> {
        let (board, Jump { from, to }) = (self.board(), jump);
        if self.outcome().is_some() {
            Err(Refusal::GameOver)
        } else if !board.has_hole(from) || !board.has_hole(to) {
            Err(Refusal::OffBoard)
        } else if !self.has_peg(from) {
            Err(Refusal::NoPeg)
        } else if !board.directions().iter().any(|&way| board.along(from, way, 2) == Some(to)) {
            Err(Refusal::NotAJump)
        } else if self.has_peg(to) {
            Err(Refusal::Occupied)
        } else if !self.has_peg(jump.over()) {
            Err(Refusal::NothingToJump)
        } else {
            Ok(self.after(jump))
        }
    }

    /// The position after a jump that is known to be legal.
    pub(super) fn after(&self, jump: Jump) -> Self {
        let changed = self.layout().bits([jump.from, jump.over(), jump.to]);
        Self { bits: self.bits ^ changed, ..*self }
    }
}
