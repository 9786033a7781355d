//! The easiest level, which plays like a beginner: it builds its own lines, never looks ahead, and
//! overlooks threats, most of all on the diagonals.

use rand::Rng;

use crate::board::{Board, Cell, Shape, Threat};

/// The chance of noticing the opponent's four, then an open three, along a row or column and
/// along a diagonal.
const SEES_FOUR: [f64; 2] = [0.95, 0.8];
const SEES_THREE: [f64; 2] = [0.7, 0.45];
/// How far its liking for a point wanders, against about 100 for making an open two.
const WHIM: i32 = 60;

pub fn choose(board: &mut Board, alertness: f64, random: &mut impl Rng) -> Cell {
    let (own, other) = (board.to_move(), board.to_move().other());
    let mut cells = board.allowed(board.candidates());
    if cells.is_empty() {
        cells = board.allowed(board.vacancies());
    }

    // One draw for the whole move, so that a line is either seen or not, from both its ends.
    let attention = random.random::<f64>() / alertness;
    let sees = |cell, wanted: Shape, chances: [f64; 2]| {
        let mut lines = board.shapes(other, cell).into_iter().enumerate();
        lines.any(|(direction, shape)| shape == wanted && attention < chances[direction / 2])
    };
    let rank = |cell| match board.threat(own, cell) {
        Threat::Five => 4,
        _ if sees(cell, Shape::Five, SEES_FOUR) => 3,
        Threat::Unstoppable => 2,
        _ if sees(cell, Shape::OpenFour, SEES_THREE) => 1,
        _ => 0,
    };
    let liking = |cell| {
        let worth = |colour| board.shapes(colour, cell).map(worth_by_eye);
        let [made, blocked] = [own, other].map(worth);
        // It thinks of its best line and little of the rest, so it finds forks only by luck.
        let best = made.into_iter().max().unwrap_or(0);
        best + (made.iter().sum::<i32>() - best) / 4 + blocked.iter().sum::<i32>().min(120) / 2
    };
    let choice = cells
        .into_iter()
        .max_by_key(|&cell| (rank(cell), liking(cell) + random.random_range(0..WHIM)));
    choice.unwrap_or(Cell::NONE)
}

fn worth_by_eye(shape: Shape) -> i32 {
    match shape {
        Shape::Dead | Shape::Overline | Shape::One | Shape::OpenOne => 0,
        Shape::Two | Shape::NarrowTwo => 30,
        Shape::OpenTwo => 60,
        Shape::WideTwo | Shape::Three => 100,
        Shape::OpenThree | Shape::Four => 150,
        Shape::WideThree | Shape::SplitFour | Shape::OpenFour | Shape::Five => 180,
    }
}
