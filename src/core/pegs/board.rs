//! The five boards: their holes, directions and starts.

use serde::{Deserialize, Serialize};

use super::book;
use super::layout::Layout;
use crate::grid::Point;

/// Rows count from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Board {
    #[default]
    English,
    French,
    /// `a1` is the apex and row *n* has *n* holes. Draw each row centred.
    Triangle,
    Diamond,
    Wiegleb,
}

impl Board {
    pub const ALL: [Self; 5] =
        [Self::English, Self::French, Self::Triangle, Self::Diamond, Self::Wiegleb];

    /// The board's name on the command line and in table keys.
    pub fn key(self) -> &'static str {
        match self {
            Self::English => "english",
            Self::French => "french",
            Self::Triangle => "triangle",
            Self::Diamond => "diamond",
            Self::Wiegleb => "wiegleb",
        }
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(self) -> u8 {
        match self {
            Self::Triangle => 5,
            Self::English | Self::French => 7,
            Self::Diamond | Self::Wiegleb => 9,
        }
    }

    pub fn has_hole(self, point: Point) -> bool {
        let middle = self.size() / 2;
        let (across, down) = (point.column.abs_diff(middle), point.row.abs_diff(middle));
        point.is_within(self.size())
            && match self {
                Self::English | Self::Wiegleb => across <= 1 || down <= 1,
                Self::French | Self::Diamond => across + down <= 4,
                Self::Triangle => point.column <= point.row,
            }
    }

    /// Every hole, row by row from the top.
    pub fn holes(self) -> impl Iterator<Item = Point> {
        Point::all(self.size()).filter(move |&point| self.has_hole(point))
    }

    /// The ways to a hole's neighbours, as (columns, rows). On the triangle, (0, 1) is drawn down
    /// to the left and (1, 1) down to the right.
    pub fn directions(self) -> &'static [(i8, i8)] {
        const ALL: [(i8, i8); 6] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1)];
        if self == Self::Triangle { &ALL } else { &ALL[..4] }
    }

    /// The hole `steps` along `direction` from `hole`: one step is jumped over, two is the landing.
    pub fn along(self, hole: Point, direction: (i8, i8), steps: u8) -> Option<Point> {
        (0..steps).try_fold(hole, |hole, _| {
            hole.offset(direction, self.size()).filter(|&next| self.has_hole(next))
        })
    }

    /// The middle hole. The triangle has three inner holes, and the top one stands for it.
    pub fn centre(self) -> Point {
        match self {
            Self::Triangle => Point::new(1, 2),
            _ => Point::new(self.size() / 2, self.size() / 2),
        }
    }

    /// The starting vacancies from which one peg can be left, row by row.
    pub fn vacancies(self) -> Vec<Point> {
        let layout = Layout::of(self);
        let solvable = |&hole: &Point| book::solves(self, layout.all ^ layout.bit(hole));
        self.holes().filter(solvable).collect()
    }

    /// The customary start, which is always one of [`Board::vacancies`].
    pub fn usual_vacancy(self) -> Point {
        match self {
            Self::English | Self::Wiegleb => self.centre(),
            Self::French => Point::new(3, 2),
            Self::Triangle => Point::new(0, 0),
            Self::Diamond => Point::new(4, 2),
        }
    }
}
