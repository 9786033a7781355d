//! Small charts: a line over time, and bars of results.

use std::time::Duration;

use cairo::Context;

use crate::paint::shapes::{circle, polyline, rounded};
use crate::paint::{Drawn, PaintContext, Picture, Rect};

const TEXT: f64 = 11.0;
/// The room for a bar and its words.
pub const BAR_ROW: f64 = 44.0;

/// Values in the order that they came. The scale has at least the range `floor`.
pub struct LineChart {
    pub values: Vec<f64>,
    pub floor: (f64, f64),
}

/// Each row's name and figures in words, with its wins, draws and losses.
pub struct Bars(pub Vec<(String, String, [usize; 3])>);

impl Picture for LineChart {
    fn paint(&mut self, cr: &Context, context: &PaintContext, _: Duration) -> Drawn {
        let (area, ink) = (context.area, context.palette.ink);
        let plot = Rect::new(area.x + 34.0, area.y + 9.0, area.width - 40.0, area.height - 18.0);
        let (low, high) =
            self.values.iter().fold(self.floor, |(low, high), &it| (low.min(it), high.max(it)));
        let up = |value: f64| plot.bottom() - plot.height * (value - low) / (high - low);
        for value in [low, high] {
            polyline(cr, [(plot.x, up(value)), (plot.right(), up(value))]);
            ink.faded(0.18).stroke(cr, 1.0)?;
            let label = value.round().to_string();
            context.text(&label, TEXT).aligned(
                cr,
                (plot.x - 6.0, up(value)),
                1.0,
                ink.faded(0.7),
            )?;
        }
        let step = plot.width / self.values.len().saturating_sub(1).max(1) as f64;
        let places = self.values.iter().rev().zip(0..);
        let places = places.map(|(&value, ago)| (plot.right() - step * f64::from(ago), up(value)));
        polyline(cr, places.clone());
        context.accent.stroke(cr, 2.0)?;
        places.take(if step < 10.0 { 1 } else { usize::MAX }).try_for_each(|at| {
            circle(cr, at, 3.0);
            context.accent.fill(cr)
        })
    }
}

impl Picture for Bars {
    fn paint(&mut self, cr: &Context, context: &PaintContext, _: Duration) -> Drawn {
        let (area, palette) = (context.area, context.palette);
        for ((name, figures, counts), row) in self.0.iter().zip(0..) {
            let top = area.y + BAR_ROW * f64::from(row);
            context.text(name, TEXT).aligned(cr, (area.x, top + 9.0), 0.0, palette.ink)?;
            let figures = context.text(figures, TEXT).fitted(cr, area.width);
            figures.aligned(cr, (area.x, top + 32.0), 0.0, palette.ink.faded(0.7))?;
            let (mut left, each) =
                (area.x, area.width / counts.iter().sum::<usize>().max(1) as f64);
            let colours = [palette.good, palette.ink.faded(0.3), palette.bad];
            for (&count, colour) in counts.iter().zip(colours).filter(|(count, _)| **count > 0) {
                let width = each * count as f64;
                rounded(cr, Rect::new(left, top + 18.0, (width - 2.0).max(1.0), 5.0), 2.0);
                colour.fill(cr)?;
                left += width;
            }
        }
        Ok(())
    }
}
