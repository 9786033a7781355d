//! A point's features, and arithmetic on all of them at once. The compiler turns these loops into
//! vector instructions, and whole numbers give the same answer on every machine.

use std::ops::Add;

use bytemuck::{Pod, Zeroable};

pub const WIDTH: usize = 32;
/// A feature lies between zero and this.
pub const ONE: i16 = 1024;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Lanes(pub [i16; WIDTH]);

impl Lanes {
    pub const ZERO: Self = Self([0; WIDTH]);

    /// In `steps` parts of one. They must fit.
    #[inline(always)]
    pub fn rounded(numbers: [f32; WIDTH], steps: f32) -> Self {
        // Adding this leaves the rounded number in the low bits, which vectorises where `as` does not.
        const ROUNDER: f32 = (3 << 22) as f32;
        let mut lanes = [0; WIDTH];
        for lane in 0..WIDTH {
            lanes[lane] = (numbers[lane] * steps + ROUNDER).to_bits() as i16;
        }
        Self(lanes)
    }

    /// Features as fractions of one.
    #[inline(always)]
    pub fn floats(self) -> [f32; WIDTH] {
        let mut floats = [0.0; WIDTH];
        for (float, whole) in floats.iter_mut().zip(self.0) {
            *float = f32::from(whole) / f32::from(ONE);
        }
        floats
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(i16) -> i16) -> Self {
        self.with(self, |own, _| change(own))
    }

    #[inline(always)]
    pub fn with(mut self, other: Self, join: impl Fn(i16, i16) -> i16) -> Self {
        for lane in 0..WIDTH {
            self.0[lane] = join(self.0[lane], other.0[lane]);
        }
        self
    }

    /// The high 16 bits of each product.
    #[inline(always)]
    pub fn product(self, other: Self) -> Self {
        self.with(other, |a, b| ((i32::from(a) * i32::from(b)) >> 16) as i16)
    }

    #[inline(always)]
    pub fn clipped(self) -> Self {
        self.map(|it| it.clamp(0, ONE))
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> i32 {
        // A loop of known length is unrolled, and then multiplies one number at a time.
        let own = &self.0[..std::hint::black_box(WIDTH)];
        let products = own.iter().zip(&other.0).map(|(&a, &b)| i32::from(a) * i32::from(b));
        products.fold(0, i32::wrapping_add)
    }
}

/// Saturates, which also keeps the compiler from vectorising a sum across its terms.
impl Add for Lanes {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.with(other, i16::saturating_add)
    }
}
