//! Reads a manager's commands.

use pavilion_core::gomoku::{BadPosition, Refusal, SIZES};
use pavilion_core::grid::Point;
use pavilion_core::text::excerpt;

use super::wire::{self, LineTooLong};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Own,
    Opponent,
}

pub enum Command {
    Start { size: u8 },
    Restart,
    Begin,
    Turn(Point),
    Play(Point),
    Takeback(Point),
    Board(Vec<(Point, Owner)>),
    Swap2Board(Vec<Point>),
    Info { key: String, value: String },
    About,
    End,
}

/// Why a command was not carried out. Each displays as the whole reply.
#[derive(Debug, thiserror::Error)]
pub enum Complaint {
    #[error("UNKNOWN command {0}")]
    Unknown(String),
    #[error("ERROR the line is too long")]
    LineTooLong,
    #[error("ERROR cannot read {0}")]
    Malformed(String),
    #[error("ERROR the board must be square, with {min} to {max} lines", min = SIZES.start(), max = SIZES.end())]
    Size,
    #[error("ERROR there are more stones than points")]
    TooManyStones,
    #[error("ERROR START must come first")]
    NotStarted,
    #[error("ERROR BEGIN needs an empty board")]
    AlreadyBegun,
    #[error("ERROR there is no stone on that point")]
    NoStone,
    #[error("ERROR SWAP2BOARD takes 0, 3 or 5 stones")]
    Swap2Count,
    #[error("ERROR rule {0} is not supported: use 0 (freestyle), 1 (standard) or 4 (renju)")]
    Rule(String),
    #[error("ERROR max_memory must be at least {0}")]
    Memory(usize),
    #[error("ERROR {0}")]
    Position(#[from] BadPosition),
    #[error("ERROR {0}")]
    Refused(#[from] Refusal),
}

type Line = Result<String, LineTooLong>;

impl Command {
    /// The next command, or `None` at the end of the input.
    pub fn read(lines: &mut impl Iterator<Item = Line>) -> Option<Result<Self, Complaint>> {
        Some(match lines.next()? {
            Ok(line) => Self::starting_with(&line, lines),
            Err(LineTooLong) => Err(Complaint::LineTooLong),
        })
    }

    fn starting_with(
        line: &str,
        lines: &mut impl Iterator<Item = Line>,
    ) -> Result<Self, Complaint> {
        let (keyword, rest) = wire::split_keyword(line);
        let point = || wire::read_point(rest).ok_or_else(|| Complaint::Malformed(excerpt(line)));
        let start = |size: Option<u8>| {
            size.filter(|size| SIZES.contains(size))
                .map(|size| Self::Start { size })
                .ok_or(Complaint::Size)
        };
        match keyword.as_str() {
            "START" => start(rest.parse().ok()),
            "RECTSTART" => start(wire::read_numbers(rest).and_then(|[x, y]| (x == y).then_some(x))),
            "RESTART" => Ok(Self::Restart),
            "BEGIN" => Ok(Self::Begin),
            "TURN" => point().map(Self::Turn),
            "PLAY" => point().map(Self::Play),
            "TAKEBACK" => point().map(Self::Takeback),
            "BOARD" => Ok(read_block(lines, read_stone)?.map_or(Self::End, Self::Board)),
            "SWAP2BOARD" => {
                Ok(read_block(lines, wire::read_point)?.map_or(Self::End, Self::Swap2Board))
            }
            "INFO" => {
                let (key, value) = wire::split_keyword(rest);
                Ok(Self::Info { key, value: value.into() })
            }
            "ABOUT" => Ok(Self::About),
            "END" => Ok(Self::End),
            _ => Err(Complaint::Unknown(excerpt(line))),
        }
    }
}

/// Reads up to `DONE` even past a bad line, so that the block gets one reply. `None` if the
/// session ends first.
fn read_block<T>(
    lines: &mut impl Iterator<Item = Line>,
    read: fn(&str) -> Option<T>,
) -> Result<Option<Vec<T>>, Complaint> {
    let mut block = Ok(Vec::new());
    for line in lines {
        match line {
            Ok(line) if line.eq_ignore_ascii_case("DONE") => return block.map(Some),
            Ok(line) if line.eq_ignore_ascii_case("END") => break,
            _ => {}
        }
        block = block.and_then(|mut items| {
            let line = line.map_err(|LineTooLong| Complaint::LineTooLong)?;
            if items.len() == usize::from(*SIZES.end()).pow(2) {
                return Err(Complaint::TooManyStones);
            }
            items.push(read(&line).ok_or_else(|| Complaint::Malformed(excerpt(&line)))?);
            Ok(items)
        });
    }
    Ok(None)
}

fn read_stone(line: &str) -> Option<(Point, Owner)> {
    match wire::read_numbers(line)? {
        [column, row, 1] => Some((Point::new(column, row), Owner::Own)),
        [column, row, 2] => Some((Point::new(column, row), Owner::Opponent)),
        _ => None,
    }
}
