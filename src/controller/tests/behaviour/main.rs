//! The controller's behaviour, with a made-up time and no window.

mod books;
mod clocks;
mod exercises;
mod games;
mod help;
mod history;
mod network;
mod page;
mod random;
mod study;

use std::time::Duration;

use games::{Tested, people};
use page::Page;
use pavilion_controller::*;
use pavilion_core::game::{Game, Outcome};
use pavilion_core::gomoku::Gomoku;
use pavilion_core::hanoi::Hanoi;
use pavilion_core::pegs::Pegs;
use pavilion_core::players::Seat;
use pavilion_core::session::{Command, Denied, Mode, Offer, Origin, Session};
use pavilion_core::tictactoe::TicTacToe;

const SECOND: Duration = Duration::from_secs(1);
const X_WINS: &str = "a1 b1 a2 b2 a3";
