//! The engine from outside: its play and proofs, and both ends of the protocol.

mod brain;
mod coach;
mod forced;
mod openings;
mod outside;
mod play;
mod proofs;
mod tuning;

use pavilion_core::gomoku::{Action, Colour, Options, Position, Rule, SetUp, read_position};
use pavilion_core::grid::Point;

fn after(moves: &str) -> Position {
    read_position(moves, 15, Rule::Freestyle).unwrap()
}

fn place(point: &str) -> Action {
    Action::Place(point.parse().unwrap())
}

fn set_up(rule: Rule, black: &str, white: &str, to_move: Colour) -> Position {
    let points = |text: &str| -> Vec<Point> {
        text.split_whitespace().map(|point| point.parse().unwrap()).collect()
    };
    let set_up = Some(SetUp { black: points(black), white: points(white), to_move });
    Position::start(&Options { set_up, ..Options::new(15, rule) }).unwrap()
}
