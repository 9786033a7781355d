//! Lacquered disks, turned poles and a walnut stand, seen from a little above.

use std::f64::consts::PI;

use cairo::Context;
use pavilion_core::hanoi::{Disk, Peg};
use tr::tr;

use super::geometry::Geometry;
use super::ways;
use crate::paint::shapes::{ellipse, elliptic_arc, glow, polyline, rounded, shadow};
use crate::paint::wood::{self, Grain};
use crate::paint::{Colour, Drawn, PaintContext, Rect, Sprite, isolated, lacquer};

/// Below this many pixels a number is only a smudge.
const SMALLEST_NUMBER: f64 = 6.0;

pub fn disk_colour(disk: Disk, disks: u8) -> Colour {
    // A small tower stays among the warm colours and jade, which sit well together.
    lacquer(f64::from(disk.0 - 1) / f64::from(disks.max(5) - 1))
}

/// Shading for anything round that stands upright between `left` and `right`.
fn roundness(cr: &Context, left: f64, right: f64, colour: Colour) -> Drawn {
    let stops = [
        (0.0, colour.shaded(0.3)),
        (0.1, colour),
        (0.24, colour.lit(0.36)),
        (0.38, colour.lit(0.05)),
        (0.7, colour.shaded(0.14)),
        (0.94, colour.shaded(0.42)),
        (1.0, colour.shaded(0.32)),
    ];
    Colour::linear(cr, (left, 0.0), (right, 0.0), &stops)
}

/// A disk, with the middle of its underside at the origin.
pub fn disk(
    context: &PaintContext,
    geometry: &Geometry,
    disk: Disk,
    disks: u8,
) -> Result<Sprite, cairo::Error> {
    let (radius, thickness) = (geometry.radius(disk), geometry.thickness);
    let face = radius - (0.26 * thickness).min(0.2 * radius);
    let (radii, colour) = ((face, face * geometry.tilt), disk_colour(disk, disks));
    let bounds = Rect::around((0.0, -thickness / 2.0), 2.0 * radius, thickness + 2.0 * radii.1);
    Sprite::draw(bounds.inset(-3.0), context.scale, |cr| {
        let outline = || {
            let bulge = face + (radius - face) * 4.0 / 3.0;
            cr.new_sub_path();
            elliptic_arc(cr, (0.0, -thickness), radii, (PI + 0.25, 2.0 * PI - 0.25));
            let (x, y) = (face * 0.25f64.cos(), radii.1 * 0.25f64.sin());
            cr.curve_to(bulge, -0.92 * thickness, bulge, -0.08 * thickness, x, y);
            elliptic_arc(cr, (0.0, 0.0), radii, (0.25, PI - 0.25));
            cr.curve_to(-bulge, -0.08 * thickness, -bulge, -0.92 * thickness, -x, -thickness - y);
        };
        outline();
        roundness(cr, -radius, radius, colour)?;
        cr.fill_preserve()?;
        isolated(cr, || {
            cr.clip();
            // Bands that follow the rim make its edges roll away from the light.
            for band in 1..=8 {
                let width = thickness * 0.085 * f64::from(band);
                elliptic_arc(cr, (0.0, 0.0), (radius, radii.1), (0.0, PI));
                Colour::BLACK.faded(0.05).stroke(cr, width)?;
                elliptic_arc(cr, (0.0, -thickness), radii, (0.0, PI));
                Colour::WHITE.faded(0.035).stroke(cr, 0.8 * width)?;
            }
            Ok(())
        })?;
        top_face(cr, geometry, radii, colour, context)?;
        outline();
        let edge = context
            .palette
            .outline
            .map_or((colour.shaded(0.55).faded(0.5), 0.8), |ink| (ink, (0.2 * thickness).min(1.5)));
        edge.0.stroke(cr, edge.1)?;

        let size = (0.66 * thickness).max(thickness.min(11.0));
        let (number, middle) = (disk.to_string(), radii.1 - thickness / 2.0);
        if size * context.scale < SMALLEST_NUMBER {
            return Ok(());
        }
        let (text, ink) = (context.text(&number, size).bold(true), colour.contrasting());
        text.centred(cr, (0.0, middle + 0.04 * size), ink.contrasting().faded(0.35))?;
        text.centred(cr, (0.0, middle), ink)
    })
}

