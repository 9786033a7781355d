//! The look-up tables behind the board, built on first use for each rule.
//!
//! A line's key is a number that a new stone changes by one addition. Each side of the line is a
//! base-3 number with a digit for each point before the edge, offset by how many there are.
//! Its high bits hold a second key made in the same way, the short one that the network reads.

use std::sync::{LazyLock, OnceLock};

use pavilion_core::gomoku::{Colour, Rule, SIZES};
use pavilion_core::grid::Point;
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::cell::{CELLS, Cell, CellSet, STEPS};
use super::shape::{Arm, Shape, Shapes};
use super::threat::{Tally, Threat};
use crate::weights::{Role, Weights};

/// Room for the 3,060 ways to choose four shapes, as a power of two to spare the bounds checks.
pub const PATTERNS: usize = 4096;

/// A short key sees this far along a line under every rule.
const SHORT_REACH: u32 = 4;
pub const SHORT_SIDES: usize = side_keys(SHORT_REACH + 1) as usize;
/// The place of the short key within a line's key.
pub const SHORT_SHIFT: u32 = 18;

/// Four shapes, whatever their directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

impl Pattern {
    /// Carried in the number itself, which saves the hottest loop a look-up.
    const MAKES_FOUR: u16 = 1 << 15;

    pub fn makes_four(self) -> bool {
        self.0 & Self::MAKES_FOUR != 0
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % PATTERNS
    }
}

/// A point whose line key changes when a stone is put down.
#[derive(Clone, Copy, Default)]
pub struct Neighbour {
    pub step: i16,
    pub direction: u8,
    /// The place value of the stone in that point's key.
    pub place: u32,
}

pub struct Tables {
    /// How far along a line a stone matters. Telling five from six takes one point more.
    pub reach: u32,
    pub neighbours: [Neighbour; 64],
    shapes: Vec<u8>,
    patterns: &'static [Pattern; 1 << 16],
    /// By colour, then pattern.
    tallies: Box<[Tally; 2 * PATTERNS]>,
    appeals: Box<[[i16; 2]; 2 * PATTERNS]>,
    /// The points worth trying because of a stone on this one.
    pub vicinity: Box<[CellSet; CELLS]>,
    /// The points that share a five with this one.
    pub star: Box<[CellSet; CELLS]>,
    /// The points whose line keys see this one.
    pub influence: Box<[CellSet; CELLS]>,
    pub hashes: Box<[[u64; 2]; CELLS]>,
    pub weights: &'static Weights,
}

impl Tables {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Tables>; 3] = [const { OnceLock::new() }; 3];
        TABLES[rule as usize].get_or_init(|| Self::new(rule))
    }

    /// A line's shape for Black in the low four bits, and for White in the next.
    pub fn shapes(&self, key: u32) -> u16 {
        self.shapes[key as usize % (1 << SHORT_SHIFT)].into()
    }

    /// `shapes` holds four bits for each direction.
    pub fn pattern(&self, shapes: u16) -> Pattern {
        self.patterns[usize::from(shapes)]
    }

    /// What one vacant point adds to a colour's tally.
    pub fn tally(&self, colour: Colour, pattern: Pattern) -> Tally {
        self.tallies[colour as usize * PATTERNS + pattern.index()]
    }

    /// How much a colour wants to play on its pattern, and how much the other wants to block it.
    pub fn appeal(&self, colour: Colour, pattern: Pattern) -> [i16; 2] {
        self.appeals[colour as usize * PATTERNS + pattern.index()]
    }

    /// The key of an empty line with this many points before the edge, behind and ahead.
    pub fn empty_key(&self, behind: u32, ahead: u32) -> u32 {
        let key = |reach| {
            side_keys(behind.min(reach)) * side_keys(reach + 1) + side_keys(ahead.min(reach))
        };
        key(self.reach) | key(SHORT_REACH) << SHORT_SHIFT
    }

    fn new(rule: Rule) -> Self {
        let reach = if rule == Rule::Freestyle { SHORT_REACH } else { 5 };
        let mut members: Vec<_> = pattern_shapes().collect();
        members.resize(PATTERNS, [Shape::Dead; 4]);
        let each = || {
            Colour::BOTH.into_iter().flat_map(|colour| {
                members
                    .iter()
                    .map(move |&shapes| (shapes, Threat::of(shapes, rule.restricts(colour))))
            })
        };
        let weights = Weights::built_in();
        let mut random = ChaCha8Rng::seed_from_u64(rule as u64);
        let on_line = |columns: i8, rows: i8| columns == 0 || rows == 0 || columns == rows;
        Self {
            reach,
            neighbours: neighbours(reach),
            shapes: line_shapes(rule, reach),
            patterns: &PATTERN_TABLES.0,
            tallies: boxed(each().map(|(shapes, threat)| {
                let weigh = |role| weights.point(shapes, threat, role);
                Tally::one(threat, [Role::Mover, Role::Waiter].map(weigh))
            })),
            appeals: boxed(each().map(|(shapes, threat)| {
                [Role::Attack, Role::Defence].map(|role| weights.point(shapes, threat, role))
            })),
            vicinity: surroundings(|x, y| x.max(y) <= 2 || (on_line(x, y) && x.max(y) == 3)),
            star: surroundings(|x, y| on_line(x, y) && x.max(y) <= 4),
            influence: surroundings(|x, y| on_line(x, y) && x.max(y) <= reach as i8),
            hashes: boxed(std::iter::repeat_with(|| [random.next_u64(), random.next_u64()])),
            weights,
        }
    }
}

