//! Three in a row: its rules, its solver and its computer levels.

mod brute_force;
mod levels;
mod rules;
mod solver;

use pavilion_core::grid::Point;
use pavilion_core::tictactoe::{Position, Setup};

fn setup(size: u8, line: u8) -> Setup {
    Setup::new(size, line).unwrap()
}

fn position(size: u8, line: u8, cells: &str) -> Position {
    Position::parse(setup(size, line), cells).unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}
