//! A stopwatch that is told the time.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    pub fn stopped_at(banked: Duration) -> Self {
        Self { banked, running_since: None }
    }

    pub fn elapsed(&self, now: Duration) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        self.banked.saturating_add(running)
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool, now: Duration) {
        *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
    }
}
