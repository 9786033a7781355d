//! A struck or plucked object, as a sum of sine waves that die away.

use std::f32::consts::{FRAC_PI_4, TAU};

use crate::signal::{BLOCK_SECONDS, Block, SAMPLE_RATE, ease};

/// Partials are advanced this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 8;

/// Dropping a partial at -100 dB also keeps the arithmetic clear of slow subnormal numbers.
const INAUDIBLE: f32 = 1e-5;

/// One way in which an object vibrates.
#[derive(Clone, Copy, Debug)]
pub struct Partial {
    pub hertz: f32,
    pub amplitude: f32,
    /// Seconds to fall to 1/e.
    pub life: f32,
}

/// A partial as a point that spirals in to the origin. Its height is the signal, so the pitch and
/// the damping can change at any moment without a click.
#[derive(Debug)]
struct Spiral {
    partial: Partial,
    x: f32,
    y: f32,
}

#[derive(Debug)]
pub struct Tone {
    spirals: Vec<Spiral>,
    /// Seconds since the strike; negative before it.
    age: f32,
    attack: f32,
    channel_gains: [f32; 2],
    /// Multiplies every frequency.
    pub bend: f32,
    /// Decay on top of the partials' own, per second.
    pub damping: f32,
}

impl Tone {
    /// A tone that takes `attack` seconds to speak.
    pub fn new(partials: impl IntoIterator<Item = Partial>, attack: f32) -> Self {
        let spiral = |partial: Partial| Spiral { partial, x: partial.amplitude, y: 0.0 };
        let spirals = partials.into_iter().map(spiral).collect();
        Self { spirals, age: 0.0, attack, channel_gains: [1.0; 2], bend: 1.0, damping: 0.0 }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { age: -seconds, ..self }
    }

    /// Places the tone between -1 (left) and 1 (right).
    pub fn panned(self, place: f32) -> Self {
        let (right, left) = ((place + 1.0) * FRAC_PI_4).sin_cos();
        Self { channel_gains: [left, right].map(|gain| gain / FRAC_PI_4.cos()), ..self }
    }

    pub fn has_ended(&self) -> bool {
        self.spirals.is_empty()
    }

    /// Adds the tone's next block to `block`.
    pub fn add_to(&mut self, block: &mut Block) {
        let age = self.age;
        self.age += BLOCK_SECONDS;
        if age < 0.0 {
            self.age = self.age.min(0.0);
            return;
        }
        let tick = 1.0 / SAMPLE_RATE as f32;
        let mut sums = block.map(|_| [0.0; LANES]);
        for group in self.spirals.chunks_mut(LANES) {
            let [mut x, mut y, mut cosine, mut sine] = [[0.0; LANES]; 4];
            for (lane, spiral) in group.iter().enumerate() {
                let shrink = (-(1.0 / spiral.partial.life + self.damping) * tick).exp();
                let turn = (TAU * spiral.partial.hertz * self.bend * tick).sin_cos();
                (x[lane], y[lane]) = (spiral.x, spiral.y);
                (sine[lane], cosine[lane]) = (turn.0 * shrink, turn.1 * shrink);
            }
            for sum in &mut sums {
                for lane in 0..LANES {
                    sum[lane] += y[lane];
                    (x[lane], y[lane]) = (
                        x[lane] * cosine[lane] - y[lane] * sine[lane],
                        x[lane] * sine[lane] + y[lane] * cosine[lane],
                    );
                }
            }
            for (lane, spiral) in group.iter_mut().enumerate() {
                (spiral.x, spiral.y) = (x[lane], y[lane]);
            }
        }
        for (index, (frame, sum)) in block.iter_mut().zip(&sums).enumerate() {
            let envelope = ease((age + index as f32 * tick) / self.attack);
            let sample = sum.iter().sum::<f32>() * envelope;
            frame[0] += sample * self.channel_gains[0];
            frame[1] += sample * self.channel_gains[1];
        }
        self.spirals.retain(|spiral| spiral.x.abs() + spiral.y.abs() > INAUDIBLE);
    }
}
