//! The recursive algorithm stopped at any moment, with its call stack.
//!
//! ```text
//! solve(n, from, to, spare):                      Line::Enter
//!     if n > 1: solve(n − 1, from, spare, to)     Line::Clear
//!     move disk n: from → to                      Line::Move
//!     if n > 1: solve(n − 1, spare, to, from)     Line::Cover
//!     return                                      Line::Return
//! ```

use super::{Tower, Transfer};

/// Every call is entered, moves one disk and returns.
const EVENTS_PER_CALL: u128 = 3;

/// A line of the algorithm, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Enter,
    Clear,
    Move,
    Cover,
    Return,
}

/// A call in progress, and the line it has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub transfer: Transfer,
    pub line: Line,
}

/// A moment in the run. All else is worked out from its number, in time linear in the disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recursion {
    transfer: Transfer,
    /// How many calls, moves and returns have happened.
    events: u128,
}

fn events_in(transfer: Transfer) -> u128 {
    EVENTS_PER_CALL * transfer.length()
}

impl Recursion {
    /// The moment just after move `number`, or after the last if there are fewer.
    pub fn at_move(transfer: Transfer, number: u128) -> Self {
        let mut left = number.min(transfer.length());
        let (mut events, mut current) = (0, transfer);
        while left > 0 {
            let (clear, _, cover) = current.parts();
            events += 1;
            if left <= clear.length() {
                current = clear;
            } else {
                events += events_in(clear) + 1;
                left -= clear.length() + 1;
                current = cover;
            }
        }
        Self { transfer, events }
    }

    pub fn transfer(&self) -> Transfer {
        self.transfer
    }

    /// The moment after `events` calls, moves and returns, or the end if there are fewer.
    pub fn at_event(transfer: Transfer, events: u128) -> Self {
        Self { transfer, events: events.min(events_in(transfer)) }
    }

    pub fn events(&self) -> u128 {
        self.events
    }

    pub fn moves_made(&self) -> u128 {
        let made_by = |call: &Call| match call.line {
            Line::Enter | Line::Clear => 0,
            Line::Move | Line::Cover => call.transfer.length().div_ceil(2),
            Line::Return => call.transfer.length(),
        };
        self.call_stack().iter().map(made_by).sum()
    }

    pub fn moves_left(&self) -> u128 {
        self.transfer.length() - self.moves_made()
    }

    pub fn tower(&self) -> Tower {
        self.transfer.tower_after(self.moves_made())
    }

    /// The calls in progress, outermost first. Empty before the first call.
    pub fn call_stack(&self) -> Vec<Call> {
        let mut stack = Vec::new();
        let (mut events, mut transfer) = (self.events, self.transfer);
        while events > 0 {
            let (clear, _, cover) = transfer.parts();
            let at_move = events_in(clear) + 2;
            let (line, inner, inner_events) = match events {
                1 => (Line::Enter, clear, 0),
                _ if events < at_move => (Line::Clear, clear, events - 1),
                _ if events == at_move => (Line::Move, clear, 0),
                _ if events < events_in(transfer) => (Line::Cover, cover, events - at_move),
                _ => (Line::Return, cover, 0),
            };
            stack.push(Call { transfer, line });
            (transfer, events) = (inner, inner_events);
        }
        stack
    }
}
