//! The handle through which the program makes sound.

use std::sync::OnceLock;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use crate::effect::Effect;
use crate::mix::Command;
use crate::worker;

/// Plays music and effects. No call blocks or fails: without a working device there is silence.
///
/// Music starts off and both volumes at 1. The first call starts a thread, which holds the device
/// only while there is something to hear. Dropping the speaker ends the sound and does not wait.
#[derive(Debug, Default)]
pub struct Speaker {
    worker: OnceLock<Sender<Command>>,
}

impl Speaker {
    pub fn new() -> Self {
        Self::default()
    }

    /// Plays the effect now or, if the device is not ready in time, not at all.
    pub fn play(&self, effect: Effect) {
        self.send(Command::Play(effect, Instant::now()));
    }

    /// Fades the music in or out. It resumes where it paused.
    pub fn set_music(&self, playing: bool) {
        self.send(Command::Music(playing));
    }

    /// From 0 to 1. At 0 the music pauses.
    pub fn set_music_volume(&self, volume: f64) {
        self.send(Command::MusicVolume(in_range(volume)));
    }

    /// From 0 to 1. At 0 effects do not open the device.
    pub fn set_effects_volume(&self, volume: f64) {
        self.send(Command::EffectsVolume(in_range(volume)));
    }

    fn send(&self, command: Command) {
        let worker = self.worker.get_or_init(|| {
            let (sender, commands) = mpsc::channel();
            // If the thread cannot start, commands go nowhere and the game goes on in silence.
            thread::Builder::new().name("sound".into()).spawn(move || worker::run(&commands)).ok();
            sender
        });
        worker.send(command).ok();
    }
}

fn in_range(volume: f64) -> f32 {
    if volume.is_nan() { 0.0 } else { volume.clamp(0.0, 1.0) as f32 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_is_a_volume() {
        let volumes = [f64::NAN, -1.0, 0.5, 7.0, f64::INFINITY];
        assert_eq!(volumes.map(in_range), [0.0, 0.0, 0.5, 1.0, 1.0]);
    }
}
