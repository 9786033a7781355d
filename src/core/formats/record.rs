//! One game as a file tells it, before the rules have checked it.

use super::Cause;
use crate::gomoku::{Colour, Rule, SIZES, SetUp};
use crate::grid::Point;
use crate::text::excerpt;

/// No legal game is this long, so whatever follows cannot change what is said about a record.
const MOST_MOVES: usize = 1000;
const LONGEST_NAME: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameRecord {
    /// As stated, or else the first of 15, 19 and 20 that has room for the stones.
    pub size: u8,
    pub rule: Option<Rule>,
    /// Black's, then White's. Empty where there is none.
    pub names: [String; 2],
    /// As written in the file.
    pub date: Option<String>,
    pub result: Option<GameResult>,
    /// Present, without stones, also when White begins on an empty board.
    pub set_up: Option<SetUp>,
    /// The main line.
    pub moves: Vec<Move>,
    /// The game's own text, if it is SGF. Its tree is read from this only when it is wanted.
    pub(super) sgf: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub colour: Colour,
    /// `None` for a pass.
    pub point: Option<Point>,
    /// Where it stands in the file.
    pub(super) line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won(Colour, Victory),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    /// On the board, or in a way that is not stated.
    Plain,
    Resignation,
    Time,
    Forfeit,
}

impl GameRecord {
    pub(super) fn push(&mut self, next: Move) {
        if self.moves.len() < MOST_MOVES {
            self.moves.push(next);
        }
    }

    /// Adds a move from a format that leaves its colour unsaid.
    pub(super) fn push_in_turn(&mut self, point: Option<Point>, line: usize) {
        self.push(Move { colour: Colour::BOTH[self.moves.len() % 2], point, line });
    }

    pub(super) fn first_to_move(&self) -> Colour {
        self.set_up.as_ref().map_or(Colour::Black, |set_up| set_up.to_move)
    }

    pub(super) fn played(&self) -> impl Iterator<Item = Point> + Clone {
        self.moves.iter().filter_map(|played| played.point)
    }
}

pub(super) fn size_for(stones: impl Iterator<Item = Point> + Clone) -> u8 {
    let has_room = |&size: &u8| stones.clone().all(|point| point.is_within(size));
    [15, 19].into_iter().find(has_room).unwrap_or(*SIZES.end())
}

/// Reads `15`, `15:15` or `15x15`.
pub(super) fn read_size(text: &str) -> Result<u8, Cause> {
    let (width, height) = text.split_once([':', 'x', 'X']).unwrap_or((text, text));
    match [width, height].map(|side| side.trim().parse().ok()) {
        [Some(width), Some(height)] if width == height && SIZES.contains(&width) => Ok(width),
        _ => Err(Cause::Size { size: excerpt(text.trim()) }),
    }
}

/// The rule meant by its own name, a Renju opening's, a Gomocup league's or a Gomocup number.
pub(super) fn read_rule(text: &str) -> Option<Rule> {
    const NAMES: [(Rule, &str, &[&str]); 3] = [
        (Rule::Renju, "4", &["renju", "rif", "yamaguchi", "soos", "taraguchi", "连珠", "有禁"]),
        (Rule::Standard, "1", &["standard", "exact"]),
        (Rule::Freestyle, "0", &["free", "fastgame", "无禁"]),
    ];
    let text = tidy(text).to_lowercase();
    let (rule, ..) = NAMES.into_iter().find(|(_, number, names)| {
        text == *number || names.iter().any(|name| text.contains(name))
    })?;
    Some(rule)
}

pub(super) fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
    }
}

/// Makes a name or a date fit to be shown on one line.
pub(super) fn tidy(text: &str) -> String {
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let shown = text.trim().chars().take(LONGEST_NAME).map(|c| if breaks(c) { ' ' } else { c });
    shown.collect::<String>().trim().to_owned()
}
