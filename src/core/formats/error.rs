//! Why a record cannot be read or written.

use std::fmt;

use super::{DEEPEST_NESTING, LARGEST_FILE, LARGEST_TREE};
use crate::gomoku::{BadPosition, Colour, Ending, SIZES};
use crate::grid::Point;

/// A cause, and as much of its place as applies. Lines and moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BadRecord {
    /// Its file within a zip archive, ready to be shown.
    pub member: Option<String>,
    pub line: Option<usize>,
    pub move_number: Option<usize>,
    pub cause: Cause,
}

/// Text from the file comes quoted and shortened, ready to be shown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the file is larger than {} MB", LARGEST_FILE >> 20)]
    TooLarge,
    #[error("the game has more than {LARGEST_TREE} moves, with its variations")]
    TooManyMoves,
    #[error("no game was found: expected a game record, or moves such as h8 i9")]
    NotARecord,
    #[error("the file is not text, or its encoding must be named, such as UTF-16LE")]
    NotText,
    #[error("the archive cannot be unpacked: {0}")]
    Archive(String),
    #[error("this is a book of problems, not a game record; `pavilion problems` lists it")]
    ProblemBook,
    #[error("this is JSON, not a game record")]
    Json,
    #[error("{0} has points but is no list of moves; begin a remark with #")]
    NotUnderstood(String),
    #[error("the moves begin at number {0}, so the stones before them are missing")]
    BeginsLate(usize),
    #[error(
        "Black has {black} stones and White {white}; say who moves, with a line such as 'White to move'"
    )]
    Counts { black: usize, white: usize },
    #[error("the record is cut off")]
    CutOff,
    #[error("variations are nested more than {DEEPEST_NESTING} deep")]
    TooDeep,
    #[error("{0} is not valid SGF")]
    Syntax(String),
    #[error("the XML is not well formed: {0}")]
    Xml(String),
    #[error("this library is of a RenLib later than 3.4")]
    NewerRenLib,
    #[error("the link holds no moves, and links are never opened")]
    EmptyLink,
    #[error("the rule {0} is not played here")]
    OtherRule(String),
    #[error("this is a game of Go, not Gomoku")]
    Go,
    #[error("this is game type {0}, not Gomoku")]
    OtherGame(String),
    #[error("the board must be square with {} to {} lines, not {size}", SIZES.start(), SIZES.end())]
    Size { size: String },
    #[error("{0} is not a move")]
    NotAMove(String),
    #[error("{0} is off the board")]
    OffBoard(String),
    #[error("{0} is already occupied")]
    Occupied(Point),
    #[error("{0:?} moves twice in a row")]
    MovesTwice(Colour),
    #[error("the game has already ended {}", in_words(.0))]
    AfterTheEnd(Ending),
    #[error("stones are added or removed after play has begun")]
    LateSetUp,
    #[error("in the set-up, {0}")]
    SetUp(BadPosition),
}

/// What keeps a game out of a format. SGF holds every legal game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CannotWrite {
    #[error("only SGF can hold set-up stones or a game that White begins")]
    SetUp,
    #[error("PSQ cannot hold a pass")]
    Pass,
    #[error("RenLib has only the board of 15 lines")]
    Size,
    #[error("move text cannot hold a game without moves")]
    NoMoves,
    #[error(transparent)]
    Illegal(#[from] BadPosition),
}

impl Cause {
    pub(super) fn on_line(self, line: usize) -> BadRecord {
        // A file that is not text has no lines, and says 0.
        BadRecord { line: Some(line).filter(|&line| line > 0), ..self.into() }
    }

    pub(super) fn at_move(self, line: usize, number: usize) -> BadRecord {
        BadRecord { move_number: Some(number), ..self.on_line(line) }
    }
}

impl From<Cause> for BadRecord {
    fn from(cause: Cause) -> Self {
        Self { member: None, line: None, move_number: None, cause }
    }
}

impl fmt::Display for BadRecord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(member) = &self.member {
            write!(formatter, "{member}: ")?;
        }
        match (self.line, self.move_number) {
            (Some(line), Some(number)) => write!(formatter, "line {line}, move {number}: ")?,
            (Some(line), None) => write!(formatter, "line {line}: ")?,
            (None, Some(number)) => write!(formatter, "move {number}: ")?,
            (None, None) => {}
        }
        self.cause.fmt(formatter)
    }
}

fn in_words(ending: &Ending) -> &'static str {
    match ending {
        Ending::Five { .. } => "with five in a row",
        Ending::Forbidden(_) => "with a forbidden move",
        Ending::Resigned(_) => "with a resignation",
        Ending::FullBoard => "with a full board",
        Ending::BothPassed => "with two passes",
    }
}
