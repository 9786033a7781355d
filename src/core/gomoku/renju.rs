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

impl Foul {
    /// A point that is forbidden in several ways is named by the first.
    pub const ALL: [Self; 3] = [Self::Overline, Self::DoubleFour, Self::DoubleThree];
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
        self.forbidden_as(&Foul::ALL)
    }

    /// Those where a black stone would be one of `fouls`, whatever else it would be.
    pub fn forbidden_as(&self, fouls: &[Foul]) -> Vec<Forbidden> {
        let mut board = self.clone();
        let mut all: Vec<_> =
            self.vacancies().filter_map(|at| forbidden_as(&mut board, at, fouls)).collect();
        all.sort_by_key(|forbidden| forbidden.point);
        all
    }
}

/// Judges a black stone on a vacant point. The board is scratch space, and is left as it was.
pub(super) fn forbidden(board: &mut Board, point: Point) -> Option<Forbidden> {
    forbidden_as(board, point, &Foul::ALL)
}

/// The first of `fouls` that the stone would be.
fn forbidden_as(board: &mut Board, point: Point, fouls: &[Foul]) -> Option<Forbidden> {
    let lines = Line::through(board, Rule::Renju, point, Colour::Black);
    // The smallest foul, a double three, takes four other stones.
    let neighbours: u32 = lines.iter().map(Line::neighbours).sum();
    if neighbours < 4 || lines.iter().any(|line| line.five().is_some()) {
        return None;
    }
    fouls.iter().find_map(|&foul| {
        let (least, lines): (usize, Vec<_>) = match foul {
            Foul::Overline => (1, lines.iter().filter_map(Line::overline).collect()),
            Foul::DoubleFour => (2, lines.iter().flat_map(Line::fours).collect()),
            // The recursion is the only costly part, and one three alone cannot need it.
            _ if lines.iter().filter(|line| line.threes().next().is_some()).count() < 2 => {
                return None;
            }
            Foul::DoubleThree => board.supposing(point, Colour::Black, |board| {
                (2, lines.iter().filter_map(|line| true_three(board, line)).collect())
            }),
        };
        (lines.len() >= least).then_some(Forbidden { point, foul, lines })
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
