//! Pacing the actions that no person makes: a solution, a replay, and the computer's replies.

use std::collections::VecDeque;
use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::session::{Command, Ticket};
use tr::tr;

use super::assistance::Need;
use super::{Advice, Message, Page, Playable};
use crate::time::{Alarm, Job, now};

/// What the page is doing for the player.
pub enum Activity<G: Game> {
    Idle,
    Advising {
        need: Need,
        _search: Job,
    },
    /// `length` is the number of actions that it began with.
    Solving {
        rest: VecDeque<G::Action>,
        length: usize,
    },
    /// Steps through the game up to the contest's head.
    Replaying,
}

impl<G: Game> Activity<G> {
    pub fn is_solving(&self) -> bool {
        matches!(self, Self::Solving { .. } | Self::Advising { need: Need::Solve, .. })
    }

    /// Whether it is playing something that any input should stop.
    pub fn is_playing(&self) -> bool {
        self.is_solving() || matches!(self, Self::Replaying)
    }
}

/// How far the computer has got with its move.
pub enum Computer<G: Game> {
    Idle,
    Thinking {
        _search: Job,
    },
    /// It waits for the last move to have been seen.
    Ready(Ticket, G::Action),
    /// It could not move, for this reason.
    Stalled(String),
}

#[derive(Default)]
pub struct Pace {
    /// When the last move began.
    pub moved_at: Duration,
    alarm: Alarm,
}

impl<G: Playable> Page<G> {
    pub(super) fn play_solution(&mut self, line: Vec<G::Action>) {
        self.activity = Activity::Solving { length: line.len(), rest: line.into() };
    }

    pub(super) fn take_reply(&mut self, ticket: Ticket, reply: Advice<G>) {
        if self.session.awaited_reply() == Some(ticket) {
            self.computer = match reply.map(|line| line.first().copied()) {
                Ok(Some(action)) => Computer::Ready(ticket, action),
                Ok(None) => Computer::Stalled(tr!("The computer found no move.")),
                Err(reason) => Computer::Stalled(reason),
            };
            self.apply(Command::Thought(ticket));
        }
    }

    /// At speed 0, whatever plays by itself waits for Enter. An opponent does not.
    pub(super) fn is_stepped_by_enter(&self) -> bool {
        let is_watching = self.session.is_watched()
            && matches!(self.computer, Computer::Thinking { .. } | Computer::Ready(..));
        self.services.preferences().speed().waits_for_enter()
            && (self.activity.is_playing() || is_watching)
    }

    /// The number of actions in what is ready to be played, if anything is.
    fn ready_length(&self) -> Option<usize> {
        match (&self.activity, &self.computer) {
            (Activity::Solving { length, .. }, _) => Some(*length),
            (Activity::Replaying, _) => Some(self.session.contest().head().max(1)),
            (_, Computer::Ready(..)) => Some(1),
            _ => None,
        }
    }

    /// The time from one automatic action to the next, while any plays by itself.
    fn interval(&self) -> Option<Duration> {
        let session = &self.session;
        let waits = !session.is_in_sight() || session.is_paused() || self.is_stepped_by_enter();
        let length = self.ready_length().filter(|_| !waits)?;
        let speed = self.services.preferences().speed();
        Some(Duration::from_secs_f64(speed.seconds_a_move(length as u128)))
    }

    pub(super) fn play_next(&mut self, move_time: Duration) {
        let (next, head) = (self.session.viewed() + 1, self.session.contest().head());
        let (command, is_last) = match (&mut self.activity, &self.computer) {
            (Activity::Solving { rest, .. }, _) => {
                (rest.pop_front().map(Command::Act), rest.is_empty())
            }
            (Activity::Replaying, _) => (Some(Command::Browse(next.min(head))), next >= head),
            (_, &Computer::Ready(ticket, action)) => {
                self.computer = Computer::Idle;
                (Some(Command::Reply(ticket, action)), false)
            }
            _ => return,
        };
        if is_last {
            self.activity = Activity::Idle;
        }
        if let Some(command) = command {
            self.apply_within(command, move_time);
        }
    }

    pub(super) fn play_what_is_due(&mut self) {
        let waited = now().saturating_sub(self.pace.moved_at);
        let Some(interval) = self.interval().filter(|&interval| waited >= interval) else { return };
        let frame = self.view.layout.canvas.frame_interval();
        // A late timer is made up for, but time spent waiting or paused is not.
        let late = (waited - interval).min(2 * frame);
        let extra = late.div_duration_f64(interval) as u32;
        for _ in 0..=extra {
            self.play_next(if interval < frame { Duration::ZERO } else { interval });
        }
        self.pace.moved_at -= late.saturating_sub(interval * extra);
    }

    pub(super) fn schedule(&mut self) {
        let Some(interval) = self.interval() else { return self.pace.alarm.clear() };
        let interval = interval.max(self.view.layout.canvas.frame_interval());
        let sender = self.sender.clone();
        let delay = (self.pace.moved_at + interval).saturating_sub(now());
        self.pace.alarm.set(delay, move || sender.emit(Message::Due));
    }
}
