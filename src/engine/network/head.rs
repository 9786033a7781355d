//! The layers that see the whole board.

use bytemuck::{Pod, Zeroable};

use super::WIDTH;
use super::floats::{Floats, add, rectified, weighed};
use crate::board::{Board, Threat};

pub const HIDDEN: usize = 64;
pub const DEEPER: usize = 32;
/// Brings the board's total of a feature near to one.
pub const PER_POINT: f32 = 1.0 / 16.0;

pub type Hidden = [f32; HIDDEN];

/// A layer has a row of weights for each input, and then one for its bias.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// By the mover's strongest threat, and by the other's.
    pub from_threats: [[Hidden; Threat::ALL.len()]; 2],
    pub from_totals: [Hidden; WIDTH],
    pub from_peaks: [Hidden; WIDTH],
    pub to_deeper: [[f32; DEEPER]; HIDDEN + 1],
    /// The mover's log-odds of winning, and that a search would prove its win, and its loss.
    /// The fourth fills out a vector.
    pub to_odds: [[f32; 4]; DEEPER + 1],
    /// By [`super::Aim`].
    pub queries: [Query; 2],
}

/// Gives what a point's appeal is made of, in natural logarithms.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Query {
    pub per_feature: [Floats; HIDDEN + 1],
    /// How much of the tables' appeal is kept, and what a point too dull to have features gets.
    pub rest: [[f32; 2]; HIDDEN + 1],
}

/// What the head is given.
pub struct Summary {
    pub threats: [Threat; 2],
    pub totals: Floats,
    pub peaks: Floats,
}

/// The mover's, then the other's.
#[inline(always)]
pub fn strongest_threats(board: &Board) -> [Threat; 2] {
    [board.tally(board.to_move()).strongest(), board.tally(board.to_move().other()).strongest()]
}

impl Head {
    #[inline(always)]
    pub fn hidden(&self, Summary { threats, totals, peaks }: &Summary) -> Hidden {
        let mut hidden = self.from_threats[0][threats[0] as usize];
        add(&mut hidden, &self.from_threats[1][threats[1] as usize], 1.0);
        rectified(weighed(weighed(hidden, &self.from_totals, totals), &self.from_peaks, peaks))
    }

    #[inline(always)]
    pub fn deeper(&self, hidden: &Hidden) -> [f32; DEEPER] {
        rectified(through(&self.to_deeper, hidden))
    }
}

#[inline(always)]
pub fn through<const N: usize>(layer: &[[f32; N]], inputs: &[f32]) -> [f32; N] {
    weighed(layer[inputs.len()], layer, inputs)
}
