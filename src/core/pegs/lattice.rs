//! How holes are arranged, and so which ways a peg can jump.

use crate::grid::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lattice {
    #[default]
    Square,
    /// Square, with diagonal jumps as well.
    Diagonal,
    /// Row *n* has room for *n* holes, and is drawn centred.
    Triangular,
}

type Place = (i32, i32);

impl Lattice {
    pub const ALL: [Self; 3] = [Self::Square, Self::Diagonal, Self::Triangular];

    /// Its name in saves and diagrams.
    pub fn key(self) -> &'static str {
        ["square", "diagonal", "triangular"][self as usize]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lattice| lattice.key().eq_ignore_ascii_case(key))
    }

    pub fn has_room_for(self, point: Point) -> bool {
        self != Self::Triangular || point.column <= point.row
    }

    /// The ways to a hole's neighbours, as (columns, rows), each followed by its opposite. Among
    /// triangles, (0, 1) is drawn down to the left and (1, 1) down to the right.
    pub fn directions(self) -> &'static [(i8, i8)] {
        const ALL: [(i8, i8); 8] =
            [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
        &ALL[..[4, 8, 6][self as usize]]
    }

    /// How far across a point is drawn, in halves of the distance between holes.
    pub fn across(self, point: Point) -> i32 {
        2 * i32::from(point.column) - if self == Self::Triangular { point.row.into() } else { 0 }
    }

    /// The square of the distance between two points as drawn.
    pub(super) fn distance(self, one: Point, other: Point) -> u32 {
        let across = i32::from(one.column) - i32::from(other.column);
        let down = i32::from(one.row) - i32::from(other.row);
        let slant = if self == Self::Triangular { across * down } else { 0 };
        (across * across + down * down - slant).unsigned_abs()
    }

    /// For each turn and reflection that maps `holes` onto themselves, where it takes them.
    /// The identity comes first, and the turns before the reflections.
    pub(super) fn symmetries(self, holes: &[Point]) -> Vec<Vec<Point>> {
        let is_triangular = self == Self::Triangular;
        let turn = |(x, y): Place| if is_triangular { (x - y, x) } else { (-y, x) };
        let corner = |places: &[Place]| {
            places.iter().fold((i32::MAX, i32::MAX), |(x, y), it| (x.min(it.0), y.min(it.1)))
        };
        let places = Vec::from_iter(holes.iter().map(|it| (it.column.into(), it.row.into())));
        let (home, mut found) = (corner(&places), Vec::new());
        for mut image in [places.clone(), places.iter().map(|&(x, y)| (y, x)).collect()] {
            for _ in 0..if is_triangular { 6 } else { 4 } {
                let (left, top) = corner(&image);
                let hole = |&(x, y): &Place| {
                    let moved = (x - left + home.0, y - top + home.1);
                    places.iter().position(|&place| place == moved).map(|index| holes[index])
                };
                found.extend(image.iter().map(hole).collect::<Option<Vec<Point>>>());
                image = image.into_iter().map(turn).collect();
            }
        }
        found
    }
}
