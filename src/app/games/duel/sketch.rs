//! What the black-and-white sketches of two-player games share.

use pavilion_core::grid::Point;

use super::Duel;
use crate::paint::Rect;
use crate::paint::sketch::Sketch;

/// The points, a cell apart, and their coordinates. Nothing is drawn on it yet.
pub fn sketch<G: Duel>(position: &G::Position, rows_up: bool) -> Sketch {
    let size = G::size(position);
    let down = |row: u8| f64::from(if rows_up { size - 1 - row } else { row });
    let letter = |column: u8| Point::new(column, 0).column_letter().to_string();
    Sketch {
        bounds: Rect::new(-0.5, -0.5, size.into(), size.into()),
        points: Point::all(size).map(|it| (it, (it.column.into(), down(it.row)))).collect(),
        pieces: Point::all(size).filter(|&point| G::piece_at(position, point).is_some()).collect(),
        columns: (0..size).map(|column| (column.into(), letter(column))).collect(),
        rows: (0..size).map(|row| (down(row), (row + 1).to_string())).collect(),
        ..Sketch::default()
    }
}
