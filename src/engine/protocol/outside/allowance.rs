//! The time that an outside engine is given.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// The most for this move.
    pub turn: Duration,
    pub clock: Option<GameClock>,
}

/// The engine's own clock, in a game that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    pub left: Duration,
    pub increment: Duration,
}

impl Allowance {
    /// What remains once the clock has run for `time`, with a turn that fits in it.
    pub(super) fn after(self, time: Duration) -> Self {
        let clock = self.clock.map(|it| GameClock { left: it.left.saturating_sub(time), ..it });
        Self { turn: clock.map_or(self.turn, |clock| self.turn.min(clock.left)), clock }
    }
}

impl From<Duration> for Allowance {
    fn from(turn: Duration) -> Self {
        Self { turn, clock: None }
    }
}
