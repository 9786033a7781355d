//! Walks SGF's brackets without recursion, and reads each game's main line.

use std::ops::Range;

use super::properties::MainLine;
use crate::formats::record::TreeSource;
use crate::formats::{BadRecord, Cause, DEEPEST_NESTING, GameRecord, LARGEST_TREE};
use crate::text::excerpt;

/// Properties that are seldom found but in a game's first node.
const OF_ROOT: [&str; 10] = ["GM", "FF", "CA", "AP", "SZ", "RU", "PB", "PW", "EV", "DT"];

/// Where the first game opens. Text before and between games is skipped.
pub fn find_game(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('(').map(|(at, _)| at);
    brackets.find(|at| text[at + 1..].trim_start().starts_with(';'))
}

pub fn games(text: &str) -> impl Iterator<Item = Result<GameRecord, BadRecord>> {
    games_with_places(text).map(|(_, game)| game)
}

/// The part of `text` that each game takes.
pub fn places(text: &str) -> Vec<Range<usize>> {
    games_with_places(text).map(|(place, _)| place).collect()
}

fn games_with_places(
    text: &str,
) -> impl Iterator<Item = (Range<usize>, Result<GameRecord, BadRecord>)> {
    let (mut cursor, mut has_unclosed_game) = (Cursor::new(text), false);
    std::iter::from_fn(move || {
        cursor.take(find_game(cursor.rest)?);
        let (start, record) = (cursor, cursor.game(&mut has_unclosed_game));
        let tree = || Some(TreeSource::Sgf(cursor.since(start).to_owned()));
        let place = text.len() - start.rest.len()..text.len() - cursor.rest.len();
        Some((place, record.map(|record| GameRecord { tree: tree(), ..record })))
    })
}

/// Where in a value the next game opens, if the value was cut off and ran on to that game's first
/// closing bracket.
fn swallowed_game(name: &str, value: &str) -> Option<usize> {
    let (before, rest) = value.rsplit_once('[').filter(|(_, rest)| !rest.contains(']'))?;
    let start = before.rfind('(')?;
    let first = before[start + 1..].trim_start().strip_prefix(';')?.trim();
    // A comment may quote moves, but a move holds no game.
    let is_root = OF_ROOT.iter().any(|it| it.eq_ignore_ascii_case(first)) && !rest.contains('(');
    (is_root || ["B", "W"].contains(&name)).then_some(start)
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    rest: &'a str,
    line: usize,
}

