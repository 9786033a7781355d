//! What both ends of the protocol share: lines of text, points and rule numbers.

use std::io::{BufReader, Read};

use pavilion_core::gomoku::Rule;
use pavilion_core::grid::Point;

/// No more of a line than this is ever held in memory.
const LONGEST_LINE: usize = 1 << 16;

/// In place of a point, by an extension of Rapfi's.
const PASS: &str = "-1,-1";

pub struct LineTooLong;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Own = 1,
    Opponent = 2,
}

impl Owner {
    pub fn other(self) -> Self {
        if self == Self::Own { Self::Opponent } else { Self::Own }
    }
}

/// A line of `BOARD`: a stone or, with no point, a pass.
pub type Entry = (Option<Point>, Owner);

/// The trimmed lines of `input` that are not blank, whether they end in CR, LF or both. A line is
/// reported as too long as soon as it is, and the rest of it is dropped.
pub fn lines(input: impl Read) -> impl Iterator<Item = Result<String, LineTooLong>> {
    let mut bytes = BufReader::new(input).bytes().map_while(Result::ok).chain([b'\n']);
    let mut dropping = false;
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        loop {
            match bytes.next()? {
                b'\r' | b'\n' if line.trim_ascii().is_empty() => {
                    dropping = false;
                    line.clear();
                }
                b'\r' | b'\n' => {
                    return Some(Ok(String::from_utf8_lossy(line.trim_ascii()).into()));
                }
                _ if dropping => {}
                _ if line.len() == LONGEST_LINE => {
                    dropping = true;
                    return Some(Err(LineTooLong));
                }
                byte => line.push(byte),
            }
        }
    })
}

/// A line's first word in capitals, and the rest of it.
pub fn split_keyword(line: &str) -> (String, &str) {
    let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (keyword.to_ascii_uppercase(), rest.trim())
}

/// Exactly `N` numbers with commas between them.
pub fn read_numbers<const N: usize>(text: &str) -> Option<[u8; N]> {
    let numbers: Option<Vec<u8>> =
        text.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

pub fn read_point(text: &str) -> Option<Point> {
    read_numbers(text).map(|[column, row]| Point::new(column, row))
}

pub fn write_point(point: Point) -> String {
    format!("{},{}", point.column, point.row)
}

pub fn read_entry(line: &str) -> Option<Entry> {
    let (point, owner) = line.rsplit_once(',')?;
    let point = if point == PASS { None } else { Some(read_point(point)?) };
    match read_numbers(owner)? {
        [1] => Some((point, Owner::Own)),
        [2] => Some((point, Owner::Opponent)),
        _ => None,
    }
}

pub fn write_entry((point, owner): Entry) -> String {
    format!("{},{}", point.map_or(PASS.into(), write_point), owner as u8)
}

pub fn rule_number(rule: Rule) -> i64 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
    }
}

/// The number is a set of bits, and Renju with "exactly five" is still Renju.
pub fn numbered_rule(number: i64) -> Option<Rule> {
    let number = if number == 5 { 4 } else { number };
    Rule::ALL.into_iter().find(|&rule| rule_number(rule) == number)
}
