//! A position as a sketch.

use pavilion_core::players::Seat;
use pavilion_core::tictactoe::{Position, TicTacToe};

use crate::games::duel::{self, Duel};
use crate::paint::sketch::{Shape, Sketch};

pub fn of(position: &Position) -> Sketch {
    let (size, mut sketch) =
        (TicTacToe::size(position), duel::sketch::<TicTacToe>(position, false));
    sketch.rule_lines(size + 1, -0.5, f64::from(size) - 0.5);
    for &(point, at @ (x, y)) in &sketch.points {
        let stroke = |lean: f64| Shape::Line((x - lean, y - 0.22), (x + lean, y + 0.22), 3.5);
        let disc = |radius: f64, is_black: bool| Shape::Disc { at, radius, is_black };
        sketch.shapes.extend(match position.mark(point) {
            Some(Seat::First) => [stroke(0.22), stroke(-0.22)],
            Some(Seat::Second) => [disc(0.25, true), disc(0.22, false)],
            None => continue,
        });
    }
    Sketch { numbers_aside: true, ..sketch }
}
