//! What bringing each arm of the Wiegleb board to its end must take from each pagoda's sum.
//!
//! That board's pagodas weigh only the nine holes of its centre. An arm is solved alone, with
//! whatever pegs and holes outside it that a jump needs. No jump touches two arms, so a sum less
//! its four least losses is one that no jump can raise.

use std::array;
use std::sync::{Arc, OnceLock};

use super::pagoda::{LANES, Sums};
use super::tally::Tally;
use crate::pegs::Board;
use crate::pegs::layout::{Bits, Layout, each};

const ARMS: usize = 4;
const ARM_HOLES: usize = 9;
const STATES: usize = 1 << ARM_HOLES;

/// For each arm, by its pegs.
pub type Losses = [Arc<[Sums]>; ARMS];

pub struct Arms {
    /// The pegs of each arm, as a number.
    states: Tally<u16, ARMS>,
    leaps: [Vec<ArmLeap>; ARMS],
    /// By the pegs that the arm ends with.
    losses: [Vec<OnceLock<Arc<[Sums]>>>; ARMS],
}

/// A jump, as far as it lies in one arm.
struct ArmLeap {
    holes: usize,
    pegs: usize,
    loss: Sums,
}

/// None, except on the Wiegleb board.
pub fn holes_of_arms(layout: &Layout) -> Option<[Bits; ARMS]> {
    (layout.board == Board::WIEGLEB).then(|| {
        let top = layout.bits(layout.board.holes().take(ARM_HOLES));
        array::from_fn(|turn| layout.reflect_all(turn, top))
    })
}

impl Arms {
    pub fn new(layout: &Layout, weights: &Tally<i8, LANES>) -> Option<Self> {
        let arms = holes_of_arms(layout)?;
        let states = Tally::new(layout, |hole, arm| {
            each(arms[arm]).position(|it| it == hole).map_or(0, |index| 1 << index)
        });
        let leaps = array::from_fn(|arm| {
            let part = |holes: Bits| usize::from(states.sum(holes)[arm]);
            let leaps = layout.all_leaps().map(|leap| {
                let (before, after) = (weights.sum(leap.from | leap.over), weights.sum(leap.to));
                let loss = array::from_fn(|lane| before[lane] - after[lane]);
                ArmLeap { holes: part(leap.holes()), pegs: part(leap.from | leap.over), loss }
            });
            leaps.filter(|leap| leap.holes != 0).collect()
        });
        Some(Self { states, leaps, losses: array::from_fn(|_| vec![OnceLock::new(); STATES]) })
    }

    pub fn losses_until(&self, ending: Bits) -> Losses {
        array::from_fn(|arm| {
            let end = usize::from(self.states.sum(ending)[arm]);
            self.losses[arm][end].get_or_init(|| least_losses(&self.leaps[arm], end)).clone()
        })
    }

    #[inline]
    pub fn deduct(&self, mut sums: Sums, losses: &Losses, pegs: Bits) -> Sums {
        for (losses, state) in losses.iter().zip(self.states.sum(pegs)) {
            let loss = &losses[usize::from(state)];
            for lane in 0..LANES {
                sums[lane] = sums[lane].saturating_sub(loss[lane]);
            }
        }
        sums
    }
}

fn least_losses(leaps: &[ArmLeap], end: usize) -> Arc<[Sums]> {
    let mut losses = vec![[i8::MAX; LANES]; STATES];
    losses[end] = [0; LANES];
    loop {
        let before = losses.clone();
        for state in 0..STATES {
            for leap in leaps.iter().filter(|leap| state & leap.holes == leap.pegs) {
                let (rest, known) = (losses[state ^ leap.holes], &mut losses[state]);
                for lane in 0..LANES {
                    known[lane] = known[lane].min(rest[lane].saturating_add(leap.loss[lane]));
                }
            }
        }
        if losses == before {
            return losses.into();
        }
    }
}
