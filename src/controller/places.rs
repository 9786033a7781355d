//! Where a board's points are on the screen, whatever its shape.

use pavilion_core::grid::Point;

use crate::Direction;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Places {
    pub points: Vec<(Point, (f64, f64))>,
    /// The width of a mark's room.
    pub unit: f64,
    /// How far from a point a click still means it.
    pub reach: f64,
    /// Moves are drawn over the top, since straight arrows would lie on one another.
    pub arches: bool,
}

impl Places {
    pub fn locate(&self, point: Point) -> Option<(f64, f64)> {
        Some(self.points.iter().find(|(own, _)| *own == point)?.1)
    }

    pub fn point_at(&self, (x, y): (f64, f64)) -> Option<Point> {
        self.nearest(|(across, down)| {
            Some((across - x).hypot(down - y)).filter(|&it| it < self.reach)
        })
    }

    pub fn middle(&self) -> Option<Point> {
        Some(self.points.get(self.points.len() / 2)?.0)
    }

    /// The next point in a direction on the screen.
    pub fn beside(&self, point: Point, direction: Direction) -> Option<Point> {
        let (x, y) = self.locate(point)?;
        self.nearest(|(across, down)| {
            let (ahead, aside) = match direction {
                Direction::Left => (x - across, down - y),
                Direction::Right => (across - x, down - y),
                Direction::Up => (y - down, across - x),
                Direction::Down => (down - y, across - x),
            };
            (ahead > 0.5 && aside.abs() < ahead).then_some(ahead + 2.0 * aside.abs())
        })
    }

    fn nearest(&self, distance: impl Fn((f64, f64)) -> Option<f64>) -> Option<Point> {
        let near = self.points.iter().filter_map(|&(point, at)| Some((point, distance(at)?)));
        Some(near.min_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }
}
