//! A turned wooden board with dished holes, and glass marbles.

use std::f64::consts::PI;

use cairo::Context;
use pavilion_core::grid::Point;
use pavilion_core::pegs::{Holes, Lattice};

use super::geometry::{Geometry, MARBLE, TAKEN_SCALE};
use crate::paint::shapes::{circle, ellipse, glow};
use crate::paint::wood::{self, Grain, scatter};
use crate::paint::{Colour, Drawn, PaintContext, Rect, Sprite, isolated, marks};

/// The glass, which varies a little from marble to marble.
pub const GLASS: [Colour; 6] = [
    Colour::hex(0x0f7f86),
    Colour::hex(0x146fa8),
    Colour::hex(0x0e8a78),
    Colour::hex(0x1a63ad),
    Colour::hex(0x0d7896),
    Colour::hex(0x13866c),
];

/// A source that runs with the light across a circle, from `near` the light to `far` from it.
fn across(cr: &Context, (x, y): (f64, f64), radius: f64, near: Colour, far: Colour) -> Drawn {
    let (right, down) = (0.6 * radius, 0.8 * radius);
    let stops = [(0.0, near), (0.48, near.faded(0.15)), (0.52, far.faded(0.15)), (1.0, far)];
    Colour::linear(cr, (x - right, y - down), (x + right, y + down), &stops)
}

/// A rounded edge: raised ones catch the light on their near side, and sunken ones on their far.
fn edge(cr: &Context, centre: (f64, f64), radius: f64, width: f64, raised: bool) -> Drawn {
    let (light, shade) = (Colour::hex(0xfff4dc).faded(0.2), Colour::hex(0x2a1000).faded(0.22));
    let (near, far) = if raised { (light, shade) } else { (shade, light) };
    across(cr, centre, radius, near, far)?;
    for share in [1.0, 0.65, 0.3] {
        circle(cr, centre, radius);
        cr.set_line_width(width * share);
        cr.stroke()?;
    }
    Ok(())
}

pub fn board(cr: &Context, context: &PaintContext, geometry: &Geometry, finish: Holes) -> Drawn {
    let (palette, centre, unit, radius) =
        (context.palette, geometry.centre, geometry.unit, geometry.radius());
    let (plank, spread) = (Rect::around(centre, 2.0 * radius, 2.0 * radius), 1.04 * radius);
    glow(
        cr,
        (centre.0 + 0.012 * radius, centre.1 + 0.026 * radius),
        (spread, spread),
        0.93,
        palette.shadow,
    )?;
    circle(cr, (centre.0, centre.1 + 0.014 * radius), radius);
    palette.walnut.shaded(0.5).fill(cr)?;
    circle(cr, centre, radius);
    wood::fill(cr, plank, Grain::Across, palette.walnut, palette)?;
    edge(cr, centre, radius - 0.04 * unit, 0.08 * unit, true)?;

    let half_gutter = 1.2 * MARBLE * TAKEN_SCALE * unit;
    for share in [2.0, 1.7, 1.3, 0.8] {
        circle(cr, centre, geometry.gutter);
        Colour::hex(0x1c0a00).faded(0.11).stroke(cr, share * half_gutter)?;
    }
    edge(cr, centre, geometry.gutter + half_gutter, 0.06 * unit, false)?;
    let face = geometry.gutter - half_gutter - 0.02 * unit;
    circle(cr, centre, face);
    wood::fill(cr, plank, Grain::Down, palette.maple, palette)?;
    edge(cr, centre, face - 0.03 * unit, 0.07 * unit, true)?;

    for hole in geometry.board.holes() {
        dish(cr, context, geometry.locate(hole), 0.3 * unit)?;
    }
    for at in finish.iter().map(|hole| geometry.locate(hole)) {
        marks::star(cr, at, 0.15 * unit, palette.brass)?;
        marks::ring(cr, at, 0.44 * unit, palette.walnut.shaded(0.5))?;
    }
    coordinates(cr, context, geometry)
}

fn dish(cr: &Context, context: &PaintContext, (x, y): (f64, f64), radius: f64) -> Drawn {
    let wood = context.palette.maple.mixed(context.palette.walnut, 0.45);
    circle(cr, (x, y), radius);
    let stops = [(0.0, wood.lit(0.22)), (0.5, wood.shaded(0.1)), (1.0, wood.shaded(0.62))];
    Colour::radial(cr, (x + 0.35 * radius, y + 0.45 * radius), 1.6 * radius, &stops)?;
    cr.fill()?;
    edge(cr, (x, y), 1.03 * radius, 0.12 * radius, false)?;
    context.palette.outline.map_or(Ok(()), |ink| {
        circle(cr, (x, y), radius);
        ink.stroke(cr, 1.5)
    })
}

