//! A freestyle board seen only as its windows: the rows of five points that a five could fill.
//!
//! It shares nothing with the engine's board, so that each can check the other.

use std::sync::LazyLock;

use pavilion_core::gomoku::{Colour, Position, Rule};
use pavilion_core::grid::{LINE_DIRECTIONS, Point};

use super::SIZE;

/// A set of small numbers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bits<const WORDS: usize>([u64; WORDS]);

/// Points, numbered row by row.
pub type Points = Bits<4>;
/// There are 572 windows.
type Windows = Bits<9>;

struct Geometry {
    points_of: Vec<Points>,
    windows_through: Vec<Windows>,
}

static GEOMETRY: LazyLock<Geometry> = LazyLock::new(|| {
    let mut points_of = Vec::new();
    let mut windows_through = vec![Windows::EMPTY; usize::from(SIZE).pow(2)];
    for (start, step) in Point::all(SIZE).flat_map(|at| LINE_DIRECTIONS.map(|step| (at, step))) {
        let row = std::iter::successors(Some(start), |point| point.offset(step, SIZE));
        let row: Vec<usize> = row.take(5).map(number).collect();
        if row.len() == 5 {
            for &at in row.iter() {
                windows_through[at].insert(points_of.len());
            }
            points_of.push(row.into_iter().collect());
        }
    }
    Geometry { points_of, windows_through }
});

#[derive(Clone)]
pub struct WindowBoard {
    stones: [Points; 2],
    /// For each colour, the windows free of the other that hold at least 0 to 4 of its stones.
    holding: [[Windows; 5]; 2],
}

impl WindowBoard {
    /// `None` unless this is an unfinished freestyle game on the puzzles' board.
    pub fn new(position: &Position) -> Option<Self> {
        let fits = position.size() == SIZE && position.rule() == Rule::Freestyle;
        let mut holding = [Windows::EMPTY; 5];
        holding[0] = (0..GEOMETRY.points_of.len()).collect();
        let empty = Self { stones: [Points::EMPTY; 2], holding: [holding; 2] };
        let stones = position.stones().iter();
        (fits && position.ending().is_none())
            .then(|| stones.fold(empty, |board, it| board.with(it.colour, number(it.point))))
    }

    pub fn with(&self, colour: Colour, at: usize) -> Self {
        let through = GEOMETRY.windows_through[at];
        let mut next = self.clone();
        next.stones[colour as usize].insert(at);
        let own = &mut next.holding[colour as usize];
        for count in (1..5).rev() {
            own[count] = own[count].or(own[count - 1].and(through));
        }
        for windows in &mut next.holding[colour.other() as usize] {
            *windows = windows.without(through);
        }
        next
    }

    pub fn stones(&self) -> [Points; 2] {
        self.stones
    }

    /// The vacant points of the windows that `colour` could fill with `moves` more stones.
    pub fn within(&self, colour: Colour, moves: u8) -> Points {
        match moves {
            0 => Points::EMPTY,
            _ => self.vacancies_of(self.holding[colour as usize][5 - usize::from(moves.min(5))]),
        }
    }

    /// A point where `colour`, who has no four, would threaten five in two places.
    pub fn double_four(&self, colour: Colour) -> Option<usize> {
        let threes = self.holding[colour as usize][3];
        self.vacancies_of(threes).iter().find(|&at| {
            // The point itself is one of the three.
            self.vacancies_of(threes.and(GEOMETRY.windows_through[at])).len() >= 3
        })
    }

    /// The points, with those in the fullest windows first.
    pub fn in_order(&self, points: Points) -> Vec<usize> {
        let worth = |at: usize| -> u32 {
            let through = GEOMETRY.windows_through[at];
            let levels = self.holding.iter().flat_map(|side| side[1..].iter().zip([1, 5, 25, 625]));
            levels.map(|(windows, worth)| windows.and(through).len() * worth).sum()
        };
        let mut points: Vec<usize> = points.iter().collect();
        points.sort_by_cached_key(|&at| std::cmp::Reverse(worth(at)));
        points
    }

    fn vacancies_of(&self, windows: Windows) -> Points {
        let points_of = &GEOMETRY.points_of;
        let points = windows.iter().fold(Points::EMPTY, |all, window| all.or(points_of[window]));
        points.without(self.stones[0].or(self.stones[1]))
    }
}

fn number(point: Point) -> usize {
    usize::from(point.row) * usize::from(SIZE) + usize::from(point.column)
}

pub fn point(number: usize) -> Point {
    Point::new((number % usize::from(SIZE)) as u8, (number / usize::from(SIZE)) as u8)
}

impl<const WORDS: usize> Bits<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let lowest = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(word * 64 + lowest)
        })
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut set = Self::EMPTY;
        numbers.into_iter().for_each(|number| set.insert(number));
        set
    }
}
