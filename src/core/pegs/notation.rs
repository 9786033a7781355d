//! Reading and writing boards, holes, jumps and positions.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Board, Holes, Jump, MOST_HOLES, Options, Position, Start};
use crate::grid::Point;
use crate::text;

/// Why text or options describe no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadInput {
    #[error(
        "unknown board {}: choose from {}",
        text::excerpt(.0),
        Board::ALL.each_ref().map(board_name).join(", ")
    )]
    UnknownBoard(String),
    #[error("{} is not a hole of the {} board", text::excerpt(.name), board_name(.board))]
    NoSuchHole { board: Board, name: String },
    #[error("a position is written with 'o' for a peg and '.' for an empty hole, not {0:?}")]
    StrayCharacter(char),
    #[error("the {} board has {} holes, but the position has {found}", board_name(.board), .board.holes().count())]
    WrongLength { board: Board, found: usize },
    #[error("the position has no pegs")]
    NoPegs,
    #[error("a board can have at most {MOST_HOLES} holes")]
    BoardTooLarge,
    #[error("figures are played on the english board")]
    FigureOffItsBoard,
    #[error("no puzzle of {pegs} pegs can be dealt on the {} board", board_name(.board))]
    NoSuchPuzzle { board: Board, pegs: usize },
}

fn board_name(board: &Board) -> &'static str {
    board.key().unwrap_or("drawn")
}

impl FromStr for Board {
    type Err = BadInput;

    fn from_str(name: &str) -> Result<Self, BadInput> {
        let plain = text::normalise(name);
        let board =
            Self::ALL.into_iter().find(|board| board_name(board).eq_ignore_ascii_case(&plain));
        board.ok_or_else(|| BadInput::UnknownBoard(name.to_owned()))
    }
}

impl Board {
    /// Reads the name of one of this board's holes, such as `d4`.
    pub fn read_hole(self, name: &str) -> Result<Point, BadInput> {
        let hole = Point::typed(name, self.size()).ok().filter(|&hole| self.has_hole(hole));
        hole.ok_or_else(|| BadInput::NoSuchHole { board: self, name: name.to_owned() })
    }

    pub(super) fn check_hole(self, point: Point) -> Result<Point, BadInput> {
        let missing = || BadInput::NoSuchHole { board: self, name: point.to_string() };
        self.has_hole(point).then_some(point).ok_or_else(missing)
    }
}

impl Position {
    /// Reads the holes row by row from the top: `o` is a peg and `.` is empty. Spaces are ignored.
    pub fn read(board: Board, written: &str, finish: Holes) -> Result<Self, BadInput> {
        let filled = text::normalise(written)
            .chars()
            .filter(|mark| !mark.is_whitespace())
            .map(|mark| match mark {
                'o' | 'O' => Ok(true),
                '.' => Ok(false),
                _ => Err(BadInput::StrayCharacter(mark)),
            })
            .collect::<Result<Vec<_>, _>>()?;
        if filled.len() != board.holes().count() {
            return Err(BadInput::WrongLength { board, found: filled.len() });
        }
        let pegs = board.holes().zip(filled).filter_map(|(hole, peg)| peg.then_some(hole));
        Options { board, start: Start::Pegs(pegs.collect()), finish }.position()
    }
}

/// Writes what [`Position::read`] reads.
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |hole| if self.has_peg(hole) { 'o' } else { '.' };
        self.board().holes().try_for_each(|hole| formatter.write_char(mark(hole)))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {self} to {:?}", String::from(self.board()), self.finish())
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.from, self.to)
    }
}
