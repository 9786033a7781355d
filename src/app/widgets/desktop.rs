//! What newer desktops ask for. The program is built for GTK 4.8, so it looks these up by name.

use relm4::adw;
use relm4::gtk::prelude::*;
use relm4::gtk::{self, gdk};

use crate::paint::Colour;

fn property(object: &impl IsA<glib::Object>, name: &str) -> Option<glib::Value> {
    object.find_property(name).map(|_| object.property_value(name))
}

/// Whether animations are off, or motion is to be reduced (GTK 4.22).
pub fn wants_stillness() -> bool {
    let Some(settings) = gtk::Settings::default() else { return false };
    let motion = property(&settings, "gtk-interface-reduced-motion");
    let motion = motion.as_ref().and_then(glib::EnumValue::from_value);
    !settings.is_gtk_enable_animations() || motion.is_some_and(|(_, wish)| wish.nick() == "reduce")
}

/// The system's accent colour (libadwaita 1.6), darkened to stand out on pale wood.
pub fn accent() -> Option<Colour> {
    let style = adw::StyleManager::default();
    let is_supported = property(&style, "system-supports-accent-colors")?.get().ok()?;
    let accent: gdk::RGBA = property(&style, "accent-color-rgba")?.get().ok()?;
    let [red, green, blue] =
        [accent.red(), accent.green(), accent.blue()].map(|part| (part * 255.0).round() as u32);
    bool::then(is_supported, || {
        Colour::hex(red << 16 | green << 8 | blue).mixed(Colour::BLACK, 0.15)
    })
}

/// Device pixels to a unit, which may be a fraction (GTK 4.12).
pub fn scale_of(widget: &gtk::Widget) -> f64 {
    let surface = widget.native().and_then(|native| native.surface());
    let exact = surface.and_then(|surface| property(&surface, "scale")?.get().ok());
    exact.unwrap_or_else(|| widget.scale_factor().into())
}

/// How far the widget's corner is from a device pixel's. At a fractional scale it may lie within
/// one, which would blur every image drawn on it.
pub fn shift_to_pixels(widget: &gtk::Widget, scale: f64) -> (f64, f64) {
    let corner = widget.native().and_then(|native| {
        let ((x, y), (left, top)) =
            (widget.translate_coordinates(&native, 0.0, 0.0)?, native.surface_transform());
        Some((x + left, y + top))
    });
    let (x, y) = corner.unwrap_or_default();
    let shift = |place: f64| (place * scale).round() / scale - place;
    (shift(x), shift(y))
}