/// A row of letters and a column of numbers. The triangle's follow two of its sides.
fn coordinates(cr: &Context, context: &PaintContext, geometry: &Geometry) -> Drawn {
    let (board, unit, (x, y)) = (geometry.board, geometry.unit, geometry.centre);
    let margin = Geometry::margin(context.area);
    let outside = geometry.radius() + 0.5 * margin;
    let is_slanted = board.lattice() == Lattice::Triangular;
    let (size, ink) = if is_slanted {
        ((0.2 * unit).max(10.0), context.palette.maple_ink)
    } else {
        ((0.68 * margin).max(10.0), context.palette.ink.faded(0.85))
    };
    let letter = |line: u8| {
        let hole: Point = board.holes().filter(|hole| hole.column == line).last()?;
        let (across, down) = geometry.locate(hole);
        let at = (across, if is_slanted { down + 0.58 * unit } else { y - outside });
        Some((hole.column_letter().to_string(), at))
    };
    let number = |line: u8| {
        let (left, down) = geometry.locate(board.holes().find(|hole| hole.row == line)?);
        let at =
            if is_slanted { (left - 0.55 * unit, down - 0.2 * unit) } else { (x - outside, down) };
        Some(((line + 1).to_string(), at))
    };
    let mut labels = (0..board.size()).flat_map(|line| [letter(line), number(line)]).flatten();
    labels
        .try_for_each(|(label, at)| context.text(&label, size).bold(true).aligned(cr, at, 0.5, ink))
}

/// The shadow of a marble at the origin, with the spot of light that its glass gathers.
pub fn marble_shadow(context: &PaintContext, radius: f64) -> Result<Sprite, cairo::Error> {
    Sprite::draw(Rect::around((0.0, 0.0), 3.2 * radius, 3.2 * radius), context.scale, |cr| {
        glow(
            cr,
            (0.2 * radius, 0.3 * radius),
            (1.2 * radius, 1.18 * radius),
            0.55,
            context.palette.shadow.faded(1.3),
        )?;
        glow(
            cr,
            (0.58 * radius, 0.8 * radius),
            (0.42 * radius, 0.36 * radius),
            0.1,
            GLASS[0].lit(0.65).faded(0.55),
        )
    })
}

/// One of the [`GLASS`] marbles, at the origin.
pub fn marble(context: &PaintContext, radius: f64, kind: usize) -> Result<Sprite, cairo::Error> {
    let glass = GLASS[kind];
    Sprite::draw(
        Rect::around((0.0, 0.0), 2.0 * radius, 2.0 * radius).inset(-2.0),
        context.scale,
        |cr| {
            cr.scale(radius, radius);
            isolated(cr, || {
                circle(cr, (0.0, 0.0), 1.0);
                cr.clip();
                // Glass is brightest opposite the light, where the rays come out.
                let depth = [
                    (0.0, glass.lit(0.45)),
                    (0.35, glass.lit(0.06)),
                    (0.75, glass.shaded(0.4)),
                    (1.0, glass.shaded(0.62)),
                ];
                Colour::radial(cr, (0.3, 0.42), 1.5, &depth)?;
                cr.paint()?;
                isolated(cr, || swirl(cr, PI * scatter(kind as u32 + 3)))?;
                let rim = glass.shaded(0.8);
                Colour::radial(
                    cr,
                    (0.0, 0.0),
                    1.0,
                    &[(0.68, rim.faded(0.0)), (0.92, rim.faded(0.3)), (1.0, rim.faded(0.7))],
                )?;
                cr.paint()
            })?;
            cr.arc(0.0, 0.0, 0.82, 0.12 * PI, 0.48 * PI);
            Colour::WHITE.faded(0.28).stroke(cr, 0.07)?;
            glow(cr, (-0.3, -0.4), (0.56, 0.48), 0.1, Colour::WHITE.faded(0.4))?;
            isolated(cr, || {
                cr.translate(-0.36, -0.46);
                cr.rotate(-0.7);
                ellipse(cr, (0.0, 0.0), (0.2, 0.115));
                Colour::WHITE.faded(0.95).fill(cr)
            })?;
            context.palette.outline.map_or(Ok(()), |ink| {
                circle(cr, (0.0, 0.0), 1.0);
                ink.stroke(cr, 1.5 / radius)
            })
        },
    )
}

/// The ribbon inside a cat's-eye marble.
fn swirl(cr: &Context, turn: f64) -> Drawn {
    cr.rotate(turn);
    for (width, opacity) in [(0.5, 0.13), (0.22, 0.2)] {
        cr.move_to(-0.9, 0.1);
        cr.curve_to(-0.3, -0.5 - width, 0.3, 0.5 - width, 0.9, -0.1);
        cr.curve_to(0.3, 0.5 + width, -0.3, -0.5 + width, -0.9, 0.1);
        Colour::hex(0xe4fff6).faded(opacity).fill(cr)?;
    }
    Ok(())
}