fn top_face(
    cr: &Context,
    geometry: &Geometry,
    radii: (f64, f64),
    colour: Colour,
    context: &PaintContext,
) -> Drawn {
    let centre = (0.0, -geometry.thickness);
    let ring = |radius: f64| ellipse(cr, centre, (radius, radius * geometry.tilt));
    ring(radii.0 * 0.985);
    let sheen = [(0.0, colour.lit(0.42)), (0.45, colour.lit(0.2)), (1.0, colour.lit(0.03))];
    Colour::linear(cr, (-radii.0, 0.0), (radii.0, 0.0), &sheen)?;
    cr.fill()?;
    elliptic_arc(cr, centre, radii, (0.4 * PI, 0.9 * PI));
    let glint = [
        (0.0, Colour::WHITE.faded(0.0)),
        (0.35, Colour::WHITE.faded(0.75)),
        (1.0, Colour::WHITE.faded(0.0)),
    ];
    Colour::linear(cr, (-radii.0, 0.0), (0.3 * radii.0, 0.0), &glint)?;
    cr.set_line_width(0.045 * geometry.thickness);
    cr.stroke()?;
    ring(radii.0 - 0.028 * geometry.spacing);
    context.palette.brass.lit(0.4).faded(0.6).stroke(cr, 0.003 * geometry.spacing)?;
    ring(1.3 * geometry.pole_radius());
    colour.shaded(0.72).fill(cr)
}

/// The shadow that `disk` casts on what it rests on, whose radius is `support`.
pub fn contact_shadow(
    cr: &Context,
    geometry: &Geometry,
    at: (f64, f64),
    disk: Disk,
    support: f64,
) -> Drawn {
    let radius = (geometry.radius(disk) + 0.05 * geometry.spacing).min(support);
    let centre = (at.0 + 0.012 * geometry.spacing, at.1 + 0.003 * geometry.spacing);
    glow(cr, centre, (radius, radius * geometry.tilt), 0.78, Colour::BLACK.faded(0.5))
}

/// The part of a pole that rises from the height `from`.
pub fn pole(
    cr: &Context,
    context: &PaintContext,
    geometry: &Geometry,
    peg: Peg,
    from: f64,
) -> Drawn {
    let ((x, foot), radius) = (geometry.foot(peg), geometry.pole_radius());
    let (top, bottom) = (foot - geometry.pole_height, foot - from);
    if bottom <= top {
        return Ok(());
    }
    let dome = radius.min(bottom - top);
    cr.new_sub_path();
    elliptic_arc(cr, (x, top + dome), (radius, dome), (PI, 2.0 * PI));
    elliptic_arc(cr, (x, bottom), (radius, radius * geometry.tilt), (0.0, PI));
    cr.close_path();
    roundness(cr, x - radius, x + radius, context.palette.maple)?;
    cr.fill_preserve()?;
    context
        .palette
        .outline
        .unwrap_or(context.palette.maple.shaded(0.5).faded(0.5))
        .stroke(cr, 0.8)?;
    for groove in [2.0, 2.7].map(|depth| top + depth * radius).into_iter().filter(|&y| y < bottom) {
        elliptic_arc(cr, (x, groove), (0.93 * radius, radius * geometry.tilt), (0.0, PI));
        context.palette.maple.shaded(0.55).faded(0.7).stroke(cr, 0.14 * radius)?;
    }
    Ok(())
}

