//! One game as a file tells it, before the rules have checked it.

use super::opening::Choices;
use super::{BadRecord, Cause, Encoding};
use std::borrow::Cow;
use std::sync::Arc;

use crate::gomoku::{Colour, Opening, Rule, SIZES, SetUp};
use crate::grid::Point;
use crate::text::excerpt;
use crate::tree::Mark;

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
    /// The opening rule, if the record has all its choices.
    pub opening: Opening,
    pub(super) choices: Choices,
    /// Its event, round and so on, by their SGF names.
    pub(super) information: Vec<(Cow<'static, str>, String)>,
    /// On the last position.
    pub(super) marks: Vec<Mark>,
    /// A last move that breaks the rules. It is not among `moves`.
    pub illegal_end: Option<BadRecord>,
    pub(super) tree: Option<TreeSource>,
    /// What its text came in, if it should be written in that again.
    pub(super) encoding: Option<&'static Encoding>,
}

/// What a game's variations are read from, once they are wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TreeSource {
    Sgf(String),
    RenLib {
        /// The whole file.
        bytes: Arc<[u8]>,
        /// It ends where more moves were promised.
        is_unclosed: bool,
    },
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

impl GameResult {
    pub fn won_by(colour: Colour) -> Self {
        Self::Won(colour, Victory::Plain)
    }

    /// `None` in a draw.
    pub fn winner(self) -> Option<Colour> {
        if let Self::Won(colour, _) = self { Some(colour) } else { None }
    }

    /// The same result for the other colour.
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Won(colour, victory) => Self::Won(colour.other(), victory),
            Self::Draw => Self::Draw,
        }
    }
}

impl GameRecord {
    /// It is a tree of openings, with no game of its own.
    pub fn is_library(&self) -> bool {
        self.library_file().is_some()
    }

    /// The RenLib file that it was read from, with its encoding.
    pub fn library_file(&self) -> Option<(&[u8], &'static Encoding)> {
        let TreeSource::RenLib { bytes, .. } = self.tree.as_ref()? else { return None };
        Some((bytes, self.encoding.unwrap_or(encoding_rs::UTF_8)))
    }

    /// Some of a library's text that is not ASCII, by which to judge its encoding.
    pub fn library_sample(&self) -> Option<String> {
        let (bytes, encoding) = self.library_file()?;
        super::renlib::sample(bytes, encoding)
    }

    pub fn event(&self) -> Option<&str> {
        self.stated("EV")
    }

    pub fn title(&self) -> Option<&str> {
        self.stated("GN")
    }

    pub fn round(&self) -> Option<&str> {
        self.stated("RO")
    }

    fn stated(&self, name: &str) -> Option<&str> {
        self.information.iter().find(|(own, _)| *own == name).map(|(_, value)| &**value)
    }

    /// Keeps a piece of information, unless it is empty or only keeps a place.
    pub(super) fn inform(&mut self, name: &'static str, value: &str) {
        if let Some(value) = known(value) {
            self.information.retain(|(own, _)| *own != name);
            self.information.push((name.into(), value));
        }
    }

    /// Keeps a piece of information whole, and as it is written.
    pub(super) fn keep(&mut self, name: impl Into<Cow<'static, str>>, value: &str) {
        if !value.trim().is_empty() {
            self.information.push((name.into(), value.trim().into()));
        }
    }

    /// Fails if the move before was illegal, since only the last may be.
    pub(super) fn push(&mut self, next: Move) -> Result<(), BadRecord> {
        if self.moves.len() < MOST_MOVES {
            self.moves.push(next);
        }
        self.illegal_end.take().map_or(Ok(()), Err)
    }

    /// Notes a move that is off the board, which must be the last and not the first.
    pub(super) fn push_off_board(&mut self, word: &str, line: usize) -> Result<(), BadRecord> {
        let bad = Cause::OffBoard(excerpt(word)).at_move(line, self.moves.len() + 1);
        if self.moves.is_empty() {
            Err(bad)
        } else {
            self.illegal_end.replace(bad).map_or(Ok(()), Err)
        }
    }

    /// Adds the stone at a column and a row from the top, both from 0, which the file calls `word`.
    pub(super) fn push_from_top(
        &mut self,
        (column, row): (i64, i64),
        word: &str,
        line: usize,
    ) -> Result<(), BadRecord> {
        match [column, row].map(|it| u8::try_from(it).ok().filter(|&it| it < self.size)) {
            [Some(column), Some(row)] => {
                self.push_in_turn(Some(Point::new(column, self.size - 1 - row)), line)
            }
            _ => self.push_off_board(word, line),
        }
    }

    pub(super) fn of_size(size: u8) -> Self {
        Self { size, ..Self::default() }
    }

    pub(super) fn is_full(&self) -> bool {
        self.moves.len() == MOST_MOVES
    }

    /// Adds a move from a format that leaves its colour unsaid.
    pub(super) fn push_in_turn(
        &mut self,
        point: Option<Point>,
        line: usize,
    ) -> Result<(), BadRecord> {
        self.push(Move { colour: Colour::BOTH[self.moves.len() % 2], point, line })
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
pub(super) fn read_rule(text: &str) -> Result<Option<Rule>, Cause> {
    const RENJU: &str =
        "renju rif yamaguchi soos taraguchi tarannikov sakata jonsson 连珠 連珠 有禁";
    const NAMES: [(Rule, &str, &str); 3] = [
        (Rule::Renju, "4", RENJU),
        (Rule::Standard, "1", "standard exact"),
        (Rule::Freestyle, "0", "free fastgame 无禁"),
    ];
    const NOT_PLAYED: [&str; 7] = ["caro", "connect", "pente", "keryo", "ninuki", "omok", "六子"];
    let lower = tidy(text).to_lowercase();
    let mut words = lower.split(|c: char| !c.is_alphabetic());
    if ["8", "9"].contains(&&*lower) {
        return Err(Cause::OtherRule(excerpt("Caro")));
    } else if words.any(|word| NOT_PLAYED.iter().any(|name| word.starts_with(name))) {
        return Err(Cause::OtherRule(excerpt(text.trim())));
    }
    let named = NAMES.into_iter().find(|(_, number, names)| {
        lower == *number || names.split(' ').any(|name| lower.contains(name))
    });
    Ok(named.map(|(rule, ..)| rule))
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

/// Tidied text, unless it is empty or only keeps a place.
pub(super) fn known(text: &str) -> Option<String> {
    Some(tidy(text)).filter(|text| text.contains(char::is_alphanumeric))
}

/// A date such as `2024.03.03` in SGF's form, less any part that is not known.
pub(super) fn dashed_date(text: &str) -> Option<String> {
    known(text.replace(['.', '/'], "-").trim_end_matches(['-', '?']))
}
