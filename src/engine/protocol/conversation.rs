//! Questions to a running outside engine, and all that can go wrong with its answers.

use std::path::Path;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use pavilion_core::gomoku::Rule;
use pavilion_core::stop::Stop;
use pavilion_core::text::excerpt;

use super::process::Process;
use super::wire::{self, LineTooLong};

/// How late an answer may be before the engine counts as hung.
const PATIENCE: Duration = Duration::from_secs(5);
/// Some engines say `ERROR` about a detail and then answer after all.
const PATIENCE_AFTER_ERROR: Duration = Duration::from_millis(500);
/// How often a wait looks at the stop flag.
const POLL: Duration = Duration::from_millis(5);
/// More lines than this before one answer are a flood.
const MOST_LINES: usize = 20_000;

/// Why an outside engine gave no move. Quoted text is an excerpt, safe for one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the engine cannot be started: {0}")]
    CannotStart(String),
    #[error("the engine quit unexpectedly")]
    Crashed,
    #[error("the engine did not answer in time")]
    Hung,
    #[error("the engine sent too much output")]
    Flooded,
    #[error("the engine played an illegal move, {0}")]
    IllegalMove(String),
    #[error("the engine does not play on a board of {0} lines")]
    UnsupportedSize(u8),
    #[error("the engine does not play by the {} rule", .0.key())]
    UnsupportedRule(Rule),
    #[error("the engine does not play the Swap2 opening")]
    UnsupportedOpening,
    #[error("the engine refused: {0}")]
    Refused(String),
    /// The stop flag was raised, so there is nothing to tell the player.
    #[error("the engine was stopped")]
    Stopped,
}

pub struct Conversation(Process);

impl Conversation {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        Process::spawn(path).map(Self).map_err(|cause| Fault::CannotStart(cause.to_string()))
    }

    pub fn say(&self, line: &str) {
        self.0.send(line);
    }

    /// Waits for the first line that `read` accepts, which is due within `time`. Other lines are
    /// passed over, since engines print all sorts of things.
    pub fn hear<T>(
        &self,
        time: Duration,
        stop: &Stop,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let started = Instant::now();
        let (mut lines, mut refusal) = (0, None);
        while !stop.is_raised() {
            let patience = if refusal.is_some() { PATIENCE_AFTER_ERROR } else { PATIENCE };
            let is_late = started.elapsed() > time.saturating_add(patience);
            match self.0.receive(POLL) {
                Ok(Ok(line)) if lines < MOST_LINES => {
                    if let Some(answer) = read(&line) {
                        return Ok(answer);
                    }
                    if matches!(wire::split_keyword(&line).0.as_str(), "ERROR" | "UNKNOWN") {
                        refusal = Some(Fault::Refused(excerpt(&line)));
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
}
