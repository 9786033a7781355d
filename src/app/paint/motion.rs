//! Animation as a function of the time, so that a late frame never slows a move down.

use std::f64::consts::TAU;
use std::time::Duration;

/// A stretch of time. The default one is long over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub start: Duration,
    pub length: Duration,
}

impl Span {
    pub fn end(self) -> Duration {
        self.start + self.length
    }

    pub fn is_over(self, now: Duration) -> bool {
        now >= self.end()
    }

    /// How far through it `now` is, from 0 to 1.
    pub fn progress(self, now: Duration) -> f64 {
        if self.is_over(now) || self.length.is_zero() {
            return 1.0;
        }
        now.saturating_sub(self.start).div_duration_f64(self.length)
    }

    /// The same start, and `factor` times the length.
    pub fn scaled(self, factor: f64) -> Self {
        Self { length: self.length.mul_f64(factor), ..self }
    }

    /// A span as long as this one, straight after it.
    pub fn following(self) -> Self {
        Self { start: self.end(), ..self }
    }

    /// A fixed length for a flourish, unless this span is empty because motion is turned off.
    pub fn lasting(self, length: Duration) -> Self {
        if self.length.is_zero() { self } else { Self { length, ..self } }
    }
}

/// Starts and stops gently.
pub fn ease(progress: f64) -> f64 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

pub fn between(from: f64, to: f64, progress: f64) -> f64 {
    from + (to - from) * progress
}

/// The sideways offset of a shake of the head.
pub fn shake(progress: f64) -> f64 {
    (7.0 * (1.0 - progress) * (3.0 * TAU * progress).sin()).round()
}
