//! The computer's moves.

use std::rc::Rc;

use pavilion_core::players::{Controller, Seat};
use pavilion_core::session::{MoveTime, Session, within};
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{self, Action, Budget, Level, Position, TicTacToe, Value};

use crate::page::{Opponent, Reply, Services};
use crate::time::{Task, now};

pub struct Computer;

fn choose(position: Position, level: Level, time: Option<MoveTime>) -> Task<Reply<TicTacToe>> {
    Box::new(move |stop| {
        let choose = |level, stop: &Stop| tictactoe::choose(&position, level, rand::random(), stop);
        let point = match time.filter(|_| level == Level::Top) {
            // A search that is stopped has no move, and the level below takes next to no time.
            Some(time) => within(time.budget(), stop, |stop| choose(level, stop))
                .or_else(|| choose(Level::Medium, stop)),
            None => choose(level, stop),
        };
        Ok(point.map(Action::Place))
    })
}

impl Opponent<TicTacToe> for Computer {
    fn new(_: &Rc<Services>) -> Self {
        Self
    }

    fn reply(&mut self, session: &Session<TicTacToe>) -> Task<Reply<TicTacToe>> {
        let level = match session.controller() {
            Some(&Controller::Computer { level }) => Level::from_number(level),
            _ => None,
        };
        choose(
            session.contest().position().clone(),
            level.unwrap_or(Level::Top),
            session.move_time(now()),
        )
    }

    /// It takes a draw unless it has a win, or may have one while most of the board is empty.
    fn weigh_draw(&self, session: &Session<TicTacToe>, seat: Seat) -> Task<bool> {
        let position = session.contest().position().clone();
        let winning = if position.turn() == seat { Value::Win } else { Value::Loss };
        let is_late = 2 * position.moves().count() < usize::from(position.setup().size()).pow(2);
        Box::new(move |stop| {
            tictactoe::solve(&position, Budget::seconds(1), stop)
                .value
                .map_or(is_late, |value| value != winning)
        })
    }
}
