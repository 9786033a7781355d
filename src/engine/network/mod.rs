//! A small network that corrects the evaluation and the move order of [`crate::weights`].
//!
//! Each vacant point near the stones has features for each colour: the clipped sum of a row for
//! each of its four lines and one for each colour's pattern there. The features, added up over the
//! board, feed one hidden layer. That gives the position's worth, and a query that scores each point.
//!
//! Each colour has its own [`Parameters`]: the terms of its features, and the head and gates used
//! when it is to move. They differ only under Renju.

mod evaluator;
mod head;
pub mod partners;
pub mod rows;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use evaluator::Evaluator;
pub use head::{HIDDEN, Head, Hidden, Summary};
use pavilion_core::gomoku::{Colour, Rule};

use self::partners::{GATES, Gate, Gates};
use self::rows::{LINE_ROWS, TERMS};
use crate::board::{PATTERNS, boxed};

/// A point's features for one colour, and for both.
pub const WIDTH: usize = 16;
pub const BOTH: usize = 2 * WIDTH;

/// Features are whole numbers, in these parts of one.
pub const FEATURE_STEPS: f32 = 64.0;
/// So low that a whole board of features adds up within 16 bits.
pub const FEATURE_LIMIT: i16 = 160;

/// The file holds each parameter as a little-endian `i16`, in these parts of one.
const FILE_STEPS: f32 = 2048.0;

/// Everything that training changes, for one colour.
#[derive(Clone)]
pub struct Parameters {
    pub terms: Vec<[f32; WIDTH]>,
    pub head: Box<Head>,
    /// Only Renju's network has any.
    pub gates: Vec<Gate>,
}

impl Parameters {
    pub fn zero(rule: Rule) -> Self {
        let gates = vec![Gate::default(); if rule == Rule::Renju { GATES } else { 0 }];
        Self { terms: vec![[0.0; WIDTH]; TERMS], head: bytemuck::zeroed_box(), gates }
    }

    /// Black's, then White's.
    pub fn built_in(rule: Rule) -> [Self; 2] {
        static ALIKE: &[u8] = include_bytes!("network.bin");
        static RENJU: &[u8] = include_bytes!("renju.bin");
        if rule == Rule::Renju {
            let (black, white) = RENJU.split_at(RENJU.len() / 2);
            [black, white].map(|file| Self::read(file, rule))
        } else {
            [ALIKE; 2].map(|file| Self::read(file, rule))
        }
    }

    fn read(file: &[u8], rule: Rule) -> Self {
        let mut parameters = Self::zero(rule);
        for (value, &bytes) in parameters.values_mut().zip(file.as_chunks().0) {
            *value = f32::from(i16::from_le_bytes(bytes)) / FILE_STEPS;
        }
        parameters
    }

    /// Holds White's only under a rule that treats the colours differently.
    pub fn file(mut both: [Self; 2], rule: Rule) -> Vec<u8> {
        let stored = |value: &mut f32| ((*value * FILE_STEPS).round() as i16).to_le_bytes();
        let kept = &mut both[..=usize::from(rule == Rule::Renju)];
        kept.iter_mut().flat_map(Self::values_mut).flat_map(stored).collect()
    }

    /// The terms, the head, then the gates.
    pub fn parts_mut(&mut self) -> [&mut [f32]; 3] {
        [
            self.terms.as_flattened_mut(),
            bytemuck::cast_slice_mut(std::slice::from_mut(&mut *self.head)),
            self.gates.as_flattened_mut().as_flattened_mut(),
        ]
    }

    fn values_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.parts_mut().into_iter().flatten()
    }

    /// The sum of each colour's terms, in whole feature steps.
    pub fn row(both: &[Self; 2], terms: &[Vec<u16>; 2]) -> [i8; BOTH] {
        let mut row = [0.0; BOTH];
        for ((half, terms), own) in row.as_chunks_mut().0.iter_mut().zip(terms).zip(both) {
            for &term in terms.iter() {
                add(half, &own.terms[usize::from(term)], 1.0);
            }
        }
        row.map(|sum| (sum * FEATURE_STEPS + 0.5f32.copysign(sum)) as i8)
    }
}

/// For Black's features, then White's. Bytes keep the rows in use within the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Row([i8; BOTH]);

/// The parameters laid out for play.
struct Network {
    /// By the colour to move.
    heads: [Box<Head>; 2],
    gates: Option<[Gates; 2]>,
    lines: Box<[Row; LINE_ROWS.next_power_of_two()]>,
    /// For Black's pattern and for White's.
    patterns: [Box<[Row; PATTERNS]>; 2],
}

impl Network {
    fn of(rule: Rule) -> &'static Self {
        static NETWORKS: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];
        let restricted = rule.restricts(Colour::Black);
        NETWORKS[usize::from(restricted)].get_or_init(|| {
            let parameters = Parameters::built_in(rule);
            let row = |terms| Row(Parameters::row(&parameters, &terms));
            let padding = || std::iter::repeat(Row::default());
            let patterns = Colour::BOTH.map(|colour| {
                boxed(rows::patterns(colour, rule.restricts(colour)).map(row).chain(padding()))
            });
            let lines = boxed(rows::lines().map(row).chain(padding()));
            let gates = |mover: Colour| Gates::new(&parameters[mover as usize].gates, mover);
            let gates = restricted.then(|| Colour::BOTH.map(gates));
            Self { lines, patterns, gates, heads: parameters.map(|it| it.head) }
        })
    }
}

/// Adds `factor` times `other`.
#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], other: &[f32; N], factor: f32) {
    // Copies cannot overlap, which lets the compiler use vector instructions.
    let (mut total, other) = (*sum, *other);
    for lane in 0..N {
        total[lane] += other[lane] * factor;
    }
    *sum = total;
}

/// Eight sums side by side, so that vector instructions and plain ones round alike.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    (0..4).map(|lane| sums[lane] + sums[lane + 4]).sum()
}

/// Turns Black first into the mover first, and back.
#[inline(always)]
pub fn turned<T: Copy>(both: [T; BOTH], mover: Colour) -> [T; BOTH] {
    let mut turned = both;
    if mover == Colour::White {
        turned[..WIDTH].copy_from_slice(&both[WIDTH..]);
        turned[WIDTH..].copy_from_slice(&both[..WIDTH]);
    }
    turned
}
