//! Both sides' open threes, fours and winning points, for showing to a player.

use serde::{Deserialize, Serialize};

use super::lines::Line;
use super::{Board, Colour, Position, Rule, renju};
use crate::grid::Point;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Threats {
    pub lines: Vec<ThreatLine>,
    pub points: Vec<WinningPoint>,
}

/// Stones on the board that demand an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThreatLine {
    pub colour: Colour,
    pub kind: LineKind,
    /// In order along the line.
    pub stones: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LineKind {
    OpenThree,
    Four,
    OpenFour,
}

/// A vacant point where a stone makes five, or more threats than one move can block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinningPoint {
    pub colour: Colour,
    pub kind: PointKind,
    pub point: Point,
}

/// What a stone on a winning point makes, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PointKind {
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
    Five,
}

impl Position {
    /// Under Renju, Black's forbidden points and false threes are left out.
    pub fn threats(&self) -> Threats {
        let mut survey = Survey { board: self.board().clone(), rule: self.rule() };
        let mut threats = Threats::default();
        for (point, colour) in self.board().stones() {
            for line in survey.lines(point, colour) {
                if !threats.lines.contains(&line) {
                    threats.lines.push(line);
                }
            }
        }
        for point in self.board().vacancies() {
            for colour in Colour::BOTH {
                let kind = survey.point_kind(point, colour);
                threats.points.extend(kind.map(|kind| WinningPoint { colour, kind, point }));
            }
        }
        threats
    }

    /// The threats that the next stone would be part of, on this vacant point.
    pub fn lines_made(&self, point: Point) -> Vec<ThreatLine> {
        let mut survey = Survey { board: self.board().clone(), rule: self.rule() };
        survey.board.set(point, Some(self.to_move()));
        survey.lines(point, self.to_move())
    }

    pub fn makes_four(&self, point: Point) -> bool {
        self.lines_made(point).iter().any(|line| line.kind != LineKind::OpenThree)
    }

    /// What the next stone would make on this vacant point, if that is more than one threat.
    pub fn point_kind(&self, point: Point) -> Option<PointKind> {
        Survey { board: self.board().clone(), rule: self.rule() }.point_kind(point, self.to_move())
    }
}

struct Survey {
    board: Board,
    rule: Rule,
}

impl Survey {
    /// The threats that the stone on `point` is part of.
    fn lines(&mut self, point: Point, colour: Colour) -> Vec<ThreatLine> {
        let mut found = Vec::new();
        for line in Line::through(&self.board, self.rule, point, colour) {
            let fours = line.fours();
            if fours.is_empty() {
                let three = if self.rule.restricts(colour) {
                    renju::true_three(&mut self.board, &line)
                } else {
                    line.threes().next().map(|three| three.stones)
                };
                let kind = LineKind::OpenThree;
                found.extend(three.map(|stones| ThreatLine { colour, kind, stones }));
            }
            let kind = if line.has_straight_four() { LineKind::OpenFour } else { LineKind::Four };
            found.extend(fours.into_iter().map(|stones| ThreatLine { colour, kind, stones }));
        }
        found
    }

    fn point_kind(&mut self, point: Point, colour: Colour) -> Option<PointKind> {
        let lines = Line::through(&self.board, self.rule, point, colour);
        if lines.iter().any(|line| line.five().is_some()) {
            return Some(PointKind::Five);
        }
        if self.rule.restricts(colour) && renju::forbidden(&mut self.board, point).is_some() {
            return None;
        }
        self.board.set(point, Some(colour));
        let made = self.lines(point, colour);
        self.board.set(point, None);
        let count = |kind| made.iter().filter(|line| line.kind == kind).count();
        match (count(LineKind::OpenFour), count(LineKind::Four), count(LineKind::OpenThree)) {
            (1.., _, _) => Some(PointKind::OpenFour),
            (_, 2.., _) => Some(PointKind::DoubleFour),
            (_, 1, 1..) => Some(PointKind::FourThree),
            (_, _, 2..) => Some(PointKind::DoubleThree),
            _ => None,
        }
    }
}
