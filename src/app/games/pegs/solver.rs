//! The shortest way on from any position, where the coach finds one.

use std::rc::Rc;

use pavilion_core::pegs::{Answer, Pegs};
use pavilion_core::session::Session;

use super::coaching::{self, ask, subject};
use crate::page::{Advice, Services, Solver};
use crate::time::Task;

pub struct PegsSolver;

impl Solver for PegsSolver {
    type Game = Pegs;

    fn new(_: &Rc<Services>) -> Self {
        Self
    }

    fn advise(&self, session: &Session<Pegs>) -> Task<Advice<Pegs>> {
        let (position, open) = subject(session);
        ask(move |coach, budget| match coach.solve(&position, open, budget) {
            Answer::Solved(solution) => Ok(solution.jumps),
            Answer::Unsolvable => Err(coaching::lost()),
            Answer::Unknown => Err(coaching::not_sure()),
        })
    }
}
