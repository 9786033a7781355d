//! A square wooden board of lettered columns and numbered rows.

use cairo::Context;
use pavilion_core::grid::Point;
use pavilion_core::symmetry::Symmetry;

use super::{Duel, Piece};
use crate::paint::motion::{between, ease};
use crate::paint::shapes::{polyline, rounded, shadow};
use crate::paint::wood::{self, Grain};
use crate::paint::{Colour, Drawn, PaintContext, Rect, Sprite};
use crate::widgets::Direction;

/// The square of a board that is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Its lowest column and row.
    pub first: Point,
    pub lines: u8,
    /// Only a whole board is turned. Each point keeps its name.
    pub turn: Symmetry,
}

impl Frame {
    const FEWEST_LINES: u8 = 9;

    pub fn whole(size: u8) -> Self {
        Self { first: Point::new(0, 0), lines: size, turn: Symmetry::default() }
    }

    /// With two lines to spare on every side of the points.
    pub fn around(points: impl Iterator<Item = Point> + Clone, size: u8) -> Self {
        let span =
            |of: fn(Point) -> u8| points.clone().map(of).min().zip(points.clone().map(of).max());
        let Some((across, up)) = span(|it| it.column).zip(span(|it| it.row)) else {
            return Self::whole(size);
        };
        let lines = ((across.1 - across.0).max(up.1 - up.0) + 5).max(Self::FEWEST_LINES).min(size);
        let first =
            |(low, high): (u8, u8)| ((low + high + 1).saturating_sub(lines) / 2).min(size - lines);
        Self { first: Point::new(first(across), first(up)), lines, turn: Symmetry::default() }
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        Point::all(self.lines).map(move |it| self.on_board(it))
    }

    /// `point` counts from its first column and row.
    pub fn on_board(self, point: Point) -> Point {
        Point::new(self.first.column + point.column, self.first.row + point.row)
    }

    pub fn contains(self, point: Point) -> bool {
        let has = |first: u8, index: u8| (first..first + self.lines).contains(&index);
        has(self.first.column, point.column) && has(self.first.row, point.row)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub size: u8,
    pub frame: Frame,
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
    pub fn new(area: Rect, size: u8, frame: Frame, rows_up: bool, border: f64) -> Self {
        let lines = f64::from(frame.lines);
        let side = 0.956 * area.shorter_side();
        // Whole pixels keep the lines sharp and evenly spaced.
        let cell = ((side - 2.0 * (border * side).max(11.0)) / lines).floor().max(1.0);
        let (width, (x, y)) = (cell * lines, area.centre());
        let cells = Rect::new(
            (x - width / 2.0).round(),
            (y - 0.012 * side - width / 2.0).round(),
            width,
            width,
        );
        Self { size, frame, rows_up, slab: Rect::around(cells.centre(), side, side), cells, cell }
    }

    pub fn locate(&self, point: Point) -> (f64, f64) {
        let point = self.frame.turn.apply(point, self.size);
        let along = |index: u8, first: u8| (f64::from(index) - f64::from(first) + 0.5) * self.cell;
        let up = along(point.row, self.frame.first.row);
        let y = if self.rows_up { self.cells.bottom() - up } else { self.cells.y + up };
        (self.cells.x + along(point.column, self.frame.first.column), y)
    }

    pub fn point_at(&self, (x, y): (f64, f64)) -> Option<Point> {
        let index = |offset: f64| ((offset / self.cell) as u8).min(self.frame.lines - 1);
        let up = if self.rows_up { self.cells.bottom() - y } else { y - self.cells.y };
        let point = self.frame.on_board(Point::new(index(x - self.cells.x), index(up)));
        self.cells.contains((x, y)).then(|| self.frame.turn.inverse().apply(point, self.size))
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
        let next = self.frame.turn.apply(point, self.size).offset(offset, self.size)?;
        self.frame.contains(next).then(|| self.frame.turn.inverse().apply(next, self.size))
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
        for index in 0..self.frame.lines {
            let point = self.frame.on_board(Point::new(index, index));
            let ((x, y), letter, number) = (
                self.locate(point),
                point.column_letter().to_string(),
                (point.row + 1).to_string(),
            );
            let [across, down] =
                if self.frame.turn.swaps_axes() { [&number, &letter] } else { [&letter, &number] };
            for (label, at) in [
                (across, (x, frame.y)),
                (across, (x, frame.bottom())),
                (down, (frame.x, y)),
                (down, (frame.right(), y)),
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
            let grid = Grid::new(
                Rect::new(0.0, 0.0, 350.0, 281.0),
                size,
                Frame::whole(size),
                rows_up,
                0.04,
            );
            assert!(Point::all(size).all(|point| grid.point_at(grid.locate(point)) == Some(point)));
            assert_eq!(grid.locate(Point::new(0, 0)).1 > grid.cells.centre().1, rows_up);
        }
    }

    #[test]
    fn a_close_up_has_room_around_the_stones_and_stays_on_the_board() {
        for (stones, first, lines) in [("h8 i9", "d4", 9), ("a1 b2", "a1", 9), ("d8 o9", "a1", 15)]
        {
            let frame = Frame::around(stones.split(' ').map(|it| it.parse().unwrap()), 15);
            assert_eq!(
                frame,
                Frame { first: first.parse().unwrap(), lines, turn: Symmetry::default() }
            );
            let grid = Grid::new(Rect::new(0.0, 0.0, 350.0, 281.0), 15, frame, true, 0.04);
            assert!(frame.points().all(|point| grid.point_at(grid.locate(point)) == Some(point)));
        }
    }
}
