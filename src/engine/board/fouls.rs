//! Black's forbidden points under Renju: which they are, and which stones could change that.

use pavilion_core::gomoku::Colour;

use super::{Board, Cell, CellSet, Occupant, STEPS, Shape, Threat};

impl Board {
    /// Whether a stone of the side to move would lose on this vacant point.
    pub fn is_forbidden(&mut self, cell: Cell) -> bool {
        self.rule.restricts(self.to_move()) && self.is_foul(cell)
    }

    /// Those of the vacant `cells` that are not forbidden to the side to move.
    pub fn allowed(&mut self, cells: CellSet) -> CellSet {
        cells.into_iter().filter(|&cell| !self.is_forbidden(cell)).collect()
    }

    /// Whether a black stone on `cell` makes a three that no white stone off its line can make false.
    pub(super) fn makes_sure_three(&self, cell: Cell) -> bool {
        (0..4).any(|direction| self.sure_open_four(cell, direction).is_some())
    }

    /// Where one more black stone might lift the ban on the forbidden `cell`.
    pub(super) fn lifters_of_ban(&self, cell: Cell) -> CellSet {
        let shapes = self.shapes(Colour::Black, cell);
        let counts =
            |&line: &usize| shapes[line] >= Shape::OpenThree || shapes[line] == Shape::Overline;
        let on_lines = (0..4).filter(counts).flat_map(|line| self.black_stones_along(cell, line));
        let mut lifters: CellSet = on_lines.map(|(stone, _)| stone).chain([cell]).collect();
        if bans_outright(shapes) {
            return lifters;
        }
        // A three turns false when the point of its open four becomes forbidden.
        let mut sure_threes = 0;
        for three in 0..4 {
            let Some(end) = self.sure_open_four(cell, three) else { continue };
            sure_threes += 1;
            for line in (0..4).filter(|&line| line != three) {
                for (stone, shape) in self.black_stones_along(end, line) {
                    let mut shapes = self.shapes(Colour::Black, end);
                    shapes[line] = shape;
                    if !allows_open_four(shapes, three) {
                        lifters.insert(stone);
                    }
                }
            }
        }
        if sure_threes > 1 { lifters } else { self.vacancies() }
    }

    fn is_foul(&mut self, cell: Cell) -> bool {
        if self.threat(Colour::Black, cell) != Threat::Foul {
            return false;
        }
        let shapes = self.shapes(Colour::Black, cell);
        if bans_outright(shapes) {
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

    /// A point that is allowed by its shapes alone, and makes an open four of the three that a
    /// black stone on `cell` would make in `direction`.
    fn sure_open_four(&self, cell: Cell, direction: usize) -> Option<Cell> {
        if !self.shape(Colour::Black, cell, direction).is_open_three() {
            return None;
        }
        self.row_ends(Colour::Black, cell, direction).into_iter().find(|&end| {
            self.is_vacant(end)
                && self.black_stones_along(cell, direction).any(|it| it == (end, Shape::OpenFour))
                && allows_open_four(self.shapes(Colour::Black, end), direction)
        })
    }

    /// Each vacant point on a line through `cell`, and the shape that `cell` would have for Black
    /// with a black stone there.
    fn black_stones_along(&self, cell: Cell, line: usize) -> impl Iterator<Item = (Cell, Shape)> {
        let key = self.spots[cell.index()].keys[line];
        let pairs = self.tables.neighbours[..8 * self.tables.reach as usize].chunks(2);
        pairs.skip(line).step_by(STEPS.len()).flatten().filter_map(move |neighbour| {
            let stone = cell.shifted(-neighbour.step);
            self.is_vacant(stone).then(|| {
                let both = self.tables.shapes(key + neighbour.place * Occupant::Black as u32);
                (stone, Shape::from_bits(both))
            })
        })
    }
}

/// An overline or two fours, which are forbidden whatever lies on other points.
fn bans_outright(shapes: [Shape; 4]) -> bool {
    let fours = shapes.iter().filter(|&&shape| shape >= Shape::Four).count();
    fours > 1 || shapes.contains(&Shape::SplitFour) || shapes.contains(&Shape::Overline)
}

/// Whether a point with these shapes is plainly allowed once it makes an open four in `direction`.
fn allows_open_four(mut shapes: [Shape; 4], direction: usize) -> bool {
    shapes[direction] = Shape::OpenFour;
    Threat::of(shapes, true) == Threat::Unstoppable
}
