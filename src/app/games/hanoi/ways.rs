//! The brass arrows on the stand's front that show which ways a disk may go.

use std::f64::consts::PI;

use cairo::Context;
use pavilion_core::hanoi::Variant;

use super::geometry::Geometry;
use crate::paint::shapes::polyline;
use crate::paint::{Drawn, PaintContext};

/// From a pole, in spacings: where an arrow ends, clear of the goal's plate.
const MARGIN: f64 = 0.33;

fn has_arrows(geometry: &Geometry) -> bool {
    matches!(geometry.variant, Variant::Adjacent | Variant::Cyclic)
}

/// The widest that the goal's plate can be.
pub fn room_for_plate(geometry: &Geometry) -> f64 {
    geometry.spacing * if has_arrows(geometry) { 1.9 * MARGIN } else { 1.1 }
}

pub fn paint(cr: &Context, context: &PaintContext, geometry: &Geometry) -> Drawn {
    let (unit, brass, y) =
        (geometry.spacing, context.palette.brass.lit(0.3), geometry.label_line());
    let (width, x) = ((0.011 * unit).max(1.2), |place: f64| geometry.foot_at(place).0);
    // `heading` is 1 for an arrow to the right and −1 for one to the left.
    let head = |(x, y): (f64, f64), heading: f64| {
        let (back, side) = (x - heading * 4.6 * width, 2.7 * width);
        let (tip, notch) = (x + heading * 1.4 * width, back + heading * 1.2 * width);
        polyline(cr, [(tip, y), (back, y - side), (notch, y), (back, y + side)]);
        brass.fill(cr)
    };
    if !has_arrows(geometry) {
        return Ok(());
    }
    for gap in [0.0, 1.0] {
        let (left, right) = ((x(gap + MARGIN), y), (x(gap + 1.0 - MARGIN), y));
        polyline(cr, [left, right]);
        brass.stroke(cr, width)?;
        head(right, 1.0)?;
        if geometry.variant == Variant::Adjacent {
            head(left, -1.0)?;
        }
    }
    if geometry.variant == Variant::Cyclic {
        // From C round under the letters, and back to A.
        let (radius, turn) = (0.065 * unit, MARGIN + 0.11);
        cr.move_to(x(2.0 + MARGIN), y);
        cr.arc(x(2.0 + turn), y + radius, radius, -PI / 2.0, PI / 2.0);
        cr.arc(x(-turn), y + radius, radius, PI / 2.0, 1.5 * PI);
        cr.line_to(x(-MARGIN), y);
        brass.stroke(cr, width)?;
        head((x(-MARGIN), y), 1.0)?;
        for place in [0.48, 1.48] {
            head((x(place), y + 2.0 * radius), -1.0)?;
        }
    }
    Ok(())
}
