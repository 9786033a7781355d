//! A picture as a file.

use std::error::Error;

use cairo::{Context, ImageSurface, SvgSurface};

use super::sprite::VECTOR_SCALE;
use super::{Drawn, PaintContext, Rect};

/// The shorter side of the picture, in units. A PNG has two pixels to each.
const SIDE: f64 = 720.0;

#[derive(Clone, Copy, Debug)]
pub enum Format {
    Png,
    Svg,
}

/// Draws the picture that has `context` on screen again, in the same shape, on a plain ground.
pub fn export(
    format: Format,
    context: &PaintContext,
    mut paint: impl FnMut(&Context, &PaintContext) -> Drawn,
) -> Result<Vec<u8>, Box<dyn Error>> {
    let stretched = |side: f64| {
        (SIDE * side.max(1.0) / context.area.shorter_side().max(1.0)).min(2.0 * SIDE).round()
    };
    let area = Rect::new(0.0, 0.0, stretched(context.area.width), stretched(context.area.height));
    let mut draw = |surface: &cairo::Surface, scale: f64| {
        let cr = Context::new(surface)?;
        context.palette.card.apply(&cr);
        cr.paint()?;
        paint(&cr, &PaintContext { scale, ..context.within(area) })
    };
    match format {
        Format::Png => {
            let surface = ImageSurface::create(
                cairo::Format::Rgb24,
                2 * area.width as i32,
                2 * area.height as i32,
            )?;
            surface.set_device_scale(2.0, 2.0);
            draw(&surface, 2.0)?;
            let mut file = Vec::new();
            surface.write_to_png(&mut file)?;
            Ok(file)
        }
        Format::Svg => {
            let surface = SvgSurface::for_stream(area.width, area.height, Vec::<u8>::new())?;
            draw(&surface, VECTOR_SCALE)?;
            let file = surface.finish_output_stream().map_err(std::io::Error::from)?;
            Ok(*file.downcast().map_err(|_| "cairo gave back another stream")?)
        }
    }
}
