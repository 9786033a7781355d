//! Watching the clocks of a timed game: the warning, the loss on time, saving them as they run,
//! and a program that slept.

use std::time::Duration;

use pavilion_core::players::Seat;
use pavilion_core::session::Command;
use pavilion_sound::Effect as Sound;
use tr::tr;

use super::status::Remark;
use super::{Message, Page, Playable};
use crate::time::{Alarm, now};

const HEARTBEAT: Duration = Duration::from_secs(1);
/// The most that killing the program can give back to a running clock.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);
/// A heartbeat this late means that the program was frozen, as in a paused virtual machine. An
/// ordinary suspend needs no such care, since `now` stands still during one.
const OVERSLEPT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct ClockWatch {
    alarm: Alarm,
    due_at: Option<Duration>,
    save_at: Duration,
    is_warned: [bool; 2],
}

impl<G: Playable> Page<G> {
    /// Tells whether anything has changed.
    pub(super) fn check_clocks(&mut self) -> bool {
        let Some(due_at) = self.clock_watch.due_at else { return false };
        let late = now().saturating_sub(due_at);
        if late > OVERSLEPT {
            self.apply(Command::Overslept(late));
        }
        let clocks = *self.session.contest().clocks();
        let Some(seat) = clocks.running() else { return true };
        if now() >= self.clock_watch.save_at {
            self.clock_watch.save_at = now() + SAVE_INTERVAL;
            self.services.storage.saves.save(&self.session, now());
        }
        let (Some(left), Some(control)) = (clocks.left(seat, now()), clocks.control(seat)) else {
            return true;
        };
        if left.is_zero() {
            self.apply(Command::CheckClocks);
            return true;
        }
        self.warn(seat, left, control.low()) || late > OVERSLEPT
    }

    /// Without a clock, play goes on behind a dialog, so that a new speed can be seen at once.
    pub(super) fn stop_clocks_behind_dialog(&mut self, is_behind: bool) {
        let is_running =
            self.session.contest().clocks().is_timed() && self.session.outcome().is_none();
        let in_sight = self.is_on_show && !(is_behind && is_running);
        if in_sight != self.session.is_in_sight() {
            self.apply(Command::SetInSight(in_sight));
        }
    }

    /// Once, unless increments have since filled the clock well up again.
    fn warn(&mut self, seat: Seat, left: Duration, low: Duration) -> bool {
        let is_person =
            G::players(self.session.contest_options()).is_some_and(|it| it[seat].is_person());
        let is_warned = &mut self.clock_watch.is_warned[seat as usize];
        *is_warned &= left < 2 * low;
        if !is_person || left > low || std::mem::replace(is_warned, true) {
            return false;
        }
        self.services.audio.play(Sound::Refusal);
        self.remark = Some(Remark::Warning(tr!("Your time is running out.")));
        true
    }

    pub(super) fn watch_clocks(&mut self) {
        let (clocks, watch) = (self.session.contest().clocks(), &mut self.clock_watch);
        let wait = clocks.running().and_then(|seat| {
            let (left, low) = (clocks.left(seat, now())?, clocks.control(seat)?.low());
            // At zero it is the other computer's clock, which has some grace.
            let next = [left.saturating_sub(low), left].into_iter().find(|wait| !wait.is_zero());
            let until_save = watch.save_at.saturating_sub(now());
            Some(next.unwrap_or(HEARTBEAT / 4).min(HEARTBEAT).min(until_save))
        });
        watch.due_at = wait.map(|wait| now() + wait);
        let Some(wait) = wait else { return watch.alarm.clear() };
        let sender = self.sender.clone();
        watch.alarm.set(wait, move || sender.emit(Message::Heartbeat));
    }
}
