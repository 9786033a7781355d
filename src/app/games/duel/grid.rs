//! A square wooden board of lettered columns and numbered rows.

use cairo::Context;
use pavilion_core::grid::Point;

use super::{Duel, Piece};
use crate::paint::motion::{between, ease};
use crate::paint::shapes::{polyline, rounded, shadow};
use crate::paint::wood::{self, Grain};
use crate::paint::{Colour, Drawn, PaintContext, Rect, Sprite};
use crate::widgets::Direction;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub size: u8,
    /// Row 1 is at the bottom.
    rows_up: bool,
    /// The top face of the slab.
    pub slab: Rect,
    /// The cells, each centred on its point.
    pub cells: Rect,
    pub cell: f64,
}

impl Grid {
    /// `border` is the share of the slab's width, on each side, that is left for the labels.
    pub fn new(area: Rect, size: u8, rows_up: bool, border: f64) -> Self {
        let side = 0.956 * area.shorter_side();
        // Whole pixels keep the lines sharp and evenly spaced.
        let cell = ((side - 2.0 * (border * side).max(11.0)) / f64::from(size)).floor().max(1.0);
        let (width, (x, y)) = (cell * f64::from(size), area.centre());
        let cells = Rect::new(
            (x - width / 2.0).round(),
            (y - 0.012 * side - width / 2.0).round(),
            width,
            width,
        );
        Self { size, rows_up, slab: Rect::around(cells.centre(), side, side), cells, cell }
    }

    fn row_on_screen(&self, row: u8) -> u8 {
        if self.rows_up { self.size - 1 - row } else { row }
    }

    pub fn locate(&self, point: Point) -> (f64, f64) {
        let along = |index: u8| (f64::from(index) + 0.5) * self.cell;
        (self.cells.x + along(point.column), self.cells.y + along(self.row_on_screen(point.row)))
    }

    pub fn point_at(&self, (x, y): (f64, f64)) -> Option<Point> {
        let index = |offset: f64| ((offset / self.cell) as u8).min(self.size - 1);
        (self.cells.contains((x, y))).then(|| {
            Point::new(index(x - self.cells.x), self.row_on_screen(index(y - self.cells.y)))
        })
    }

    /// The next point in a direction on the screen.
    pub fn beside(&self, point: Point, direction: Direction) -> Option<Point> {
        let down = if self.rows_up { -1 } else { 1 };
        let offset = match direction {
            Direction::Left => (-1, 0),
            Direction::Right => (1, 0),
            Direction::Up => (0, -down),
            Direction::Down => (0, down),
        };
        point.offset(offset, self.size)
    }

    /// The slab with its shadow.
    pub fn bounds(&self) -> Rect {
        self.slab.inset(-0.045 * self.slab.width)
    }

    pub fn paint_slab(&self, cr: &Context, context: &PaintContext, colour: Colour) -> Drawn {
        let (slab, palette) = (self.slab, context.palette);
        let (corner, thickness) = (0.018 * slab.width, 0.016 * slab.width);
        let body = Rect { height: slab.height + thickness, ..slab };
        shadow(
            cr,
            body.moved(0.004 * slab.width, 0.005 * slab.width),
            corner,
            0.018 * slab.width,
            palette.shadow,
        )?;
        rounded(cr, body, corner);
        colour.mixed(palette.walnut, 0.6).shaded(0.22).fill(cr)?;
        rounded(cr, slab, corner);
        wood::fill(cr, slab, Grain::Down, colour, palette)?;
        rounded(cr, slab.inset(0.75), corner);
        let bevel = [(0.0, Colour::WHITE.faded(0.55)), (1.0, Colour::WHITE.faded(0.12))];
        Colour::linear(cr, (slab.x, slab.y), (slab.right(), slab.bottom()), &bevel)?;
        cr.set_line_width(1.5);
        cr.stroke()
    }

    /// Numbered ghosts of the pieces to come, starting with `first`.
    pub fn paint_line<G: Duel>(
        &self,
        cr: &Context,
        context: &PaintContext,
        first: Piece,
        line: &[Point],
    ) -> Drawn {
        let cell = context.within(Rect::around((0.0, 0.0), self.cell, self.cell));
        line.iter().enumerate().try_for_each(|(index, &point)| {
            let (piece, number) =
                (Piece::BOTH[(first as usize + index) % 2], (index + 1).to_string());
            let ghost = Sprite::draw(cell.area, context.scale, |cr| {
                G::paint_piece(cr, &cell, piece, Some(&number))
            })?;
            ghost.paint_at(cr, self.locate(point), 0.68)
        })
    }

    /// A stroke of gold through the winning pieces, drawn as far as `progress`.
    pub fn paint_winning_line(
        &self,
        cr: &Context,
        context: &PaintContext,
        line: &[Point],
        progress: f64,
    ) -> Drawn {
        let Some((&first, &last)) = line.first().zip(line.last()).filter(|_| progress > 0.0) else {
            return Ok(());
        };
        let (from, to, width) =
            (self.locate(first), self.locate(last), (0.11 * self.cell).clamp(3.0, 12.0));
        let overshoot = 0.3 / (line.len() - 1) as f64;
        let at = |share: f64| (between(from.0, to.0, share), between(from.1, to.1, share));
        let ends = [at(-overshoot), at(between(-overshoot, 1.0 + overshoot, ease(progress)))];
        for (colour, width) in [
            (context.palette.brass.shaded(0.6), width + 2.5),
            (context.palette.brass.lit(0.15), width),
        ] {
            polyline(cr, ends);
            colour.stroke(cr, width)?;
        }
        Ok(())
    }

    /// Letters above and below, and numbers on both sides.
    pub fn paint_labels(&self, cr: &Context, context: &PaintContext, ink: Colour) -> Drawn {
        let border = self.cells.x - self.slab.x;
        let (size, frame) =
            ((0.56 * border).max(9.0).min(0.7 * self.cell), self.slab.inset(0.54 * border));
        for index in 0..self.size {
            let point = Point::new(index, index);
            let ((x, y), letter, number) =
                (self.locate(point), point.column_letter().to_string(), (index + 1).to_string());
            for (label, at) in [
                (&letter, (x, frame.y)),
                (&letter, (x, frame.bottom())),
                (&number, (frame.x, y)),
                (&number, (frame.right(), y)),
            ] {
                context.text(label, size).bold(size > 10.0).aligned(cr, at, 0.5, ink)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_is_found_where_it_is_drawn() {
        for (size, rows_up) in [(3, false), (10, false), (15, true), (20, true)] {
            let grid = Grid::new(Rect::new(0.0, 0.0, 350.0, 281.0), size, rows_up, 0.04);
            assert!(Point::all(size).all(|point| grid.point_at(grid.locate(point)) == Some(point)));
            assert_eq!(grid.locate(Point::new(0, 0)).1 > grid.cells.centre().1, rows_up);
        }
    }
}
