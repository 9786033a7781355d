//! What is chosen before the first jump, and how it is stored.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::{BadInput, Board, Figure, Position};
use crate::grid::Point;

/// Stored as `{"board":"english","start":{"vacancy":"d4"},"finish":"anywhere"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub board: Board,
    pub start: Start,
    /// The hole that the last peg must end in. `None` accepts any.
    #[serde(default, with = "stored::finish")]
    pub finish: Option<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    /// Every hole is filled but this one.
    Vacancy(Point),
    /// For the English board only.
    Figure(Figure),
    /// A random puzzle, or any other position.
    Pegs(Vec<Point>),
}

/// The word for a game without a finish hole, in saves and keys.
const ANYWHERE: &str = "anywhere";

impl Default for Options {
    fn default() -> Self {
        Self::usual(Board::default())
    }
}

impl Options {
    /// The customary game on `board`.
    pub fn usual(board: Board) -> Self {
        Self { board, start: Start::Vacancy(board.usual_vacancy()), finish: None }
    }

    pub fn figure(figure: Figure) -> Self {
        Self { board: Board::English, start: Start::Figure(figure), finish: None }
    }

    pub(super) fn position(&self) -> Result<Position, BadInput> {
        let (board, layout) = (self.board, Layout::of(self.board));
        let bit = |hole| board.check_hole(hole).map(|hole| layout.bit(hole));
        let pegs = match &self.start {
            Start::Vacancy(hole) => layout.all ^ bit(*hole)?,
            Start::Figure(figure) if board == Board::English => layout.bits(figure.pegs()),
            Start::Figure(_) => return Err(BadInput::FigureOffItsBoard),
            Start::Pegs(holes) => holes.iter().try_fold(0, |pegs, &hole| Ok(pegs | bit(hole)?))?,
        };
        if pegs == 0 {
            return Err(BadInput::NoPegs);
        }
        let finish = self.finish.map(|hole| board.check_hole(hole)).transpose()?;
        Ok(Position::new(board, pegs, finish))
    }

    /// Such as `english/d4/anywhere` or `english/cross/d4`. Explicit pegs have none.
    pub(super) fn key(&self) -> Option<String> {
        let start = match &self.start {
            Start::Vacancy(hole) => hole.to_string(),
            Start::Figure(figure) => figure.key().to_owned(),
            Start::Pegs(_) => return None,
        };
        Some(format!("{}/{start}/{}", self.board.key(), write_finish(self.finish)))
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let [board, start, finish] = key.split('/').collect::<Vec<_>>()[..] else {
            return None;
        };
        let start = match Figure::ALL.into_iter().find(|figure| figure.key() == start) {
            Some(figure) => Start::Figure(figure),
            None => Start::Vacancy(start.parse().ok()?),
        };
        let options = Self { board: board.parse().ok()?, start, finish: read_finish(finish).ok()? };
        options.position().is_ok().then_some(options)
    }
}

fn write_finish(finish: Option<Point>) -> String {
    finish.map_or_else(|| ANYWHERE.to_owned(), |hole| hole.to_string())
}

fn read_finish(text: &str) -> Result<Option<Point>, crate::grid::BadPoint> {
    (text != ANYWHERE).then(|| text.parse()).transpose()
}

/// Holes are stored by name, so that a save can be read by eye.
mod stored {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Point, read_finish, write_finish};

    pub mod finish {
        use super::*;

        pub fn serialize<S: Serializer>(hole: &Option<Point>, out: S) -> Result<S::Ok, S::Error> {
            out.serialize_str(&write_finish(*hole))
        }

        pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Point>, D::Error> {
            read_finish(&String::deserialize(input)?).map_err(Error::custom)
        }
    }
}
