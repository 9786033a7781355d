//! Many weighted sums over a position's pegs at once, a byte of the position at a time.

use std::array;
use std::num::Wrapping;
use std::ops::Add;

use crate::pegs::layout::{Bits, Layout};

/// Gives each hole `N` weights, and adds them up lane by lane.
pub struct Tally<T, const N: usize> {
    bytes: Vec<[[T; N]; 256]>,
}

impl<T: Copy + Default, const N: usize> Tally<T, N>
where
    Wrapping<T>: Add<Output = Wrapping<T>>,
{
    pub fn new(layout: &Layout, weight: impl Fn(Bits, usize) -> T) -> Self {
        let used_bytes = layout.all.ilog2() as usize / 8 + 1;
        let mut bytes = vec![[[T::default(); N]; 256]; used_bytes];
        for (byte, sums) in bytes.iter_mut().enumerate() {
            for bit in 0..8 {
                let hole = layout.all & (1 << (8 * byte + bit));
                let weights =
                    array::from_fn(
                        |lane| if hole == 0 { T::default() } else { weight(hole, lane) },
                    );
                for lower in 0..1 << bit {
                    sums[lower | 1 << bit] = add(sums[lower], &weights);
                }
            }
        }
        Self { bytes }
    }

    #[inline(always)]
    pub fn sum(&self, mut pegs: Bits) -> [T; N] {
        let mut total = [T::default(); N];
        for sums in &self.bytes {
            total = add(total, &sums[usize::from(pegs as u8)]);
            pegs >>= 8;
        }
        total
    }
}

#[inline(always)]
fn add<T: Copy, const N: usize>(mut left: [T; N], right: &[T; N]) -> [T; N]
where
    Wrapping<T>: Add<Output = Wrapping<T>>,
{
    for (sum, &term) in left.iter_mut().zip(right) {
        *sum = (Wrapping(*sum) + Wrapping(term)).0;
    }
    left
}
