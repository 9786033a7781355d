//! Finds out whether an engine reads an irregular listing. One that does not would not say so, but
//! play for the wrong side.
//!
//! Each side has a four, and the engine must make its own five. Under Renju it is White with as
//! many stones as Black, and its five is an overline, so it must have the colours right too.

use std::time::Duration;

use pavilion_core::gomoku::Rule;
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;

use super::conversation::is_refusal;
use super::fault::Fault;
use super::listing::{Irregularity, Listing};
use super::program::Run;
use crate::protocol::wire::{self, Owner};

const TIME: Duration = Duration::from_millis(200);
const WIN: Point = Point::new(0, 4);

pub fn passes(mut run: Run, kind: Irregularity, rule: Rule, stop: &Stop) -> Result<bool, Fault> {
    run.allow(TIME.into());
    run.conversation.say(&listing(kind, rule).question());
    let objects =
        |line: &str| if is_refusal(line) { Err(Fault::UnsupportedPosition) } else { Ok(()) };
    match run.conversation.read_move(TIME, stop, objects) {
        Err(Fault::Stopped) => Err(Fault::Stopped),
        answer => Ok(answer.is_ok_and(|answer| wire::read_point(&answer) == Some(WIN))),
    }
}

/// It fits the smallest board.
fn listing(kind: Irregularity, rule: Rule) -> Listing {
    let own = |column, row| (Some(Point::new(column, row)), Owner::Own);
    let other = |column, row| (Some(Point::new(column, row)), Owner::Opponent);
    let mut entries: Vec<_> = (0..3).flat_map(|row| [other(6, row), own(0, row)]).collect();
    let fifth = if rule == Rule::Renju { own(0, 5) } else { own(3, 8) };
    entries.extend([other(6, 3), fifth, own(0, 3), other(8, 8)]);
    if kind == Irregularity::Pass {
        entries.extend([own(3, 6), (None, Owner::Opponent)]);
    }
    Listing(entries)
}
