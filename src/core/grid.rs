//! Points on a lettered and numbered board, as they are written and typed.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::text;

/// A point such as `h8`. Both fields count from 0 and follow the labels, so whether row 0 is at
/// the top or the bottom is up to the game's picture.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct Point {
    pub column: u8,
    pub row: u8,
}

/// One way along each of the four lines through a point, as (columns, rows).
pub const LINE_DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Why text names no point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPoint {
    #[error("not a point such as b2")]
    Unreadable,
    #[error("off the board")]
    OffBoard,
}

impl Point {
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// Every point of a square board, row by row.
    pub fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self { column, row }))
    }

    pub fn is_within(self, size: u8) -> bool {
        self.column < size && self.row < size
    }

    /// The point this many (columns, rows) away, if it is on a board of `size`.
    pub fn offset(self, (columns, rows): (i8, i8), size: u8) -> Option<Self> {
        let column = self.column.checked_add_signed(columns)?;
        let row = self.row.checked_add_signed(rows)?;
        Some(Self { column, row }).filter(|point| point.is_within(size))
    }

    pub fn column_letter(self) -> char {
        char::from(b'a'.saturating_add(self.column))
    }

    /// Reads what a player typed: `h8`, `H8`, or row then column as `2 3` or `2,3`, in
    /// full-width characters too.
    ///
    /// ```
    /// # use pavilion_core::grid::Point;
    /// assert_eq!(Point::typed("２，３", 15), "c2".parse());
    /// ```
    pub fn typed(typed: &str, size: u8) -> Result<Self, BadPoint> {
        let typed = text::normalise(typed);
        let fields: Vec<&str> = typed
            .split(|c: char| c.is_whitespace() || c == ',' || c == '、')
            .filter(|field| !field.is_empty())
            .collect();
        let point = match fields[..] {
            [row, column] if row.starts_with(|c: char| c.is_ascii_digit()) => {
                let column = letter_index(column).map_or_else(|| number_index(column), Ok)?;
                Self::new(column, number_index(row)?)
            }
            [column, row] => {
                Self::new(letter_index(column).ok_or(BadPoint::Unreadable)?, number_index(row)?)
            }
            [whole] => whole.parse()?,
            _ => return Err(BadPoint::Unreadable),
        };
        if point.is_within(size) { Ok(point) } else { Err(BadPoint::OffBoard) }
    }
}

fn letter_index(label: &str) -> Option<u8> {
    match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase() - b'a'),
        _ => None,
    }
}

fn number_index(label: &str) -> Result<u8, BadPoint> {
    if label.is_empty() || !label.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(BadPoint::Unreadable);
    }
    let number = label.parse::<u8>().ok();
    number.and_then(|number| number.checked_sub(1)).ok_or(BadPoint::OffBoard)
}

impl FromStr for Point {
    type Err = BadPoint;

    fn from_str(text: &str) -> Result<Self, BadPoint> {
        let (letter, number) = text.split_at_checked(1).ok_or(BadPoint::Unreadable)?;
        Ok(Self::new(letter_index(letter).ok_or(BadPoint::Unreadable)?, number_index(number)?))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.column_letter(), u16::from(self.row) + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_typing_a_point_reads_the_same() {
        for typed in ["c2", "C2", " c 2 ", "2 3", "2,3", "2, 3", "２，３", "ｃ２", "2、3", "2 c"]
        {
            assert_eq!(Point::typed(typed, 15), Ok(Point::new(2, 1)), "{typed}");
        }
    }

    #[test]
    fn unreadable_text_is_told_from_a_point_off_the_board() {
        for typed in ["", "c", "23", "cc", "1 2 3", "棋8", "c-1"] {
            assert_eq!(Point::typed(typed, 15), Err(BadPoint::Unreadable), "{typed}");
        }
        for typed in ["p1", "a16", "a0", "0 1", "1 99999999999"] {
            assert_eq!(Point::typed(typed, 15), Err(BadPoint::OffBoard), "{typed}");
        }
    }
}
