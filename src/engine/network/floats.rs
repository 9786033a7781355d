//! Arithmetic on rows of floats. The order of the additions is fixed, so that vector instructions
//! and plain ones round alike.

use super::WIDTH;

/// A number for each feature.
pub type Floats = [f32; WIDTH];

/// Adds `factor` times `other`.
#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], other: &[f32; N], factor: f32) {
    *sum = joined(*sum, other, |sum, other| sum + other * factor);
}

#[inline(always)]
pub fn joined<const N: usize>(
    mut own: [f32; N],
    other: &[f32; N],
    join: impl Fn(f32, f32) -> f32,
) -> [f32; N] {
    // Copies cannot overlap, which lets the compiler use vector instructions.
    let other = *other;
    // Or else it may vectorise the caller's loop over rows, with slow gathers.
    std::hint::black_box(());
    for lane in 0..N {
        own[lane] = join(own[lane], other[lane]);
    }
    own
}

/// `sum`, and each row times its input.
#[inline(always)]
pub fn weighed<const N: usize>(mut sum: [f32; N], rows: &[[f32; N]], inputs: &[f32]) -> [f32; N] {
    for (row, &input) in rows.iter().zip(inputs) {
        add(&mut sum, row, input);
    }
    sum
}

#[inline(always)]
pub fn rectified<const N: usize>(units: [f32; N]) -> [f32; N] {
    joined(units, &units, |unit, _| if unit > 0.0 { unit } else { 0.0 })
}
