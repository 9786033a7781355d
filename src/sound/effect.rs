//! The short sounds of play, each a few struck objects.

use crate::music::pitch::{A4, C5, D5, F4, F5};
use crate::tone::{Partial, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A wooden disk lands.
    Disk,
    /// A glass marble settles in its hole.
    Marble,
    /// A stone is set on a thick board.
    Stone,
    /// Two low, falling knocks.
    Refusal,
    /// A rising chime, in the music's scale.
    Win,
}

/// Each partial's frequency ratio, amplitude, and life in seconds.
type Material = [(f32, f32, f32)];

const WOOD: &Material = &[
    (0.47, 0.4, 0.03),
    (1.0, 1.0, 0.028),
    (1.73, 0.5, 0.018),
    (2.9, 0.3, 0.01),
    (4.6, 0.12, 0.006),
];
const GLASS: &Material =
    &[(0.19, 0.6, 0.014), (1.0, 1.0, 0.022), (1.58, 0.45, 0.014), (2.31, 0.15, 0.008)];
const SLATE: &Material = &[
    (0.17, 0.7, 0.03),
    (0.41, 0.6, 0.018),
    (1.0, 1.0, 0.009),
    (1.47, 0.7, 0.007),
    (2.13, 0.45, 0.005),
    (2.96, 0.2, 0.003),
];
const FELT: &Material = &[(1.0, 1.0, 0.05), (2.0, 0.45, 0.035), (3.0, 0.15, 0.02)];
const CHIME: &Material = &[(1.0, 1.0, 0.24), (2.0, 0.25, 0.15), (3.01, 0.08, 0.08)];

fn strike(material: &Material, hertz: f32, force: f32, attack: f32) -> Tone {
    let partial = |&(ratio, amplitude, life): &(f32, f32, f32)| Partial {
        hertz: hertz * ratio,
        amplitude: amplitude * force,
        life,
    };
    Tone::new(material.iter().map(partial), attack)
}

impl Effect {
    /// `variation`, from -1 to 1, makes each piece sound a little unlike the last.
    pub(crate) fn tones(self, variation: f32) -> Vec<Tone> {
        let size = 1.0 + 0.04 * variation;
        match self {
            Self::Disk => vec![
                strike(WOOD, 440.0 * size, 0.2, 0.002),
                strike(WOOD, 470.0 * size, 0.05, 0.002).after(0.05),
            ],
            Self::Marble => vec![
                strike(GLASS, 1900.0 * size, 0.14, 0.0015),
                strike(GLASS, 1930.0 * size, 0.05, 0.0015).after(0.06),
                strike(GLASS, 1950.0 * size, 0.02, 0.0015).after(0.1),
            ],
            Self::Stone => vec![strike(SLATE, 1250.0 * size, 0.16, 0.001)],
            Self::Refusal => {
                vec![strike(FELT, 262.0, 0.16, 0.008), strike(FELT, 220.0, 0.16, 0.008).after(0.12)]
            }
            Self::Win => [(F4, 0.0), (A4, 0.11), (C5, 0.22), (D5, 0.33), (F5, 0.5), (F4, 0.5)]
                .map(|(pitch, delay)| strike(CHIME, pitch.hertz(), 0.1, 0.004).after(delay))
                .into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::signal::measure::{peak, record, sharpest_click};
    use crate::signal::{SAMPLE_RATE, SILENCE};

    #[test]
    fn effects_are_short_and_soft_and_start_and_end_at_rest() {
        use Effect::*;
        for (effect, seconds) in
            [(Disk, 0.3), (Marble, 0.3), (Stone, 0.3), (Refusal, 0.5), (Win, 2.0)]
        {
            for variation in [-1.0, 0.0, 1.0] {
                let mut tones = effect.tones(variation);
                let samples = record(3.0, || {
                    let mut block = SILENCE;
                    for tone in tones.iter_mut() {
                        tone.add_to(&mut block);
                    }
                    block
                });
                let (body, tail) = samples.split_at((seconds * SAMPLE_RATE as f32) as usize);
                assert!((0.1..0.45).contains(&peak(body)), "{effect:?}: {}", peak(body));
                assert!(peak(&body[..2]) < 0.001 && peak(tail) < 0.001, "{effect:?}");
                assert!(sharpest_click(&samples) < 0.005, "{effect:?}");
                assert!(tones.iter().all(Tone::has_ended), "{effect:?}");
            }
        }
    }
}