/// The number of keys for one side of a line that are shorter than `length`.
const fn side_keys(length: u32) -> u32 {
    3u32.pow(length) / 2
}

fn neighbours(reach: u32) -> [Neighbour; 64] {
    let mut all = [Neighbour::default(); 64];
    let lines = (1..=reach).flat_map(|distance| (0..4).map(move |direction| (distance, direction)));
    for (pair, (distance, direction)) in all.chunks_mut(2).zip(lines) {
        let (step, place) =
            (STEPS[usize::from(direction)] * distance as i16, 3u32.pow(distance - 1));
        let short = if distance <= SHORT_REACH { place << SHORT_SHIFT } else { 0 };
        let behind = place * side_keys(reach + 1) + short * SHORT_SIDES as u32;
        pair[0] = Neighbour { step, direction, place: behind };
        pair[1] = Neighbour { step: -step, direction, place: place + short };
    }
    all
}

/// The points of one side of a line, nearest first, for each of its keys.
fn sides(reach: u32) -> Vec<Vec<Option<Colour>>> {
    const DIGITS: [Option<Colour>; 3] = [None, Some(Colour::Black), Some(Colour::White)];
    let side = |length, number: usize| {
        (0..length).map(|place| DIGITS[number / 3usize.pow(place) % 3]).collect()
    };
    let of_length = |length| (0..3usize.pow(length)).map(move |number| side(length, number));
    (0..=reach).flat_map(of_length).collect()
}

pub fn short_sides() -> Vec<Vec<Option<Colour>>> {
    sides(SHORT_REACH)
}

fn line_shapes(rule: Rule, reach: u32) -> Vec<u8> {
    let arms = |side: &Vec<_>| Colour::BOTH.map(|colour| Arm::new(side.iter().copied(), colour));
    let sides: Vec<_> = sides(reach).iter().map(arms).collect();
    let [black, white] = Colour::BOTH.map(|colour| Shapes::new(rule, colour));
    let both = |back: &[Arm; 2], ahead: &[Arm; 2]| {
        black.of(back[0], ahead[0]) as u8 | (white.of(back[1], ahead[1]) as u8) << 4
    };
    sides.iter().flat_map(|back| sides.iter().map(move |ahead| both(back, ahead))).collect()
}

/// The pattern of every four shapes, and the shapes of every pattern. The first is all dead.
type PatternTables = (Box<[Pattern; 1 << 16]>, Vec<[Shape; 4]>);

static PATTERN_TABLES: LazyLock<PatternTables> = LazyLock::new(pattern_tables);

/// The shapes of each pattern, in the order of [`Pattern::index`].
pub fn pattern_shapes() -> impl ExactSizeIterator<Item = [Shape; 4]> {
    PATTERN_TABLES.1.iter().copied()
}

fn pattern_tables() -> PatternTables {
    let mut patterns: Box<[Pattern; 1 << 16]> = boxed(std::iter::repeat(Pattern::default()));
    let mut members = Vec::new();
    for bits in 0..=u16::MAX {
        let mut shapes = [0, 4, 8, 12].map(|shift| Shape::from_bits(bits >> shift));
        shapes.sort_unstable();
        // The least number with these shapes, so it has been met already unless it is this one.
        let least = shapes.iter().fold(0, |bits, &shape| bits << 4 | shape as u16);
        patterns[usize::from(bits)] = if least == bits {
            members.push(shapes);
            let flag = if shapes[3] >= Shape::Four { Pattern::MAKES_FOUR } else { 0 };
            Pattern((members.len() as u16 - 1) | flag)
        } else {
            patterns[usize::from(least)]
        };
    }
    (patterns, members)
}

/// For each cell, the points up to five away whose distances in columns and rows pass `wanted`.
fn surroundings(wanted: impl Fn(i8, i8) -> bool) -> Box<[CellSet; CELLS]> {
    let size = *SIZES.end();
    let mut sets: Box<[CellSet; CELLS]> = boxed(std::iter::repeat(CellSet::default()));
    let square = (-5..=5i8).flat_map(|columns| (-5..=5i8).map(move |rows| (columns, rows)));
    let offsets: Vec<_> =
        square.filter(|(columns, rows)| wanted(columns.abs(), rows.abs())).collect();
    for point in Point::all(size) {
        let around = offsets.iter().filter_map(|&offset| point.offset(offset, size));
        sets[Cell::from(point).index()] = around.map(Cell::from).collect();
    }
    sets
}

/// The first `N` of the items, without passing through the stack.
pub fn boxed<T, const N: usize>(items: impl Iterator<Item = T>) -> Box<[T; N]> {
    let items: Box<[T]> = items.take(N).collect();
    items.try_into().unwrap_or_else(|_| unreachable!("every caller supplies enough"))
}
