//! Colours and gradients.

use super::Drawn;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    red: f64,
    green: f64,
    blue: f64,
    alpha: f64,
}

impl Colour {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self {
            red: red as f64 / 255.0,
            green: green as f64 / 255.0,
            blue: blue as f64 / 255.0,
            alpha: 1.0,
        }
    }

    /// The same colour, with its opacity multiplied by `opacity`.
    pub const fn faded(self, opacity: f64) -> Self {
        Self { alpha: self.alpha * opacity, ..self }
    }

    pub fn mixed(self, other: Self, amount: f64) -> Self {
        let mix = |own: f64, theirs: f64| own + (theirs - own) * amount;
        Self {
            red: mix(self.red, other.red),
            green: mix(self.green, other.green),
            blue: mix(self.blue, other.blue),
            alpha: self.alpha,
        }
    }

    /// As if in warm light.
    pub fn lit(self, amount: f64) -> Self {
        self.mixed(Self::hex(0xfffaf0), amount)
    }

    /// As if in warm shade.
    pub fn shaded(self, amount: f64) -> Self {
        self.mixed(Self::hex(0x140803), amount)
    }

    /// Ink that can be read on this colour.
    pub fn contrasting(self) -> Self {
        let brightness = 0.3 * self.red + 0.59 * self.green + 0.11 * self.blue;
        if brightness > 0.58 { Self::hex(0x2a1a0c) } else { Self::WHITE }
    }

    pub fn apply(self, cr: &cairo::Context) {
        cr.set_source_rgba(self.red, self.green, self.blue, self.alpha);
    }

    pub fn fill(self, cr: &cairo::Context) -> Drawn {
        self.apply(cr);
        cr.fill()
    }

    pub fn stroke(self, cr: &cairo::Context, width: f64) -> Drawn {
        self.apply(cr);
        cr.set_line_width(width);
        cr.set_line_cap(cairo::LineCap::Round);
        cr.set_line_join(cairo::LineJoin::Round);
        cr.stroke()
    }

    /// Sets a gradient between two points as the source.
    pub fn linear(cr: &cairo::Context, from: (f64, f64), to: (f64, f64), stops: &Stops) -> Drawn {
        blend(cr, &cairo::LinearGradient::new(from.0, from.1, to.0, to.1), stops)
    }

    /// Sets a gradient that spreads from `centre` as the source.
    pub fn radial(cr: &cairo::Context, (x, y): (f64, f64), radius: f64, stops: &Stops) -> Drawn {
        blend(cr, &cairo::RadialGradient::new(x, y, 0.0, x, y, radius), stops)
    }
}

/// Colours at offsets from 0 to 1.
type Stops = [(f64, Colour)];

fn blend(cr: &cairo::Context, gradient: &cairo::Gradient, stops: &Stops) -> Drawn {
    for &(offset, Colour { red, green, blue, alpha }) in stops {
        gradient.add_color_stop_rgba(offset, red, green, blue, alpha);
    }
    cr.set_source(gradient)
}
