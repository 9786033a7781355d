//! The path as a picture: a road that winds over a lawn, from stop to stop.

use std::time::Duration;

use cairo::Context;

use super::{Part, Standing};
use crate::paint::garden::{self, Thing, landscape};
use crate::paint::portrait::Portrait;
use crate::paint::portrait::pen::Pen;
use crate::paint::shapes::{circle, glow, rounded};
use crate::paint::{Colour, Drawn, PaintContext, Picture, Rect, isolated, lacquer, marks};

/// The room that a stop has, across and down, in units.
const CELL: (f64, f64) = (122.0, 112.0);
const RADIUS: f64 = 21.0;
const LARGEST_UNIT: f64 = 2.4;
const BESIDE: [Thing; 5] = [Thing::Plum, Thing::Pine, Thing::Bamboo, Thing::Willow, Thing::Maple];

#[derive(Default)]
pub struct Map {
    pub stops: Vec<Standing>,
    /// The stop that the player is at, with their picture.
    pub here: Option<(usize, Portrait)>,
    pub chosen: usize,
}

/// Rows of stops from the top, each running back the way that the last one came.
struct Plan {
    columns: usize,
    unit: f64,
    corner: (f64, f64),
}

impl Plan {
    fn new(area: Rect, stops: usize) -> Self {
        let extent = |columns: usize| {
            (CELL.0 * columns as f64 + 24.0, CELL.1 * stops.div_ceil(columns) as f64 + 10.0)
        };
        let unit = |columns| (area.width / extent(columns).0).min(area.height / extent(columns).1);
        let columns = (1..=stops).max_by(|&a, &b| unit(a).total_cmp(&unit(b))).unwrap_or(1);
        let (unit, (width, height)) = (unit(columns).clamp(0.01, LARGEST_UNIT), extent(columns));
        let Rect { x, y, .. } = Rect::around(area.centre(), unit * width, unit * height);
        Self { columns, unit, corner: (x + 12.0 * unit, y + 6.0 * unit) }
    }

    /// In units from the corner.
    fn place(&self, stop: usize) -> (f64, f64) {
        let (row, along) = (stop / self.columns, stop % self.columns);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        let sway = if column % 2 == 0 { -4.0 } else { 4.0 };
        (CELL.0 * (column as f64 + 0.5), CELL.1 * (row as f64 + 0.5) + sway)
    }

    fn locate(&self, stop: usize) -> (f64, f64) {
        let (x, y) = self.place(stop);
        (self.corner.0 + self.unit * x, self.corner.1 + self.unit * y)
    }

    fn trace_road(&self, cr: &Context, stops: usize) {
        cr.move_to(self.place(0).0, self.place(0).1);
        for stop in 1..stops {
            let ((x, y), to) = (self.place(stop - 1), self.place(stop));
            let way = if ((stop - 1) / self.columns).is_multiple_of(2) { 1.0 } else { -1.0 };
            match stop % self.columns {
                0 => cr.curve_to(x + 74.0 * way, y - 6.0, x + 74.0 * way, to.1 + 6.0, to.0, to.1),
                _ => cr.curve_to(
                    x + 50.0 * way,
                    y - 22.0,
                    to.0 - 50.0 * way,
                    to.1 + 22.0,
                    to.0,
                    to.1,
                ),
            }
        }
    }
}

impl Map {
    pub fn stop_at(&self, area: Rect, (x, y): (f64, f64)) -> Option<usize> {
        let plan = Plan::new(area, self.stops.len());
        let is_near = |&stop: &usize| {
            (plan.locate(stop).0 - x).hypot(plan.locate(stop).1 - y) < 2.3 * RADIUS * plan.unit
        };
        (0..self.stops.len()).find(is_near)
    }

