//! Which way a key leads from a hole. Triangles have six ways, and diagonal jumps make eight.

use pavilion_core::grid::Point;
use pavilion_core::pegs::{Board, Holes, Lattice};

use crate::widgets::{Direction, Key};

type Way = (i8, i8);

const UP_LEFT: Way = (-1, -1);
const UP_RIGHT: Way = (0, -1);
const DOWN_LEFT: Way = (0, 1);
const DOWN_RIGHT: Way = (1, 1);

/// The ways that `key` could mean: among triangles, up and down each mean two.
pub fn ways(board: Board, key: Key) -> &'static [Way] {
    use Lattice::{Diagonal, Triangular};
    match (key.direction(), board.lattice(), key) {
        (Some(Direction::Left), ..) => &[(-1, 0)],
        (Some(Direction::Right), ..) => &[(1, 0)],
        (Some(Direction::Up), Triangular, _) => &[UP_LEFT, UP_RIGHT],
        (Some(Direction::Down), Triangular, _) => &[DOWN_LEFT, DOWN_RIGHT],
        (Some(Direction::Up), ..) => &[(0, -1)],
        (Some(Direction::Down), ..) => &[(0, 1)],
        (None, Triangular | Diagonal, Key::Character('q')) => &[UP_LEFT],
        (None, Triangular | Diagonal, Key::Character('c')) => &[DOWN_RIGHT],
        (None, Triangular, Key::Character('e')) => &[UP_RIGHT],
        (None, Triangular, Key::Character('z')) => &[DOWN_LEFT],
        (None, Diagonal, Key::Character('e')) => &[(1, -1)],
        (None, Diagonal, Key::Character('z')) => &[(-1, 1)],
        _ => &[],
    }
}

/// The neighbour that the cursor moves to: of two, the one nearer the middle. A drawn board may
/// be in pieces, so there the cursor crosses gaps.
pub fn step(board: Board, hole: Point, key: Key) -> Option<Point> {
    let (lattice, centre) = (board.lattice(), board.centre());
    let off_centre = |&hole: &Point| lattice.across(hole).abs_diff(lattice.across(centre));
    let neighbours = ways(board, key).iter().filter_map(|&way| board.along(hole, way, 1));
    let across_gap = || {
        let direction = key.direction().filter(|_| board.key().is_none())?;
        nearest_towards(lattice, board.holes().collect(), hole, direction)
    };
    neighbours.min_by_key(off_centre).or_else(across_gap)
}

pub fn nearest_towards(
    lattice: Lattice,
    places: Holes,
    from: Point,
    direction: Direction,
) -> Option<Point> {
    let cost = |point: Point| {
        let right = lattice.across(point) - lattice.across(from);
        let down = 2 * (i32::from(point.row) - i32::from(from.row));
        let (ahead, aside) = match direction {
            Direction::Left => (-right, down),
            Direction::Right => (right, down),
            Direction::Up => (-down, right),
            Direction::Down => (down, right),
        };
        (ahead > 0).then_some((ahead + 3 * aside.abs(), point))
    };
    places.iter().filter_map(cost).min().map(|(_, point)| point)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_direction_of_every_board_has_a_key_of_its_own() {
        let diagonal = Board::new(Lattice::Diagonal, Board::ENGLISH.holes().collect());
        for board in Board::ALL.into_iter().chain(diagonal) {
            for direction in board.directions() {
                assert!(
                    "wasdqezc".chars().any(|key| ways(board, Key::Character(key)) == [*direction])
                );
            }
        }
    }
}
