//! The 26 ways in which a game of Renju begins.

use crate::symmetry::Symmetry;
use std::fmt;

use super::{Colour, Position};
use crate::grid::Point;

const SIZE: u8 = 15;
const CENTRE: Point = Point::new(7, 7);
/// White's stone in a direct pattern, and in an indirect one.
const SECOND: [Point; 2] = [Point::new(7, 8), Point::new(8, 8)];
const THIRD: [&str; 2] =
    ["h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6", "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6"];
const OF_EACH_KIND: u8 = 13;

/// Three stones around the centre of a board of 15 lines, in any rotation or reflection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(u8);

impl Pattern {
    /// D1 to D13, and then I1 to I13.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..2 * OF_EACH_KIND).map(Self)
    }

    /// Its place in [`Pattern::all`].
    pub fn index(self) -> u8 {
        self.0
    }

    /// As books draw it.
    pub fn stones(self) -> [Point; 3] {
        let kind = usize::from(self.0 / OF_EACH_KIND);
        let third = THIRD[kind].split(' ').nth(usize::from(self.0 % OF_EACH_KIND));
        [CENTRE, SECOND[kind], third.and_then(|it| it.parse().ok()).expect("a test reads them all")]
    }

    /// The pattern that the game began with.
    pub fn of(position: &Position) -> Option<Self> {
        let first = position.stones().get(..3).filter(|_| position.size() == SIZE)?;
        let colours = first.iter().map(|stone| stone.number.map(|_| stone.colour));
        if !colours.eq([Colour::Black, Colour::White, Colour::Black].map(Some)) {
            return None;
        }
        let turned =
            Symmetry::ALL.map(|turn| [0, 1, 2].map(|it| turn.apply(first[it].point, SIZE)));
        let mut usual = turned.into_iter().filter(|it| it[0] == CENTRE && SECOND.contains(&it[1]));
        usual.find_map(|stones| Self::all().find(|pattern| pattern.stones() == stones))
    }
}

/// Such as `D4`, for the fourth direct one.
impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.0 < OF_EACH_KIND { 'D' } else { 'I' };
        write!(formatter, "{kind}{}", self.0 % OF_EACH_KIND + 1)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::gomoku::{Rule, read_position};

    fn name(moves: &str) -> Option<String> {
        Pattern::of(&read_position(moves, SIZE, Rule::Renju).unwrap()).map(|it| it.to_string())
    }

    #[test]
    fn every_start_within_the_zones_is_one_of_the_26() {
        let within = |reach: u8| {
            Point::all(SIZE)
                .filter(move |it| it.column.abs_diff(7).max(it.row.abs_diff(7)) <= reach)
                .filter(|&it| it != CENTRE)
        };
        let mut names = BTreeSet::new();
        for second in within(1) {
            for third in within(2).filter(|&third| third != second) {
                names.insert(name(&format!("h8 {second} {third}")).unwrap());
            }
        }
        assert_eq!(names.len(), 26);
    }

    #[test]
    fn a_pattern_keeps_its_name_however_it_is_turned() {
        assert_eq!(name("h8 h9 i9 a1").unwrap(), "D4");
        assert_eq!(name("h8 g8 g7").unwrap(), "D4");
        assert_eq!(name("h8 g7 g9").unwrap(), "I7");
        assert_eq!(name("h8 i9 f6").unwrap(), "I13");
        assert_eq!([name("h8 h9"), name("h8 h10 i9"), name("h8 pass h9 i9")], [None, None, None]);
    }

    #[test]
    fn a_symmetry_is_undone_by_its_inverse() {
        let point = Point::new(1, 4);
        assert!(
            Symmetry::ALL.iter().all(|it| it.inverse().apply(it.apply(point, 15), 15) == point)
        );
    }
}
