//! The thread that decides when the device is opened, released and tried again.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::device::{Device, SharedMix};
use crate::mix::Command;

/// How often an open device is checked.
const WATCH: Duration = Duration::from_millis(250);
/// How long a silent device is kept, so that a run of moves opens it once.
const LINGER: Duration = Duration::from_secs(3);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const SLOWEST_RETRY: Duration = Duration::from_secs(30);

/// The speaker was dropped.
struct HungUp;

enum Ending {
    FellSilent,
    Failed,
}

/// Serves commands until the speaker is dropped.
pub fn run(commands: &Receiver<Command>) {
    let Err(HungUp) = Worker { commands, mix: SharedMix::new() }.serve();
}

struct Worker<'a> {
    commands: &'a Receiver<Command>,
    mix: SharedMix,
}

impl Worker<'_> {
    fn serve(&self) -> Result<std::convert::Infallible, HungUp> {
        let mut retry = FIRST_RETRY;
        loop {
            while self.mix.lock().is_silent() {
                let command = self.commands.recv().map_err(|_| HungUp)?;
                self.mix.lock().apply(command);
            }
            let mut ending = Ending::Failed;
            if let Ok(device) = Device::open() {
                let opened = Instant::now();
                ending = self.play_on(&device)?;
                if opened.elapsed() > LINGER {
                    retry = FIRST_RETRY;
                }
            }
            self.mix.lock().interrupt();
            if let Ending::Failed = ending {
                self.take_commands_for(retry)?;
                retry = (retry * 2).min(SLOWEST_RETRY);
            }
        }
    }

    fn play_on(&self, device: &Device) -> Result<Ending, HungUp> {
        // Opening can take long, and the music may have been switched off meanwhile.
        for command in self.commands.try_iter() {
            self.mix.lock().apply(command);
        }
        device.play(self.mix.clone());
        let mut last_sound = Instant::now();
        loop {
            self.take_commands_for(WATCH)?;
            if device.has_stalled() {
                return Ok(Ending::Failed);
            } else if !self.mix.lock().is_silent() {
                last_sound = Instant::now();
            } else if last_sound.elapsed() > LINGER {
                return Ok(Ending::FellSilent);
            }
        }
    }

    fn take_commands_for(&self, time: Duration) -> Result<(), HungUp> {
        let end = Instant::now() + time;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            match self.commands.recv_timeout(left) {
                Ok(command) => self.mix.lock().apply(command),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(HungUp),
            }
        }
        Ok(())
    }
}
