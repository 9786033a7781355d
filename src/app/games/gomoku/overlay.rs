//! What is drawn over the stones: forbidden points, threats, and lines of play to come.

use cairo::Context;
use pavilion_core::gomoku::{Colour as Side, Forbidden, Threats};
use pavilion_core::grid::Point;

use super::{art, text};
use crate::games::duel::Grid;
use crate::paint::marks::edged;
use crate::paint::shapes::{polyline, rounded};
use crate::paint::{Colour, Drawn, PaintContext, Rect};

/// A few words on a pill that stays within the board.
fn tag(
    cr: &Context,
    context: &PaintContext,
    grid: &Grid,
    (x, y): (f64, f64),
    words: &str,
    colour: Colour,
) -> Drawn {
    let size = (0.31 * grid.cell).max(8.0);
    let text = context.text(words, size).bold(true);
    let width = text.extent(cr).0 + 0.8 * size;
    let x = x.max(grid.slab.x + width / 2.0).min(grid.slab.right() - width / 2.0);
    rounded(cr, Rect::around((x, y), width, 1.4 * size), size);
    colour.apply(cr);
    cr.fill_preserve()?;
    colour.contrasting().faded(0.55).stroke(cr, 1.0)?;
    text.aligned(cr, (x, y), 0.5, colour.contrasting())
}

pub fn forbidden_point(
    cr: &Context,
    context: &PaintContext,
    grid: &Grid,
    forbidden: &Forbidden,
) -> Drawn {
    let ((x, y), arm) = (grid.locate(forbidden.point), 0.16 * grid.cell);
    for slant in [-arm, arm] {
        polyline(cr, [(x - slant, y - arm), (x + slant, y + arm)]);
    }
    edged(cr, context.palette.bad, (0.08 * grid.cell).max(2.0))?;
    tag(
        cr,
        context,
        grid,
        (x, y + 0.42 * grid.cell),
        text::foul_sign(forbidden.foul),
        context.palette.bad,
    )
}

/// The lines that make a point forbidden.
pub fn foul_lines(
    cr: &Context,
    context: &PaintContext,
    grid: &Grid,
    forbidden: &Forbidden,
) -> Drawn {
    forbidden.lines.iter().try_for_each(|line| enclose(cr, grid, line, context.palette.bad))?;
    tag(
        cr,
        context,
        grid,
        above(grid, forbidden.point),
        &text::foul(forbidden.foul),
        context.palette.bad,
    )
}

fn above(grid: &Grid, point: Point) -> (f64, f64) {
    let (x, y) = grid.locate(point);
    (x, y - 0.62 * grid.cell)
}

/// A loop around a line of stones.
fn enclose(cr: &Context, grid: &Grid, stones: &[Point], colour: Colour) -> Drawn {
    let Some((&first, &last)) = stones.first().zip(stones.last()) else { return Ok(()) };
    let (from, to, radius) = (grid.locate(first), grid.locate(last), 0.53 * grid.cell);
    let (across, half) =
        ((to.1 - from.1).atan2(to.0 - from.0) + std::f64::consts::FRAC_PI_2, std::f64::consts::PI);
    cr.new_sub_path();
    cr.arc(from.0, from.1, radius, across, across + half);
    cr.arc(to.0, to.1, radius, across + half, across + 2.0 * half);
    cr.close_path();
    edged(cr, colour, (0.055 * grid.cell).max(1.5))
}

pub fn threats(cr: &Context, context: &PaintContext, grid: &Grid, threats: &Threats) -> Drawn {
    let colour = |side: Side| [context.palette.accent, context.palette.rival][side as usize];
    threats
        .lines
        .iter()
        .try_for_each(|line| enclose(cr, grid, &line.stones, colour(line.colour)))?;
    for threat in &threats.points {
        let ((x, y), reach) = (grid.locate(threat.point), 0.2 * grid.cell);
        // Where both sides want one point, White's mark sits inside Black's.
        let reach = if threat.colour == Side::White { 0.72 * reach } else { reach };
        polyline(cr, [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)]);
        cr.close_path();
        art::body(threat.colour).apply(cr);
        cr.fill_preserve()?;
        colour(threat.colour).stroke(cr, 1.5)?;
    }
    for threat in &threats.points {
        let ((x, y), side) = (grid.locate(threat.point), [0.44, -0.44][threat.colour as usize]);
        tag(
            cr,
            context,
            grid,
            (x, y + side * grid.cell),
            &text::point_sign(threat.kind),
            art::body(threat.colour),
        )?;
    }
    threats.lines.iter().try_for_each(|line| {
        let middle = grid.locate(line.stones[line.stones.len() / 2]);
        tag(cr, context, grid, middle, &text::line_kind(line.kind), colour(line.colour))
    })
}
