//! Which rows a point adds up, and which terms each row shares with others, so that a rare line
//! learns from its common parts. Everything is seen from the side to move.

use pavilion_core::gomoku::{Colour, Rule};

use crate::board::{
    ARMS, Arm, Board, Cell, PATTERNS, SHORT_SIDES, Shape, Threat, boxed, pattern_shapes,
    short_sides,
};
use crate::weights::{self, triangle};

/// A row for each line, then for each of the mover's patterns, then for each of the other's.
const LINE_ROWS: usize = triangle(SHORT_SIDES, 0);
const PATTERN_ROWS: usize = 3060;
pub const ROWS: usize = LINE_ROWS + 2 * PATTERN_ROWS;

/// For a line: each side alone, and what it holds for each colour. For a pattern: the tables' terms.
const ARM_PAIRS: usize = triangle(ARMS / 2, 0);
const FIRST_PATTERN_TERM: usize = SHORT_SIDES + 2 * ARM_PAIRS;
pub const TERMS: usize = FIRST_PATTERN_TERM + 2 * weights::TERMS;

/// Half the points near the stones have this, and 99% of the best moves.
const LEAST_LIVELINESS: u8 = 4;

const SHORT_KEYS: usize = (SHORT_SIDES * SHORT_SIDES).next_power_of_two();

/// Finds a point's rows for one colour to move under one rule.
pub struct Numbering {
    lines: Box<[u16; SHORT_KEYS]>,
    /// For Black's pattern and for White's.
    patterns: [Box<[u16; PATTERNS]>; 2],
    liveliness: Box<[u8; PATTERNS]>,
}

impl Numbering {
    pub fn new(rule: Rule, mover: Colour) -> Self {
        let sides = short_sides();
        let as_seen = |side: &Vec<Option<Colour>>| {
            let turn = |it: Colour| if mover == Colour::Black { it } else { it.other() };
            let seen = Vec::from_iter(side.iter().map(|stone| stone.map(turn)));
            sides.iter().position(|side| *side == seen)
        };
        let seen = Vec::from_iter(sides.iter().filter_map(as_seen));
        let lines = seen.iter().flat_map(|&back| seen.iter().map(move |&ahead| pair(back, ahead)));

        // A forbidden point's shapes are of no use to it, so all such points have one row.
        let overline = [Shape::Dead, Shape::Dead, Shape::Dead, Shape::Overline];
        let foul = pattern_shapes().position(|shapes| shapes == overline).unwrap_or(0);
        let patterns = Colour::BOTH.map(|owner| {
            let first = LINE_ROWS + usize::from(owner != mover) * PATTERN_ROWS;
            let row = |(number, shapes)| match Threat::of(shapes, rule.restricts(owner)) {
                Threat::Foul => first + foul,
                _ => first + number,
            };
            padded(pattern_shapes().enumerate().map(row))
        });
        let liveliness = pattern_shapes().map(|shapes| shapes.map(liveliness).iter().sum());
        Self {
            lines: padded(lines),
            patterns,
            liveliness: boxed(liveliness.chain(std::iter::repeat(0))),
        }
    }

    /// The rows of a vacant point's four lines and two patterns.
    #[inline(always)]
    pub fn rows(&self, board: &Board, cell: Cell) -> [u16; 6] {
        let [a, b, c, d] = board.short_keys(cell);
        let line = |key: u16| self.lines[usize::from(key) % SHORT_KEYS];
        let [black, white] = board.pattern_numbers(cell);
        [line(a), line(b), line(c), line(d), self.patterns[0][black], self.patterns[1][white]]
    }

    /// Whether enough can be made at a vacant point for it to have features.
    #[inline(always)]
    pub fn is_lively(&self, board: &Board, cell: Cell) -> bool {
        let [black, white] = board.pattern_numbers(cell);
        self.liveliness[black].wrapping_add(self.liveliness[white]) >= LEAST_LIVELINESS
    }
}

fn liveliness(shape: Shape) -> u8 {
    match shape {
        Shape::Dead | Shape::One | Shape::OpenOne => 0,
        Shape::Two => 1,
        Shape::NarrowTwo | Shape::OpenTwo | Shape::WideTwo => 2,
        _ => 4,
    }
}

/// The terms of each row.
pub fn terms() -> impl Iterator<Item = Vec<usize>> {
    let arms = |side: &Vec<_>| Colour::BOTH.map(|it| Arm::new(side.iter().copied(), it).number());
    let arms = Vec::from_iter(short_sides().iter().map(arms));
    let lines = (0..SHORT_SIDES).flat_map(|back| (0..=back).map(move |ahead| (back, ahead)));
    let lines = lines.map(move |(back, ahead)| {
        let held = |by: usize| SHORT_SIDES + by * ARM_PAIRS + pair(arms[back][by], arms[ahead][by]);
        vec![back, ahead, held(0), held(1)]
    });
    let patterns = [0, weights::TERMS].into_iter().flat_map(|offset| {
        pattern_shapes().map(move |shapes| {
            let terms = weights::point_terms(shapes, Threat::of(shapes, false));
            terms.into_iter().map(|term| FIRST_PATTERN_TERM + offset + term).collect()
        })
    });
    lines.chain(patterns)
}

fn padded<const N: usize>(rows: impl Iterator<Item = usize>) -> Box<[u16; N]> {
    boxed(rows.map(|row| row as u16).chain(std::iter::repeat(0)))
}

fn pair(a: usize, b: usize) -> usize {
    triangle(a.max(b), a.min(b))
}
