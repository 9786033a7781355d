//! Maple tiles in a walnut tray, marked with brush strokes of lacquer.

use std::f64::consts::{PI, TAU};

use cairo::Context;

use crate::games::duel::Piece;
use crate::paint::shapes::{circle, polyline, rounded};
use crate::paint::wood::{self, Grain, scatter};
use crate::paint::{Colour, Drawn, PaintContext, Rect};

const CINNABAR: Colour = Colour::hex(0xb92a1b);
const INDIGO: Colour = Colour::hex(0x1b3f78);

pub fn ink(piece: Piece) -> Colour {
    [CINNABAR, INDIGO][piece as usize]
}

pub fn tile(cr: &Context, context: &PaintContext, cell: Rect) -> Drawn {
    let (palette, side) = (context.palette, cell.shorter_side());
    let (face, corner) = (Rect::around(cell.centre(), 0.94 * side, 0.94 * side), 0.07 * side);
    rounded(cr, face.moved(0.004 * side, 0.016 * side), corner);
    palette.maple.mixed(palette.walnut, 0.7).shaded(0.25).fill(cr)?;
    // Each is cut from a different part of one plank.
    let cut = scatter((cell.x * 7.0 + cell.y * 131.0) as u32);
    let plank = Rect::new(face.x - 2.0 * cut * side, face.y - cut * side, 3.0 * side, 3.0 * side);
    rounded(cr, face, corner);
    wood::fill(cr, plank, Grain::Down, palette.maple.lit(0.18), palette)?;
    rounded(cr, face.inset(0.6), corner);
    Colour::WHITE.faded(0.4).stroke(cr, 1.2)
}

/// A piece in `cell`, drawn in as far as `progress`.
pub fn mark(
    cr: &Context,
    context: &PaintContext,
    cell: Rect,
    piece: Piece,
    character: Option<&str>,
    progress: f64,
) -> Drawn {
    let (side, (x, y), colour) = (cell.shorter_side(), cell.centre(), ink(piece));
    if let Some(character) = character {
        // The mark stays in the corner, since an emoji takes no side's colour.
        mark(
            cr,
            context,
            Rect::around((x - 0.33 * side, y - 0.33 * side), 0.24 * side, 0.24 * side),
            piece,
            None,
            progress,
        )?;
        return context.text(character, 0.56 * side).bold(true).centred(
            cr,
            (x, y),
            colour.faded(progress),
        );
    }
    let at = |right: f64, down: f64| (x + right * side, y + down * side);
    match piece {
        Piece::Leading => {
            let slash = |sign: f64| {
                move |t: f64| {
                    let bow = 0.022 * (PI * t).sin();
                    at(sign * (0.5 * t - 0.25 + bow), 0.52 * t - 0.26 - bow)
                }
            };
            brush(cr, slash(1.0), side, colour, 2.0 * progress)?;
            brush(cr, slash(-1.0), side, colour, 2.0 * progress - 1.0)
        }
        Piece::Following => {
            let round = |t: f64| {
                let ((down, right), radius) =
                    ((-0.56 * PI - 1.02 * TAU * t).sin_cos(), 0.27 - 0.012 * t);
                at(radius * right, radius * down)
            };
            brush(cr, round, side, colour, progress)
        }
    }
}

/// A stroke that lands heavily and lifts away, with a thread of light along it.
fn brush(
    cr: &Context,
    path: impl Fn(f64) -> (f64, f64),
    side: f64,
    colour: Colour,
    progress: f64,
) -> Drawn {
    const DABS: f64 = 40.0;
    if progress <= 0.0 {
        return Ok(());
    }
    let along = || (0..=DABS as u8).map(|dab| f64::from(dab) / DABS * progress.min(1.0));
    let half_width = |t: f64| side * (0.062 - 0.03 * t * t);
    let edge = |t: f64, sign: f64| {
        let ((x, y), (ahead_x, ahead_y)) = (path(t), path(t + 0.001));
        let (sin, cos) = (ahead_y - y).atan2(ahead_x - x).sin_cos();
        (x + sign * sin * half_width(t), y - sign * cos * half_width(t))
    };
    polyline(cr, along().map(|t| edge(t, 1.0)).chain(along().rev().map(|t| edge(t, -1.0))));
    cr.close_path();
    for end in [0.0, progress.min(1.0)] {
        circle(cr, path(end), half_width(end));
    }
    colour.fill(cr)?;
    let lit = |t: f64| (path(t).0 - 0.3 * half_width(t), path(t).1 - 0.4 * half_width(t));
    polyline(cr, along().filter(|t| (0.02..0.42).contains(t)).map(lit));
    colour.lit(0.7).faded(0.4).stroke(cr, 0.014 * side)
}
