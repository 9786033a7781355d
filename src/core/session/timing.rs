//! When a session's clocks run, and what moves do to them.

use std::time::Duration;

use super::{MoveTime, Session, Termination, milliseconds};
use crate::game::Game;
use crate::players::Seat;

/// The other computer calls its own loss on time. This is how long it gets to do so, which is
/// longer than it takes to notice a lost connection.
const REMOTE_GRACE: Duration = Duration::from_secs(15);

impl<G: Game> Session<G> {
    /// The clock of the side to move in the contest, if it has one.
    pub fn move_time(&self, now: Duration) -> Option<MoveTime> {
        let (clocks, seat) = (&self.contest.clocks, G::turn(self.contest.position()));
        Some(MoveTime {
            left: clocks.left(seat, now)?,
            increment: clocks.control(seat)?.increment(),
        })
    }

    /// Ends the game if the running clock has run out, and tells whether it did.
    pub(super) fn end_on_time(&mut self, now: Duration) -> bool {
        let is_remote = self.contest.clocks.running() == self.remote_seat();
        let grace = if is_remote { REMOTE_GRACE } else { Duration::ZERO };
        let loser = self.contest.clocks.run_out(grace, now);
        if let Some(seat) = loser {
            self.contest.terminate(Termination::OutOfTime(seat));
        }
        loser.is_some()
    }

    /// The first action is free, so that nobody loses time before sitting down.
    pub(super) fn run_clocks(&mut self, live: bool, now: Duration) {
        let (seat, runs) = (G::turn(self.contest.position()), live && self.contest.has_begun());
        // The computer pays for its thinking, and not for the pause in which a move is shown.
        let is_charged = !self.is_computer(seat) || self.thinking.is_some() && !self.has_thought;
        self.contest.clock.set_running(runs, now);
        self.contest.clocks.run((runs && is_charged).then_some(seat), now);
    }

    /// After an action at the head: adds any increment, and notes the time left on its node.
    /// `stated` is what another computer says is left, which is believed if it is possible.
    pub(super) fn press_clock(&mut self, stated: Option<Duration>, now: Duration) {
        let Self { contest, .. } = &*self;
        let Some(ply) = contest.line.ply_before(contest.head) else { return };
        let (seat, node) = (ply.actor(), ply.node);
        let (Some(control), Some(left)) =
            (contest.clocks.control(seat), contest.clocks.left(seat, now))
        else {
            return;
        };
        // A turn of several actions, as in an opening rule, earns one increment.
        let ends_turn = contest.outcome().is_none() && G::turn(contest.position()) != seat;
        let increment = if ends_turn { control.increment() } else { Duration::ZERO };
        let most = self.noted_time(seat, contest.head - 1) + increment;
        let left = stated.map_or(left + increment, |stated| stated.min(most));
        self.contest.clocks.set(seat, left);
        let mut notes = self.tree.take_notes(node);
        notes.time_left_ms = Some(milliseconds(left));
        self.tree.set_notes(node, notes);
    }

    /// Sets the clocks to what they showed when play first reached position `index`.
    pub(super) fn rewind_clocks(&mut self, index: usize) {
        for seat in Seat::BOTH {
            self.contest.clocks.set(seat, self.noted_time(seat, index));
        }
    }

    /// What `seat` had left after its last action before position `index`.
    pub(super) fn noted_time(&self, seat: Seat, index: usize) -> Duration {
        let Some(control) = self.contest.clocks.control(seat) else { return Duration::ZERO };
        let last = self.contest.line.plies()[..index].iter().rfind(|ply| ply.actor() == seat);
        let noted = last.and_then(|ply| self.tree.notes(ply.node).time_left_ms);
        noted.map_or(control.initial(), Duration::from_millis)
    }
}
