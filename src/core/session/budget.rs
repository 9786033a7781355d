//! How long the computer may think when it has a clock.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::stop::Stop;

/// Never spent on thinking. It pays for a busy machine, and for getting each move to the board.
const RESERVE: Duration = Duration::from_secs(2);
/// A move may take one of this many shares of the rest.
const SHARES: u32 = 20;
/// Enough to see a win or a block.
const LEAST: Duration = Duration::from_millis(2);
const STOP_CHECK: Duration = Duration::from_millis(10);

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTime {
    pub left: Duration,
    pub increment: Duration,
}

impl MoveTime {
    /// The longest that this move should take.
    pub fn budget(self) -> Duration {
        let spare = self.left.saturating_sub(RESERVE);
        // The increment comes only after the move, so it cannot be spent from an empty clock.
        (spare / SHARES + (self.increment * 3 / 4).min(spare / 4)).max(LEAST)
    }
}

/// Runs `search` with a flag that is raised after `budget`, or when `stop` is.
pub fn within<T>(budget: Duration, stop: &Stop, search: impl FnOnce(&Stop) -> T) -> T {
    let (started, own) = (Instant::now(), &Stop::default());
    let (searching, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while let Some(rest) = budget.checked_sub(started.elapsed())
                && !stop.is_raised()
                && finished.recv_timeout(rest.min(STOP_CHECK)) == Err(RecvTimeoutError::Timeout)
            {
            }
            own.raise();
        });
        let found = search(own);
        drop(searching);
        found
    })
}
