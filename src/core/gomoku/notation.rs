//! Actions and whole positions as text.

use std::fmt;
use std::str::FromStr;

use super::position::{add_stone, empty_board};
use super::{Action, Board, Colour, Options, Position, Refusal, Rule, SIZES, SetUp};
use crate::grid::{BadPoint, Point};
use crate::players::Seat;
use crate::text;

/// Why text or a set-up describes no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPosition {
    #[error("the board size must be {min} to {max}, not {0}", min = SIZES.start(), max = SIZES.end())]
    Size(u8),
    #[error("{} is {cause}", text::excerpt(.word))]
    Word { word: String, cause: BadPoint },
    #[error("{0} is off the board")]
    OffBoard(Point),
    #[error("{0} has more than one stone")]
    Repeated(Point),
    #[error("move {number}, {action}: {cause}")]
    Move { number: usize, action: Action, cause: Refusal },
    #[error("there is more than one ';': write black stones ; white stones")]
    TooManyFields,
    #[error("Black has {black} stones and White {white}, but must have as many or one more")]
    Counts { black: usize, white: usize },
    #[error("both sides have five in a row")]
    TwoWinners,
    #[error("an opening rule starts from an empty board")]
    SetUpWithOpening,
}

const WORDS: [(Action, &str); 7] = [
    (Action::Pass, "pass"),
    (Action::Resign(Seat::First), "resign-first"),
    (Action::Resign(Seat::Second), "resign-second"),
    (Action::Take(Colour::Black), "take-black"),
    (Action::Take(Colour::White), "take-white"),
    (Action::AddTwo, "add-two"),
    (Action::OfferTen, "offer-ten"),
];
const DECLARE: &str = "declare-";
const OFFER: &str = "offer-";

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(formatter),
            Self::Declare(count) => write!(formatter, "{DECLARE}{count}"),
            Self::Offer(point) => write!(formatter, "{OFFER}{point}"),
            _ => {
                let (_, word) = WORDS.iter().find(|(own, _)| own == self).ok_or(fmt::Error)?;
                formatter.write_str(word)
            }
        }
    }
}

impl FromStr for Action {
    type Err = BadPoint;

    fn from_str(text: &str) -> Result<Self, BadPoint> {
        if let Some(&(action, _)) = WORDS.iter().find(|(_, word)| word.eq_ignore_ascii_case(text)) {
            Ok(action)
        } else if let Some(count) = text.strip_prefix(DECLARE) {
            count.parse().map(Self::Declare).map_err(|_| BadPoint::Unreadable)
        } else if let Some(point) = text.strip_prefix(OFFER) {
            point.parse().map(Self::Offer)
        } else {
            text.parse().map(Self::Place)
        }
    }
}

/// Reads a list of moves, or `black stones ; white stones` with Black to move on equal counts.
///
/// ```
/// # use pavilion_core::gomoku::{Colour, Rule, read_position};
/// let played = read_position("h8i9 J10", 15, Rule::Renju)?;
/// let set_up = read_position("h8 j10 ; i9", 15, Rule::Renju)?;
/// assert_eq!(played.board(), set_up.board());
/// assert_eq!(set_up.to_move(), Colour::White);
/// # Ok::<(), pavilion_core::gomoku::BadPosition>(())
/// ```
pub fn read_position(text: &str, size: u8, rule: Rule) -> Result<Position, BadPosition> {
    let options = Options::new(size, rule);
    match Written::read(text)? {
        Written::Moves(moves) => {
            let start = Position::start(&options)?;
            moves.into_iter().zip(1..).try_fold(start, |position, (action, number)| {
                position.play(action).map_err(|cause| BadPosition::Move { number, action, cause })
            })
        }
        Written::Stones { black, white } => {
            let to_move = match black.len().checked_sub(white.len()) {
                Some(0) => Colour::Black,
                Some(1) => Colour::White,
                _ => return Err(BadPosition::Counts { black: black.len(), white: white.len() }),
            };
            Position::start(&Options { set_up: Some(SetUp { black, white, to_move }), ..options })
        }
    }
}

/// Reads the same two forms as [`read_position`], with any counts and `to_move` next.
pub fn read_set_up(
    text: &str,
    size: u8,
    rule: Rule,
    to_move: Colour,
) -> Result<Position, BadPosition> {
    let board = read_board(text, size)?;
    let [black, white] = Colour::BOTH.map(|colour| board.points_of(colour).collect());
    let set_up = Some(SetUp { black, white, to_move });
    Position::start(&Options { set_up, ..Options::new(size, rule) })
}

/// Reads the same two forms as [`read_position`], with any counts and no regard to who has won.
pub fn read_board(text: &str, size: u8) -> Result<Board, BadPosition> {
    let mut board = empty_board(size)?;
    match Written::read(text)? {
        Written::Moves(moves) => {
            for (action, colour) in moves.into_iter().zip(Colour::BOTH.into_iter().cycle()) {
                if let Action::Place(point) = action {
                    add_stone(&mut board, point, colour)?;
                }
            }
        }
        Written::Stones { black, white } => {
            for (points, colour) in [black, white].into_iter().zip(Colour::BOTH) {
                points.into_iter().try_for_each(|point| add_stone(&mut board, point, colour))?;
            }
        }
    }
    Ok(board)
}

enum Written {
    Moves(Vec<Action>),
    Stones { black: Vec<Point>, white: Vec<Point> },
}

impl Written {
    fn read(text: &str) -> Result<Self, BadPosition> {
        let text = text::normalise(text);
        match text.splitn(3, ';').collect::<Vec<_>>()[..] {
            [moves] => read_words(moves, |word| match word.parse() {
                Ok(Action::Pass) => Ok(Action::Pass),
                _ => word.parse().map(Action::Place),
            })
            .map(Self::Moves),
            [black, white] => Ok(Self::Stones {
                black: read_words(black, str::parse)?,
                white: read_words(white, str::parse)?,
            }),
            _ => Err(BadPosition::TooManyFields),
        }
    }
}

/// Words end at spaces and commas, and where a letter follows a digit, as in `h8i9`.
fn read_words<T>(
    text: &str,
    read: impl Fn(&str) -> Result<T, BadPoint>,
) -> Result<Vec<T>, BadPosition> {
    let mut items = Vec::new();
    for mut rest in text.split(|c: char| c.is_whitespace() || c == ',') {
        while !rest.is_empty() {
            let mut pairs = rest.as_bytes().windows(2);
            let last =
                pairs.position(|pair| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic());
            let (word, tail) = rest.split_at(last.map_or(rest.len(), |last| last + 1));
            items.push(read(word).map_err(|cause| BadPosition::Word { word: word.into(), cause })?);
            rest = tail;
        }
    }
    Ok(items)
}
