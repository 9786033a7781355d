//! A position as a sketch and in miniature.

use pavilion_core::grid::Point;
use pavilion_core::players::Seat;
use pavilion_core::tictactoe::{Action, Position, TicTacToe};

use super::picture::TicTacToePicture;
use crate::games::duel::{self, Duel, Thumbnail};
use crate::page::Export;
use crate::paint::Picture;
use crate::paint::sketch::{Shape, Sketch};

impl Export for TicTacToe {
    fn thumbnail(position: Position) -> Box<dyn Picture> {
        Box::new(Thumbnail::<TicTacToePicture>(position))
    }

    fn sketch(position: &Position) -> Sketch {
        let (size, mut sketch) = (Self::size(position), duel::sketch::<Self>(position, false));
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

    fn numbered_point(action: Action) -> Option<Point> {
        Self::placed(action)
    }
}
