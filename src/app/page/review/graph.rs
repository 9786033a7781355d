//! The graph over the moves. Proved stretches are solid, and estimates dashed.

use std::time::Duration;

use cairo::Context;
use pavilion_core::coach::{GraphPoint, Scale};

use crate::paint::shapes::{circle, polyline, rounded};
use crate::paint::{Drawn, PaintContext, Picture, Rect, isolated};

#[derive(Clone, PartialEq)]
pub struct Graph {
    pub scale: Scale,
    pub title: String,
    /// How many moves there are, assessed or not.
    pub moves: usize,
    /// Each value, and whether it is proved.
    pub points: Vec<(f64, bool)>,
    /// The position after each mistake, and whether that is proved.
    pub mistakes: Vec<(usize, bool)>,
    pub current: usize,
}

impl Graph {
    pub fn points_of(graph: &[GraphPoint]) -> Vec<(f64, bool)> {
        graph.iter().map(|point| (point.value, point.proved)).collect()
    }

    fn plot(area: Rect) -> Rect {
        Rect::new(area.x + 12.0, area.y + 22.0, area.width - 24.0, area.height - 30.0)
    }

    pub fn move_at(&self, area: Rect, x: f64) -> usize {
        let plot = Self::plot(area);
        (((x - plot.x) / plot.width.max(1.0) * self.moves as f64).round() as usize).min(self.moves)
    }
}

impl Picture for Graph {
    fn paint(&mut self, cr: &Context, context: &PaintContext, _: Duration) -> Drawn {
        let (palette, plot) = (context.palette, Self::plot(context.area));
        rounded(cr, context.area.inset(1.0), 9.0);
        palette.card.fill(cr)?;
        context.text(&self.title, 11.0).aligned(
            cr,
            (plot.x, context.area.y + 11.0),
            0.0,
            palette.ink.faded(0.7),
        )?;
        let most = self
            .points
            .iter()
            .map(|&(value, _)| value)
            .filter(|value| value.is_finite())
            .fold(3.0, f64::max);
        let (top, base) = if self.scale == Scale::Waste { (1.3 * most, 0.0) } else { (1.0, 0.5) };
        let across = |index: usize| plot.x + plot.width * index as f64 / self.moves.max(1) as f64;
        let up = |value: f64| plot.bottom() - plot.height * (value / top).clamp(0.0, 1.0);
        let at = |index: usize| (across(index), up(self.points[index].0));

        polyline(cr, [(plot.x, up(base)), (plot.right(), up(base))]);
        palette.ink.faded(0.25).stroke(cr, 1.0)?;
        let Some(last) = self.points.len().checked_sub(1) else { return Ok(()) };
        polyline(cr, (0..=last).map(at).chain([(across(last), up(base)), (plot.x, up(base))]));
        context.accent.faded(0.16).fill(cr)?;
        for proved in [true, false] {
            isolated(cr, || {
                cr.set_dash(if proved { &[] } else { &[3.0, 4.0] }, 0.0);
                (1..=last)
                    .filter(|&index| self.points[index].1 == proved)
                    .for_each(|index| polyline(cr, [at(index - 1), at(index)]));
                context.accent.stroke(cr, 2.0)
            })?;
        }
        polyline(
            cr,
            [(across(self.current), plot.y - 3.0), (across(self.current), plot.bottom() + 3.0)],
        );
        palette.ink.stroke(cr, 1.5)?;
        self.mistakes.iter().try_for_each(|&(index, proved)| {
            circle(cr, at(index), 3.5);
            if proved { palette.bad } else { palette.card }.apply(cr);
            cr.fill_preserve()?;
            palette.bad.stroke(cr, 1.8)
        })
    }
}
