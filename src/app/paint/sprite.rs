//! Drawings kept as pixels, because gradients and text are too slow to redraw every frame.

use cairo::{Context, Format, ImageSurface};

use super::{Drawn, Rect, isolated};

/// At this scale a sprite keeps its strokes instead of pixels, for a scalable file.
pub(super) const VECTOR_SCALE: f64 = 16.0;

pub struct Sprite {
    surface: cairo::Surface,
    /// The top left corner, in the coordinates it was drawn in.
    origin: (f64, f64),
    scale: f64,
}

impl Sprite {
    /// Keeps what `draw` puts within `bounds`, at `scale` pixels to a unit.
    pub fn draw(
        bounds: Rect,
        scale: f64,
        draw: impl FnOnce(&Context) -> Drawn,
    ) -> Result<Self, cairo::Error> {
        let on_pixel = |place: f64| (place.floor() * scale).floor() / scale;
        let origin = (on_pixel(bounds.x), on_pixel(bounds.y));
        let pixels = |length: f64| (length.ceil() * scale).ceil().max(1.0) as i32;
        let (width, height) =
            (pixels(bounds.right() - origin.0), pixels(bounds.bottom() - origin.1));
        let surface: cairo::Surface = if scale < VECTOR_SCALE {
            let image = ImageSurface::create(Format::ARgb32, width, height)?;
            image.set_device_scale(scale, scale);
            (*image).clone()
        } else {
            let extents = cairo::Rectangle::new(
                0.0,
                0.0,
                f64::from(width) / scale,
                f64::from(height) / scale,
            );
            (*cairo::RecordingSurface::create(cairo::Content::ColorAlpha, Some(extents))?).clone()
        };
        let cr = Context::new(&surface)?;
        cr.translate(-origin.0, -origin.1);
        draw(&cr)?;
        Ok(Self { surface, origin, scale })
    }

    pub fn paint(&self, cr: &Context) -> Drawn {
        self.paint_at(cr, (0.0, 0.0), 1.0)
    }

    /// Paints it shifted by `at`, to the nearest pixel, which keeps it sharp and quick.
    pub fn paint_at(&self, cr: &Context, at: (f64, f64), opacity: f64) -> Drawn {
        let (x, y) = self.corner(at);
        cr.set_source_surface(&self.surface, x, y)?;
        cr.paint_with_alpha(opacity)
    }

    /// Covers what [`Self::paint_at`] painted with a colour.
    pub fn tint_at(&self, cr: &Context, at: (f64, f64), colour: super::Colour) -> Drawn {
        let (x, y) = self.corner(at);
        colour.apply(cr);
        cr.mask_surface(&self.surface, x, y)
    }

    fn corner(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let snapped = |place: f64| (place * self.scale).round() / self.scale;
        (snapped(self.origin.0 + x), snapped(self.origin.1 + y))
    }

    /// Paints it `size` times as large, with its own origin at `at`.
    pub fn paint_scaled(&self, cr: &Context, at: (f64, f64), size: f64, opacity: f64) -> Drawn {
        if size == 1.0 {
            return self.paint_at(cr, at, opacity);
        }
        isolated(cr, || {
            cr.translate(at.0, at.1);
            cr.scale(size, size);
            self.paint_at(cr, (0.0, 0.0), opacity)
        })
    }
}

/// Holds a drawing for as long as all that it depends on, its key, stays the same.
pub struct Cache<Key, Drawing = Sprite>(Option<(Key, Drawing)>);

impl<Key, Drawing> Default for Cache<Key, Drawing> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, Drawing> Cache<Key, Drawing> {
    pub fn get(
        &mut self,
        key: Key,
        draw: impl FnOnce() -> Result<Drawing, cairo::Error>,
    ) -> Result<&Drawing, cairo::Error> {
        let kept = self.0.take().filter(|(kept, _)| *kept == key);
        let entry = match kept {
            Some(entry) => entry,
            None => (key, draw()?),
        };
        Ok(&self.0.insert(entry).1)
    }
}
