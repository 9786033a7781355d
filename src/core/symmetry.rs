//! The eight ways to turn or reflect a square board, and keys that are the same in all of them.
//!
//! The keys are stored, so how they are made never changes.

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::grid::Point;
use crate::hash::mix;

/// The most lines that a board can have.
pub const WIDEST: u16 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The first leaves everything where it is.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    /// Exchanges left and right.
    pub const MIRROR: Self = Self(1);
    /// Clockwise, on a board whose first row is at the bottom.
    pub const QUARTER_TURN: Self = Self(6);

    pub fn apply(self, Point { column, row }: Point, size: u8) -> Point {
        let (column, row) = if self.swaps_axes() { (row, column) } else { (column, row) };
        let flipped = |index: u8, bit: u8| {
            if self.0 & bit == 0 { index } else { (size - 1).saturating_sub(index) }
        };
        Point::new(flipped(column, 1), flipped(row, 2))
    }

    pub fn swaps_axes(self) -> bool {
        self.0 & 4 != 0
    }

    pub fn inverse(self) -> Self {
        // The two quarter turns undo each other, and the rest undo themselves.
        match self.0 {
            5 => Self(6),
            6 => Self(5),
            _ => self,
        }
    }

    /// This, and after it `next`.
    pub fn then(self, next: Self) -> Self {
        // Each symmetry takes this point to another place.
        let (point, size) = (Point::new(0, 1), 4);
        let image = next.apply(self.apply(point, size), size);
        Self::ALL.into_iter().find(|it| it.apply(point, size) == image).unwrap_or_default()
    }

    pub fn action<G: Game>(self, action: G::Action, size: u8) -> G::Action {
        G::point_of(action).and_then(|it| G::placing(self.apply(it, size))).unwrap_or(action)
    }

    /// Moves each point that is named in small letters. Capitals, as in D4, may name an opening.
    pub fn text(self, text: &str, size: u8) -> String {
        let turn_word = |part: &str| {
            let word = part.trim_end_matches(|it: char| !it.is_ascii_alphanumeric());
            let point = word.parse().ok().filter(|it: &Point| it.is_within(size));
            match point.filter(|point| point.to_string() == word) {
                Some(point) => format!("{}{}", self.apply(point, size), &part[word.len()..]),
                None => part.to_owned(),
            }
        };
        if self == Self::default() {
            return text.into();
        }
        text.split_inclusive(|it: char| !it.is_ascii_alphanumeric()).map(turn_word).collect()
    }
}

/// A position's hash under each symmetry. The two sides are 0 and 1, and take turns.
#[derive(Clone, Copy, Debug)]
pub struct Hashes {
    size: u8,
    to_move: u8,
    all: [u64; 8],
}

impl Hashes {
    pub fn new(size: u8, to_move: u8, pieces: impl IntoIterator<Item = (Point, u8)>) -> Self {
        let mut hashes = Self { size, to_move, all: [mix(1 << 32 | u64::from(size)); 8] };
        for (point, side) in pieces {
            hashes.add(point, side);
        }
        hashes
    }

    /// Of the position that `line` leads to from the empty board.
    pub fn of_line<G: Game>(size: u8, line: &[G::Action]) -> Self {
        line.iter().fold(Self::new(size, 0, []), |hashes, &action| hashes.after::<G>(action))
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn to_move(&self) -> u8 {
        self.to_move
    }

    fn add(&mut self, point: Point, side: u8) {
        for (hash, turn) in self.all.iter_mut().zip(Symmetry::ALL) {
            *hash ^= mix(2 * u64::from(number(turn.apply(point, self.size))) + u64::from(side));
        }
    }

    /// An action that is no move changes nothing.
    pub fn after<G: Game>(mut self, action: G::Action) -> Self {
        if let Some(point) = G::point_of(action) {
            self.add(point, self.to_move);
        }
        Self { to_move: self.to_move ^ u8::from(G::is_move(action)), ..self }
    }

    fn least(&self) -> u64 {
        self.all.into_iter().fold(u64::MAX, u64::min)
    }

    /// The same in any rotation, reflection or order of moves.
    pub fn key(&self) -> u64 {
        mix(self.least() ^ u64::from(self.to_move))
    }

    fn turns_with(&self, hash: u64) -> impl Iterator<Item = Symmetry> + Clone + use<> {
        Symmetry::ALL.into_iter().zip(self.all).filter(move |it| it.1 == hash).map(|it| it.0)
    }

    /// The symmetries that bring the position to its stored form. A symmetric one has several.
    pub fn turns(&self) -> impl Iterator<Item = Symmetry> + Clone + use<> {
        self.turns_with(self.least())
    }

    /// The symmetries that make its pieces those of `other`.
    pub fn turns_to(&self, other: &Self) -> impl Iterator<Item = Symmetry> + Clone + use<> {
        self.turns_with(other.all[0])
    }
}

pub fn number(point: Point) -> u16 {
    u16::from(point.row) * WIDEST + u16::from(point.column)
}
