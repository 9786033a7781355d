//! Rows of plain text for a list of strings.

use relm4::gtk;
use relm4::gtk::prelude::*;

use super::children;

/// They are cut short rather than make their window wider.
pub fn text_rows() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_setup(|_, item| {
        let Some(item) = item.downcast_ref::<gtk::ListItem>() else { return };
        // A drop-down would give a label that wraps the height for its narrowest width.
        let label = short_label(&["numeric"]);
        label.set_ellipsize(gtk::pango::EllipsizeMode::Middle);
        label.set_max_width_chars(1);
        label.set_hexpand(true);
        let text = item.property_expression("item").chain_property::<gtk::StringObject>("string");
        text.bind(&label, "label", gtk::Widget::NONE);
        item.set_child(Some(&label));
    });
    factory
}

/// One line of plain text, cut short if there is no room.
pub fn short_label(classes: &[&str]) -> gtk::Label {
    let label = gtk::Label::builder().xalign(0.0).css_classes(classes);
    label.ellipsize(gtk::pango::EllipsizeMode::End).build()
}

/// Plain text that wraps to whatever width it is given.
pub fn wrapping_label(classes: &[&str]) -> gtk::Label {
    let label = gtk::Label::builder().xalign(0.0).css_classes(classes).max_width_chars(1);
    label.wrap(true).wrap_mode(gtk::pango::WrapMode::WordChar).build()
}

/// Call on whatever holds a label with a limit on its lines. GTK mismeasures one whose text is
/// shorter than an ellipsis and a letter or two, unless it has a least width.
pub fn allow_short_text(widget: &impl IsA<gtk::Widget>) {
    match widget.as_ref().downcast_ref::<gtk::Label>() {
        Some(label) if label.lines() > 0 => label.set_width_chars(8),
        _ => children(widget).for_each(|child| allow_short_text(&child)),
    }
}
