//! Plain text on a cairo context, in any script.

use cairo::Context;
use pangocairo::pango;

use super::{Colour, Drawn, Rect};

/// In a block, as a multiple of the size. Chinese fonts would take far more.
const LINE_HEIGHT: f64 = 1.2;

#[derive(Clone, Copy)]
pub struct Text<'a> {
    text: &'a str,
    font: &'a str,
    size: f64,
    bold: bool,
    wrap_at: Option<f64>,
    /// Its lines are centred, and break at the same places on screen and on paper.
    is_block: bool,
}

impl<'a> Text<'a> {
    pub(super) fn new(text: &'a str, font: &'a str, size: f64) -> Self {
        Self { text, font, size, bold: false, wrap_at: None, is_block: false }
    }

    pub fn bold(self, bold: bool) -> Self {
        Self { bold, ..self }
    }

    pub fn wrapped(self, width: f64) -> Self {
        Self { wrap_at: Some(width), ..self }
    }

    /// Draws all of it in centred lines from the top of `area`, smaller if it must be.
    pub fn centred_in(self, cr: &Context, area: Rect, colour: Colour) -> Drawn {
        let text = self.in_block(area.width).shrunk(cr, area.height, 1.0);
        show(cr, &text.layout(cr), (area.x, area.y), colour)
    }

    pub fn in_block(self, width: f64) -> Self {
        Self { is_block: true, ..self.wrapped(width) }
    }

    /// Smaller, down to the size `smallest`, if it would be taller than `height`.
    pub fn shrunk(mut self, cr: &Context, height: f64, smallest: f64) -> Self {
        while self.size > smallest && self.extent(cr).1 > height.ceil() {
            self.size -= 1.0;
        }
        self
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
        if self.is_block {
            layout.set_alignment(pango::Alignment::Center);
            layout.set_wrap(pango::WrapMode::WordChar);
            let (attributes, height) = (pango::AttrList::new(), LINE_HEIGHT * self.size);
            attributes
                .insert(pango::AttrInt::new_line_height_absolute(pango::units_from_double(height)));
            layout.set_attributes(Some(&attributes));
            ignore_pixels(&layout);
        }
        layout.set_text(self.text);
        layout
    }
}

/// Letters that are fitted to pixels have other widths at each scale and on each kind of surface.
fn ignore_pixels(layout: &pango::Layout) {
    if let Ok(mut options) = cairo::FontOptions::new() {
        options.set_hint_metrics(cairo::HintMetrics::Off);
        options.set_hint_style(cairo::HintStyle::None);
        pangocairo::functions::context_set_font_options(&layout.context(), Some(&options));
    }
    layout.context().set_round_glyph_positions(false);
    layout.context_changed();
}

fn show(cr: &Context, layout: &pango::Layout, (x, y): (f64, f64), colour: Colour) -> Drawn {
    colour.apply(cr);
    cr.move_to(x, y);
    pangocairo::functions::show_layout(cr, layout);
    cr.new_path();
    cr.status()
}