pub enum Token<'a> {
    Open,
    Close,
    Node,
    Name(&'a str),
    /// Still with its escapes.
    Value(&'a str),
    Stray,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The text that has been read since `start`.
    pub fn since(&self, start: Self) -> &'a str {
        &start.rest[..start.rest.len() - self.rest.len()]
    }

    /// The next token after any white space. `None` at the end of the text.
    pub fn next_token(&mut self) -> Option<Token<'a>> {
        self.take(self.rest.len() - self.rest.trim_start().len());
        self.token()
    }

    /// Reads on to just before the bracket that closes the present variation, if one does.
    pub fn skip_variation(&mut self) -> Option<()> {
        let mut depth = 0usize;
        loop {
            let before = *self;
            match self.next_token()? {
                Token::Open => depth += 1,
                Token::Close if depth > 0 => depth -= 1,
                Token::Close => {
                    *self = before;
                    return Some(());
                }
                _ => {}
            }
        }
    }

    /// Reads a game to its closing bracket, even after a fault, so that the next can be read.
    /// `has_unclosed_game` remembers that the text lacks a bracket, which takes all of it to find.
    fn game(&mut self, has_unclosed_game: &mut bool) -> Result<GameRecord, BadRecord> {
        let mut main_line = MainLine::default();
        let mut fault = None;
        let (mut depth, mut nodes) = (0, 0);
        // The main line takes the first branch at each fork, so the first closing bracket ends it.
        let mut on_main_line = true;
        // Where the variation opened, while we are in its first node.
        let mut variation = None;
        let (mut name, mut has_header, mut has_node) = (String::new(), false, false);
        let mut is_closed = false;
        loop {
            let last_line = self.line;
            self.take(self.rest.len() - self.rest.trim_start().len());
            let start = *self;
            let stray = || Cause::Syntax(excerpt(start.rest)).on_line(start.line);
            let Some(token) = self.token() else {
                return Err(Cause::CutOff.on_line(if start.rest.is_empty() {
                    last_line
                } else {
                    start.line
                }));
            };
            match token {
                Token::Value(value) => {
                    if let Some(at) = swallowed_game(&name, value) {
                        *self = start;
                        self.take(1 + at);
                        return Err(Cause::CutOff.on_line(start.line));
                    }
                }
                _ => name.clear(),
            }
            match token {
                Token::Open if depth == DEEPEST_NESTING => {
                    self.rest = "";
                    return Err(Cause::TooDeep.on_line(start.line));
                }
                Token::Open => {
                    (variation, has_node) = ((depth > 0).then_some((start, last_line)), false);
                    depth += 1;
                }
                Token::Close if depth == 1 => return fault.map_or_else(|| main_line.finish(), Err),
                Token::Close => (depth, on_main_line, variation) = (depth - 1, false, None),
                Token::Node if nodes > LARGEST_TREE => {
                    self.rest = "";
                    return Err(Cause::TooManyMoves.into());
                }
                Token::Node => {
                    nodes += 1;
                    variation = variation.filter(|_| !has_node);
                    has_node = true;
                    main_line.begin_node();
                }
                Token::Name(letters) => {
                    name.extend(property_name(letters));
                    // What begins like a game is the next one, if this one lacks its end.
                    if let Some((next, line)) = variation
                        && has_node
                        && OF_ROOT.contains(&&*name)
                    {
                        is_closed = is_closed || !*has_unclosed_game && self.closes(depth);
                        *has_unclosed_game |= !is_closed;
                        if !is_closed || has_header && name == "GM" {
                            *self = next;
                            return Err(Cause::CutOff.on_line(line));
                        }
                    }
                    has_header |= name == "GM";
                }
                _ if fault.is_some() || !on_main_line => {}
                Token::Value(value) if !name.is_empty() => {
                    fault = main_line.property(&name, value, start.line).err();
                }
                Token::Value(_) | Token::Stray => fault = Some(stray()),
            }
        }
    }

    /// Whether so many open brackets are all closed further on.
    fn closes(mut self, depth: usize) -> bool {
        (0..depth).all(|_| self.skip_variation().and_then(|()| self.next_token()).is_some())
    }

    /// `None` at the end of the text.
    fn token(&mut self) -> Option<Token<'a>> {
        let first = self.rest.chars().next()?;
        if first == '[' {
            let mut escaped = false;
            let end = self.rest.bytes().position(|byte| {
                let closes = byte == b']' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            });
            let value = self.take(end.map_or(self.rest.len(), |end| end + 1));
            return end.map(|end| Token::Value(&value[1..end]));
        }
        if first.is_ascii_alphanumeric() {
            let letters =
                self.take(self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
            let has_value = self.rest.trim_start().starts_with('[');
            return Some(if has_value { Token::Name(letters) } else { Token::Stray });
        }
        self.take(first.len_utf8());
        Some(match first {
            '(' => Token::Open,
            ')' => Token::Close,
            ';' => Token::Node,
            _ => Token::Stray,
        })
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }
}

/// Old files spell `AB` as `AddBlack`, and retyped ones as `ab`. ORC's `5A`, for the other fifth
/// moves, is no valid name, and is also known as `FA`.
pub fn property_name(letters: &str) -> impl Iterator<Item = char> {
    let letters = if letters.eq_ignore_ascii_case("5A") { "FA" } else { letters };
    let is_short = letters.len() <= 2 || !letters.contains(|c: char| c.is_ascii_uppercase());
    let kept = letters.chars().filter(move |c| is_short || !c.is_ascii_lowercase());
    kept.map(|c| c.to_ascii_uppercase())
}
