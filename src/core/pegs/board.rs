//! A board: any holes on a lattice. Nine boards have names.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::{BadInput, Holes, Lattice, book};
use crate::grid::Point;

pub const MOST_HOLES: usize = 64;

/// Rows count from the top. Stored by its key or, if it has none, as `square a1 b1 c1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board {
    lattice: Lattice,
    holes: Holes,
}

const fn square(rows: &[(u8, u8)]) -> Board {
    Board { lattice: Lattice::Square, holes: Holes::of_rows(rows) }
}

const fn triangle(side: usize) -> Board {
    let rows = [(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (0, 6)];
    Board { lattice: Lattice::Triangular, holes: Holes::of_rows(rows.split_at(side).0) }
}

/// Each with its key and its customary vacancy.
const NAMED: [(Board, &str, Point); 9] = [
    (Board::ENGLISH, "english", Point::new(3, 3)),
    (Board::FRENCH, "french", Point::new(3, 2)),
    (Board::TRIANGLE, "triangle", Point::new(0, 0)),
    (Board::DIAMOND, "diamond", Point::new(4, 2)),
    (Board::WIEGLEB, "wiegleb", Point::new(4, 4)),
    (Board::TRIANGLE_21, "triangle-21", Point::new(0, 0)),
    (Board::TRIANGLE_28, "triangle-28", Point::new(0, 1)),
    (Board::SQUARE, "square-36", Point::new(2, 2)),
    (Board::ASYMMETRIC, "asymmetric-39", Point::new(3, 4)),
];

impl Board {
    pub const ENGLISH: Self = square(&[(2, 4), (2, 4), (0, 6), (0, 6), (0, 6), (2, 4), (2, 4)]);
    pub const FRENCH: Self = square(&[(2, 4), (1, 5), (0, 6), (0, 6), (0, 6), (1, 5), (2, 4)]);
    pub const DIAMOND: Self =
        square(&[(4, 4), (3, 5), (2, 6), (1, 7), (0, 8), (1, 7), (2, 6), (3, 5), (4, 4)]);
    pub const WIEGLEB: Self =
        square(&[(3, 5), (3, 5), (3, 5), (0, 8), (0, 8), (0, 8), (3, 5), (3, 5), (3, 5)]);
    pub const SQUARE: Self = square(&[(0, 5); 6]);
    pub const ASYMMETRIC: Self =
        square(&[(2, 4), (2, 4), (2, 4), (0, 7), (0, 7), (0, 7), (2, 4), (2, 4)]);
    pub const TRIANGLE: Self = triangle(5);
    pub const TRIANGLE_21: Self = triangle(6);
    pub const TRIANGLE_28: Self = triangle(7);

    /// The boards that have names.
    pub const ALL: [Self; NAMED.len()] = {
        let (mut all, mut index) = ([Self::ENGLISH; NAMED.len()], 0);
        while index < all.len() {
            all[index] = NAMED[index].0;
            index += 1;
        }
        all
    };

    pub fn new(lattice: Lattice, holes: Holes) -> Result<Self, BadInput> {
        match holes.len() {
            0 => Err(BadInput::NoPegs),
            1..=MOST_HOLES if holes.iter().all(|hole| lattice.has_room_for(hole)) => {
                Ok(Self { lattice, holes })
            }
            _ => Err(BadInput::BoardTooLarge),
        }
    }

    /// Its place in [`Board::ALL`].
    pub fn index(self) -> Option<usize> {
        NAMED.iter().position(|&(board, ..)| board == self)
    }

    /// The board's name on the command line and in table keys.
    pub fn key(self) -> Option<&'static str> {
        self.index().map(|index| NAMED[index].1)
    }

    pub fn lattice(self) -> Lattice {
        self.lattice
    }

    /// The number of rows or of columns, whichever is greater.
    pub fn size(self) -> u8 {
        self.holes().map(|hole| hole.column.max(hole.row) + 1).max().unwrap_or(0)
    }

    pub fn has_hole(self, point: Point) -> bool {
        self.holes.contains(point)
    }

    /// Every hole, row by row from the top.
    pub fn holes(self) -> impl Iterator<Item = Point> + Clone {
        self.holes.iter()
    }

    pub fn directions(self) -> &'static [(i8, i8)] {
        self.lattice.directions()
    }

    /// The hole `steps` along `direction` from `hole`: one step is jumped over, two is the landing.
    pub fn along(self, hole: Point, direction: (i8, i8), steps: u8) -> Option<Point> {
        (0..steps).try_fold(hole, |hole, _| {
            hole.offset(direction, u8::MAX).filter(|&next| self.has_hole(next))
        })
    }

    /// The hole nearest to all the others. Of several, the first stands for the centre.
    pub fn centre(self) -> Point {
        Layout::of(self).centre
    }

    /// On a named board, the starting vacancies from which one peg can be left, row by row.
    pub fn vacancies(self) -> Vec<Point> {
        let layout = Layout::of(self);
        let solvable = |&hole: &Point| book::solves(self, layout.all ^ layout.bit(hole));
        self.holes().filter(solvable).collect()
    }

    /// The customary start, which on a named board is one of [`Board::vacancies`].
    pub fn usual_vacancy(self) -> Point {
        self.index().map_or_else(|| self.centre(), |index| NAMED[index].2)
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.key().map_or_else(|| format!("{} {}", board.lattice.key(), board.holes), Self::from)
    }
}

impl TryFrom<String> for Board {
    type Error = BadInput;

    fn try_from(stored: String) -> Result<Self, BadInput> {
        let Some((lattice, holes)) = stored.split_once(' ') else { return stored.parse() };
        let drawn = Lattice::from_key(lattice).zip(holes.parse().ok());
        let (lattice, holes) = drawn.ok_or(BadInput::UnknownBoard(stored))?;
        Self::new(lattice, holes)
    }
}
