//! The shortest way on from any position, where the coach finds one.

use std::rc::Rc;

use pavilion_core::coach::Hint;
use pavilion_core::pegs::Pegs;
use pavilion_core::session::Session;

use super::coaching::{self, ask, subject};
use crate::page::{Services, Solver};
use crate::time::Task;

pub struct PegsSolver;

impl Solver for PegsSolver {
    type Game = Pegs;

    fn new(_: &Rc<Services>) -> Self {
        Self
    }

    fn advise(&self, session: &Session<Pegs>) -> Task<Result<Hint<Pegs>, String>> {
        let (position, open) = subject(session);
        ask(move |coach, budget| {
            coach.explain(&position, open, budget).ok_or_else(coaching::not_sure)
        })
    }
}
