//! Rows of plain text for a list of strings.

use relm4::gtk;
use relm4::gtk::prelude::*;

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
