//! Pagoda functions: weights for the holes whose sum over the pegs no jump can raise.
//!
//! A position whose sum is below that of an ending cannot reach it.

use super::arms::{Arms, Losses, holes_of_arms};
use super::tally::Tally;
use crate::pegs::layout::{Bits, Layout, SYMMETRIES};

/// How many pagodas a board can have, counting reflections.
pub const LANES: usize = 64;

pub type Sums = [i8; LANES];

pub struct Pagodas {
    weights: Tally<i8, LANES>,
    arms: Option<Arms>,
}

/// What a position must have to reach one ending.
pub struct Floor {
    least: Sums,
    losses: Option<Losses>,
}

impl Pagodas {
    pub fn new(layout: &Layout) -> Self {
        let pagodas = with_reflections(layout);
        let weights = Tally::new(layout, |hole, lane| {
            pagodas.get(lane).map_or(0, |weights| weights[hole.trailing_zeros() as usize])
        });
        Self { arms: Arms::new(layout, &weights), weights }
    }

    /// Every win passes through a position one jump before its end, whose sums are higher.
    pub fn floor(&self, layout: &Layout, ending: Bits) -> Floor {
        let losses = self.arms.as_ref().map(|arms| arms.losses_until(ending));
        let mut floor = Floor { least: [i8::MAX; LANES], losses };
        for pegs in layout.predecessors(ending) {
            let sums = self.sums(pegs, &floor);
            floor.least = std::array::from_fn(|lane| floor.least[lane].min(sums[lane]));
        }
        floor
    }

    #[inline]
    pub fn allow(&self, pegs: Bits, floor: &Floor) -> bool {
        // Without an early exit this is a few vector instructions.
        let sums = self.sums(pegs, floor);
        !sums.iter().zip(&floor.least).fold(false, |low, (sum, least)| low | (sum < least))
    }

    /// Higher the nearer the sums are to their floors.
    pub fn strain(&self, pegs: Bits, floor: &Floor) -> u32 {
        const AT_EASE: i8 = 4;
        let lack =
            |(sum, &least): (&i8, &i8)| AT_EASE - sum.saturating_sub(least).clamp(0, AT_EASE);
        self.sums(pegs, floor).iter().zip(&floor.least).map(|lane| lack(lane).pow(2) as u32).sum()
    }

    #[inline(always)]
    fn sums(&self, pegs: Bits, floor: &Floor) -> Sums {
        let sums = self.weights.sum(pegs);
        match (&self.arms, &floor.losses) {
            (Some(arms), Some(losses)) => arms.deduct(sums, losses, pegs),
            _ => sums,
        }
    }
}

fn unweighed(layout: &Layout) -> Bits {
    holes_of_arms(layout).into_iter().flatten().sum()
}

/// The board's pagodas, as a weight for each bit.
fn with_reflections(layout: &Layout) -> Vec<[i8; 64]> {
    let (mut pagodas, arms) = (Vec::new(), unweighed(layout));
    for entry in include_str!("pagodas.txt").split("\n\n") {
        let Some(numbers) = layout.board.key().and_then(|key| entry.strip_prefix(key)) else {
            continue;
        };
        for symmetry in 0..SYMMETRIES {
            let mut weights = [0; 64];
            let weighed = layout.board.holes().filter(|&hole| layout.bit(hole) & arms == 0);
            for (hole, number) in weighed.zip(numbers.split_whitespace()) {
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
                for leap in layout.all_leaps().filter(|it| it.holes() & unweighed(layout) == 0) {
                    assert!(weight(leap.from) + weight(leap.over) >= weight(leap.to));
                }
                let largest: i32 = weights.iter().map(|&weight| i32::from(weight).abs()).sum();
                assert!(largest <= i8::MAX.into());
            }
        }
    }
}
