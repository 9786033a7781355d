//! Logarithms and powers read off a float's bits. They are up to 6% out but, unlike the
//! library's, quick and the same on every machine.

const ONE: i32 = 1f32.to_bits() as i32;
const BITS_PER_UNIT: f32 = (1 << 23) as f32 / std::f32::consts::LN_2;

/// The natural logarithm, or 0 below 1.
pub fn log(number: f32) -> f32 {
    (number.max(1.0).to_bits() as i32 - ONE) as f32 / BITS_PER_UNIT
}

/// For exponents of a few units either way.
pub fn exp(exponent: f32) -> f32 {
    f32::from_bits((ONE + (exponent * BITS_PER_UNIT) as i32) as u32)
}
