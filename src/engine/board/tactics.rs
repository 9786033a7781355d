//! What is certain without searching: plain wins, and the only defences.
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

    /// Where `colour` would make an open four, or two fours.
    pub fn open_fours(&self, colour: Colour) -> CellSet {
        self.all(colour, Threat::Unstoppable).collect()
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

    /// Whether White, to move under Renju, has a four whose block is forbidden.
    pub fn has_trap(&mut self) -> bool {
        let black = self.tally(Colour::Black);
        if self.to_move() == Colour::Black || !black.has(Threat::Foul) || black.has(Threat::Five) {
            return false;
        }
        // Both empty points of a line of three make a four, so the block is one of the fours.
        self.fours(Colour::White).into_iter().any(|block| {
            if self.threat(Colour::Black, block) != Threat::Foul {
                return false;
            }
            let fours: CellSet = self.five_points_after(Colour::White, block).collect();
            fours.into_iter().any(|four| {
                self.play(four);
                let is_forbidden = self.is_forbidden(block);
                self.undo();
                is_forbidden
            })
        })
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

    /// Where an enemy stone, put down earlier, might have spoiled the mover's [`Board::plain_win`].
    pub fn spoilers_of_plain_win(&self) -> CellSet {
        let own = self.to_move();
        if let Some(cell) = self.find(own, Threat::Five) {
            return CellSet::from_iter([cell]);
        }
        if let Some(cell) = self.find(own, Threat::Unstoppable) {
            return self.blocks_of_open_four(own, cell);
        }
        if let Some((cell, reply)) = self.sure_four_threes(own).next() {
            return self.blocks_of_four_three(own, cell, reply);
        }
        // A double three, then, which wins only while the enemy cannot make a four.
        let candidates = || self.candidates().into_iter();
        let makes_three = |&cell: &Cell| self.makes(own.other(), cell, Shape::Three);
        let fork = candidates().find(|&cell| self.threat(own, cell) == Threat::DoubleThree);
        let blocks =
            fork.map_or(self.vacancies(), |cell| self.partners(own, cell, Shape::OpenThree));
        blocks | candidates().filter(makes_three).collect()
    }

    /// Where an enemy stone might have kept the side to move from `cell`. Whether a double three
    /// is false can depend on any point.
    pub fn spoilers_of_move(&self, cell: Cell) -> CellSet {
        match self.threat(self.to_move(), cell) {
            Threat::Foul => self.vacancies(),
            _ => CellSet::from_iter([cell]),
        }
    }

    /// Where a stone of its own might have saved the side to move from a five that it cannot
    /// block.
    pub fn spoilers_of_five(&self) -> CellSet {
        let attacker = self.to_move().other();
        match (self.tally(attacker).count(Threat::Five), self.find(attacker, Threat::Five)) {
            (1, Some(block)) => self.lifters_of_ban(block),
            _ => self.fours(attacker),
        }
    }

    /// White's fours under Renju whose block the black `stone` may help to make forbidden.
    pub fn fours_blocked_in_line_with(&self, stone: Cell) -> CellSet {
        let (attacker, near) = (self.to_move(), self.influence(stone));
        if !self.rule.restricts(attacker.other()) {
            return CellSet::default();
        }
        let blocks = (self.fours(attacker) & near).into_iter();
        let is_shaped = |&block: &Cell| self.makes(attacker.other(), block, Shape::NarrowTwo);
        let fours = blocks.filter(is_shaped).flat_map(|it| self.five_points_after(attacker, it));
        fours.collect()
    }

    /// `cell`, and the points that work with it on each line where it makes `shape` or better.
    /// With [`Shape::Three`], that is every point which would make a four with it.
    pub fn partners(&self, colour: Colour, cell: Cell, shape: Shape) -> CellSet {
        let mut partners = CellSet::from_iter([cell]);
        for (direction, step) in STEPS.into_iter().enumerate() {
            if self.shape(colour, cell, direction) >= shape {
                for near in self.ray(cell, step).chain(self.ray(cell, -step)) {
                    if self.is_vacant(near) && self.shape(colour, near, direction) >= Shape::Three {
                        partners.insert(near);
                    }
                }
            }
        }
        partners
    }

    fn all(&self, colour: Colour, threat: Threat) -> impl Iterator<Item = Cell> {
        self.fours(colour).into_iter().filter(move |&cell| self.threat(colour, cell) == threat)
    }

    /// Each four-three whose forced reply makes no four, with that reply. A restricted side's three
    /// must also be sure to be true.
    fn sure_four_threes(&self, colour: Colour) -> impl Iterator<Item = (Cell, Cell)> {
        let possible = self.tally(colour).has(Threat::FourThree);
        let points = possible.then(|| self.all(colour, Threat::FourThree)).into_iter().flatten();
        points.filter_map(move |cell| {
            let reply = self.five_points_after(colour, cell).next()?;
            let is_sure = !self.pattern(colour.other(), reply).makes_four()
                && (!self.rule.restricts(colour) || self.makes_sure_three(cell));
            is_sure.then_some((cell, reply))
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
        self.partners(attacker, cell, Shape::OpenThree)
            | self.partners(attacker.other(), reply, Shape::Three)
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
    pub(super) fn row_ends(&self, colour: Colour, cell: Cell, direction: usize) -> [Cell; 2] {
        [-STEPS[direction], STEPS[direction]]
            .map(|step| cell.shifted(step * (self.row_length(colour, cell, step) + 1)))
    }

    /// The stones of `colour` in an unbroken row after `cell`.
    fn row_length(&self, colour: Colour, cell: Cell, step: i16) -> i16 {
        let own = |near: &Cell| self.occupants[near.index()] == Occupant::from(colour);
        self.ray(cell, step).take_while(own).count() as i16
    }
}
