//! The numbers behind the evaluation and the move order, and the text file that holds them.
//!
//! A vacant point weighs the sum of a term for each of its shapes, one for each pair of them and
//! one for the threat they make together.

use std::fmt;
use std::sync::OnceLock;

use crate::board::{CELLS, Cell, Shape, Threat, step};

/// Evaluation weights are this much finer than scores, since hundreds of them are added up.
pub const FINENESS: i32 = 8;

const SHAPES: usize = Shape::ALL.len();
const THREATS: usize = Threat::ALL.len();
pub const TERMS: usize = SHAPES + SHAPES * (SHAPES + 1) / 2 + THREATS;
const ROLES: usize = 4;
/// Points up to four columns and rows from a move, by the larger and the smaller distance.
const DISTANCES: usize = 15;

const FIRST_STANDOFF: usize = TERMS * ROLES;
const FIRST_NEARNESS: usize = FIRST_STANDOFF + THREATS * THREATS;
pub const COUNT: usize = FIRST_NEARNESS + DISTANCES * 2;

/// The uses of a colour's shapes on a vacant point.
#[derive(Clone, Copy)]
pub enum Role {
    /// In the evaluation, when that colour is to move.
    Mover,
    /// In the evaluation, when the other is.
    Waiter,
    /// In that colour's move order.
    Attack,
    /// In the other's.
    Defence,
}

pub struct Weights {
    values: [i16; COUNT],
    /// For each of the last two moves, by the step from it.
    nearness: [[i16; CELLS]; 2],
}

impl Weights {
    pub fn built_in() -> &'static Self {
        static WEIGHTS: OnceLock<Weights> = OnceLock::new();
        WEIGHTS.get_or_init(|| {
            let rows = include_str!("weights.txt").lines().filter(|line| !line.starts_with('#'));
            let words = rows.flat_map(str::split_whitespace);
            let values: Vec<i16> = words.filter_map(|word| word.parse().ok()).collect();
            Self::new(values.try_into().expect("weights.txt has one number for each weight"))
        })
    }

    pub fn new(values: [i16; COUNT]) -> Self {
        let nearness = [0, 1].map(|age| {
            let mut by_step = [0; CELLS];
            for (step, index) in nearness_indices(age) {
                by_step[Cell::NONE.shifted(step).index()] = values[index];
            }
            by_step
        });
        Self { values, nearness }
    }

    pub fn values(&self) -> &[i16; COUNT] {
        &self.values
    }

    pub fn point(&self, shapes: [Shape; 4], threat: Threat, role: Role) -> i16 {
        point_indices(shapes, threat, role).into_iter().map(|index| self.values[index]).sum()
    }

    /// The worth of having the move when these are the two sides' strongest threats.
    pub fn standoff(&self, mover: Threat, waiter: Threat) -> i32 {
        self.values[standoff_index(mover, waiter)].into()
    }

    /// The appeal that `cell` gains from where it lies beside the last two moves.
    pub fn nearness(&self, cell: Cell, recent: [Cell; 2]) -> i32 {
        let from =
            |age: usize| self.nearness[age][cell.shifted(-(recent[age].bits() as i16)).index()];
        i32::from(from(0)) + i32::from(from(1))
    }
}

/// The weights that a point adds up.
pub fn point_indices(shapes: [Shape; 4], threat: Threat, role: Role) -> Vec<usize> {
    point_terms(shapes, threat).into_iter().map(|term| term * ROLES + role as usize).collect()
}

/// A forbidden point's shapes are of no use to it.
pub fn point_terms(mut shapes: [Shape; 4], threat: Threat) -> Vec<usize> {
    shapes.sort_unstable();
    let mut terms = Vec::with_capacity(11);
    if threat != Threat::None {
        terms.push(TERMS - THREATS + threat as usize);
    }
    for (place, &high) in shapes.iter().enumerate() {
        if threat != Threat::Foul && high != Shape::Dead {
            terms.push(high as usize);
            let lower = shapes[..place].iter().filter(|&&low| low != Shape::Dead);
            terms.extend(lower.map(|&low| SHAPES + triangle(high as usize, low as usize)));
        }
    }
    terms
}

pub fn standoff_index(mover: Threat, waiter: Threat) -> usize {
    FIRST_STANDOFF + mover as usize * THREATS + waiter as usize
}

/// Each step from the last move (`age` 0) or the one before, with its weight.
pub fn nearness_indices(age: usize) -> impl Iterator<Item = (i16, usize)> {
    let square = (-4..=4i16).flat_map(|columns| (-4..=4i16).map(move |rows| (columns, rows)));
    square.map(move |(columns, rows)| {
        let [x, y] = [columns, rows].map(|distance| usize::from(distance.unsigned_abs()));
        (step(columns, rows), FIRST_NEARNESS + triangle(x.max(y), x.min(y)) * 2 + age)
    })
}

/// Numbers the pairs with `low <= high`.
pub const fn triangle(high: usize, low: usize) -> usize {
    high * (high + 1) / 2 + low
}

/// Writes the file that [`Weights::built_in`] reads.
impl fmt::Display for Weights {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let singles = Shape::ALL.iter().map(|shape| format!("{shape:?}"));
        let pairs = Shape::ALL.iter().flat_map(|&high| {
            Shape::ALL[..=high as usize].iter().map(move |low| format!("{high:?}+{low:?}"))
        });
        let threats = || Threat::ALL.iter().map(|threat| format!("threat:{threat:?}"));
        let distances = (0..5).flat_map(|high| (0..=high).map(move |low| format!("{high},{low}")));
        let sections: [(&str, usize, Vec<String>); 3] = [
            (
                "A vacant point: worth to move, worth waiting, appeal to play, appeal to block",
                ROLES,
                singles.chain(pairs).chain(threats()).collect(),
            ),
            (
                "The mover's strongest threat against each of the other's",
                THREATS,
                threats().collect(),
            ),
            (
                "Appeal by distance from the last move, and from the one before",
                2,
                distances.collect(),
            ),
        ];
        writeln!(out, "# Written by `engine-lab fit`. See docs/internals/engine.md.")?;
        let mut values = self.values.iter();
        for (title, columns, labels) in sections {
            writeln!(out, "# {title}")?;
            for label in labels {
                write!(out, "{label:20}")?;
                values.by_ref().take(columns).try_for_each(|value| write!(out, " {value:6}"))?;
                writeln!(out)?;
            }
        }
        Ok(())
    }
}
