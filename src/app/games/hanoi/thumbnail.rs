//! A position in miniature.

use std::time::Duration;

use pavilion_core::hanoi::Position;

use super::art::disk_colour;
use crate::paint::motion::between;
use crate::paint::shapes::rounded;
use crate::paint::{Drawn, PaintContext, Picture, Rect};

pub struct Thumbnail(pub Position);

impl Picture for Thumbnail {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, _: Duration) -> Drawn {
        let (Position { variant, tower, .. }, area) = (self.0, context.area);
        let (count, spacing) = (f64::from(tower.disks()), area.width / variant.pegs().len() as f64);
        let (floor, height) = (area.y + 0.8 * area.height, 0.6 * area.height);
        let thickness = (0.9 * height / count).min(0.12 * area.height);
        rounded(cr, Rect::new(area.x, floor, area.width, 0.08 * area.height), 2.0);
        context.palette.walnut.fill(cr)?;
        for &peg in variant.pegs() {
            let x = area.x + (peg.index() as f64 + 0.5) * spacing;
            cr.rectangle(x - 1.0, floor - height, 2.0, height);
            context.palette.walnut.fill(cr)?;
            for (level, disk) in tower.stack(peg).enumerate() {
                let width = spacing * between(0.25, 0.98, f64::from(disk.0) / count);
                let middle = (x, floor - (level as f64 + 0.5) * thickness);
                rounded(cr, Rect::around(middle, width, thickness), 2.0);
                disk_colour(disk, tower.disks()).fill(cr)?;
            }
        }
        Ok(())
    }
}
