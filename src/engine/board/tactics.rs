//! What is certain without searching: plain wins, the only defences, and forbidden points.
//!
//! Proofs rest on this file, so each answer errs on the side of caution.

use pavilion_core::gomoku::Colour;

use super::{Board, Cell, CellSet, Occupant, STEPS, Shape, Threat};

/// A win that the opponent has in hand unless the side to move does something about it.
pub struct Danger {
    /// Every move that might help, fours included.
    pub defences: CellSet,
    /// The plies to the opponent's five after any other move, counting that move.
    pub plies: i32,
}

impl Board {
    /// The first point where `colour` has `threat`, which must be one that includes a four.
    pub fn find(&self, colour: Colour, threat: Threat) -> Option<Cell> {
        if self.tally(colour).has(threat) { self.all(colour, threat).next() } else { None }
    }

    /// The plies to a five that the side to move cannot be kept from.
    pub fn plain_win(&self) -> Option<i32> {
        let (own, other) = (self.to_move(), self.to_move().other());
        let tally = self.tally(own);
        match tally.strongest() {
            threat if threat < Threat::DoubleThree => None,
            Threat::Five => Some(1),
            _ if self.tally(other).has(Threat::Five) => None,
            Threat::Unstoppable => Some(3),
            _ if self.sure_four_threes(own).next().is_some() => Some(5),
            _ => (tally.has(Threat::DoubleThree) && self.fours(other).is_empty()).then_some(5),
        }
    }

    /// The danger from an open three or a coming four-three. Fours are the caller's business.
    pub fn danger(&self) -> Option<Danger> {
        let (own, other) = (self.to_move(), self.to_move().other());
        let (blocks, plies) = match self.tally(other).strongest() {
            Threat::Unstoppable => {
                let points = self.all(other, Threat::Unstoppable);
                (
                    points
                        .map(|cell| self.blocks_of_open_four(other, cell))
                        .reduce(|a, b| a & b)?,
                    4,
                )
            }
            Threat::FourThree => {
                let points = self.sure_four_threes(other);
                let blocks =
                    points.map(|(cell, reply)| self.blocks_of_four_three(other, cell, reply));
                (blocks.reduce(|a, b| a & b)?, 6)
            }
            _ => return None,
        };
        Some(Danger { defences: blocks | self.fours(own), plies })
    }

    /// Whether a stone of the side to move would lose on this vacant point.
    pub fn is_forbidden(&mut self, cell: Cell) -> bool {
        self.rule.restricts(self.to_move()) && self.is_foul(cell)
    }

    /// Those of the vacant `cells` that are not forbidden to the side to move.
    pub fn allowed(&mut self, cells: CellSet) -> CellSet {
        cells.into_iter().filter(|&cell| !self.is_forbidden(cell)).collect()
    }

    /// Whether a four with nothing behind it can win, by forcing the reply onto a forbidden point.
    pub fn opponent_is_restricted(&self) -> bool {
        self.rule.restricts(self.to_move().other())
    }

    fn is_foul(&mut self, cell: Cell) -> bool {
        if self.threat(Colour::Black, cell) != Threat::Foul {
            return false;
        }
        let shapes = self.shapes(Colour::Black, cell);
        let fours = shapes.iter().filter(|&&shape| shape >= Shape::Four).count();
        if fours > 1 || shapes.contains(&Shape::SplitFour) || shapes.contains(&Shape::Overline) {
            return true;
        }
        self.play_as(Colour::Black, cell);
        let is_true_three = |&direction: &usize| {
            shapes[direction].is_open_three()
                && self.row_ends(Colour::Black, cell, direction).into_iter().any(|end| {
                    self.is_vacant(end)
                        && self.shape(Colour::Black, end, direction) == Shape::OpenFour
                        && self.threat(Colour::Black, end) != Threat::Five
                        && !self.is_foul(end)
                })
        };
        let double_three = (0..4).filter(is_true_three).nth(1).is_some();
        self.undo();
        double_three
    }

