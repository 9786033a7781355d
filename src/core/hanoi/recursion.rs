//! The recursive algorithm stopped at any moment, with its call stack.

use super::{Part, Tower, Transfer};

/// Where a call has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Enter,
    /// An index into [`Transfer::parts`].
    Part(usize),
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

/// The events up to and including move `number`, which the transfer must have.
fn events_to_move(transfer: Transfer, mut number: u128) -> u128 {
    let mut events = 1;
    for part in transfer.parts() {
        match part {
            _ if number > part.cost().moves => number -= part.cost().moves,
            Part::Call(inner) => return events + events_to_move(inner, number),
            Part::Move(..) => return events + 1,
        }
        events += part.cost().events;
    }
    events
}

impl Recursion {
    /// The moment just after move `number`, or after the last if there are fewer.
    pub fn at_move(transfer: Transfer, number: u128) -> Self {
        match number.min(transfer.length()) {
            0 => Self { transfer, events: 0 },
            number => Self { transfer, events: events_to_move(transfer, number) },
        }
    }

    /// The moment after `events` calls, moves and returns, or the end if there are fewer.
    pub fn at_event(transfer: Transfer, events: u128) -> Self {
        Self { transfer, events: events.min(Part::Call(transfer).cost().events) }
    }

    pub fn transfer(&self) -> Transfer {
        self.transfer
    }

    pub fn events(&self) -> u128 {
        self.events
    }

    pub fn moves_made(&self) -> u128 {
        self.unwind().1
    }

    pub fn tower(&self) -> Tower {
        self.transfer.tower_after(self.moves_made())
    }

    /// The calls in progress, outermost first. Empty before the first call.
    pub fn call_stack(&self) -> Vec<Call> {
        self.unwind().0
    }

    /// The call stack and the number of moves made.
    fn unwind(&self) -> (Vec<Call>, u128) {
        let (mut stack, mut moves, mut events) = (Vec::new(), 0, self.events);
        let mut next = (events > 0).then_some(self.transfer);
        while let Some(transfer) = next.take() {
            events -= 1;
            let mut line = if events == 0 { Line::Enter } else { Line::Return };
            for (index, part) in transfer.parts().into_iter().enumerate() {
                let cost = part.cost();
                if events > cost.events {
                    (events, moves) = (events - cost.events, moves + cost.moves);
                    continue;
                }
                match part {
                    _ if events == 0 => break,
                    Part::Call(inner) => next = Some(inner),
                    Part::Move(..) => moves += 1,
                }
                line = Line::Part(index);
                break;
            }
            stack.push(Call { transfer, line });
        }
        (stack, moves)
    }
}
