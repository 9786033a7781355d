//! Black's forbidden points, by the full recursive rule of the Renju International Federation.

use serde::{Deserialize, Serialize};

use super::lines::Line;
use super::{Board, Colour, Rule};
use crate::grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    DoubleThree,
    DoubleFour,
    Overline,
}

/// A point where Black may not play, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forbidden {
    pub point: Point,
    pub foul: Foul,
    /// The stones of each three, four or overline it would make, in order along the line and
    /// including `point`.
    pub lines: Vec<Vec<Point>>,
}

impl Board {
    /// Every point that Renju forbids to Black, column by column.
    pub fn forbidden_points(&self) -> Vec<Forbidden> {
        let mut board = self.clone();
        let mut all: Vec<_> = self.vacancies().filter_map(|at| forbidden(&mut board, at)).collect();
        all.sort_by_key(|forbidden| forbidden.point);
        all
    }
}

/// Judges a black stone on a vacant point. The board is scratch space, and is left as it was.
pub(super) fn forbidden(board: &mut Board, point: Point) -> Option<Forbidden> {
    let lines = Line::through(board, Rule::Renju, point, Colour::Black);
    // The smallest foul, a double three, takes four other stones.
    let neighbours: u32 = lines.iter().map(Line::neighbours).sum();
    if neighbours < 4 || lines.iter().any(|line| line.five().is_some()) {
        return None;
    }
    let at_least = |count, foul, lines: Vec<_>| {
        (lines.len() >= count).then_some(Forbidden { point, foul, lines })
    };
    at_least(1, Foul::Overline, lines.iter().filter_map(Line::overline).collect())
        .or_else(|| at_least(2, Foul::DoubleFour, lines.iter().flat_map(Line::fours).collect()))
        .or_else(|| {
            // The recursion is the only costly part, and one three alone cannot need it.
            if lines.iter().filter(|line| line.threes().next().is_some()).count() < 2 {
                return None;
            }
            let threes = board.supposing(point, Colour::Black, |board| {
                lines.iter().filter_map(|line| true_three(board, line)).collect()
            });
            at_least(2, Foul::DoubleThree, threes)
        })
}

/// The stones of a black three on `line`, if an allowed move makes it a straight four and no five.
pub(super) fn true_three(board: &mut Board, line: &Line) -> Option<Vec<Point>> {
    let three = line.threes().find(|three| {
        let lines = Line::through(board, Rule::Renju, three.extension, Colour::Black);
        lines.iter().all(|line| line.five().is_none())
            && forbidden(board, three.extension).is_none()
    });
    three.map(|three| three.stones)
}
