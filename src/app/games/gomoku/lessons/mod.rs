//! Gomoku's lessons, from five in a row to Renju.

mod attack;
mod basics;
mod renju;

use pavilion_core::gomoku::{Colour, Gomoku, Options, Rule, SetUp, read_board};
use pavilion_core::grid::Point;

use super::teacher::Goal;
use crate::page::Highlight;
use crate::page::learn::{Exercise, Step};

const SIZE: u8 = 15;

pub fn all() -> Vec<Exercise<Gomoku>> {
    [basics::all(), attack::all(), renju::all()].concat()
}

/// `stones` is a list of moves, or `black stones ; white stones`.
fn set_out(rule: Rule, to_move: Colour, stones: &str, text: String) -> Step<Gomoku> {
    let board = read_board(stones, SIZE).expect("the tests play every lesson");
    let [black, white] = Colour::BOTH.map(|colour| board.points_of(colour).collect());
    let set_up = Some(SetUp { black, white, to_move });
    Step::new(Options { set_up, ..Options::new(SIZE, rule) }, text)
}

fn as_black(stones: &str, text: String) -> Step<Gomoku> {
    set_out(Rule::Freestyle, Colour::Black, stones, text)
}

fn as_white(stones: &str, text: String) -> Step<Gomoku> {
    set_out(Rule::Freestyle, Colour::White, stones, text)
}

fn win_in(moves: u8) -> Goal {
    Goal::Win { moves, may_be_slower: false }
}

/// Each row is written by its ends, as `f8-h8`.
fn rows(ends: &str) -> impl Iterator<Item = Highlight> {
    let row = |ends: &str| {
        let (from, to) = ends.split_once('-')?;
        Some(Highlight::Row(from.parse::<Point>().ok()?, to.parse().ok()?))
    };
    ends.split(' ').map(move |ends| row(ends).expect("the tests play every lesson"))
}
