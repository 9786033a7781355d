//! A small wooden room, as a network of delays that feed one another.

use crate::signal::{Block, SAMPLE_RATE};

/// In frames. Primes, so that the echoes never line up.
const DELAYS: [usize; 8] = [887, 1151, 1433, 1741, 2053, 2399, 2741, 3187];
/// Seconds for the echoes to fall by 60 dB.
const REVERBERATION: f32 = 1.6;
/// The share of the highest frequencies that a wall soaks up.
const ABSORPTION: f32 = 0.55;
const WET: f32 = 0.085;

#[derive(Debug)]
struct Path {
    delayed: Vec<f32>,
    cursor: usize,
    gain: f32,
    arriving: f32,
}

#[derive(Debug)]
pub struct Room([Path; DELAYS.len()]);

impl Room {
    pub fn new() -> Self {
        Self(DELAYS.map(|frames| {
            let gain = 0.001_f32.powf(frames as f32 / SAMPLE_RATE as f32 / REVERBERATION);
            Path { delayed: vec![0.0; frames], cursor: 0, gain, arriving: 0.0 }
        }))
    }

    pub fn add_echoes(&mut self, block: &mut Block) {
        for frame in block {
            let dry = (frame[0] + frame[1]) / 2.0;
            let mut total = 0.0;
            for path in &mut self.0 {
                let echo = path.delayed[path.cursor] * path.gain;
                path.arriving = echo + ABSORPTION * (path.arriving - echo);
                total += path.arriving;
            }
            // A Householder reflection: it scatters each echo into all paths and adds no energy.
            let scattered = total * 2.0 / DELAYS.len() as f32;
            for (index, path) in self.0.iter_mut().enumerate() {
                frame[index % 2] += WET * path.arriving;
                path.delayed[path.cursor] = dry + path.arriving - scattered;
                path.cursor += 1;
                if path.cursor == path.delayed.len() {
                    path.cursor = 0;
                }
            }
        }
    }
}
