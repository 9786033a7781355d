//! The format that all sound is made in: blocks of stereo frames at one rate.

pub const SAMPLE_RATE: u32 = 48_000;

/// Pitches and envelopes move once a block, which is too often to hear as steps.
pub const BLOCK_FRAMES: usize = 128;
pub const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 / SAMPLE_RATE as f32;

/// Left, then right.
pub type Frame = [f32; 2];
pub type Block = [Frame; BLOCK_FRAMES];

pub const SILENCE: Block = [[0.0; 2]; BLOCK_FRAMES];

/// Rises from 0 to 1 as `progress` does, with no corner at either end.
pub fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

#[cfg(test)]
pub mod measure {
    //! What the tests measure in one channel of sound.

    use super::*;

    /// The left channel of the next `seconds`.
    pub fn record(seconds: f32, mut next_block: impl FnMut() -> Block) -> Vec<f32> {
        let blocks = (seconds / BLOCK_SECONDS) as usize;
        (0..blocks).flat_map(|_| next_block()).map(|[left, _]| left).collect()
    }

    pub fn peak(samples: &[f32]) -> f32 {
        assert!(samples.iter().all(|sample| sample.is_finite()));
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    pub fn rms(samples: &[f32]) -> f32 {
        (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
    }

    /// The peak of the fourth difference, which all but removes tones and magnifies a step
    /// threefold.
    pub fn sharpest_click(samples: &[f32]) -> f32 {
        let difference = |w: &[f32]| (w[0] - 4.0 * w[1] + 6.0 * w[2] - 4.0 * w[3] + w[4]).abs();
        samples.windows(5).map(difference).fold(0.0, f32::max)
    }

    /// The amplitude at `hertz`.
    pub fn strength(samples: &[f32], hertz: f32) -> f32 {
        let step = std::f64::consts::TAU * f64::from(hertz) / f64::from(SAMPLE_RATE);
        let (mut real, mut imaginary) = (0.0, 0.0);
        for (index, &sample) in samples.iter().enumerate() {
            let (sine, cosine) = (step * index as f64).sin_cos();
            real += f64::from(sample) * cosine;
            imaginary += f64::from(sample) * sine;
        }
        (2.0 * real.hypot(imaginary) / samples.len() as f64) as f32
    }
}
