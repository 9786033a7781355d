//! A titled card, whose text grows with it so that it reads from across a room.

use cairo::Context;

use crate::paint::shapes::{polyline, rounded};
use crate::paint::{Drawn, PaintContext, Rect};

pub const LINE_SPACING: f64 = 1.42;

pub struct Card<'a> {
    pub cr: &'a Context,
    pub context: &'a PaintContext,
    /// The room under the title.
    pub body: Rect,
}

impl<'a> Card<'a> {
    /// The size of title that suits `cell`.
    pub fn title_size(cell: Rect) -> f64 {
        (cell.height / 11.0).min(cell.width / 20.0).clamp(10.0, 30.0)
    }

    pub fn open(
        cr: &'a Context,
        context: &'a PaintContext,
        cell: Rect,
        title: &str,
        size: f64,
    ) -> Result<Self, cairo::Error> {
        let (outer, ink) = (cell.inset(4.0), context.palette.ink);
        rounded(cr, outer, 10.0);
        context.palette.card.apply(cr);
        cr.fill_preserve()?;
        ink.faded(if context.palette.outline.is_some() { 0.8 } else { 0.12 }).stroke(cr, 1.0)?;
        let inner = outer.inset(0.6 * size);
        let heading = (inner.x + 0.3 * size, inner.y + 0.6 * size);
        context.text(title, size).bold(true).aligned(cr, heading, 0.0, ink.faded(0.66))?;
        let body = Rect::new(inner.x, inner.y + 1.5 * size, inner.width, inner.height - 1.5 * size);
        Ok(Self { cr, context, body })
    }

    /// The largest size at which `lines` lines fit, none wider than `widest`.
    pub fn fitting_size(&self, widest: &str, lines: usize) -> f64 {
        const TRIAL: f64 = 40.0;
        let ems = self.context.text(widest, TRIAL).bold(true).extent(self.cr).0 / TRIAL + 1.8;
        (self.body.width / ems)
            .min(self.body.height / (LINE_SPACING * lines as f64))
            .floor()
            .max(1.0)
    }

    pub fn room_for_lines(&self, size: f64) -> usize {
        ((self.body.height / (LINE_SPACING * size)) as usize).max(1)
    }

    fn strip(&self, row: usize, size: f64) -> Rect {
        let height = LINE_SPACING * size;
        Rect::new(self.body.x, self.body.y + row as f64 * height, self.body.width, height)
    }

    /// Draws a frame round line `row`.
    pub fn outline(&self, row: usize, size: f64) -> Drawn {
        rounded(self.cr, self.strip(row, size), 0.3 * size);
        self.context.palette.accent.faded(0.6).stroke(self.cr, (0.06 * size).max(1.0))
    }

    /// Draws line `row`. The current line has an arrowhead as well as a colour.
    pub fn line(&self, row: usize, text: &str, size: f64, current: bool) -> Drawn {
        let (cr, palette, strip) = (self.cr, self.context.palette, self.strip(row, size));
        let (x, y) = (strip.x + 0.35 * size, strip.centre().1);
        if current {
            rounded(cr, strip, 0.3 * size);
            palette.accent.faded(0.18).fill(cr)?;
            polyline(cr, [(x, y - 0.28 * size), (x + 0.45 * size, y), (x, y + 0.28 * size)]);
            palette.accent.fill(cr)?;
        }
        self.context.text(text, size).bold(current).aligned(
            cr,
            (x + 0.8 * size, y),
            0.0,
            palette.ink,
        )
    }
}
