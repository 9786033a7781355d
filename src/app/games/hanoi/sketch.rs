//! A position in black and white.

use pavilion_core::grid::Point;
use pavilion_core::hanoi::Position;

use crate::paint::Rect;
use crate::paint::motion::between;
use crate::paint::sketch::{Shape, Sketch};

pub fn of(&Position { variant, tower, .. }: &Position) -> Sketch {
    // A disk is a cell thick, and the pegs stand further apart for a taller tower.
    let count = f64::from(tower.disks());
    let (spacing, height) = ((0.6 * count).max(6.5), count + 1.5);
    let width = spacing * variant.pegs().len() as f64;
    let mut sketch =
        Sketch { bounds: Rect::new(0.0, -height - 0.3, width, height + 0.5), ..Sketch::default() };
    for &peg in variant.pegs() {
        let x = (peg.index() as f64 + 0.5) * spacing;
        let middle = |level: u8| (x, -f64::from(level) - 0.5);
        sketch.shapes.push(Shape::Line((x, 0.0), (x, -height), 5.0));
        sketch.columns.push((x, peg.to_string()));
        sketch
            .points
            .extend((0..=tower.disks()).map(|it| (Point::new(peg.index() as u8, it), middle(it))));
        sketch.shapes.extend((0..).zip(tower.stack(peg)).map(|(level, disk)| {
            let width = spacing * between(0.2, 0.94, f64::from(disk.0) / count);
            Shape::Slab(Rect::around(middle(level), width, 1.0), disk.0.to_string())
        }));
    }
    sketch.shapes.push(Shape::Line((0.1, 0.05), (width - 0.1, 0.05), 5.0));
    sketch
}
