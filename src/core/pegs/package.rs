//! The packages that the lessons teach, wherever they lie on a square lattice.

use serde::{Deserialize, Serialize};

use super::{Answer, Board, Budget, Coach, Jump, Lattice, Position, SHEET};
use crate::grid::Point;

/// Beyond the English board, more pegs than this make each package too slow to judge.
const MOST_PEGS: usize = 16;

/// A group of pegs that a fixed run of jumps clears, leaving all else as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Package {
    Three,
    Six,
    Ell,
}

/// A package that can be cleared now.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadyPackage {
    pub package: Package,
    /// Those that go.
    pub pegs: Vec<Point>,
    /// Its own, and then the rest of a win.
    pub jumps: Vec<Jump>,
}

impl Package {
    pub const LARGEST_FIRST: [Self; 3] = [Self::Ell, Self::Six, Self::Three];

    /// Its jumps in every place and orientation in which they fit on `board`.
    pub fn placements(self, board: Board) -> impl Iterator<Item = Vec<Jump>> {
        let written = match self {
            Self::Three => "e3-e5 c4-e4 e5-e3",
            Self::Six => "e3-e5 f5-d5 c3-e3 c4-e4 e3-e5 d5-f5",
            Self::Ell => "c4-c6 a5-c5 a3-a5 d5-b5 a5-c5 c6-c4",
        };
        let jumps: Vec<Jump> = written.split(' ').filter_map(|it| it.parse().ok()).collect();
        let anchors = board.holes().filter(move |_| board.lattice() == Lattice::Square);
        anchors.flat_map(|at| (0..8).map(move |way| (at, way))).filter_map(move |(anchor, way)| {
            let origin = jumps[0].from;
            let image = |hole: Point| {
                let signed = |to: u8, from: u8, is_flipped: bool| {
                    (to as i8 - from as i8) * if is_flipped { -1 } else { 1 }
                };
                let across = signed(hole.column, origin.column, way & 1 != 0);
                let down = signed(hole.row, origin.row, way & 2 != 0);
                let offset = if way & 4 == 0 { (across, down) } else { (down, across) };
                anchor.offset(offset, SHEET).filter(|&it| board.has_hole(it))
            };
            jumps.iter().map(|it| Some(Jump { from: image(it.from)?, to: image(it.to)? })).collect()
        })
    }
}

impl Coach {
    /// The largest package after which the game is proved to be still winnable.
    pub fn winning_package(&self, position: &Position, budget: &Budget) -> Option<ReadyPackage> {
        if position.board() != Board::ENGLISH && position.pegs_left() > MOST_PEGS {
            return None;
        }
        Package::LARGEST_FIRST.into_iter().find_map(|package| {
            package.placements(position.board()).find_map(|jumps| {
                let after = jumps.iter().try_fold(*position, |it, &jump| it.play(jump)).ok()?;
                let pegs = position.pegs().filter(|&hole| !after.has_peg(hole)).collect();
                let Answer::Solved(rest) = self.hint(&after, None, budget) else { return None };
                Some(ReadyPackage { package, pegs, jumps: [jumps, rest.jumps].concat() })
            })
        })
    }
}
