//! The graph over the moves. Proved stretches are solid, and estimates dashed.

use std::time::Duration;

use cairo::Context;
use pavilion_core::coach::{GraphPoint, Kind};

use crate::page::Scale;
use crate::paint::shapes::{polyline, rounded};
use crate::paint::{Drawn, PaintContext, Picture, Rect, isolated, marks};

/// A longer game is drawn from this many of its positions, and of its mistakes.
const MOST_POINTS: usize = 500;

#[derive(Clone, PartialEq)]
pub struct Graph {
    pub scale: Scale,
    pub title: String,
    pub points: Vec<GraphPoint>,
    /// The position after each mistake.
    pub mistakes: Vec<(usize, Kind)>,
    pub current: usize,
}

impl Graph {
    pub fn moves(&self) -> usize {
        self.points.len().saturating_sub(1)
    }

    fn plot(area: Rect) -> Rect {
        Rect::new(area.x + 12.0, area.y + 24.0, area.width - 24.0, area.height - 32.0)
    }

    pub fn move_at(&self, area: Rect, x: f64) -> usize {
        let (plot, moves) = (Self::plot(area), self.moves());
        (((x - plot.x) / plot.width.max(1.0) * moves as f64).round() as usize).min(moves)
    }

    fn value(&self, index: usize) -> Option<f64> {
        match *self.points.get(index)? {
            GraphPoint::Unknown => None,
            GraphPoint::Estimate(value) | GraphPoint::Proved(value) => Some(value.into()),
            GraphPoint::Lost => Some(f64::INFINITY),
        }
    }
}

impl Picture for Graph {
    fn paint(&mut self, cr: &Context, context: &PaintContext, _: Duration) -> Drawn {
        let (palette, plot, moves) = (context.palette, Self::plot(context.area), self.moves());
        rounded(cr, context.area.inset(1.0), 9.0);
        palette.card.fill(cr)?;
        let title = context.text(&self.title, 11.0);
        title.aligned(cr, (plot.x, context.area.y + 11.0), 0.0, palette.ink.faded(0.7))?;
        let drawn = (0..moves).step_by(moves / MOST_POINTS + 1).chain([moves]);
        let known: Vec<(usize, f64)> = drawn.filter_map(|it| Some((it, self.value(it)?))).collect();
        let most = known.iter().map(|it| it.1).filter(|it| it.is_finite()).fold(3.0, f64::max);
        let (top, base) = if self.scale == Scale::Waste { (1.3 * most, 0.0) } else { (1.0, 0.5) };
        let across = |index: usize| plot.x + plot.width * index as f64 / moves.max(1) as f64;
        let up = |value: f64| plot.bottom() - plot.height * (value / top).clamp(0.0, 1.0);
        let at = |&(index, value): &(usize, f64)| (across(index), up(value));

        polyline(cr, [(plot.x, up(base)), (plot.right(), up(base))]);
        palette.ink.faded(0.25).stroke(cr, 1.0)?;
        let Some((first, last)) = known.first().zip(known.last()) else { return Ok(()) };
        polyline(cr, known.iter().chain(&[(last.0, base), (first.0, base)]).map(at));
        context.accent.faded(0.16).fill(cr)?;
        for estimated in [false, true] {
            isolated(cr, || {
                cr.set_dash(if estimated { &[3.0, 4.0] } else { &[] }, 0.0);
                for pair in known.windows(2) {
                    if matches!(self.points[pair[1].0], GraphPoint::Estimate(_)) == estimated {
                        polyline(cr, pair.iter().map(at));
                    }
                }
                context.accent.stroke(cr, 2.0)
            })?;
        }
        let x = across(self.current);
        polyline(cr, [(x, plot.y - 3.0), (x, plot.bottom() + 3.0)]);
        palette.ink.stroke(cr, 1.5)?;
        let mut mistakes = self.mistakes.iter().step_by(self.mistakes.len() / MOST_POINTS + 1);
        mistakes.try_for_each(|&(index, kind)| {
            marks::fault(cr, context, at(&(index, self.value(index).unwrap_or(base))), 6.0, kind)
        })
    }
}
