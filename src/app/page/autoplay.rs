//! Pacing the actions that no person makes: a solution, a replay, and the computer's replies.

use std::collections::VecDeque;
use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::play::{Command, Ticket};

use super::{Advice, Kit, Message, Page};
use crate::time::{Alarm, now};

pub struct Autoplay<G: Game> {
    queue: VecDeque<Command<G>>,
    /// How many actions the queue began with.
    length: usize,
    /// When the last move began.
    pub moved_at: Duration,
    alarm: Alarm,
}

impl<G: Game> Default for Autoplay<G> {
    fn default() -> Self {
        Self {
            queue: VecDeque::new(),
            length: 0,
            moved_at: Duration::ZERO,
            alarm: Alarm::default(),
        }
    }
}

impl<G: Game> Autoplay<G> {
    pub fn play_solution(&mut self, line: Vec<G::Action>) {
        self.length = line.len();
        self.queue = line.into_iter().map(Command::Act).collect();
    }

    /// Steps through the positions after the first of a game of `length` actions.
    pub fn replay(&mut self, length: usize) {
        (self.length, self.queue) = (length, (1..=length).map(Command::Browse).collect());
    }

    pub fn is_replaying(&self) -> bool {
        matches!(self.queue.front(), Some(Command::Browse(_)))
    }

    /// Whether it is playing something that any input should stop.
    pub fn is_solving(&self) -> bool {
        self.is_replaying() || matches!(self.queue.front(), Some(Command::Act(_)))
    }

    pub fn clear(&mut self) {
        self.queue.clear();
    }
}

impl<K: Kit> Page<K> {
    pub(super) fn take_reply(&mut self, ticket: Ticket, reply: Advice<K::Game>) {
        if self.play.awaited_reply() != Some(ticket) {
            return;
        }
        self.thinking = None;
        match reply.map(|line| line.first().copied()) {
            Ok(action) => {
                self.autoplay.length = 1;
                self.autoplay.queue.extend(action.map(|action| Command::Reply(ticket, action)));
            }
            Err(reason) => self.stalled = Some(reason),
        }
    }

    /// At speed 0, whatever plays by itself waits for Enter. An opponent does not.
    pub(super) fn is_stepped_by_enter(&self) -> bool {
        let watching = K::Game::players(self.play.options()).is_some_and(|all| all.people() == 0);
        self.services.preferences().speed().waits_for_enter()
            && (self.is_solving() || watching && self.play.awaited_reply().is_some())
    }

    fn interval(&self) -> Duration {
        let speed = self.services.preferences().speed();
        Duration::from_secs_f64(speed.seconds_a_move(self.autoplay.length as u128))
    }

    fn runs_by_itself(&self) -> bool {
        let waiting = !self.in_sight || self.play.is_paused() || self.is_stepped_by_enter();
        !waiting && !self.autoplay.queue.is_empty()
    }

    pub(super) fn play_next(&mut self, move_time: Duration) {
        if let Some(command) = self.autoplay.queue.pop_front() {
            self.apply_within(command, move_time);
        }
    }

    pub(super) fn play_what_is_due(&mut self) {
        let (interval, frame) = (self.interval(), self.view.layout.canvas.frame_interval());
        let waited = now().saturating_sub(self.autoplay.moved_at);
        if !self.runs_by_itself() || waited < interval {
            return;
        }
        // A late timer is made up for, but time spent waiting or paused is not.
        let late = (waited - interval).min(2 * frame);
        let extra = late.div_duration_f64(interval) as u32;
        for _ in 0..=extra {
            self.play_next(if interval < frame { Duration::ZERO } else { interval });
        }
        self.autoplay.moved_at -= late.saturating_sub(interval * extra);
    }

    pub(super) fn schedule(&mut self) {
        if !self.runs_by_itself() {
            return self.autoplay.alarm.clear();
        }
        let interval = self.interval().max(self.view.layout.canvas.frame_interval());
        let sender = self.sender.clone();
        let delay = (self.autoplay.moved_at + interval).saturating_sub(now());
        self.autoplay.alarm.set(delay, move || sender.emit(Message::Due));
    }
}
