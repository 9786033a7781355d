//! Rectangles, common paths and soft shadows.

use std::f64::consts::{FRAC_PI_2, TAU};

use cairo::Context;

use super::{Colour, Drawn, isolated};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width: width.max(0.0), height: height.max(0.0) }
    }

    pub fn around((x, y): (f64, f64), width: f64, height: f64) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub fn centre(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn shorter_side(self) -> f64 {
        self.width.min(self.height)
    }

    pub fn contains(self, (x, y): (f64, f64)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn inset(self, margin: f64) -> Self {
        Self::around(self.centre(), self.width - 2.0 * margin, self.height - 2.0 * margin)
    }

    /// The smallest rectangle that holds both.
    pub fn joined(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// The part of it that is in `other`.
    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub fn moved(self, right: f64, down: f64) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// The left and right parts, the left taking `share` of the width.
    pub fn split_across(self, share: f64) -> (Self, Self) {
        let width = self.width * share;
        (Self { width, ..self }, Self::new(self.x + width, self.y, self.width - width, self.height))
    }

    /// The upper and lower parts, the upper taking `share` of the height.
    pub fn split_down(self, share: f64) -> (Self, Self) {
        let height = self.height * share;
        (
            Self { height, ..self },
            Self::new(self.x, self.y + height, self.width, self.height - height),
        )
    }
}

pub fn rounded(cr: &Context, rect: Rect, radius: f64) {
    let radius = radius.clamp(0.0, rect.shorter_side() / 2.0);
    let inner = rect.inset(radius);
    let corners = [
        (inner.right(), inner.bottom()),
        (inner.x, inner.bottom()),
        (inner.x, inner.y),
        (inner.right(), inner.y),
    ];
    cr.new_sub_path();
    for (quarter, (x, y)) in corners.into_iter().enumerate() {
        cr.arc(x, y, radius, quarter as f64 * FRAC_PI_2, (quarter + 1) as f64 * FRAC_PI_2);
    }
    cr.close_path();
}

pub fn circle(cr: &Context, (x, y): (f64, f64), radius: f64) {
    cr.new_sub_path();
    cr.arc(x, y, radius, 0.0, TAU);
}

/// Continues the path clockwise along an ellipse, between two angles from three o'clock.
pub fn elliptic_arc(cr: &Context, (x, y): (f64, f64), radii: (f64, f64), angles: (f64, f64)) {
    let matrix = cr.matrix();
    cr.translate(x, y);
    // Cairo fails for good on a scale of zero.
    cr.scale(radii.0.max(0.01), radii.1.max(0.01));
    cr.arc(0.0, 0.0, 1.0, angles.0, angles.1);
    cr.set_matrix(matrix);
}

pub fn ellipse(cr: &Context, centre: (f64, f64), radii: (f64, f64)) {
    cr.new_sub_path();
    elliptic_arc(cr, centre, radii, (0.0, TAU));
    cr.close_path();
}

pub fn polyline(cr: &Context, points: impl IntoIterator<Item = (f64, f64)>) {
    cr.new_sub_path();
    for (x, y) in points {
        cr.line_to(x, y);
    }
}

/// An oval of `colour`, solid out to `core` of its radius and then fading to nothing.
pub fn glow(
    cr: &Context,
    centre: (f64, f64),
    radii: (f64, f64),
    core: f64,
    colour: Colour,
) -> Drawn {
    isolated(cr, || {
        cr.translate(centre.0, centre.1);
        cr.scale(radii.0.max(0.01), radii.1.max(0.01));
        let fade = |part: f64, opacity: f64| (core + (1.0 - core) * part, colour.faded(opacity));
        let stops = [fade(0.0, 1.0), fade(0.35, 0.55), fade(0.7, 0.14), fade(1.0, 0.0)];
        Colour::radial(cr, (0.0, 0.0), 1.0, &stops)?;
        circle(cr, (0.0, 0.0), 1.0);
        cr.fill()
    })
}

/// The soft shadow of a rounded rectangle, spreading `blur` beyond it.
pub fn shadow(cr: &Context, rect: Rect, radius: f64, blur: f64, colour: Colour) -> Drawn {
    const LAYERS: u8 = 14;
    for layer in 0..LAYERS {
        let depth = f64::from(layer + 1) / f64::from(LAYERS);
        let spread = blur * (1.0 - 1.5 * depth);
        rounded(cr, rect.inset(-spread), radius + spread);
        // The middle is hidden by whatever casts the shadow, and is most of the work.
        rounded(cr, rect.inset(2.0 * blur), radius);
        cr.set_fill_rule(cairo::FillRule::EvenOdd);
        colour.faded(2.2 * depth / f64::from(LAYERS)).fill(cr)?;
    }
    cr.set_fill_rule(cairo::FillRule::Winding);
    Ok(())
}

/// A curved arrow that is pulled towards `bend`.
pub fn arrow(cr: &Context, [from, bend, to]: [(f64, f64); 3], width: f64, colour: Colour) -> Drawn {
    let heading = (to.1 - bend.1).atan2(to.0 - bend.0);
    let barb = |turn: f64| {
        (to.0 - 2.6 * width * (heading + turn).cos(), to.1 - 2.6 * width * (heading + turn).sin())
    };
    // The pale edge keeps it clear on wood, pieces and table alike.
    for (colour, width) in [(Colour::WHITE.faded(0.85), width * 1.6), (colour, width)] {
        cr.move_to(from.0, from.1);
        let pull = |end: (f64, f64)| ((end.0 + 2.0 * bend.0) / 3.0, (end.1 + 2.0 * bend.1) / 3.0);
        cr.curve_to(pull(from).0, pull(from).1, pull(to).0, pull(to).1, to.0, to.1);
        polyline(cr, [barb(0.6), to, barb(-0.6)]);
        colour.stroke(cr, width)?;
    }
    Ok(())
}
