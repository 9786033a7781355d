//! A game's own words, with the parts of the board that they are about. They are only passed on.

use pavilion_core::grid::Point;

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    pub text: String,
    pub highlights: Vec<Highlight>,
}

impl Explanation {
    pub fn new(text: String, highlights: impl IntoIterator<Item = Highlight>) -> Self {
        Self { text, highlights: highlights.into_iter().collect() }
    }
}

impl From<String> for Explanation {
    fn from(text: String) -> Self {
        Self::new(text, [])
    }
}

/// A part of the board that a sentence is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// The points in a line from one to the other.
    Row(Point, Point),
    /// The rectangle with these corners.
    Area(Point, Point),
    /// Where a piece should be, which the game's board draws. A disk's row is its size.
    Outline(Point),
}

impl Highlight {
    pub fn point(point: Point) -> Self {
        Self::Row(point, point)
    }

    /// From one end of the points, which are in a line, to the other.
    pub fn row<'a>(points: impl IntoIterator<Item = &'a Point, IntoIter: Clone>) -> Option<Self> {
        let points = points.into_iter();
        Some(Self::Row(*points.clone().min()?, *points.max()?))
    }
}
