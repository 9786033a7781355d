//! Hints, and the computer's moves.

use std::rc::Rc;

use pavilion_core::coach::Hint;
use pavilion_core::players::Controller;
use pavilion_core::session::Session;
use pavilion_core::tictactoe::{self, Action, Budget, Level, Position, TicTacToe};

use crate::page::{Advice, Services, Solver, text};
use crate::time::Task;

pub struct TicTacToeSolver;

fn choose(position: Position, level: Level) -> Task<Advice<TicTacToe>> {
    Box::new(move |stop| {
        Ok(Vec::from_iter(
            tictactoe::choose(&position, level, rand::random(), stop).map(Action::Place),
        ))
    })
}

impl Solver for TicTacToeSolver {
    type Game = TicTacToe;

    fn new(_: &Rc<Services>) -> Self {
        Self
    }

    fn advise(&self, session: &Session<TicTacToe>) -> Task<Result<Hint<TicTacToe>, String>> {
        let position = session.position().clone();
        Box::new(move |stop| {
            tictactoe::hint(&position, Budget::seconds(1), stop).ok_or_else(text::stopped)
        })
    }

    fn reply(&mut self, session: &Session<TicTacToe>) -> Task<Advice<TicTacToe>> {
        let level = match session.controller() {
            Some(&Controller::Computer { level }) => Level::from_number(level),
            _ => None,
        };
        choose(session.contest().position().clone(), level.unwrap_or(Level::Top))
    }
}
