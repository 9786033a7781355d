//! The solver that the coach, hints and reviews share.

use std::time::Duration;

use pavilion_core::grid::Point;
use pavilion_core::pegs::{Budget, Coach, Pegs, Position};
use pavilion_core::session::Session;
use tr::tr;

use crate::time::Task;

/// For each question on the larger boards. The others get the time that an exact answer needs.
const PATIENCE: Duration = Duration::from_secs(8);

pub fn ask<T>(question: impl FnOnce(&Coach, &Budget) -> T + Send + 'static) -> Task<T> {
    Box::new(move |stop| question(Coach::shared(), &Budget::new(stop.clone(), PATIENCE)))
}

/// A position, and the peg whose chain is in progress.
pub type Subject = (Position, Option<Point>);

pub fn subject(session: &Session<Pegs>) -> Subject {
    (*session.position(), session.open_chain().map(|jump| jump.to))
}

pub fn not_sure() -> String {
    tr!("Not sure yet whether this can be won.")
}
