//! The fewest moves that a tower takes.

use pavilion_core::hanoi::Hanoi;
use pavilion_core::session::Session;

/// `None` for the moment in which a four-peg scramble is still being searched.
pub fn par(session: &Session<Hanoi>) -> Option<u128> {
    Some(session.line().position(0).known_solution()?.length())
}
