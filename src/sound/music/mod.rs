//! The background music: the score, performed on the instrument in a room, without end.

pub mod pitch;
mod qin;
mod room;
mod score;

use std::f32::consts::PI;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::qin::Qin;
use self::room::Room;
use self::score::PIECE;
use crate::signal::{BLOCK_SECONDS, Block, SILENCE, ease};

#[derive(Debug)]
pub struct Music {
    qin: Qin,
    room: Room,
    phrase: usize,
    step: usize,
    seconds_to_step: f32,
    /// Unsettles the timing and the touch, so that no two performances are quite alike.
    chance: ChaCha8Rng,
}

impl Music {
    pub fn new() -> Self {
        Self {
            qin: Qin::default(),
            room: Room::new(),
            phrase: 0,
            step: 0,
            // The first note waits for the fade-in.
            seconds_to_step: 0.5,
            chance: ChaCha8Rng::seed_from_u64(0),
        }
    }

    pub fn next_block(&mut self) -> Block {
        while self.seconds_to_step <= 0.0 {
            self.take_step();
        }
        self.seconds_to_step -= BLOCK_SECONDS;
        let mut block = SILENCE;
        self.qin.add_to(&mut block);
        self.room.add_echoes(&mut block);
        block
    }

    fn take_step(&mut self) {
        let phrase = &PIECE[self.phrase];
        let (gesture, beats) = phrase.steps[self.step];
        // A phrase swells towards its middle and broadens into its cadence; quick notes are light.
        let progress = self.step as f32 / phrase.steps.len() as f32;
        let swell = 0.88 + 0.12 * (PI * progress).sin();
        let weight = if (0.1..0.5).contains(&beats) { 0.8 } else { 1.0 };
        let broadening = 1.0 + 0.15 * ease((progress - 0.6) / 0.4);

        let touch = self.chance.random_range(0.92..1.05);
        self.qin.perform(gesture, phrase.force * swell * weight * touch);
        let rubato = self.chance.random_range(0.96..1.04);
        self.seconds_to_step += beats * 60.0 / phrase.tempo * broadening * rubato;

        self.step = (self.step + 1) % phrase.steps.len();
        if self.step == 0 {
            self.phrase = (self.phrase + 1) % PIECE.len();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::*;
    use crate::signal::SAMPLE_RATE;
    use crate::signal::measure::{peak, record, rms, sharpest_click, strength};

    const SECOND: usize = SAMPLE_RATE as usize;

    /// The whole piece and the start of its second performance.
    static RECORDING: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let mut music = Music::new();
        let mut samples = Vec::new();
        for phrase in [PIECE.len() - 1, 1] {
            while music.phrase != phrase {
                samples.extend(record(1.0, || music.next_block()));
            }
        }
        samples
    });

    #[test]
    fn the_piece_lasts_over_two_minutes_and_repeats_no_phrase() {
        let mut seconds = 0.0;
        for (index, phrase) in PIECE.iter().enumerate() {
            seconds +=
                phrase.steps.iter().map(|(_, beats)| beats * 60.0 / phrase.tempo).sum::<f32>();
            assert!(PIECE[..index].iter().all(|earlier| earlier.steps != phrase.steps));
        }
        assert!(seconds > 120.0, "{seconds}");
    }

    #[test]
    fn the_music_has_headroom_and_no_offset() {
        assert!((0.2..0.6).contains(&peak(&RECORDING)), "{}", peak(&RECORDING));
        assert!(strength(&RECORDING, 0.0) < 1e-3);
    }

    #[test]
    fn the_music_has_no_clicks() {
        let click = sharpest_click(&RECORDING);
        assert!(click < 1e-3, "{click}");
    }

    #[test]
    fn the_strings_ring_through_every_rest() {
        let quietest = RECORDING[SECOND..].chunks_exact(SECOND / 20).map(rms).fold(1.0, f32::min);
        assert!(quietest > 1e-3, "{quietest}");
    }

    #[test]
    fn the_five_notes_of_the_scale_outweigh_the_other_seven() {
        let mut energy = [0.0; 12];
        for window in RECORDING.chunks_exact(SECOND / 4).step_by(5) {
            for semitone in 0..24 {
                let hertz = pitch::F3.hertz() * (semitone as f32 / 12.0).exp2();
                energy[semitone % 12] += strength(window, hertz).powi(2);
            }
        }
        let in_scale: f32 = [0, 2, 4, 7, 9].map(|semitone| energy[semitone]).iter().sum();
        assert!(in_scale > 0.9 * energy.iter().sum::<f32>(), "{energy:?}");
    }
}
