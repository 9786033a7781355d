//! The marks on the board, the rules for adding one, and the position as text.

use std::fmt;

use super::cells::{Cell, Cells};
use super::setup::Setup;
use crate::grid::{LINE_DIRECTIONS, Point};
use crate::players::Seat;
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    marks: [Cells; 2],
    last_move: Option<Point>,
    ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// `cells` is the winner's longest run, from one end to the other.
    Line {
        winner: Seat,
        cells: Vec<Point>,
    },
    Draw,
    Resigned(Seat),
}

impl Ending {
    pub fn winner(&self) -> Option<Seat> {
        match self {
            Self::Line { winner, .. } => Some(*winner),
            Self::Resigned(seat) => Some(seat.other()),
            Self::Draw => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("that cell is off the board")]
    OffBoard,
    #[error("that cell is taken")]
    Occupied,
}

/// Why text describes no position that play can reach.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPosition {
    #[error("a cell is x, o or a full stop, not {0:?}")]
    UnknownMark(char),
    #[error("a {size}x{size} board has {} cells, not {found}", size.pow(2))]
    WrongLength { size: usize, found: usize },
    #[error("{x} x and {o} o is impossible: x moves first, so it has as many as o or one more")]
    ImpossibleCounts { x: u8, o: u8 },
    #[error("both sides have a line")]
    BothHaveLines,
    #[error("play went on after a line was made")]
    PlayedOn,
}

impl Position {
    pub fn new(setup: Setup) -> Self {
        Self { setup, marks: [Cells::NONE; 2], last_move: None, ending: None }
    }

    /// Reads the cells row by row from the top, as `x`, `o` and `.`. Case is ignored, and so are
    /// spaces and slashes between rows.
    pub fn parse(setup: Setup, cells: &str) -> Result<Self, BadPosition> {
        let marks = text::normalise(cells)
            .chars()
            .filter(|&symbol| !symbol.is_whitespace() && symbol != '/')
            .map(|symbol| match symbol {
                'x' | 'X' => Ok(Some(Seat::First)),
                'o' | 'O' => Ok(Some(Seat::Second)),
                '.' => Ok(None),
                _ => Err(BadPosition::UnknownMark(symbol)),
            })
            .collect::<Result<Vec<_>, _>>()?;
        let size = usize::from(setup.size());
        if marks.len() != size * size {
            return Err(BadPosition::WrongLength { size, found: marks.len() });
        }
        let marks = Seat::BOTH.map(|seat| {
            let points = Point::all(setup.size()).zip(&marks);
            points.filter(|(_, mark)| **mark == Some(seat)).map(|(point, _)| point).collect()
        });
        let mut position = Self { marks, ..Self::new(setup) };
        position.check_reachable()?;
        position.ending = position.ending_for(position.turn().other());
        Ok(position)
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn mark(&self, point: Point) -> Option<Seat> {
        let holds = |&seat: &Seat| {
            point.is_within(self.setup.size()) && self.marks(seat).contains(Cell::at(point))
        };
        Seat::BOTH.into_iter().find(holds)
    }

    pub fn last_move(&self) -> Option<Point> {
        self.last_move
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn turn(&self) -> Seat {
        let [x, o] = self.marks.map(Cells::len);
        if x == o { Seat::First } else { Seat::Second }
    }

    /// The empty cells, or none once the game has ended.
    pub fn moves(&self) -> impl Iterator<Item = Point> {
        Point::all(self.setup.size())
            .filter(|&point| self.ending.is_none() && self.mark(point).is_none())
    }

    pub fn place(&self, point: Point) -> Result<Self, Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::GameOver);
        } else if !point.is_within(self.setup.size()) {
            return Err(Refusal::OffBoard);
        } else if self.mark(point).is_some() {
            return Err(Refusal::Occupied);
        }
        let mover = self.turn();
        let mut next = Self { last_move: Some(point), ..self.clone() };
        next.marks[mover as usize] = self.marks(mover) | Cell::at(point).into();
        next.ending = next.ending_for(mover);
        Ok(next)
    }

    pub(super) fn resign(&self, seat: Seat) -> Result<Self, Refusal> {
        match self.ending {
            Some(_) => Err(Refusal::GameOver),
            None => Ok(Self { ending: Some(Ending::Resigned(seat)), ..self.clone() }),
        }
    }

    pub(super) fn marks(&self, seat: Seat) -> Cells {
        self.marks[seat as usize]
    }

    pub(super) fn empty_count(&self) -> u8 {
        self.setup.size().pow(2) - (self.marks[0] | self.marks[1]).len()
    }

    fn ending_for(&self, mover: Seat) -> Option<Ending> {
        let marks = self.marks(mover);
        let run = |(start, direction)| {
            self.setup.ray(start, direction).take_while(|&point| marks.contains(Cell::at(point)))
        };
        let starts = marks.iter().flat_map(|cell| LINE_DIRECTIONS.map(|way| (cell.point(), way)));
        let longest = starts.max_by_key(|&start| run(start).count())?;
        if run(longest).count() >= self.setup.line().into() {
            Some(Ending::Line { winner: mover, cells: run(longest).collect() })
        } else {
            (self.empty_count() == 0).then_some(Ending::Draw)
        }
    }

    fn check_reachable(&self) -> Result<(), BadPosition> {
        let [x, o] = self.marks.map(Cells::len);
        if x != o && x != o + 1 {
            return Err(BadPosition::ImpossibleCounts { x, o });
        }
        // The cells that all of a side's lines share. Its last move must have been one of them.
        let shared = |seat| {
            let made = self.setup.lines().filter(|&line| (line - self.marks(seat)).is_empty());
            made.reduce(|shared, line| shared & line)
        };
        match (shared(self.turn()), shared(self.turn().other())) {
            (Some(_), Some(_)) => Err(BadPosition::BothHaveLines),
            (Some(_), None) | (None, Some(Cells::NONE)) => Err(BadPosition::PlayedOn),
            (None, _) => Ok(()),
        }
    }
}

/// The form that [`Position::parse`] reads.
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Point::all(self.setup.size()).try_for_each(|point| {
            formatter.write_str(match self.mark(point) {
                Some(Seat::First) => "x",
                Some(Seat::Second) => "o",
                None => ".",
            })
        })
    }
}
