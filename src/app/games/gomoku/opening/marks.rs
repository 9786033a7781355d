//! What an opening rule draws on the board: the zone, the lettered offers, and an offer's twin.

use cairo::Context;
use pavilion_core::gomoku::{Position, Step, Zone};
use pavilion_core::grid::Point;

use super::text::letter;
use crate::games::duel::Grid;
use crate::games::gomoku::art::STONE;
use crate::paint::marks::{edged, ring};
use crate::paint::shapes::{circle, polyline, rounded};
use crate::paint::{Colour, Drawn, PaintContext, Rect, Sprite, isolated};

/// An offer's size beside a stone's.
const OFFER: f64 = 0.88;

/// Shades the points that the next stone may not take, and outlines the square.
pub fn zone(cr: &Context, context: &PaintContext, grid: &Grid, position: &Position) -> Drawn {
    let Some(Step::Place(zone @ (Zone::Inside(side) | Zone::Outside(side)))) =
        position.opening_step()
    else {
        return Ok(());
    };
    let (width, corner) = (f64::from(side) * grid.cell, 0.3 * grid.cell);
    let square = Rect::around(grid.locate(Zone::centre(grid.size)), width, width);
    isolated(cr, || {
        rounded(cr, square, corner);
        if matches!(zone, Zone::Inside(_)) {
            rounded(cr, grid.cells, corner);
        }
        cr.set_fill_rule(cairo::FillRule::EvenOdd);
        context.palette.maple_ink.faded(0.24).fill(cr)
    })?;
    rounded(cr, square, corner);
    edged(cr, context.palette.accent, (0.055 * grid.cell).clamp(1.5, 4.0))
}

/// Each offer as a small `stone` in a ring, with its letter.
pub fn offers(
    cr: &Context,
    context: &PaintContext,
    grid: &Grid,
    position: &Position,
    stone: &Sprite,
) -> Drawn {
    for (index, &point) in position.offers().iter().enumerate() {
        let at = grid.locate(point);
        stone.paint_scaled(cr, at, OFFER, 0.72)?;
        circle(cr, at, OFFER * STONE * grid.cell);
        context.palette.accent.stroke(cr, (0.06 * grid.cell).max(1.5))?;
        paint_letter(cr, context, grid, (point, index), Colour::WHITE)?;
    }
    Ok(())
}

/// Joins a refused point to the offer that it is symmetric to, and gives it the same letter.
pub fn twins(
    cr: &Context,
    context: &PaintContext,
    grid: &Grid,
    position: &Position,
    [refused, offered]: [Point; 2],
) -> Drawn {
    let Some(index) = position.offers().iter().position(|&it| it == offered) else { return Ok(()) };
    let (from, to, colour) = (grid.locate(refused), grid.locate(offered), context.palette.bad);
    let (radius, width) = (STONE * grid.cell, (0.06 * grid.cell).max(1.5));
    let share = radius / (to.0 - from.0).hypot(to.1 - from.1);
    let (across, down) = (share * (to.0 - from.0), share * (to.1 - from.1));
    circle(cr, from, radius);
    Colour::WHITE.faded(0.85).fill(cr)?;
    isolated(cr, || {
        cr.set_dash(&[1.5 * width, 2.5 * width], 0.0);
        polyline(cr, [(from.0 + across, from.1 + down), (to.0 - across, to.1 - down)]);
        circle(cr, from, radius);
        colour.stroke(cr, width)
    })?;
    ring(cr, to, radius, colour)?;
    paint_letter(cr, context, grid, (refused, index), colour)
}

fn paint_letter(
    cr: &Context,
    context: &PaintContext,
    grid: &Grid,
    (point, index): (Point, usize),
    colour: Colour,
) -> Drawn {
    let size = (0.5 * grid.cell).max(9.0).min(0.75 * grid.cell);
    context.text(&letter(index), size).bold(true).centred(cr, grid.locate(point), colour)
}
