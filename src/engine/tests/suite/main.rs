//! The engine from outside: its play and proofs, and both ends of the protocol.

mod best_moves;
mod brain;
mod choices;
mod coach;
mod forced;
#[path = "../../bin/lab/line_judge.rs"]
mod line_judge;
mod lines;
mod openings;
mod outside;
mod play;
mod proofs;
mod tuning;

use pavilion_core::coach::{Review, Reviewer};
use pavilion_core::gomoku::{
    Action, Colour, Gomoku, Options, Position, Rule, SetUp, read_position,
};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_core::tree::{GameTree, Line};
use pavilion_engine::coach::{Effort, review};

fn after(moves: &str) -> Position {
    read_position(moves, 15, Rule::Freestyle).unwrap()
}

fn place(point: &str) -> Action {
    Action::Place(point.parse().unwrap())
}

/// A game from its actions, and its review for both players.
fn reviewed(options: &Options, actions: &str) -> (Line<Gomoku>, Review<Gomoku>) {
    let (mut line, mut tree) = (Line::new(Position::start(options).unwrap()), GameTree::default());
    for word in actions.split_whitespace() {
        line.play(&mut tree, line.end(), word.parse().unwrap()).unwrap();
    }
    let review = review(Reviewer::new(&line, None, &Stop::default(), &|_| {}), Effort::USUAL);
    (line, review)
}

fn set_up(rule: Rule, black: &str, white: &str, to_move: Colour) -> Position {
    let points = |text: &str| -> Vec<Point> {
        text.split_whitespace().map(|point| point.parse().unwrap()).collect()
    };
    let set_up = Some(SetUp { black: points(black), white: points(white), to_move });
    Position::start(&Options { set_up, ..Options::new(15, rule) }).unwrap()
}
