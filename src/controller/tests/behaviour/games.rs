//! What the tests need to know of each game.

use pavilion_core::coach::{Review, Reviewer};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_core::tree::Line;
use pavilion_core::{gomoku, hanoi, pegs, tictactoe};
use serde_json::{Value, json};

use crate::*;

pub trait Tested: Game {
    /// Small games, of every kind that it has.
    fn kinds() -> Vec<Self::Options>;
    /// Some that are legal, and perhaps some that are not.
    fn actions(position: &Self::Position) -> Vec<Self::Action>;
    /// The set-up that a click on `point` makes.
    fn draft(_options: &Self::Options, _point: Point) -> Option<Self::Options> {
        None
    }
    fn review(line: &Line<Self>) -> Review<Self> {
        let mut review = Review::before_starting(line);
        review.remaining = 0;
        review
    }
}

fn person(name: &str, milliseconds: u32) -> Value {
    json!({"kind": "person", "name": name, "time": {"initial_ms": milliseconds, "increment_ms": 2000}})
}

/// Mei has ten minutes, and Bo this long.
pub fn timed(milliseconds: u32) -> tictactoe::Options {
    three(json!([person("Mei", 600_000), person("Bo", milliseconds)]))
}

pub fn people() -> tictactoe::Options {
    three(json!([{"kind": "person", "name": "Mei"}, {"kind": "person", "name": "Bo"}]))
}

pub fn against_computer() -> tictactoe::Options {
    three(json!([{"kind": "person", "name": "Mei"}, {"kind": "computer", "level": 2}]))
}

pub fn over_network() -> tictactoe::Options {
    let mut friend = person("", 60_000);
    friend["kind"] = "remote".into();
    three(json!([person("Mei", 60_000), friend]))
}

fn three(players: Value) -> tictactoe::Options {
    tictactoe::Options { players: serde_json::from_value(players).unwrap(), ..Default::default() }
}

/// Two jumps win it, and one the other way leaves no jump.
pub fn three_pegs() -> pegs::Options {
    let holes = ["d3", "d4", "d6"].map(|hole| hole.parse().unwrap());
    pegs::Options { start: pegs::Start::Pegs(holes.into()), ..Default::default() }
}

impl Tested for TicTacToe {
    fn kinds() -> Vec<Self::Options> {
        let computers =
            three(json!([{"kind": "computer", "level": 1}, {"kind": "computer", "level": 1}]));
        vec![people(), against_computer(), timed(9000), computers, over_network()]
    }

    fn actions(position: &Self::Position) -> Vec<Self::Action> {
        let resign = tictactoe::Action::Resign(position.turn());
        position.moves().map(tictactoe::Action::Place).chain([resign]).collect()
    }

    fn review(line: &Line<Self>) -> Review<Self> {
        tictactoe::review(Reviewer::new(line, None, &Stop::default(), &|_| {}))
    }
}

impl Tested for Gomoku {
    fn kinds() -> Vec<Self::Options> {
        let usual = gomoku::Options::new(15, gomoku::Rule::Renju);
        let seated =
            |it: tictactoe::Options| gomoku::Options { players: it.players, ..usual.clone() };
        let swap = gomoku::Options { opening: gomoku::Opening::Swap2, ..seated(people()) };
        TicTacToe::kinds().into_iter().map(seated).chain([swap]).collect()
    }

    fn actions(position: &Self::Position) -> Vec<Self::Action> {
        let points = (5..10).flat_map(|column| [Point::new(column, 7), Point::new(column, 8)]);
        let others = [gomoku::Action::Pass, gomoku::Action::Take(gomoku::Colour::White)];
        points
            .map(gomoku::Action::Place)
            .chain(others)
            .chain([gomoku::Action::Resign(position.turn())])
            .collect()
    }

    fn draft(options: &Self::Options, point: Point) -> Option<Self::Options> {
        let set_up = json!({"black": [point], "white": [], "to-move": "white"});
        let set_up = Some(serde_json::from_value(set_up).unwrap());
        Some(gomoku::Options { set_up, opening: gomoku::Opening::Free, ..options.clone() })
    }
}

impl Tested for Hanoi {
    fn kinds() -> Vec<Self::Options> {
        [1, 2, 3].map(|disks| hanoi::Options { disks, ..Default::default() }).into()
    }

    fn actions(_: &Self::Position) -> Vec<Self::Action> {
        ["AB", "AC", "BA", "BC", "CA", "CB"].map(|text| text.parse().unwrap()).into()
    }
}

impl Tested for Pegs {
    fn kinds() -> Vec<Self::Options> {
        let figure = pegs::Options {
            start: pegs::Start::Figure(pegs::Figure::ALL[0]),
            ..Default::default()
        };
        vec![Default::default(), three_pegs(), figure]
    }

    fn actions(position: &Self::Position) -> Vec<Self::Action> {
        position.jumps().collect()
    }
}
