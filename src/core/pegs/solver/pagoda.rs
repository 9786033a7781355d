//! Pagoda functions: weights for the holes whose sum over the pegs no jump can raise.
//!
//! A position whose sum is below that of every possible ending is lost.

use super::arms::Arms;
use super::tally::Tally;
use crate::pegs::layout::{Bits, Layout, SYMMETRIES};

/// How many pagodas a board can have, counting reflections.
pub const LANES: usize = 64;

pub type Sums = [i8; LANES];

pub struct Pagodas {
    weights: Tally<i8, LANES>,
    arms: Option<Arms>,
}

impl Pagodas {
    pub fn new(layout: &Layout) -> Self {
        let pagodas = with_reflections(layout);
        let weights = Tally::new(layout, |hole, lane| {
            pagodas.get(lane).map_or(0, |weights| weights[hole.trailing_zeros() as usize])
        });
        Self { arms: Arms::new(layout, &weights), weights }
    }

    #[inline]
    fn sums(&self, pegs: Bits) -> Sums {
        let sums = self.weights.sum(pegs);
        self.arms.as_ref().map_or(sums, |arms| arms.deduct(sums, pegs))
    }

    /// Higher the nearer the sums are to their floors.
    pub fn strain(&self, pegs: Bits, floor: &Sums) -> u32 {
        const AT_EASE: i8 = 4;
        let lack =
            |(sum, &least): (&i8, &i8)| AT_EASE - sum.saturating_sub(least).clamp(0, AT_EASE);
        self.sums(pegs).iter().zip(floor).map(|lane| lack(lane).pow(2) as u32).sum()
    }

    /// The least that each pagoda sums to over `endings`.
    pub fn floor(&self, endings: impl Iterator<Item = Bits>) -> Sums {
        endings.map(|pegs| self.sums(pegs)).fold([i8::MAX; LANES], |least, sums| {
            std::array::from_fn(|lane| least[lane].min(sums[lane]))
        })
    }

    #[inline]
    pub fn allow(&self, pegs: Bits, floor: &Sums) -> bool {
        // Without an early exit this is a few vector instructions.
        !self.sums(pegs).iter().zip(floor).fold(false, |low, (sum, least)| low | (sum < least))
    }
}

/// The board's pagodas, as a weight for each bit.
fn with_reflections(layout: &Layout) -> Vec<[i8; 64]> {
    let mut pagodas = Vec::new();
    for entry in include_str!("pagodas.txt").split("\n\n") {
        let Some(numbers) = layout.board.key().and_then(|key| entry.strip_prefix(key)) else {
            continue;
        };
        for symmetry in 0..SYMMETRIES {
            let mut weights = [0; 64];
            for (hole, number) in layout.board.holes().zip(numbers.split_whitespace()) {
                let bit = layout.bit(layout.reflect(symmetry, hole)).trailing_zeros();
                weights[bit as usize] = number.parse().expect("the pagodas are well formed");
            }
            if !pagodas.contains(&weights) {
                pagodas.push(weights);
            }
        }
    }
    pagodas
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pegs::Board;

    #[test]
    fn no_jump_raises_a_pagoda_and_no_sum_overflows() {
        for layout in Board::ALL.map(Layout::of) {
            let pagodas = with_reflections(layout);
            assert!(pagodas.len() <= LANES);
            assert!(!pagodas.is_empty() || layout.board != Board::ENGLISH);
            for weights in pagodas {
                let weight = |hole: Bits| weights[hole.trailing_zeros() as usize];
                for leap in layout.all_leaps() {
                    assert!(weight(leap.from) + weight(leap.over) >= weight(leap.to));
                }
                let largest: i32 = weights.iter().map(|&weight| i32::from(weight).abs()).sum();
                assert!(largest <= i8::MAX.into());
            }
        }
    }
}
