//! The few strokes of which faces and small figures are made.

use cairo::Context;

use crate::paint::shapes::{ellipse, polyline};
use crate::paint::{Colour, Drawn, isolated};

type At = (f64, f64);

pub const INK: Colour = Colour::hex(0x2b2226);

#[derive(Clone, Copy)]
pub struct Pen<'a>(pub &'a Context);

impl Pen<'_> {
    /// A flat oval.
    pub fn spot(self, centre: At, radii: At, colour: Colour) -> Drawn {
        ellipse(self.0, centre, radii);
        colour.fill(self.0)
    }

    /// An oval that is lit from the upper left.
    pub fn ball(self, (x, y): At, radii: At, colour: Colour) -> Drawn {
        ellipse(self.0, (x, y), radii);
        let stops = [(0.0, colour.lit(0.22)), (0.55, colour), (1.0, colour.shaded(0.2))];
        Colour::radial(
            self.0,
            (x - 0.35 * radii.0, y - 0.45 * radii.1),
            1.6 * radii.0.max(radii.1),
            &stops,
        )?;
        self.0.fill()
    }

    /// Turned clockwise about `centre`, which becomes the origin.
    pub fn turned(self, centre: At, degrees: f64, draw: impl FnOnce() -> Drawn) -> Drawn {
        isolated(self.0, || {
            self.0.translate(centre.0, centre.1);
            self.0.rotate(degrees.to_radians());
            draw()
        })
    }

    /// Drawn as it is, and again mirrored. The light still comes from one side only for flat colours.
    pub fn both_sides(self, draw: impl Fn() -> Drawn) -> Drawn {
        draw()?;
        isolated(self.0, || {
            self.0.scale(-1.0, 1.0);
            draw()
        })
    }

    /// A polygon with rounded corners.
    pub fn patch(self, corners: &[At], rounding: f64, colour: Colour) -> Drawn {
        polyline(self.0, corners.iter().copied());
        self.0.close_path();
        colour.apply(self.0);
        self.0.fill_preserve()?;
        colour.stroke(self.0, rounding)
    }

    /// From the first point to the last, pulled towards the middle one.
    pub fn curve(self, [from, bend, to]: [At; 3], width: f64, colour: Colour) -> Drawn {
        self.0.move_to(from.0, from.1);
        self.bend_to(bend, to);
        colour.stroke(self.0, width)
    }

    /// A shape that starts at `from`, and then has each side's bend and end.
    pub fn leaf(self, from: At, sides: &[(At, At)], colour: Colour) -> Drawn {
        self.0.move_to(from.0, from.1);
        for &(bend, to) in sides {
            self.bend_to(bend, to);
        }
        colour.fill(self.0)
    }

    fn bend_to(self, bend: At, to: At) {
        let pull = |end: At| ((end.0 + 2.0 * bend.0) / 3.0, (end.1 + 2.0 * bend.1) / 3.0);
        let from = pull(self.0.current_point().unwrap_or(to));
        self.0.curve_to(from.0, from.1, pull(to).0, pull(to).1, to.0, to.1);
    }

    pub fn eye(self, (x, y): At, radius: f64) -> Drawn {
        self.spot((x, y), (radius, 1.12 * radius), INK)?;
        self.spot(
            (x - 0.3 * radius, y - 0.4 * radius),
            (0.36 * radius, 0.36 * radius),
            Colour::WHITE,
        )
    }

    /// At `across` to either side, with the light in both from the left.
    pub fn eyes(self, across: f64, y: f64, radius: f64) -> Drawn {
        self.eye((-across, y), radius)?;
        self.eye((across, y), radius)
    }
}
