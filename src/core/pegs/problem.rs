//! A problem being composed: holes, pegs and a goal, anywhere on the sheet.

use super::{BadInput, Board, Holes, Jump, Lattice, Options, Position, SHEET, Start};
use crate::grid::Point;

/// The pegs and the goal are always among the holes. With no goal, one peg may be left anywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    pub lattice: Lattice,
    pub holes: Holes,
    pub pegs: Holes,
    pub goal: Holes,
}

impl Problem {
    pub fn of(position: &Position) -> Self {
        let board = position.board();
        let (holes, pegs) = (board.holes().collect(), position.pegs().collect());
        Self { lattice: board.lattice(), holes, pegs, goal: position.finish() }
    }

    /// A full board with a name and one vacancy is the usual game, with its par and records.
    pub fn options(self) -> Result<Options, BadInput> {
        let Self { lattice, holes, pegs, goal } = self.in_corner();
        let board = Board::new(lattice, holes)?;
        let empty: Holes = holes.iter().filter(|&hole| !pegs.contains(hole)).collect();
        let start = match empty.only().filter(|_| board.key().is_some()) {
            Some(vacancy) => Start::Vacancy(vacancy),
            None => Start::Composed(pegs.iter().collect()),
        };
        let options = Options { board, start, finish: goal };
        options.position().map(|_| options)
    }

    /// Moved to the top left of the sheet, or into its apex. There its holes have their names.
    pub fn in_corner(self) -> Self {
        self.shifted(self.way_to_corner())
    }

    /// The columns and rows by which [`Problem::in_corner`] moves it.
    pub fn way_to_corner(self) -> (i8, i8) {
        let least = |of: fn(Point) -> u8| self.holes.iter().map(of).min().unwrap_or(0) as i8;
        let left = least(|hole| hole.column);
        match self.lattice {
            Lattice::Triangular => (-left, -left - least(|it| it.row.saturating_sub(it.column))),
            _ => (-left, -least(|hole| hole.row)),
        }
    }

    /// Moved to the middle of the sheet, which leaves room to draw on every side.
    pub fn centred(self) -> Self {
        let problem = self.in_corner();
        let spare = |of: fn(Point) -> u8| {
            (SHEET - 1 - problem.holes.iter().map(of).max().unwrap_or(0)) as i8
        };
        let (across, down) = (spare(|hole| hole.column), spare(|hole| hole.row));
        problem.shifted(match self.lattice {
            Lattice::Triangular => (down / 3, 2 * (down / 3)),
            _ => (across / 2, down / 2),
        })
    }

    /// The jumps that could have brought the peg to `hole`.
    pub fn jumps_to(self, hole: Point) -> impl Iterator<Item = Jump> {
        let is_empty = move |&it: &Point| self.holes.contains(it) && !self.pegs.contains(it);
        let ways = self.lattice.directions().iter().filter(move |_| self.pegs.contains(hole));
        ways.filter_map(move |&way| {
            let over = hole.offset(way, SHEET).filter(is_empty)?;
            Some(Jump { from: over.offset(way, SHEET).filter(is_empty)?, to: hole })
        })
    }

    /// Plays one of [`Problem::jumps_to`] backwards. What could be solved still can.
    pub fn take_back(&mut self, jump: Jump) {
        self.pegs.set(jump.to, false);
        self.pegs.set(jump.over(), true);
        self.pegs.set(jump.from, true);
    }

    fn shifted(self, by: (i8, i8)) -> Self {
        let [holes, pegs, goal] = [self.holes, self.pegs, self.goal].map(|set| set.shifted(by));
        Self { holes, pegs, goal, ..self }
    }
}
