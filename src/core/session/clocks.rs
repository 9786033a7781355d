//! The two clocks of a timed game, which count down.

use std::time::Duration;

use crate::players::{Players, Seat, TimeControl};

/// Wherever a method takes `now`, it is a reading of any clock that never goes back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clocks {
    controls: [Option<TimeControl>; 2],
    /// As of the time in `running`.
    banked: [Duration; 2],
    running: Option<(Seat, Duration)>,
}

impl Clocks {
    pub(crate) fn of(players: &Players) -> Self {
        let controls = Seat::BOTH.map(|seat| players[seat].time);
        let banked = controls.map(|control| control.map_or(Duration::ZERO, TimeControl::initial));
        Self { controls, banked, running: None }
    }

    pub fn is_timed(&self) -> bool {
        self.controls.iter().any(Option::is_some)
    }

    pub fn control(&self, seat: Seat) -> Option<TimeControl> {
        self.controls[seat as usize]
    }

    pub fn running(&self) -> Option<Seat> {
        self.running.map(|(seat, _)| seat)
    }

    /// `None` for a seat without a clock.
    pub fn left(&self, seat: Seat, now: Duration) -> Option<Duration> {
        self.control(seat)?;
        Some(self.banked[seat as usize].saturating_sub(self.used(seat, now)))
    }

    pub fn is_low(&self, seat: Seat, now: Duration) -> bool {
        self.left(seat, now).zip(self.control(seat)).is_some_and(|(left, it)| left <= it.low())
    }

    /// The seat whose running clock reached zero at least `grace` ago.
    pub(super) fn run_out(&self, grace: Duration, now: Duration) -> Option<Seat> {
        self.running().filter(|&seat| self.used(seat, now) >= self.banked[seat as usize] + grace)
    }

    /// Runs the clock of `seat`, and stops the other.
    pub(crate) fn run(&mut self, seat: Option<Seat>, now: Duration) {
        let seat = seat.filter(|&seat| self.control(seat).is_some());
        if seat != self.running() {
            self.banked = Seat::BOTH.map(|seat| self.left(seat, now).unwrap_or_default());
            self.running = seat.map(|seat| (seat, now));
        }
    }

    /// Stops that seat's clock at `left`.
    pub(crate) fn set(&mut self, seat: Seat, left: Duration) {
        self.running.take_if(|(running, _)| *running == seat);
        self.banked[seat as usize] = left;
    }

    /// Leaves `gap` out of the running clock's time.
    pub(super) fn skip(&mut self, gap: Duration, now: Duration) {
        if let Some((_, since)) = &mut self.running {
            *since = since.saturating_add(gap).min(now);
        }
    }

    fn used(&self, seat: Seat, now: Duration) -> Duration {
        let running = self.running.filter(|&(running, _)| running == seat);
        running.map_or(Duration::ZERO, |(_, since)| now.saturating_sub(since))
    }
}

pub(crate) fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
