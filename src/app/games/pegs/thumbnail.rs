//! A start position in miniature, to pick it by.

use std::time::Duration;

use pavilion_core::pegs::Position;

use super::art::GLASS;
use super::geometry::{middle_and_reach, place};
use crate::paint::shapes::circle;
use crate::paint::{Drawn, PaintContext, Picture};

pub struct Thumbnail(pub Position);

impl Picture for Thumbnail {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, _: Duration) -> Drawn {
        let (board, palette, (x, y)) = (self.0.board(), context.palette, context.area.centre());
        let radius = context.area.shorter_side() / 2.0 - 2.0;
        circle(cr, (x, y), radius);
        palette.maple.apply(cr);
        cr.fill_preserve()?;
        palette.walnut.stroke(cr, 3.0)?;
        let (middle, reach) = middle_and_reach(board);
        let unit = radius / (reach + 0.95);
        board.holes().try_for_each(|hole| {
            let (at, filled) = (place(board.lattice(), hole), self.0.has_peg(hole));
            let (right, down) = (at.0 - middle.0, at.1 - middle.1);
            circle(
                cr,
                (x + right * unit, y + down * unit),
                unit * if filled { 0.42 } else { 0.17 },
            );
            if filled { GLASS[4].shaded(0.15) } else { palette.walnut.faded(0.6) }.fill(cr)?;
            if self.0.finish().contains(hole) {
                circle(cr, (x + right * unit, y + down * unit), 0.45 * unit);
                palette.walnut.shaded(0.5).stroke(cr, 0.12 * unit)?;
            }
            Ok(())
        })
    }
}
