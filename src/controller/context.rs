//! The time and the preferences. They come with every event, so no copy of them can be out of date.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Context {
    /// A reading of any clock that never goes back.
    pub now: Duration,
    /// Since 1970.
    pub unix_milliseconds: i64,
    /// The time between two frames of the screen.
    pub frame: Duration,
    pub speed: Speed,
    /// On a small board, a click only proposes a point, as a touch always does.
    pub confirms_clicks: bool,
    pub shows_stopwatch: bool,
}

impl Default for Context {
    fn default() -> Self {
        Self {
            now: Duration::ZERO,
            unix_milliseconds: 0,
            frame: Duration::from_millis(16),
            speed: Speed { level: Speed::MIDDLE, fit: false },
            confirms_clicks: false,
            shows_stopwatch: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    pub level: i32,
    /// Automatic play is hurried so that it takes a minute at most.
    pub fit: bool,
}

impl Speed {
    pub const MIDDLE: i32 = 3;
    pub const FASTEST: i32 = 5;

    pub fn waits_for_enter(self) -> bool {
        self.level == 0
    }

    pub fn is_hurried(self) -> bool {
        self.fit && !self.waits_for_enter()
    }

    /// How long one move takes.
    pub fn move_time(self) -> Duration {
        Duration::from_millis(match self.level {
            1 => 1800,
            2 => 1100,
            4 => 330,
            5 => 150,
            _ => 620,
        })
    }

    /// The seconds that each move takes in automatic play of `moves` in all. Not a `Duration`,
    /// since it can be far less than a nanosecond.
    pub fn seconds_a_move(self, moves: u128) -> f64 {
        let usual = self.move_time().as_secs_f64();
        if self.is_hurried() { usual.min(60.0 / moves as f64) } else { usual }
    }
}
