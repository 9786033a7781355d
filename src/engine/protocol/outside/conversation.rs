//! Saying things to a running engine, and waiting for its answers.

use std::path::Path;
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use pavilion_core::stop::Stop;
use pavilion_core::text::excerpt;

use super::fault::Fault;
use super::process::Process;
use crate::protocol::wire::{self, LineTooLong};

/// How late an answer may be before the engine counts as hung.
const PATIENCE: Duration = Duration::from_secs(5);
/// Some engines say `ERROR` about a detail and then answer after all.
const PATIENCE_AFTER_ERROR: Duration = Duration::from_millis(500);
/// Embryo and Rapfi drop a command that comes on the heels of their own move.
const PAUSE_AFTER_MOVE: Duration = Duration::from_millis(10);
/// How often a wait looks at the stop flags.
const POLL: Duration = Duration::from_millis(5);
/// More lines than this before one answer are a flood, but for those of a long analysis.
const MOST_LINES: u64 = 20_000;
const MORE_LINES_A_SECOND: u64 = 1000;

/// When an answer is due.
#[derive(Clone, Copy)]
pub struct Due {
    time: Duration,
    /// Counted from the engine's last `ERROR`, if that comes sooner.
    after_error: Duration,
}

impl Due {
    /// Engines load large networks, and the player can cancel.
    pub const START: Self =
        Self { time: Duration::from_secs(120), after_error: Duration::from_secs(2) };
    /// For what takes no thought, and can be done without.
    pub const AT_ONCE: Self = Self { time: Duration::from_secs(2), after_error: Duration::ZERO };

    pub fn after_thinking(time: Duration) -> Self {
        let after_error = time.saturating_add(PATIENCE_AFTER_ERROR);
        Self { time: time.saturating_add(PATIENCE), after_error }
    }
}

pub struct Conversation {
    process: Process,
    moved_at: Option<Instant>,
}

impl Conversation {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let process = Process::spawn(path).map_err(|it| Fault::CannotStart(it.to_string()))?;
        Ok(Self { process, moved_at: None })
    }

    pub fn say(&self, line: &str) {
        if let Some(moved_at) = self.moved_at {
            thread::sleep(PAUSE_AFTER_MOVE.saturating_sub(moved_at.elapsed()));
        }
        self.process.send(line);
    }

    /// Waits for the first line that `read` accepts, until any of the `stops` is raised. Other
    /// lines are passed over, since engines print all sorts of things.
    pub fn read_until<T>(
        &self,
        due: Due,
        stops: &[&Stop],
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let started = Instant::now();
        let (mut lines, mut refusal, mut deadline) = (0, None, due.time);
        while !stops.iter().any(|stop| stop.is_raised()) {
            let most_lines = MOST_LINES + MORE_LINES_A_SECOND * started.elapsed().as_secs();
            let is_late = started.elapsed() > deadline;
            match self.process.receive(POLL) {
                Ok(Ok(line)) if lines < most_lines => {
                    if let Some(answer) = read(&line) {
                        return Ok(answer);
                    }
                    if is_refusal(&line) {
                        refusal = Some(Fault::Refused(excerpt(&line)));
                        deadline = due.time.min(started.elapsed().saturating_add(due.after_error));
                    }
                    lines += 1;
                }
                Ok(Ok(_) | Err(LineTooLong)) => return Err(Fault::Flooded),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(refusal.unwrap_or(Fault::Crashed));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if is_late {
                return Err(refusal.unwrap_or(Fault::Hung));
            }
        }
        Err(Fault::Stopped)
    }

    /// Waits for a line that is meant as a move, and shows `overhear` the others. A fault from
    /// that ends the wait.
    pub fn read_move(
        &mut self,
        time: Duration,
        stop: &Stop,
        mut overhear: impl FnMut(&str) -> Result<(), Fault>,
    ) -> Result<String, Fault> {
        let answer = self.read_until(Due::after_thinking(time), &[stop], |line| {
            // A suggestion is accepted, and comes back as a move.
            let (keyword, rest) = wire::split_keyword(line);
            if keyword == "SUGGEST" {
                self.say(&format!("PLAY {rest}"));
            }
            if is_move(line) { Some(Ok(line.to_owned())) } else { overhear(line).err().map(Err) }
        })?;
        self.moved_at = Some(Instant::now());
        answer
    }

    /// Whether it still runs, and has said no move that nobody asked for.
    pub fn is_quiet(&self) -> bool {
        for _ in 0..MOST_LINES {
            match self.process.receive(PAUSE_AFTER_MOVE) {
                Ok(Ok(line)) if !is_move(&line) => {}
                heard => return matches!(heard, Err(RecvTimeoutError::Timeout)),
            }
        }
        false
    }
}

pub fn is_move(line: &str) -> bool {
    let is_points =
        line.contains(',') && line.chars().all(|c| c.is_ascii_digit() || ", -".contains(c));
    is_points || wire::split_keyword(line).0 == "SWAP"
}

pub fn is_refusal(line: &str) -> bool {
    matches!(wire::split_keyword(line).0.as_str(), "ERROR" | "UNKNOWN")
}

pub fn is_ok(line: &str) -> bool {
    wire::split_keyword(line).0 == "OK"
}
