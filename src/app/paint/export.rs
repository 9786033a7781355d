//! A picture as a file.

use std::error::Error;

use cairo::{Context, ImageSurface, PdfSurface, SvgSurface};

use super::sprite::VECTOR_SCALE;
use super::{Colour, Drawn, PaintContext, Rect};

/// The shorter side of a picture, in units. A PNG has two pixels to each.
pub const SIDE: f64 = 720.0;
/// A unit on paper, in points.
pub const POINTS: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub enum Format {
    Png,
    Svg,
    Pdf,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
        }
    }
}

/// Draws the picture that has `context` on screen again, in the same shape, on a plain ground.
pub fn export(
    format: Format,
    context: &PaintContext,
    mut paint: impl FnMut(&Context, &PaintContext) -> Drawn,
) -> Result<Vec<u8>, String> {
    let stretched = |side: f64| {
        (SIDE * side.max(1.0) / context.area.shorter_side().max(1.0)).min(2.0 * SIDE).round()
    };
    let area = Rect::new(0.0, 0.0, stretched(context.area.width), stretched(context.area.height));
    render(format, &context.within(area), context.palette.card, 1, |cr, context, _| {
        paint(cr, context)
    })
}

/// Draws pages as large as the context's area. Only a PDF holds more than one.
pub fn render(
    format: Format,
    context: &PaintContext,
    ground: Colour,
    pages: usize,
    mut paint: impl FnMut(&Context, &PaintContext, usize) -> Drawn,
) -> Result<Vec<u8>, String> {
    let Rect { width, height, .. } = context.area;
    let mut draw = |surface: &cairo::Surface, scale: f64, zoom: f64, page: usize| {
        let cr = Context::new(surface)?;
        cr.scale(zoom, zoom);
        ground.apply(&cr);
        cr.paint()?;
        paint(&cr, &PaintContext { scale, ..context.clone() }, page)?;
        cr.show_page()
    };
    let mut file = || -> Result<Vec<u8>, Box<dyn Error>> {
        let stream = match format {
            Format::Png => {
                let surface = ImageSurface::create(
                    cairo::Format::Rgb24,
                    2 * width as i32,
                    2 * height as i32,
                )?;
                surface.set_device_scale(2.0, 2.0);
                draw(&surface, 2.0, 1.0, 0)?;
                let mut file = Vec::new();
                surface.write_to_png(&mut file)?;
                return Ok(file);
            }
            Format::Svg => {
                let surface = SvgSurface::for_stream(width, height, Vec::<u8>::new())?;
                draw(&surface, VECTOR_SCALE, 1.0, 0)?;
                surface.finish_output_stream()
            }
            Format::Pdf => {
                let surface =
                    PdfSurface::for_stream(POINTS * width, POINTS * height, Vec::<u8>::new())?;
                (0..pages).try_for_each(|page| draw(&surface, VECTOR_SCALE, POINTS, page))?;
                surface.finish_output_stream()
            }
        };
        Ok(*stream
            .map_err(std::io::Error::from)?
            .downcast()
            .map_err(|_| "cairo gave back another stream")?)
    };
    file().map_err(|error| error.to_string())
}
