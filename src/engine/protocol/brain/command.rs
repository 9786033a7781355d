//! Reads a manager's commands.

use pavilion_core::gomoku::{BadPosition, Refusal, SIZES};
use pavilion_core::grid::Point;
use pavilion_core::text::excerpt;

use super::database::{self, Sequel};
use crate::protocol::wire::{self, Entry, LineTooLong};

/// The Yixin commands that are followed by points and `DONE`, and that Pavilion cannot carry out.
const UNSUPPORTED_BLOCKS: [&str; 4] = ["YXBLOCK", "YXBLOCKUNDO", "YXBLOCKPATH", "YXBLOCKPATHUNDO"];

pub enum Command {
    Start { size: u8 },
    Restart,
    Begin,
    Turn(Point),
    Play(Point),
    Takeback(Point),
    Board(Vec<Entry>),
    Swap2Board(Vec<Point>),
    Info { key: String, value: String },
    About,
    End,
    Yixin(Yixin),
}

/// The commands of the Yixin extension. Any of them shows that the manager speaks that dialect.
pub enum Yixin {
    Start {
        size: u8,
    },
    Board(Vec<Entry>),
    Best {
        lines: usize,
    },
    Stop,
    ShowForbidden,
    ShowInfo,
    ClearTable,
    /// The Swap2 turn that comes after this many stones.
    Swap2 {
        stones: usize,
    },
    /// It asks about something that Pavilion never has, and needs no reply.
    Nothing,
    /// It would change, load or save the database that Pavilion does not have.
    UseDatabase,
}

/// Why a command was not carried out. Each displays as the whole reply.
#[derive(Debug, thiserror::Error)]
pub enum Complaint {
    #[error("UNKNOWN command {0}")]
    Unknown(String),
    #[error("ERROR {0} is not supported")]
    Unsupported(String),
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
    #[error("ERROR that Swap2 step needs {0} stones")]
    Swap2Step(usize),
    #[error("ERROR rule {0} is not supported: use 0 (freestyle), 1 (standard) or 4 (renju)")]
    Rule(String),
    #[error("ERROR max_memory must be at least {0}")]
    Memory(usize),
    #[error("ERROR {0}")]
    Position(#[from] BadPosition),
    #[error("ERROR {0}")]
    Refused(#[from] Refusal),
}

pub type Line = Result<String, LineTooLong>;

impl Command {
    /// The next command, or `None` at the end of the input.
    pub fn read(lines: &mut impl Iterator<Item = Line>) -> Option<Result<Self, Complaint>> {
        Some(match lines.next()? {
            Ok(line) => Self::starting_with(&line, lines),
            Err(LineTooLong) => Err(Complaint::LineTooLong),
        })
    }

    /// Whether the thinking that was asked for before this command should end now.
    pub fn interrupts(&self) -> bool {
        match self {
            Self::Info { key, value } => key == "TIMEOUT_TURN" && value.parse() == Ok(0),
            _ => matches!(self, Self::Yixin(Yixin::Stop)),
        }
    }

    fn starting_with(
        line: &str,
        lines: &mut impl Iterator<Item = Line>,
    ) -> Result<Self, Complaint> {
        let (keyword, rest) = wire::split_keyword(line);
        let point = || wire::read_point(rest).ok_or_else(|| Complaint::Malformed(excerpt(line)));
        let playable =
            |size: Option<u8>| size.filter(|it| SIZES.contains(it)).ok_or(Complaint::Size);
        let start = |size| playable(size).map(|size| Self::Start { size });
        let square =
            |sides: &str| wire::read_numbers(sides).and_then(|[x, y]| (x == y).then_some(x));
        match keyword.as_str() {
            "START" if rest.contains(' ') => {
                let size = playable(square(&rest.replacen(' ', ",", 1)))?;
                Ok(Self::Yixin(Yixin::Start { size }))
            }
            "START" => start(rest.parse().ok()),
            "RECTSTART" => start(square(rest)),
            "RESTART" => Ok(Self::Restart),
            "BEGIN" => Ok(Self::Begin),
            "TURN" => point().map(Self::Turn),
            "PLAY" => point().map(Self::Play),
            "TAKEBACK" => point().map(Self::Takeback),
            "BOARD" => Ok(read_block(lines, wire::read_entry)?.map_or(Self::End, Self::Board)),
            "SWAP2BOARD" => {
                Ok(read_block(lines, wire::read_point)?.map_or(Self::End, Self::Swap2Board))
            }
            "INFO" => {
                let (key, value) = wire::split_keyword(rest);
                Ok(Self::Info { key, value: value.into() })
            }
            "ABOUT" => Ok(Self::About),
            "END" => Ok(Self::End),
            _ => Ok(Yixin::starting_with(line, lines)?.map_or(Self::End, Self::Yixin)),
        }
    }
}

impl Yixin {
    /// `None` if the session ends within the command.
    fn starting_with(
        line: &str,
        lines: &mut impl Iterator<Item = Line>,
    ) -> Result<Option<Self>, Complaint> {
        let (keyword, rest) = wire::split_keyword(line);
        if let Some((command, sequel)) = database::command(&keyword) {
            return Ok(sequel.skip(rest, lines)?.map(|()| command));
        }
        let unsupported = || Complaint::Unsupported(excerpt(&keyword));
        Ok(Some(match keyword.as_str() {
            "YXBOARD" => return Ok(read_block(lines, wire::read_entry)?.map(Self::Board)),
            "YXNBEST" => {
                let lines = rest.parse().map_err(|_| Complaint::Malformed(excerpt(line)))?;
                Self::Best { lines }
            }
            "YXSTOP" => Self::Stop,
            "YXSHOWFORBID" => Self::ShowForbidden,
            "YXSHOWINFO" => Self::ShowInfo,
            "YXHASHCLEAR" => Self::ClearTable,
            "YXSWAP2STEP1" => Self::Swap2 { stones: 0 },
            "YXSWAP2STEP2" => Self::Swap2 { stones: 3 },
            "YXSWAP2STEP3" => Self::Swap2 { stones: 5 },
            "YXBLOCKRESET" | "YXBLOCKPATHRESET" => Self::Nothing,
            "YXHASHDUMP" | "YXHASHLOAD" => {
                return Sequel::File.skip(rest, lines)?.map_or(Ok(None), |()| Err(unsupported()));
            }
            "YXSOOSORVSTEP1" => return Err(unsupported()),
            name if has_unsupported_block(name) => {
                return skip_block(lines)?.map_or(Ok(None), |()| Err(unsupported()));
            }
            _ => return Err(Complaint::Unknown(excerpt(line))),
        }))
    }
}

fn has_unsupported_block(keyword: &str) -> bool {
    UNSUPPORTED_BLOCKS.contains(&keyword) || keyword.starts_with("YXSOOSORVSTEP")
}

pub fn skip_block(lines: &mut impl Iterator<Item = Line>) -> Result<Option<()>, Complaint> {
    Ok(read_block(lines, |_| Some(()))?.map(drop))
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
