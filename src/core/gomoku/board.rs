//! Black and white stones on a square board, with no notion of whose turn it is.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: u8,
    points: Vec<Option<Colour>>,
}

impl Board {
    pub(super) fn empty(size: u8) -> Self {
        Self { size, points: vec![None; usize::from(size).pow(2)] }
    }

    /// The number of lines each way.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The stone on a point. There is none off the board.
    pub fn at(&self, point: Point) -> Option<Colour> {
        self.points[self.index(point)?]
    }

    /// Whether the point is on the board and has no stone.
    pub fn is_vacant(&self, point: Point) -> bool {
        point.is_within(self.size) && self.at(point).is_none()
    }

    pub(super) fn check_vacant(&self, point: Point) -> Result<(), Refusal> {
        match self.at(point) {
            Some(_) => Err(Refusal::Occupied),
            None if point.is_within(self.size) => Ok(()),
            None => Err(Refusal::OffBoard),
        }
    }

    /// Every stone, row by row.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        Point::all(self.size).filter_map(|point| Some((point, self.at(point)?)))
    }

    pub fn points_of(&self, colour: Colour) -> impl Iterator<Item = Point> {
        Point::all(self.size).filter(move |&point| self.at(point) == Some(colour))
    }

    pub fn vacancies(&self) -> impl Iterator<Item = Point> {
        Point::all(self.size).filter(|&point| self.is_vacant(point))
    }

    pub(super) fn set(&mut self, point: Point, stone: Option<Colour>) {
        if let Some(index) = self.index(point) {
            self.points[index] = stone;
        }
    }

    /// Looks at the board as it would be with one more stone, on a vacant point.
    pub(super) fn supposing<T>(
        &mut self,
        point: Point,
        colour: Colour,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.set(point, Some(colour));
        let seen = look(self);
        self.set(point, None);
        seen
    }

    fn index(&self, point: Point) -> Option<usize> {
        let index = usize::from(point.row) * usize::from(self.size) + usize::from(point.column);
        point.is_within(self.size).then_some(index)
    }
}
