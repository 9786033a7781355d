//! The shortest way on from any position.

use std::rc::Rc;

use pavilion_core::coach::Hint;
use pavilion_core::hanoi::Hanoi;
use pavilion_core::session::Session;

use crate::page::{Services, Solver, text};
use crate::time::Task;

pub struct HanoiSolver;

/// `None` for the moment in which a four-peg scramble is still being searched.
pub fn par(session: &Session<Hanoi>) -> Option<u128> {
    Some(session.line().position(0).known_solution()?.length())
}

impl Solver for HanoiSolver {
    type Game = Hanoi;

    fn new(_: &Rc<Services>) -> Self {
        Self
    }

    fn advise(&self, session: &Session<Hanoi>) -> Task<Result<Hint<Hanoi>, String>> {
        let position = *session.position();
        Box::new(move |stop| Ok(position.hint(&position.solve(stop).map_err(|_| text::stopped())?)))
    }
}
