//! A kaya board with lacquered lines, and stones of slate and shell.

use std::f64::consts::PI;

use cairo::Context;
use pavilion_core::gomoku::Colour as Side;
use pavilion_core::grid::Point;

use crate::games::duel::Grid;
use crate::paint::shapes::{circle, glow};
use crate::paint::wood::scatter;
use crate::paint::{Colour, Drawn, PaintContext, Rect, Sprite, isolated};

/// A stone's radius, in cells.
pub const STONE: f64 = 0.475;
/// No two shells have the same grain; this many are enough to seem so.
pub const SHELLS: usize = 5;

pub fn body(side: Side) -> Colour {
    [Colour::hex(0x1b1c20), Colour::hex(0xf6f3ec)][side as usize]
}

pub fn board(cr: &Context, context: &PaintContext, grid: &Grid) -> Drawn {
    let (palette, last) = (context.palette, grid.size - 1);
    grid.paint_slab(cr, context, palette.maple)?;
    let ink = palette.maple_ink.faded(if palette.outline.is_some() { 1.0 } else { 0.82 });
    let pixels = |share: f64| (share * grid.cell * context.scale).round().max(1.0) / context.scale;
    let snapped = |place: f64| (place * context.scale).round() / context.scale;
    // Where the board goes on out of sight, its lines run on to the edge of their cells.
    let corners = [0, last].map(|it| Rect::around(grid.locate(Point::new(it, it)), 0.0, 0.0));
    let lines = corners[0].joined(corners[1]).within(grid.cells);
    for point in (0..grid.frame.lines).map(|it| grid.frame.on_board(Point::new(it, it))) {
        let width = |index: u8| pixels(0.022) * if index == 0 || index == last { 2.0 } else { 1.0 };
        let ((x, y), upright, level) = (grid.locate(point), width(point.column), width(point.row));
        let start = |place: f64, width: f64| snapped(place - width / 2.0);
        cr.rectangle(start(x, upright), start(lines.y, upright), upright, lines.height + upright);
        cr.rectangle(start(lines.x, level), start(y, level), lines.width + level, level);
    }
    for point in star_points(grid.size).filter(|&it| grid.frame.contains(it)) {
        let centred = |place: f64| snapped(place - pixels(0.022) / 2.0) + pixels(0.022) / 2.0;
        let (x, y) = grid.locate(point);
        circle(cr, (centred(x), centred(y)), (0.095 * grid.cell).max(2.0));
    }
    ink.fill(cr)?;
    grid.paint_labels(cr, context, ink)
}

pub fn star_points(size: u8) -> impl Iterator<Item = Point> {
    let near = if size < 12 { 2 } else { 3 };
    let is_corner = move |index: u8| index == near || index == size - 1 - near;
    let is_middle = move |index: u8| 2 * index + 1 == size;
    Point::all(size).filter(move |&Point { column, row }| match size {
        19 => [column, row].into_iter().all(|index| is_corner(index) || is_middle(index)),
        _ => is_corner(column) && is_corner(row) || is_middle(column) && is_middle(row),
    })
}

pub fn shadow(context: &PaintContext, radius: f64) -> Result<Sprite, cairo::Error> {
    Sprite::draw(Rect::around((0.0, 0.0), 3.0 * radius, 3.0 * radius), context.scale, |cr| {
        glow(
            cr,
            (0.12 * radius, 0.19 * radius),
            (1.2 * radius, 1.2 * radius),
            0.62,
            context.palette.shadow.faded(1.35),
        )
    })
}

/// A stone at the origin. `shell` picks the grain of a white one.
pub fn stone(
    context: &PaintContext,
    radius: f64,
    side: Side,
    shell: usize,
    character: Option<&str>,
) -> Result<Sprite, cairo::Error> {
    let colour = body(side);
    Sprite::draw(
        Rect::around((0.0, 0.0), 2.0 * radius, 2.0 * radius).inset(-2.0),
        context.scale,
        |cr| {
            isolated(cr, || {
                cr.scale(radius, radius);
                circle(cr, (0.0, 0.0), 1.0);
                cr.clip();
                let stops = match side {
                    Side::Black => [
                        (0.0, Colour::hex(0x62656d)),
                        (0.3, Colour::hex(0x33353b)),
                        (0.7, colour),
                        (1.0, Colour::hex(0x08080a)),
                    ],
                    Side::White => [
                        (0.0, Colour::WHITE),
                        (0.45, colour),
                        (0.8, Colour::hex(0xd9d4c9)),
                        (1.0, Colour::hex(0xaea79a)),
                    ],
                };
                Colour::radial(cr, (-0.33, -0.4), 1.55, &stops)?;
                cr.paint()?;
                // Light from the board comes back up into the far edge.
                glow(cr, (0.62, 0.8), (0.75, 0.5), 0.1, context.palette.maple.faded(0.16))?;
                if side == Side::White {
                    isolated(cr, || grain(cr, shell))?;
                }
                glow(
                    cr,
                    (-0.36, -0.44),
                    (0.36, 0.28),
                    0.0,
                    Colour::WHITE.faded([0.3, 0.9][side as usize]),
                )
            })?;
            circle(cr, (0.0, 0.0), radius - 0.25);
            let (edge, width) = context
                .palette
                .outline
                .map_or((Colour::hex(0x40301c).faded(0.28), 0.7), |ink| (ink, 1.5));
            edge.stroke(cr, width)?;
            character.map_or(Ok(()), |character| {
                context
                    .text(
                        character,
                        if character.len() > 1 && character.is_ascii() { 0.9 } else { 1.12 }
                            * radius,
                    )
                    .bold(true)
                    .centred(cr, (0.0, 0.0), colour.contrasting())
            })
        },
    )
}

/// The growth lines of a clam shell.
fn grain(cr: &Context, shell: usize) -> Drawn {
    let seed = 40 * shell as u32;
    cr.rotate(2.0 * PI * scatter(seed));
    for line in 1..14 {
        circle(cr, (0.0, 3.2), 2.2 + 0.145 * f64::from(line) + 0.06 * scatter(seed + line));
        Colour::hex(0x8a7a60).faded(0.035 + 0.05 * scatter(seed + line + 20)).stroke(cr, 0.04)?;
    }
    Ok(())
}
