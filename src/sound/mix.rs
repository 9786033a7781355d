//! Everything that is sounding, at its volume, as one signal.

use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::effect::Effect;
use crate::music::Music;
use crate::signal::{Block, SAMPLE_RATE, SILENCE};
use crate::tone::Tone;

/// An effect that starts later than this no longer belongs to its move.
const STALE: Duration = Duration::from_millis(300);
/// Like effects closer together than this would merge into a buzz.
const CROWDED: Duration = Duration::from_millis(40);
const MUSIC_FADE_SECONDS: f32 = 0.6;
const EFFECTS_FADE_SECONDS: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// An effect, and when it was asked for.
    Play(Effect, Instant),
    Music(bool),
    MusicVolume(f32),
    EffectsVolume(f32),
}

#[derive(Debug)]
pub struct Mix {
    music: Music,
    music_playing: bool,
    music_volume: f32,
    music_fader: Fader,
    /// Effects that the device has not yet come for.
    waiting: Vec<(Effect, Instant)>,
    last_effect: Option<(Effect, Instant)>,
    tones: Vec<Tone>,
    effects_volume: f32,
    effects_fader: Fader,
    chance: ChaCha8Rng,
}

impl Mix {
    pub fn new() -> Self {
        Self {
            music: Music::new(),
            music_playing: false,
            music_volume: 1.0,
            music_fader: Fader(0.0),
            waiting: Vec::new(),
            last_effect: None,
            tones: Vec::new(),
            effects_volume: 1.0,
            effects_fader: Fader(1.0),
            chance: ChaCha8Rng::seed_from_u64(0),
        }
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Play(effect, asked) => {
                let crowds = |(last, at)| last == effect && asked.duration_since(at) < CROWDED;
                if self.effects_volume > 0.0 && !self.last_effect.is_some_and(crowds) {
                    self.last_effect = Some((effect, asked));
                    self.waiting.push((effect, asked));
                }
            }
            Command::Music(playing) => self.music_playing = playing,
            Command::MusicVolume(volume) => self.music_volume = volume,
            Command::EffectsVolume(volume) => self.effects_volume = volume,
        }
        self.drop_stale_effects();
    }

    pub fn is_silent(&mut self) -> bool {
        self.drop_stale_effects();
        !self.music_sounds() && self.waiting.is_empty() && self.tones.is_empty()
    }

    /// Forgets what was cut off when the device went, so that the next one starts from silence.
    pub fn interrupt(&mut self) {
        self.tones.clear();
        self.music_fader = Fader(0.0);
    }

    pub fn next_block(&mut self) -> Block {
        let mut block = SILENCE;
        if self.music_sounds() {
            let target = self.music_target();
            self.music_fader.add(&self.music.next_block(), &mut block, target, MUSIC_FADE_SECONDS);
        }

        if self.tones.is_empty() {
            self.effects_fader = Fader(self.effects_volume);
        }
        self.drop_stale_effects();
        for (effect, _) in self.waiting.drain(..) {
            self.tones.extend(effect.tones(self.chance.random_range(-1.0..1.0)));
        }
        let mut effects = SILENCE;
        self.tones.retain_mut(|tone| {
            tone.add_to(&mut effects);
            !tone.has_ended()
        });
        self.effects_fader.add(&effects, &mut block, self.effects_volume, EFFECTS_FADE_SECONDS);

        block.map(|frame| frame.map(limit))
    }

    fn music_target(&self) -> f32 {
        if self.music_playing { self.music_volume } else { 0.0 }
    }

    fn music_sounds(&self) -> bool {
        self.music_target() > 0.0 || self.music_fader.0 > 0.0
    }

    fn drop_stale_effects(&mut self) {
        self.waiting.retain(|(_, asked)| asked.elapsed() < STALE);
    }
}

/// A volume that moves gradually, because a jump would click.
#[derive(Debug)]
struct Fader(f32);

impl Fader {
    /// Adds `input` to `output` while moving to `target`, at a whole range in `seconds`.
    fn add(&mut self, input: &Block, output: &mut Block, target: f32, seconds: f32) {
        let stride = 1.0 / (seconds * SAMPLE_RATE as f32);
        for (from, to) in input.iter().zip(output) {
            self.0 = target.clamp(self.0 - stride, self.0 + stride);
            // Squared, a slider's travel is close to even steps of loudness.
            let gain = self.0 * self.0;
            to[0] += from[0] * gain;
            to[1] += from[1] * gain;
        }
    }
}

/// Leaves ordinary levels alone, and rounds off a pile of effects below full scale.
fn limit(sample: f32) -> f32 {
    const KNEE: f32 = 0.7;
    const ROOM: f32 = 0.28;
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 { sample } else { (KNEE + ROOM * (excess / ROOM).tanh()).copysign(sample) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::signal::measure::{peak, record, sharpest_click};

    fn after(mix: &mut Mix, command: Command, seconds: f32) -> Vec<f32> {
        mix.apply(command);
        record(seconds, || mix.next_block())
    }

    /// A time that stays fresh however slowly the test runs.
    fn soon() -> Instant {
        Instant::now() + Duration::from_secs(600)
    }

    #[test]
    fn music_fades_out_and_resumes_where_it_paused() {
        let with_pause = |seconds| {
            let mut mix = Mix::new();
            let mut heard = after(&mut mix, Command::Music(true), 2.0);
            heard.extend(after(&mut mix, Command::Music(false), seconds));
            assert!(mix.is_silent());
            let resumed = after(&mut mix, Command::Music(true), 2.0);
            assert!(sharpest_click(&[heard, resumed.clone()].concat()) < 1e-3);
            resumed
        };
        let resumed = with_pause(1.0);
        assert!(peak(&resumed) > 0.01);
        assert!(resumed == with_pause(9.0));
        assert!(resumed != after(&mut Mix::new(), Command::Music(true), 2.0));
    }

    #[test]
    fn volumes_scale_the_sound_and_zero_needs_no_device() {
        let peaks = |volume| {
            let (mut music, mut effects) = (Mix::new(), Mix::new());
            music.apply(Command::MusicVolume(volume));
            music.apply(Command::Music(true));
            effects.apply(Command::EffectsVolume(volume));
            effects.apply(Command::Play(Effect::Disk, soon()));
            assert_eq!([music.is_silent(), effects.is_silent()], [volume == 0.0; 2]);
            record(1.0, || music.next_block());
            [music, effects].map(|mut mix| peak(&record(1.0, || mix.next_block())))
        };
        assert_eq!(peaks(0.0), [0.0; 2]);
        assert!(peaks(1.0).iter().all(|&peak| peak > 0.05));
        assert_eq!(peaks(0.5), peaks(1.0).map(|peak| peak / 4.0));
    }

    #[test]
    fn a_stale_effect_is_dropped() {
        let late = Command::Play(Effect::Win, Instant::now() - STALE);
        assert_eq!(peak(&after(&mut Mix::new(), late, 1.0)), 0.0);
    }

    #[test]
    fn a_burst_of_one_effect_sounds_once() {
        let (mut mix, play) = (Mix::new(), Command::Play(Effect::Disk, soon()));
        (0..100).for_each(|_| mix.apply(play));
        assert!(after(&mut mix, play, 0.5) == after(&mut Mix::new(), play, 0.5));
    }

    #[test]
    fn a_pile_of_effects_does_not_clip() {
        let mut mix = Mix::new();
        for effect in [Effect::Win, Effect::Stone].repeat(10) {
            mix.apply(Command::Play(effect, soon()));
        }
        assert!((0.7..1.0).contains(&peak(&after(&mut mix, Command::Music(true), 2.0))));
    }
}
