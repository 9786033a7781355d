//! Drawing that every board shares. It needs only a cairo context, so no display.
//!
//! The light comes from the upper left.

pub mod celebration;
mod colour;
pub mod export;
pub mod garden;
pub mod marks;
pub mod motion;
mod palette;
pub mod portrait;
pub mod shapes;
pub mod sketch;
mod sprite;
mod text;
pub mod wood;

use std::time::Duration;

pub use colour::Colour;
pub use palette::{Palette, lacquer};
pub use shapes::Rect;
pub use sprite::{Cache, Sprite};
pub use text::Text;

/// The result of drawing, which fails only when memory runs out.
pub type Drawn = Result<(), cairo::Error>;

/// What a picture depends on besides its subject. Cached drawings are keyed by it.
#[derive(Clone, Debug, PartialEq)]
pub struct PaintContext {
    pub area: Rect,
    /// Device pixels to a unit.
    pub scale: f64,
    pub palette: &'static Palette,
    /// The cursor, and what is selected: the system's accent colour, or else the palette's.
    pub accent: Colour,
    pub font: String,
}

impl PaintContext {
    /// For paper, whatever the window's colours are.
    pub fn printed(width: f64, height: f64) -> Self {
        let (area, palette) = (Rect::new(0.0, 0.0, width, height), Palette::of(false, false));
        Self {
            area,
            scale: sprite::VECTOR_SCALE,
            palette,
            accent: palette.accent,
            font: "Sans".into(),
        }
    }

    pub fn within(&self, area: Rect) -> Self {
        Self { area, ..self.clone() }
    }

    pub fn text<'a>(&'a self, text: &'a str, size: f64) -> Text<'a> {
        Text::new(text, &self.font, size)
    }
}

/// Paints one frame of something, as it is at the time `now`.
pub trait Picture {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, now: Duration) -> Drawn;

    /// The part of `area` outside which time alone changes nothing, if it is known.
    fn moving_area(&self, _area: Rect, _now: Duration) -> Option<Rect> {
        None
    }
}

/// Runs `draw`, and then puts back the clip, transform and pen that it changed.
pub fn isolated(cr: &cairo::Context, draw: impl FnOnce() -> Drawn) -> Drawn {
    cr.save()?;
    let drawn = draw();
    cr.restore()?;
    drawn
}
