//! Plain text on a cairo context, in any script.

use cairo::Context;
use pangocairo::pango;

use super::{Colour, Drawn, Rect};

#[derive(Clone, Copy)]
pub struct Text<'a> {
    text: &'a str,
    font: &'a str,
    size: f64,
    bold: bool,
    wrap_at: Option<f64>,
    /// Its lines are centred, and cut short after so many.
    block: Option<i32>,
}

impl<'a> Text<'a> {
    pub(super) fn new(text: &'a str, font: &'a str, size: f64) -> Self {
        Self { text, font, size, bold: false, wrap_at: None, block: None }
    }

    pub fn bold(self, bold: bool) -> Self {
        Self { bold, ..self }
    }

    pub fn wrapped(self, width: f64) -> Self {
        Self { wrap_at: Some(width), ..self }
    }

    /// Draws at most `lines` centred lines from the top of `area`.
    pub fn centred_in(self, cr: &Context, area: Rect, lines: i32, colour: Colour) -> Drawn {
        show(cr, &self.in_block(area.width, lines).layout(cr), (area.x, area.y), colour)
    }

    pub fn in_block(self, width: f64, lines: i32) -> Self {
        Self { block: Some(lines), ..self.wrapped(width) }
    }

    /// Smaller, if it would be wider than `width`.
    pub fn fitted(self, cr: &Context, width: f64) -> Self {
        Self { size: (self.size * (width / self.extent(cr).0).min(1.0)).floor(), ..self }
    }

    /// The width and height of its lines.
    pub fn extent(&self, cr: &Context) -> (f64, f64) {
        let (width, height) = self.layout(cr).pixel_size();
        (width.into(), height.into())
    }

    /// Draws it with the middle of its ink at `(x, y)`, as for a number on a piece.
    pub fn centred(&self, cr: &Context, (x, y): (f64, f64), colour: Colour) -> Drawn {
        let layout = self.layout(cr);
        let (ink, _) = layout.extents();
        let middle = |start: i32, length: i32| pango::units_to_double(start + length / 2);
        let corner = (x - middle(ink.x(), ink.width()), y - middle(ink.y(), ink.height()));
        show(cr, &layout, corner, colour)
    }

    /// Draws it on a line whose middle is at `y`. `align` runs from 0, where it starts at `x`,
    /// to 1, where it ends there.
    pub fn aligned(&self, cr: &Context, (x, y): (f64, f64), align: f64, colour: Colour) -> Drawn {
        let layout = self.layout(cr);
        let (width, height) = layout.pixel_size();
        show(cr, &layout, (x - align * f64::from(width), y - f64::from(height) / 2.0), colour)
    }

    fn layout(&self, cr: &Context) -> pango::Layout {
        let mut font = pango::FontDescription::from_string(self.font);
        // Whole sizes keep Pango's cache of fonts small while a window is being resized.
        font.set_absolute_size(self.size.round().max(1.0) * f64::from(pango::SCALE));
        font.set_weight(if self.bold { pango::Weight::Bold } else { pango::Weight::Normal });
        let layout = pangocairo::functions::create_layout(cr);
        layout.set_font_description(Some(&font));
        layout.set_width(self.wrap_at.map_or(-1, pango::units_from_double));
        if let Some(lines) = self.block {
            layout.set_alignment(pango::Alignment::Center);
            layout.set_wrap(pango::WrapMode::WordChar);
            layout.set_ellipsize(pango::EllipsizeMode::End);
            layout.set_height(-lines);
        }
        layout.set_text(self.text);
        layout
    }
}

fn show(cr: &Context, layout: &pango::Layout, (x, y): (f64, f64), colour: Colour) -> Drawn {
    colour.apply(cr);
    cr.move_to(x, y);
    pangocairo::functions::show_layout(cr, layout);
    cr.new_path();
    cr.status()
}
