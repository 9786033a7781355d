//! Marks that mean the same on every board. Each has a shape of its own, not only a colour.

use std::f64::consts::{PI, TAU};
use std::time::Duration;

use cairo::Context;
use pavilion_core::coach::Kind;
use pavilion_core::text::characters;
use pavilion_core::tree::Mark;

use super::motion::Span;
use super::shapes::{circle, polyline};
use super::{Colour, Drawn, PaintContext};

/// How long the cursor draws attention to itself after a key.
pub const PULSE: Duration = Duration::from_millis(3000);

/// What a move is known to lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wins,
    Draws,
    Loses,
    NotSure,
}

/// Strokes the current path with a pale edge, which keeps it clear on wood and pieces alike.
pub fn edged(cr: &Context, colour: Colour, width: f64) -> Drawn {
    let path = cr.copy_path()?;
    Colour::WHITE.faded(0.85).stroke(cr, width + 2.5)?;
    cr.append_path(&path);
    colour.stroke(cr, width)
}

/// How far a cursor may be drawn beyond its reach.
pub const PULSE_ROOM: f64 = 12.0;

/// Four corners around a point, which breathe for as long as `pulse` lasts.
pub fn cursor(
    cr: &Context,
    (x, y): (f64, f64),
    reach: f64,
    colour: Colour,
    pulse: Span,
    now: Duration,
) -> Drawn {
    let breath = 0.5 - 0.5 * (3.0 * TAU * pulse.progress(now)).cos();
    let reach = reach + breath * (0.14 * reach).min(6.0);
    for (across, down) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
        let at = |along: f64, up: f64| (x + across * reach * along, y + down * reach * up);
        polyline(cr, [at(0.55, 1.0), at(1.0, 1.0), at(1.0, 0.55)]);
    }
    edged(cr, colour, (0.11 * reach).clamp(2.0, 5.0))
}

pub fn ring(cr: &Context, centre: (f64, f64), radius: f64, colour: Colour) -> Drawn {
    circle(cr, centre, radius);
    edged(cr, colour, (0.13 * radius).clamp(2.0, 6.0))
}

/// A tick, an equals sign, a cross or a question mark, on a disc.
pub fn badge(
    cr: &Context,
    context: &PaintContext,
    centre: (f64, f64),
    radius: f64,
    verdict: Verdict,
) -> Drawn {
    let colour = match verdict {
        Verdict::Wins => context.palette.good,
        Verdict::Loses => context.palette.bad,
        Verdict::Draws | Verdict::NotSure => Colour::hex(0x5e5c64),
    };
    circle(cr, centre, radius);
    colour.apply(cr);
    cr.fill_preserve()?;
    Colour::WHITE.faded(0.9).stroke(cr, (0.1 * radius).max(1.0))?;
    let strokes: &[&[(f64, f64)]] = match verdict {
        Verdict::Wins => &[&[(-0.45, 0.02), (-0.12, 0.36), (0.45, -0.32)]],
        Verdict::Draws => &[&[(-0.4, -0.2), (0.4, -0.2)], &[(-0.4, 0.2), (0.4, 0.2)]],
        Verdict::Loses => &[&[(-0.34, -0.34), (0.34, 0.34)], &[(0.34, -0.34), (-0.34, 0.34)]],
        Verdict::NotSure => {
            return context.text("?", 1.5 * radius).bold(true).centred(cr, centre, Colour::WHITE);
        }
    };
    for stroke in strokes {
        polyline(cr, stroke.iter().map(|(x, y)| (centre.0 + x * radius, centre.1 + y * radius)));
    }
    Colour::WHITE.stroke(cr, 0.22 * radius)
}

/// A review's finding: a cross on a disc, a diamond, a square or a ring.
pub fn fault(
    cr: &Context,
    context: &PaintContext,
    (x, y): (f64, f64),
    radius: f64,
    kind: Kind,
) -> Drawn {
    let outline = |corners: [(f64, f64); 4]| {
        polyline(cr, corners.map(|(right, down)| (x + right * radius, y + down * radius)));
        cr.close_path();
    };
    let (fill, edge) = match kind {
        Kind::Loses => return badge(cr, context, (x, y), radius, Verdict::Loses),
        Kind::MissesWin => {
            outline([(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]);
            (Colour::hex(0xe07b00), Colour::WHITE)
        }
        Kind::Slower => {
            outline([(-0.6, -0.6), (0.6, -0.6), (0.6, 0.6), (-0.6, 0.6)]);
            (context.palette.accent, Colour::WHITE)
        }
        Kind::Doubtful => {
            circle(cr, (x, y), 0.6 * radius);
            (Colour::WHITE, Colour::hex(0x5e5c64))
        }
    };
    fill.apply(cr);
    cr.fill_preserve()?;
    edge.stroke(cr, (0.18 * radius).max(1.2))
}

pub fn star(cr: &Context, (x, y): (f64, f64), radius: f64, colour: Colour) -> Drawn {
    let corner = |index: u8| {
        let (angle, reach) = (
            f64::from(index) * PI / 5.0,
            radius * if index.is_multiple_of(2) { 1.0 } else { 0.45 },
        );
        (x + reach * angle.sin(), y - reach * angle.cos())
    };
    polyline(cr, (0..10).map(corner));
    cr.close_path();
    colour.apply(cr);
    cr.fill_preserve()?;
    colour.shaded(0.45).stroke(cr, 0.06 * radius)
}

/// In characters, on two lines.
pub const LONGEST_LABEL: usize = 6;

/// As much of a label as fits on a point.
pub fn short_label(label: &str) -> String {
    let shown = Vec::from_iter(characters(label).take(LONGEST_LABEL));
    let line = if shown.len() > 3 + usize::from(label.is_ascii()) {
        shown.len().div_ceil(2)
    } else {
        LONGEST_LABEL
    };
    Vec::from_iter(shown.chunks(line).map(<[&str]>::concat)).join("\n")
}

/// Makes the path of a player's triangle, square, circle or cross, in a room `unit` wide.
pub fn trace(cr: &Context, mark: &Mark, (x, y): (f64, f64), unit: f64) {
    let outline = |corners: &[(f64, f64)]| {
        polyline(cr, corners.iter().map(|(right, down)| (x + right * unit, y + down * unit)));
        cr.close_path();
    };
    match mark {
        Mark::Triangle(_) => outline(&[(0.0, -0.29), (0.25, 0.15), (-0.25, 0.15)]),
        Mark::Square(_) => outline(&[(-0.2, -0.2), (0.2, -0.2), (0.2, 0.2), (-0.2, 0.2)]),
        Mark::Circle(_) => circle(cr, (x, y), 0.23 * unit),
        Mark::Cross(_) => {
            outline(&[(-0.2, -0.2), (0.2, 0.2)]);
            outline(&[(0.2, -0.2), (-0.2, 0.2)]);
        }
        Mark::Label(..) | Mark::Arrow(..) => {}
    }
}
