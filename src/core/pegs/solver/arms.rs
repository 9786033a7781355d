//! What clearing each arm of the Wiegleb board must take from each pagoda's sum.
//!
//! An arm is solved alone, with whatever pegs and holes outside it that a jump needs. No jump
//! touches two arms, so a sum less its four least losses is still one that no jump can raise.

use std::array;

use super::pagoda::{LANES, Sums};
use super::tally::Tally;
use crate::pegs::Board;
use crate::pegs::layout::{Bits, Layout, each};

const ARMS: usize = 4;
const ARM_HOLES: usize = 9;

pub struct Arms {
    /// The pegs of each arm, as a number.
    states: Tally<u16, ARMS>,
    losses: [Vec<Sums>; ARMS],
}

impl Arms {
    pub fn new(layout: &Layout, weights: &Tally<i8, LANES>) -> Option<Self> {
        (layout.board == Board::WIEGLEB).then(|| {
            let top = layout.bits(layout.board.holes().take(ARM_HOLES));
            let arms: [Bits; ARMS] = array::from_fn(|turn| layout.reflect_all(turn, top));
            let states = Tally::new(layout, |hole, arm| {
                each(arms[arm]).position(|it| it == hole).map_or(0, |index| 1 << index)
            });
            Self {
                losses: array::from_fn(|arm| least_losses(layout, weights, &states, arm)),
                states,
            }
        })
    }

    #[inline]
    pub fn deduct(&self, mut sums: Sums, pegs: Bits) -> Sums {
        for (losses, state) in self.losses.iter().zip(self.states.sum(pegs)) {
            let loss = &losses[usize::from(state)];
            sums = array::from_fn(|lane| sums[lane].saturating_sub(loss[lane]));
        }
        sums
    }
}

fn least_losses(
    layout: &Layout,
    weights: &Tally<i8, LANES>,
    states: &Tally<u16, ARMS>,
    arm: usize,
) -> Vec<Sums> {
    let part = |holes: Bits| usize::from(states.sum(holes)[arm]);
    let leaps = layout.all_leaps().filter(|leap| part(leap.holes()) != 0).map(|leap| {
        let (before, after) = (weights.sum(leap.from | leap.over), weights.sum(leap.to));
        let loss: Sums = array::from_fn(|lane| before[lane] - after[lane]);
        (part(leap.holes()), part(leap.from | leap.over), loss)
    });
    let (leaps, mut losses) = (Vec::from_iter(leaps), vec![[i8::MAX; LANES]; 1 << ARM_HOLES]);
    losses[0] = [0; LANES];
    loop {
        let before = losses.clone();
        for state in 1..losses.len() {
            for (holes, _, loss) in leaps.iter().filter(|(holes, pegs, _)| state & holes == *pegs) {
                let (known, rest) = (losses[state], losses[state ^ holes]);
                losses[state] =
                    array::from_fn(|lane| known[lane].min(rest[lane].saturating_add(loss[lane])));
            }
        }
        if losses == before {
            return losses;
        }
    }
}
