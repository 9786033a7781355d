//! Everything that training changes, and the file that holds it.

use std::mem::offset_of;

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut, zeroed_box};
use pavilion_core::gomoku::{Colour, Rule};

use super::floats::{Floats, add};
use super::head::Head;
use super::rounds::GATES;
use super::rows::{ROWS, TERMS};
use super::{ROUNDS, WIDTH};

/// The file holds each parameter as a little-endian `i16`, in these parts of one.
const FILE_STEPS: f32 = 4096.0;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Parameters {
    /// What each row adds to its terms, in every role.
    pub rows: [Floats; ROWS],
    /// By [`role`].
    pub roles: [RoleParameters; 3],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct RoleParameters {
    pub terms: [Floats; TERMS],
    pub rounds: [RoundParameters; ROUNDS],
    pub head: Head,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct RoundParameters {
    pub sending: [Floats; GATES],
    pub receiving: [Floats; GATES],
    pub kept: Floats,
    pub bias: Floats,
    pub mix: [Floats; WIDTH],
}

/// Whose turn it is, as far as the rules care: anyone's, or Black's or White's under Renju.
pub fn role(rule: Rule, mover: Colour) -> usize {
    if rule.restricts(Colour::Black) { 1 + mover as usize } else { 0 }
}

impl Parameters {
    pub const FILE: &[u8] = include_bytes!("network.bin");

    pub fn built_in() -> Box<Self> {
        read(0)
    }

    pub fn file(&self) -> Vec<u8> {
        let stored = |value: &f32| ((value * FILE_STEPS).round() as i16).to_le_bytes();
        numbers(self).iter().flat_map(stored).collect()
    }

    /// One of the built-in [`Parameters::rows`]. Play reads the file in parts, to save memory.
    pub fn built_in_row(row: usize) -> Floats {
        *read(offset_of!(Self, rows) + row * size_of::<Floats>())
    }
}

impl RoleParameters {
    pub fn built_in(role: usize) -> Box<Self> {
        read(offset_of!(Parameters, roles) + role * size_of::<Self>())
    }

    /// A row's own part with its `terms`.
    #[inline(always)]
    pub fn row(&self, mut own: Floats, terms: &[usize]) -> Floats {
        for &term in terms {
            add(&mut own, &self.terms[term], 1.0);
        }
        own
    }
}

/// The built-in part that begins `offset` bytes into [`Parameters`].
fn read<T: Pod>(offset: usize) -> Box<T> {
    let mut part: Box<T> = zeroed_box();
    let stored = &Parameters::FILE.as_chunks().0[offset / size_of::<f32>()..];
    for (value, &bytes) in numbers_mut(&mut *part).iter_mut().zip(stored) {
        *value = f32::from(i16::from_le_bytes(bytes)) / FILE_STEPS;
    }
    part
}

pub fn numbers<T: Pod>(part: &T) -> &[f32] {
    cast_slice(std::slice::from_ref(part))
}

pub fn numbers_mut<T: Pod>(part: &mut T) -> &mut [f32] {
    cast_slice_mut(std::slice::from_mut(part))
}
