//! Which way a key leads from a hole. The triangle has six ways.

use pavilion_core::grid::Point;
use pavilion_core::pegs::Board;

use super::geometry::offset;
use crate::widgets::{Direction, Key};

type Way = (i8, i8);

const UP_LEFT: Way = (-1, -1);
const UP_RIGHT: Way = (0, -1);
const DOWN_LEFT: Way = (0, 1);
const DOWN_RIGHT: Way = (1, 1);

/// The ways that `key` could mean: on the triangle, up and down each mean two.
pub fn ways(board: Board, key: Key) -> &'static [Way] {
    match (key.direction(), board == Board::Triangle, key) {
        (Some(Direction::Left), ..) => &[(-1, 0)],
        (Some(Direction::Right), ..) => &[(1, 0)],
        (Some(Direction::Up), false, _) => &[(0, -1)],
        (Some(Direction::Down), false, _) => &[(0, 1)],
        (Some(Direction::Up), true, _) => &[UP_LEFT, UP_RIGHT],
        (Some(Direction::Down), true, _) => &[DOWN_LEFT, DOWN_RIGHT],
        (None, true, Key::Character('q')) => &[UP_LEFT],
        (None, true, Key::Character('e')) => &[UP_RIGHT],
        (None, true, Key::Character('z')) => &[DOWN_LEFT],
        (None, true, Key::Character('c')) => &[DOWN_RIGHT],
        _ => &[],
    }
}

/// The neighbour that the cursor moves to: of two, the one nearer the middle.
pub fn step(board: Board, hole: Point, ways: &[Way]) -> Option<Point> {
    let off_centre = |&hole: &Point| offset(board, hole).0.abs();
    let neighbours = ways.iter().filter_map(|&way| board.along(hole, way, 1));
    neighbours.min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_direction_of_every_board_has_a_key_of_its_own() {
        for board in Board::ALL {
            for direction in board.directions() {
                assert!(
                    "wasdqezc".chars().any(|key| ways(board, Key::Character(key)) == [*direction])
                );
            }
        }
    }
}