pub fn stand(cr: &Context, context: &PaintContext, geometry: &Geometry, goal: Peg) -> Drawn {
    let (palette, unit) = (context.palette, geometry.spacing);
    let (top, front) = (geometry.stand_top(), geometry.stand_front());
    let ground = Rect::new(
        front.x + 0.04 * unit,
        front.y,
        front.width - 0.04 * unit,
        front.height + 0.05 * unit,
    );
    shadow(cr, ground, 0.06 * unit, 0.09 * unit, palette.shadow)?;
    for x in [front.x + 0.16 * unit, front.right() - 0.44 * unit] {
        rounded(cr, Rect::new(x, front.y, 0.28 * unit, front.height + 0.04 * unit), 0.025 * unit);
        palette.walnut.shaded(0.6).fill(cr)?;
    }
    // The planks are taken as tall, so that a thin strip shows only a few rings.
    let plank = |rect: Rect, tall: f64| Rect::around(rect.centre(), rect.width, tall * rect.height);
    rounded(
        cr,
        Rect { y: front.y - 0.03 * unit, height: front.height + 0.03 * unit, ..front },
        0.03 * unit,
    );
    wood::fill(cr, plank(front, 5.0), Grain::Across, palette.walnut.shaded(0.3), palette)?;
    let (narrowing, corner) = (0.3 * top.height, 0.012 * unit);
    cr.move_to(top.x, top.bottom());
    cr.curve_to(
        top.x,
        top.bottom() - corner,
        top.x + narrowing - corner,
        top.y,
        top.x + narrowing + corner,
        top.y,
    );
    cr.line_to(top.right() - narrowing - corner, top.y);
    cr.curve_to(
        top.right() - narrowing + corner,
        top.y,
        top.right(),
        top.bottom() - corner,
        top.right(),
        top.bottom(),
    );
    wood::fill(
        cr,
        plank(top, 2.2).moved(0.0, 0.5 * top.height),
        Grain::Across,
        palette.walnut.lit(0.1),
        palette,
    )?;
    polyline(cr, [(top.x + corner, top.bottom()), (top.right() - corner, top.bottom())]);
    palette.walnut.lit(0.45).faded(0.8).stroke(cr, 0.007 * unit)?;

    for &peg in geometry.variant.pegs() {
        let (foot, collar) = (geometry.foot(peg), 2.0 * geometry.pole_radius());
        if peg == goal {
            for (radius, width) in [(geometry.widest(), 0.007), (0.9 * geometry.widest(), 0.003)] {
                ellipse(cr, foot, (radius, radius * geometry.tilt));
                palette.brass.faded(0.85).stroke(cr, width * unit)?;
            }
        }
        let beside = (foot.0 + 1.2 * collar, foot.1);
        glow(
            cr,
            beside,
            (3.2 * collar, collar * geometry.tilt * 1.5),
            0.1,
            Colour::BLACK.faded(0.35),
        )?;
        ellipse(cr, foot, (collar, collar * geometry.tilt));
        roundness(cr, foot.0 - collar, foot.0 + collar, palette.brass)?;
        cr.fill()?;
        label(cr, context, geometry, peg, peg == goal)?;
    }
    ways::paint(cr, context, geometry)
}

/// A peg's letter. The goal's is on a brass plate, and says so where there is room.
fn label(
    cr: &Context,
    context: &PaintContext,
    geometry: &Geometry,
    peg: Peg,
    is_goal: bool,
) -> Drawn {
    let (centre, height) = ((geometry.foot(peg).0, geometry.label_line()), geometry.label_height());
    let (brass, size) = (context.palette.brass, (0.5 * height).max(height.min(11.0)));
    if !is_goal {
        return context.text(&peg.to_string(), 1.1 * size).bold(true).centred(
            cr,
            centre,
            brass.lit(0.45),
        );
    }
    let plate_width = |words: &str| context.text(words, size).bold(true).extent(cr).0 + 1.3 * size;
    let words = Some(tr!("{peg} · Goal", peg))
        .filter(|words| plate_width(words) < ways::room_for_plate(geometry))
        .unwrap_or_else(|| peg.to_string());
    let text = context.text(&words, size).bold(true);
    let plate = Rect::around(centre, plate_width(&words), 1.42 * size);
    rounded(cr, plate, 0.3 * size);
    let stops = [(0.0, brass.lit(0.4)), (1.0, brass.shaded(0.12))];
    Colour::linear(cr, (plate.x, plate.y), (plate.x, plate.bottom()), &stops)?;
    cr.fill()?;
    text.centred(cr, centre, brass.contrasting())
}
