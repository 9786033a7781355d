//! A position in black and white.

use pavilion_core::grid::Point;
use pavilion_core::pegs::{Lattice, Position};

use super::geometry::place;
use crate::paint::Rect;
use crate::paint::sketch::{Shape, Sketch};

pub fn of(position: &Position) -> Sketch {
    let (board, mut sketch) = (position.board(), Sketch::default());
    // They lead the eye from a hole to its coordinates, and show which way pegs jump.
    let spot = |hole| place(board.lattice(), hole);
    for hole in board.holes() {
        let near =
            board.lattice().directions().iter().filter_map(|&way| hole.offset(way, board.size()));
        let near = near.filter(|&other| other > hole && board.holes().any(|it| it == other));
        sketch.shapes.extend(near.map(|other| Shape::Line(spot(hole), spot(other), 0.5)));
    }
    for hole in board.holes() {
        let (at, has_peg) = (place(board.lattice(), hole), position.has_peg(hole));
        if position.finish().contains(hole) {
            sketch.shapes.push(Shape::Disc { at, radius: 0.45, is_black: false });
        }
        sketch.shapes.push(Shape::Disc {
            at,
            radius: if has_peg { 0.36 } else { 0.13 },
            is_black: has_peg,
        });
        sketch.points.push((hole, at));
    }
    let rooms = sketch.points.iter().map(|&(_, at)| Rect::around(at, 1.0, 1.0));
    sketch.bounds = rooms.reduce(Rect::joined).unwrap_or_default();
    sketch.pieces = position.pegs().collect();
    // A triangle's columns slant, so their letters stand under its last row.
    let last_row = board.holes().map(|hole| hole.row).max().unwrap_or(0);
    for index in 0..board.size() {
        let row = if board.lattice() == Lattice::Triangular { last_row } else { 0 };
        let point = Point::new(index, row);
        sketch.columns.push((place(board.lattice(), point).0, point.column_letter().into()));
        sketch.rows.push((place(board.lattice(), Point::new(0, index)).1, (index + 1).to_string()));
    }
    sketch
}
