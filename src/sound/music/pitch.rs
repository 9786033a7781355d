//! The pentatonic scale on F, tuned in pure fifths as a guqin is.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pitch(f32);

impl Pitch {
    pub fn hertz(self) -> f32 {
        self.0
    }

    const fn times(self, ratio: f32) -> Self {
        Self(self.0 * ratio)
    }
}

// The seven open strings.
pub const C2: Pitch = F2.times(3.0 / 4.0);
pub const D2: Pitch = F2.times(27.0 / 32.0);
pub const F2: Pitch = Pitch(87.31);
pub const G2: Pitch = F2.times(9.0 / 8.0);
pub const A2: Pitch = F2.times(81.0 / 64.0);
pub const C3: Pitch = C2.times(2.0);
pub const D3: Pitch = D2.times(2.0);

pub const F3: Pitch = F2.times(2.0);
pub const G3: Pitch = G2.times(2.0);
pub const A3: Pitch = A2.times(2.0);
pub const C4: Pitch = C2.times(4.0);
pub const D4: Pitch = D2.times(4.0);
pub const F4: Pitch = F2.times(4.0);
pub const G4: Pitch = G2.times(4.0);
pub const A4: Pitch = A2.times(4.0);
pub const C5: Pitch = C2.times(8.0);
pub const D5: Pitch = D2.times(8.0);
pub const F5: Pitch = F2.times(8.0);
