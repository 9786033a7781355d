//! What is chosen before the first jump, and how it is stored.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::{BadInput, Board, Figure, Holes, Position};
use crate::grid::Point;

/// Stored as `{"board":"english","start":{"vacancy":"d4"},"finish":"anywhere"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub board: Board,
    pub start: Start,
    /// The holes in which pegs must be left. With none, one peg may be left anywhere.
    #[serde(default, with = "StoredFinish")]
    pub finish: Holes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    /// Every hole is filled but this one.
    Vacancy(Point),
    /// For the English board only.
    Figure(Figure),
    /// A random puzzle whose seed is not known, or any other position.
    Pegs(Vec<Point>),
    /// A random puzzle.
    Dealt { pegs: Vec<Point>, seed: u64 },
    /// A problem from the workshop.
    Composed(Vec<Point>),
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
        Self { board, start: Start::Vacancy(board.usual_vacancy()), finish: Holes::NONE }
    }

    pub fn figure(figure: Figure) -> Self {
        Self { board: Board::ENGLISH, start: Start::Figure(figure), finish: Holes::NONE }
    }

    pub(super) fn position(&self) -> Result<Position, BadInput> {
        let (board, layout) = (self.board, Layout::of(self.board));
        let bit = |hole| board.check_hole(hole).map(|hole| layout.bit(hole));
        let pegs = match &self.start {
            Start::Vacancy(hole) => layout.all ^ bit(*hole)?,
            Start::Figure(figure) if board == Board::ENGLISH => layout.bits(figure.pegs()),
            Start::Figure(_) => return Err(BadInput::FigureOffItsBoard),
            Start::Pegs(holes) | Start::Dealt { pegs: holes, .. } | Start::Composed(holes) => {
                holes.iter().try_fold(0, |pegs, &hole| Ok(pegs | bit(hole)?))?
            }
        };
        if pegs == 0 {
            return Err(BadInput::NoPegs);
        }
        self.finish.iter().try_for_each(|hole| board.check_hole(hole).map(drop))?;
        Ok(Position::new(board, pegs, self.finish))
    }

    /// Such as `english/d4/anywhere` or `english/cross/d4`. Explicit pegs and patterns have none.
    pub(super) fn key(&self) -> Option<String> {
        let start = match &self.start {
            Start::Vacancy(hole) => hole.to_string(),
            Start::Figure(figure) => figure.key().to_owned(),
            Start::Pegs(_) | Start::Dealt { .. } | Start::Composed(_) => return None,
        };
        let board = self.board.key().filter(|_| self.finish.len() <= 1)?;
        Some(format!("{board}/{start}/{}", write_finish(self.finish)))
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

fn write_finish(finish: Holes) -> String {
    if finish.is_empty() { ANYWHERE.to_owned() } else { finish.to_string() }
}

fn read_finish(text: &str) -> Result<Holes, crate::grid::BadPoint> {
    if text == ANYWHERE { Ok(Holes::NONE) } else { text.parse() }
}

serde_with::serde_conv!(
    /// Holes are stored by name, so that a save can be read by eye.
    StoredFinish,
    Holes,
    |finish: &Holes| write_finish(*finish),
    |text: String| read_finish(&text)
);
