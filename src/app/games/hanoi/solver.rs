//! The shortest way on from any position.

use std::rc::Rc;

use pavilion_core::hanoi::Hanoi;
use pavilion_core::session::Session;
use tr::tr;

use crate::page::{Advice, Services, Solver};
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

    fn advise(&self, session: &Session<Hanoi>) -> Task<Advice<Hanoi>> {
        let position = *session.position();
        Box::new(move |stop| match position.solve(stop) {
            Ok(solution) => Ok(solution.moves().map(|(_, step)| step).collect()),
            Err(_) => Err(tr!("The search was stopped.")),
        })
    }
}