    fn all(&self, colour: Colour, threat: Threat) -> impl Iterator<Item = Cell> {
        self.fours(colour).into_iter().filter(move |&cell| self.threat(colour, cell) == threat)
    }

    /// Each four-three whose forced reply makes no four, with that reply. A restricted side's three
    /// may be false, so it has none.
    fn sure_four_threes(&self, colour: Colour) -> impl Iterator<Item = (Cell, Cell)> {
        let possible = self.tally(colour).has(Threat::FourThree) && !self.rule.restricts(colour);
        let points = possible.then(|| self.all(colour, Threat::FourThree)).into_iter().flatten();
        points.filter_map(move |cell| {
            let reply = self.five_points_after(colour, cell).next()?;
            (!self.meaning(colour.other(), reply).makes_four).then_some((cell, reply))
        })
    }

    /// Taking the point always helps. Taking one of its fives helps only if that leaves one.
    fn blocks_of_open_four(&self, attacker: Colour, cell: Cell) -> CellSet {
        let mut blocks = CellSet::from_iter([cell]);
        let mut fives = self.five_points_after(attacker, cell);
        if let (Some(first), Some(second), None) = (fives.next(), fives.next(), fives.next()) {
            blocks.insert(first);
            blocks.insert(second);
        }
        blocks
    }

    /// A defence stands on the four or the three, or turns the forced reply into a four.
    fn blocks_of_four_three(&self, attacker: Colour, cell: Cell, reply: Cell) -> CellSet {
        let mut blocks = CellSet::from_iter([cell, reply]);
        for direction in 0..4 {
            if self.shape(attacker, cell, direction).is_open_three() {
                self.add_threes(&mut blocks, attacker, cell, direction);
            }
            if self.shape(attacker.other(), reply, direction) >= Shape::Three {
                self.add_threes(&mut blocks, attacker.other(), reply, direction);
            }
        }
        blocks
    }

    /// Adds the points on one line through `cell` where `colour` makes a three or more along it.
    fn add_threes(&self, set: &mut CellSet, colour: Colour, cell: Cell, direction: usize) {
        for near in self.ray(cell, STEPS[direction]).chain(self.ray(cell, -STEPS[direction])) {
            if self.is_vacant(near) && self.shape(colour, near, direction) >= Shape::Three {
                set.insert(near);
            }
        }
    }

    /// Where `colour` could make five after a stone on `cell`.
    fn five_points_after(&self, colour: Colour, cell: Cell) -> impl Iterator<Item = Cell> {
        let fours = (0..4).filter(move |&line| self.shape(colour, cell, line) >= Shape::Four);
        fours.flat_map(move |direction| {
            let step = STEPS[direction];
            let [behind, ahead] = [-step, step].map(|step| self.row_length(colour, cell, step));
            [(-step, behind), (step, ahead)].into_iter().filter_map(move |(step, length)| {
                let end = cell.shifted(step * (length + 1));
                if !self.is_vacant(end) {
                    return None;
                }
                let row = behind + ahead + 2 + self.row_length(colour, end, step);
                (row == 5 || (row > 5 && !self.rule.needs_exactly_five(colour))).then_some(end)
            })
        })
    }

    /// The first cells each way from `cell` that hold no stone of `colour`.
    fn row_ends(&self, colour: Colour, cell: Cell, direction: usize) -> [Cell; 2] {
        [-STEPS[direction], STEPS[direction]]
            .map(|step| cell.shifted(step * (self.row_length(colour, cell, step) + 1)))
    }

    /// The stones of `colour` in an unbroken row after `cell`.
    fn row_length(&self, colour: Colour, cell: Cell, step: i16) -> i16 {
        let own = |near: &Cell| self.occupants[near.index()] == Occupant::from(colour);
        self.ray(cell, step).take_while(own).count() as i16
    }
}