    fn paint_ground(&self, cr: &Context, area: Rect, plan: &Plan) -> Drawn {
        rounded(cr, area, 12.0);
        landscape::lawn(cr, area.y, area.bottom())?;
        landscape::grass(cr, area.inset(6.0), 2.2 * plan.unit)?;
        isolated(cr, || {
            cr.translate(plan.corner.0, plan.corner.1);
            cr.scale(plan.unit, plan.unit);
            for stop in (0..self.stops.len()).filter(|stop| (stop + 1) % plan.columns != 0) {
                let ((x, y), (next, _)) = (plan.place(stop), plan.place(stop + 1));
                let (between, size) = (x.midpoint(next) as i16, if stop % 2 == 0 { 6 } else { -6 });
                garden::place(cr, (BESIDE[stop % 5], between, y as i16 - 17, size), Thing::paint)?;
            }
            for (colour, width) in [(0xb9a070, 13.0), (0xf3e3b8, 10.5)] {
                plan.trace_road(cr, self.stops.len());
                Colour::hex(colour).stroke(cr, width)?;
            }
            cr.set_dash(&[0.1, 6.0], 0.0);
            plan.trace_road(cr, self.stops.len());
            Colour::hex(0xc9ae78).stroke(cr, 2.2)
        })
    }

    fn paint_stop(&self, cr: &Context, context: &PaintContext, plan: &Plan, stop: usize) -> Drawn {
        let (standing, (x, y), unit) = (&self.stops[stop], plan.locate(stop), plan.unit);
        let (palette, radius) = (context.palette, RADIUS * unit);
        let colour = lacquer(stop as f64 / self.stops.len().saturating_sub(1).max(1) as f64);
        glow(cr, (x + unit, y + 4.0 * unit), (1.35 * radius, 1.3 * radius), 0.6, palette.shadow)?;
        if stop == self.chosen {
            circle(cr, (x, y), radius + 5.5 * unit);
            context.accent.fill(cr)?;
        }
        circle(cr, (x, y), radius + 2.4 * unit);
        Colour::WHITE.fill(cr)?;
        Pen(cr).ball((x, y), (radius, radius), colour)?;
        let number = (stop + 1).to_string();
        context.text(&number, 1.15 * radius).bold(true).centred(
            cr,
            (x, y),
            colour.contrasting(),
        )?;
        for (part, angle) in Part::ALL.into_iter().zip([-0.62_f64, 0.0, 0.62]) {
            let at = (x + 36.0 * unit * angle.sin(), y - 36.0 * unit * angle.cos());
            if standing.has_star(part) {
                marks::star(cr, at, 10.5 * unit, Colour::hex(0xffcb2e))?;
            } else {
                marks::star(cr, at, 8.0 * unit, Colour::WHITE.faded(0.45))?;
            }
        }
        let title = context.text(&standing.title, (9.0 * unit).clamp(10.0, 17.0)).bold(true);
        let title = title.in_block(88.0 * unit).shrunk(cr, 26.0 * unit, 8.0);
        let (width, height) = title.extent(cr);
        let label = Rect::new(x - 44.0 * unit, y + 31.0 * unit, 88.0 * unit, height);
        rounded(cr, Rect::around(label.centre(), width + 12.0, height + 5.0), 8.0);
        palette.card.faded(0.92).fill(cr)?;
        title.centred_in(cr, label, palette.ink)?;
        let Some((_, mut portrait)) = self.here.filter(|(here, _)| *here == stop) else {
            return Ok(());
        };
        let beside = Rect::around((x - 37.0 * unit, y + 4.0 * unit), 30.0 * unit, 30.0 * unit);
        circle(cr, beside.centre(), 16.6 * unit);
        Colour::WHITE.fill(cr)?;
        portrait.paint(cr, &context.within(beside), Duration::ZERO)
    }
}

impl Picture for Map {
    fn paint(&mut self, cr: &Context, context: &PaintContext, _: Duration) -> Drawn {
        let (area, plan) = (context.area.inset(8.0), Plan::new(context.area, self.stops.len()));
        garden::by_day_or_night(cr, context, || self.paint_ground(cr, area, &plan))?;
        (0..self.stops.len()).try_for_each(|stop| self.paint_stop(cr, context, &plan, stop))
    }
}
